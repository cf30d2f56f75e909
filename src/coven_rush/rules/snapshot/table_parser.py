"""Takes packed tables apart again."""

import re
from struct import Struct
from typing import Any, Final

from coven_rush.content.user_error import UserError
from coven_rush.rules.snapshot.binary_table import SnapshotTable

HEADING: Final = re.compile(rb"([a-z_]+) (\d{1,9})((?: [a-z_0-9]+:[biqd?]){1,200})\n")

SnapshotRow = dict[str, Any]


class PackedTable:
    """A table as it was packed, with the fields that its heading names."""

    def __init__(self, heading: re.Match[bytes], packed: bytes) -> None:
        name = heading[1].decode()
        self.table = SnapshotTable(name, heading[3].decode().strip())
        self.count = int(heading[2])
        self.codes = field_codes(self.table)
        self._layout = Struct("<" + "".join(self.codes.values()))
        self.start = heading.start()
        self.end = heading.end() + self.count * self._layout.size
        if self.end > len(packed):
            raise UserError(f"the table {name} is cut short")
        self._packed = packed[heading.end() : self.end]

    def rows(self) -> list[SnapshotRow]:
        names = list(self.codes)
        return [
            dict(zip(names, row, strict=True)) for row in self._layout.iter_unpack(self._packed)
        ]

    def rows_for(self, table: SnapshotTable) -> list[SnapshotRow]:
        """Refuses any fields but those of `table`. They may come in any order."""
        found, expected = self.table.fields.split(), table.fields.split()
        for field in found:
            if field not in expected:
                raise UserError(f"the table {table.name} has an unknown field, {field}")
        for field in expected:
            if field not in found:
                raise UserError(f"the table {table.name} lacks the field {field}")
        return self.rows()


def field_codes(table: SnapshotTable) -> dict[str, str]:
    return {field[:-2]: field[-1] for field in table.fields.split()}


def parse_tables(packed: bytes) -> dict[str, PackedTable]:
    tables: dict[str, PackedTable] = {}
    start = 0
    while start < len(packed):
        heading = HEADING.match(packed, start)
        if heading is None or heading[1].decode() in tables:
            raise UserError(f"no table starts at byte {start} of its snapshot")
        stored = PackedTable(heading, packed)
        tables[stored.table.name] = stored
        start = stored.end
    return tables
