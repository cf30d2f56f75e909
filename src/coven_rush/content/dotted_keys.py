"""Reads and changes one field of a nested record by its dotted key, as in `volume.music`."""

from functools import reduce
from typing import Any, TypeVar

from msgspec.structs import replace

from coven_rush.content.base_record import DataRecord

R = TypeVar("R", bound=DataRecord)


def value_at(record: DataRecord, key: str) -> Any:
    return reduce(getattr, key.split("."), record)


def with_value(record: R, key: str, value: object) -> R:
    first, _, rest = key.partition(".")
    return replace(
        record, **{first: with_value(getattr(record, first), rest, value) if rest else value}
    )
