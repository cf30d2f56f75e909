"""Hands out a snapshot's rows, once each figure is known to be in its range."""

from enum import Enum
from typing import Final, TypeVar

from coven_rush.content.user_error import UserError
from coven_rush.content.world.headliners import PHASES
from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import NOBODY
from coven_rush.rules.random_streams import MODULUS
from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.snapshot.table_parser import PackedTable, SnapshotRow
from coven_rush.rules.state.game import Game

T = TypeVar("T")

# Wide enough for any tuning, and narrow enough that no loop in the rules runs away.
LARGEST_FIGURE: Final = 2e9
LATEST_STEP: Final = -NEVER
FARTHEST_M: Final = 1e6
FARTHEST_AIM_M: Final = 1e17
FASTEST_MPS: Final = 1e5
WIDEST_LETTER_M: Final = 200.0
MOST_OF_A_GIFT: Final = 32
LONGEST_STRIDE: Final = 127
TOP_RANK: Final = 3


class RowReader:
    def __init__(self, tables: dict[str, PackedTable], game: Game) -> None:
        self.unread = tables
        self._ranges = _ranges(game, tables["creatures"].count)

    def rows(self, table: SnapshotTable) -> list[SnapshotRow]:
        stored = self.unread.pop(table.name, None)
        if stored is None:
            raise UserError(f"it lacks the table {table.name}")
        rows = stored.rows_for(table)
        for field in stored.codes:
            least, most = self._range_of(table.name, field)
            for row in rows:
                if not least <= row[field] <= most:
                    found = f"{table.name}.{field} is {row[field]}"
                    raise UserError(f"{found}, but must be from {least:g} to {most:g}")
        return rows

    def only_row(self, table: SnapshotTable) -> SnapshotRow:
        rows = self.rows(table)
        require(len(rows) == 1, f"the table {table.name} must have one row")
        return rows[0]

    def _range_of(self, table: str, field: str) -> tuple[float, float]:
        for name in (f"{table}.{field}", field, f"{table}.*"):
            if name in self._ranges:
                return self._ranges[name]
        return -LARGEST_FIGURE, LARGEST_FIGURE


def set_fields(instance: object, row: SnapshotRow) -> None:
    """Sets each field that is left in the row, by name."""
    for name, value in row.items():
        usual = getattr(instance, name)
        setattr(instance, name, type(usual)(value) if isinstance(usual, Enum) else value)


def checked_item(items: list[T], number: int, what: str) -> T:
    if not 0 <= number < len(items):
        raise UserError(f"there is no {what} {number}")
    return items[number]


def require(holds: bool, message: str) -> None:
    if not holds:
        raise UserError(message)


def _ranges(game: Game, creatures: int) -> dict[str, tuple[float, float]]:
    """By field, or by `table.field` where tables differ."""
    last_witch = len(game.witches) - 1
    groups: list[tuple[str, float, float]] = [
        ("x y previous_x previous_y goal_x goal_y hat_x hat_y", -FARTHEST_M, FARTHEST_M),
        ("aim_x aim_y", -FARTHEST_AIM_M, FARTHEST_AIM_M),
        ("velocity_x velocity_y shove_x shove_y seen_x seen_y", -FASTEST_MPS, FASTEST_MPS),
        ("altitude previous_altitude", -1.0, 1.0),
        ("share slowed_share worth", 0.0, 1.0),
        ("radius", 0.0, WIDEST_LETTER_M),
        ("area origin gate", 0.0, float(len(game.island.areas) - 1)),
        ("waves", 0.0, float(len(game.island.route))),
        ("stars", 0.0, 3.0),
        ("species dream_species", 0.0, float(len(game.species) - 1)),
        ("creature awake.id wary.id shots.id", 0.0, float(creatures - 1)),
        ("witch letters.id", 0.0, float(last_witch)),
        ("creatures.witch", float(NOBODY), float(last_witch)),
        ("steps boot_gone countdown_gone volley_held", 0.0, float(LATEST_STEP)),
        ("growth_dice roaming_dice favour_dice pattern_dice", 1.0, float(MODULUS - 1)),
        ("stride", 1.0, float(LONGEST_STRIDE)),
        ("seat splits trail modifiers.*", 0.0, float(MOST_OF_A_GIFT)),
        ("party_level buzz offers_made landed_throw landed_letters throw", 0.0, LARGEST_FIGURE),
        ("ruins guard_damage routine cue repeats", 0.0, LARGEST_FIGURE),
        ("hype drops.strength headliners.meter meter_at_opening", 0.0, 1.0),
        ("rank", 1.0, float(TOP_RANK)),
        ("headliners.phase", 0.0, float(PHASES - 1)),
        ("side", -1.0, 1.0),
    ]
    return {field: (least, most) for fields, least, most in groups for field in fields.split()}
