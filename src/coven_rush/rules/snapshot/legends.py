"""Snapshot tables of the legends, the relics and slowed time."""

from typing import Final

from librt.strings import BytesWriter

from coven_rush.rules.snapshot.binary_table import SnapshotTable
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend

LEGENDS: Final = SnapshotTable(
    "legends",
    "creature:i dream_species:i dream_level:b quest_done_at:i mood:b mood_began_at:i wakes_at:i",
)
RELICS: Final = SnapshotTable("relics", "id:i x:d y:d whereabouts:b moved_at:i")
SLOWED_TIME: Final = SnapshotTable("slowed_time", "slowed:? slowed_changed_at:i")


def write_legend_tables(out: BytesWriter, game: Game) -> None:
    relics = [RELICS.pack(it.id, it.x, it.y, it.whereabouts, it.moved_at) for it in game.relics]
    species_numbers = {name: number for number, name in enumerate(game.species)}
    LEGENDS.write(out, [_legend(legend, species_numbers) for legend in game.every_legend])
    RELICS.write(out, relics)
    SLOWED_TIME.write(out, [SLOWED_TIME.pack(game.slowed, game.slowed_changed_at)])


# The row keeps the order of its table's fields, a few to a line.
# fmt: off
def _legend(legend: Legend, species_numbers: dict[str, int]) -> bytes:
    return LEGENDS.pack(
        legend.creature.id, species_numbers[legend.dream.species], legend.dream.level,
        legend.quest_done_at, legend.mood, legend.mood_began_at, legend.wakes_at,
    )
# fmt: on
