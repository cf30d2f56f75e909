"""Reads and changes one field of a nested record by its dotted key, as in `volume.music`."""

from functools import reduce
from typing import Any, TypeVar

from msgspec.structs import replace

from coven_rush.content.schema import Record

R = TypeVar("R", bound=Record)


def value_at(record: Record, key: str) -> Any:
    return reduce(getattr, key.split("."), record)


def changed(record: R, key: str, value: object) -> R:
    first, _, rest = key.partition(".")
    return replace(
        record, **{first: changed(getattr(record, first), rest, value) if rest else value}
    )
