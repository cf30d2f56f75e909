"""Restores the legends, the relics and slowed time."""

from coven_rush.rules.snapshot.legends import LEGENDS, RELICS, SLOWED_TIME
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Dream, Legend


def restore_legends(game: Game, reader: RowReader) -> None:
    for row in reader.rows(LEGENDS):
        creature = game.creatures[row.pop("creature")]
        area = game.island.areas[creature.area]
        native = game.species[creature.breed.species] == area.species
        require(native and creature.level is Level.LEGEND, f"area {area.id} has a false legend")
        dream = Dream(game.species[row.pop("dream_species")], Level(row.pop("dream_level")))
        game.legends[area.id] = Legend(creature, area.clearing, area.clearing_radius, dream)
        set_fields(game.legends[area.id], row)
    giants = [creature for creature in game.creatures if creature.level is Level.LEGEND]
    require(len(giants) == len(game.legends), "one of its legends has no clearing")
    for row in reader.rows(RELICS):
        set_fields(checked_item(game.relics, row["id"], "relic"), row)
    set_fields(game, reader.only_row(SLOWED_TIME))
