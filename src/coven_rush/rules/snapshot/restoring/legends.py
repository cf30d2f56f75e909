"""Restores the legends, the relics and slowed time."""

from coven_rush.rules.headliners.support_acts import add_support_act
from coven_rush.rules.snapshot.legends import LEGENDS, RELICS, SLOWED_TIME
from coven_rush.rules.snapshot.restoring.row_reader import (
    RowReader,
    checked_item,
    require,
    set_fields,
)
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Dream, Legend, Mood


def restore_legends(game: Game, reader: RowReader) -> None:
    for row in reader.rows(LEGENDS):
        creature = game.creatures[row.pop("creature")]
        dream = Dream(game.species[row.pop("dream_species")], Level(row.pop("dream_level")))
        set_fields(_add_legend(game, creature, dream), row)
    for act in game.support_acts:
        is_troubled = act.mood is Mood.RESTLESS or act.mood is Mood.ANGRY
        require(not is_troubled, f"support act {act.creature.id} is restless or angry")
    giants = [creature for creature in game.creatures if creature.level is Level.LEGEND]
    require(len(giants) == len(game.every_legend), "one of its legends has no clearing")
    for row in reader.rows(RELICS):
        set_fields(checked_item(game.relics, row["id"], "relic"), row)
    set_fields(game, reader.only_row(SLOWED_TIME))


def _add_legend(game: Game, creature: Creature, dream: Dream) -> Legend:
    """An area's first is its own, and any later one is a support act."""
    area, species = game.island.areas[creature.area], game.species[creature.breed.species]
    is_support = area.id in game.legends
    belongs = species in game.fauna.support_acts if is_support else species == area.species
    require(belongs and creature.level is Level.LEGEND, f"area {area.id} has a false legend")
    if is_support:
        return add_support_act(game, creature)
    game.legends[area.id] = Legend(creature, area.clearing, area.clearing_radius, dream)
    return game.legends[area.id]
