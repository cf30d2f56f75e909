"""Takes packed tables apart again, whichever release packed them."""

import re
from struct import Struct
from typing import Any, Final

from coven_rush.content.errors import Mistake
from coven_rush.rules.snapshot.table import Table

HEADING: Final = re.compile(rb"([a-z_]+) (\d{1,9})((?: [a-z_0-9]+:[biqd?]){1,200})\n")
WHOLE_NUMBERS: Final = "biq"

Row = dict[str, Any]


class Stored:
    """A table as it was packed, which may have fewer fields than it has now."""

    def __init__(self, name: str, count: int, fields: str, packed: bytes, start: int) -> None:
        self.table = Table(name, fields)
        self.count = count
        self.codes = codes_of(self.table)
        self._layout = Struct("<" + "".join(self.codes.values()))
        self.end = start + count * self._layout.size
        if self.end > len(packed):
            raise Mistake(f"the table {name} is cut short")
        self._packed = packed[start : self.end]

    def rows(self) -> list[Row]:
        names = list(self.codes)
        return [
            dict(zip(names, row, strict=True)) for row in self._layout.iter_unpack(self._packed)
        ]

    def rows_for(self, table: Table) -> list[Row]:
        """Refuses a field that the table does not have now, or has as another kind of value."""
        known = codes_of(table)
        for name, code in self.codes.items():
            now = known.get(name, "none")
            if code != now and not (code in WHOLE_NUMBERS and now in WHOLE_NUMBERS):
                raise Mistake(f"the table {table.name} has an unknown field, {name}:{code}")
        return self.rows()


def codes_of(table: Table) -> dict[str, str]:
    return {field[:-2]: field[-1] for field in table.fields.split()}


def tables_in(packed: bytes) -> dict[str, Stored]:
    tables: dict[str, Stored] = {}
    start = 0
    while start < len(packed):
        heading = HEADING.match(packed, start)
        if heading is None or heading[1].decode() in tables:
            raise Mistake(f"no table starts at byte {start} of its snapshot")
        name, fields = heading[1].decode(), heading[3].decode().strip()
        tables[name] = Stored(name, int(heading[2]), fields, packed, heading.end())
        start = tables[name].end
    return tables


def laid_out_like(model: bytes, packed: bytes) -> bytes:
    """A snapshot less the tables and fields that an older one lacks.

    So a new field alone does not part the rules from the fingerprints of an old recording.
    """
    older = [stored.table for stored in tables_in(model).values()]
    tables = tables_in(packed)
    if [table.fields for table in older] == [stored.table.fields for stored in tables.values()]:
        return packed
    return b"".join([_repacked(tables[table.name], table) for table in older])


def _repacked(stored: Stored, table: Table) -> bytes:
    names = list(codes_of(table))
    return table.of([table.pack(*[row[name] for name in names]) for row in stored.rows()])
