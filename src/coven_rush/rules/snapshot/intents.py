"""A run of intents as a table, for recordings."""

from typing import Final

from coven_rush.content.user_error import UserError
from coven_rush.rules.intent import Intent
from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.snapshot.table_parser import parse_tables

INTENTS: Final = SnapshotTable("intents", "move_x:i move_y:i aim_x:q aim_y:q buttons:i choice:b")


def pack_intents(intents: list[Intent]) -> bytes:
    return INTENTS.encode([INTENTS.pack(*intent) for intent in intents])


def unpack_intents(packed: bytes) -> list[Intent]:
    stored = parse_tables(packed).get(INTENTS.name)
    if stored is None:
        raise UserError(f"it lacks the table {INTENTS.name}")
    return [Intent(**row) for row in stored.rows_for(INTENTS)]
