"""A save or a recording as plain tables, and the ways in which a migration reads and changes it."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from coven_rush.content.loading import TomlTable
from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.snapshot.table_parser import SnapshotRow, parse_tables


class DecodedNight(NamedTuple):
    """A file's blocks as plain tables, not yet checked. Steps change them in place."""

    header: TomlTable
    progress: TomlTable | None
    """Only a save has this."""
    segments: list[TomlTable]
    """Only a recording has these."""


FieldValue = float | Callable[[SnapshotRow], float]
"""The same figure for every row, or a function that works it out from the row."""


def add_fields(night: DecodedNight, table: str, fields: Mapping[str, FieldValue]) -> None:
    """Gives every row of a packed table new fields, which are written as in `"threw_at:i"`."""
    holders = [(holder, "snapshot") for holder in snapshot_holders(night)]
    holders += [(segment, "intents") for segment in night.segments]
    for holder, key in holders:
        if stored := parse_tables(holder[key]).get(table):
            wider = SnapshotTable(table, " ".join([stored.table.fields, *fields]))
            rows = [row | _new_values(row, fields) for row in stored.rows()]
            holder[key] = with_rows(holder[key], wider, rows)


def with_rows(packed: bytes, table: SnapshotTable, rows: list[SnapshotRow]) -> bytes:
    """`packed` with `table` in place of the one of the same name."""
    stored = parse_tables(packed)[table.name]
    encoded = table.encode([table.pack(*row.values()) for row in rows])
    return packed[: stored.start] + encoded + packed[stored.end :]


def snapshot_holders(night: DecodedNight) -> list[TomlTable]:
    """Each record that has a `snapshot`, from the earliest in the night."""
    if night.progress is not None and night.progress["bookmark"]:
        return [night.progress["bookmark"], *_keyframes(night)]
    return _keyframes(night)


def tunings(night: DecodedNight) -> Iterator[TomlTable]:
    """The knobs that the night began with, then each set of changes to them."""
    yield night.header["tuning"]
    for keyframe in _keyframes(night):
        yield keyframe["retuned"]
    for segment in night.segments:
        for command in segment["commands"]:
            if command["type"] == "retune":
                yield command["retuned"]


def _keyframes(night: DecodedNight) -> list[TomlTable]:
    blocks = night.segments if night.progress is None else [night.progress]
    return [block["still"] for block in blocks if block["still"]]


def _new_values(row: SnapshotRow, fields: Mapping[str, FieldValue]) -> SnapshotRow:
    return {field: value(row) if callable(value) else value for field, value in fields.items()}
