"""What lies on the ground: runes, bare bushes and the ways of travellers."""

from array import array
from typing import Final

from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.game import Game

RUNE_COLUMNS: Final = ("creature", "species", "level", "witch", "x", "y", "age_s")
# `bush` is into the area's bushes.
BUSH_COLUMNS: Final = ("area", "bush", "x", "y")
# A row is one leg.
WAY_COLUMNS: Final = ("creature", "species", "from_x", "from_y", "to_x", "to_y")


def placed_runes(game: Game) -> "array[float]":
    """A happy creature's rune is not among them: it lies at the creature's feet."""
    rows: list[float] = []
    for rune in game.runes:
        creature = game.creatures[rune.creature]
        rows += [float(creature.id), float(creature.breed.species), float(creature.level)]
        rows += [float(creature.witch), rune.x, rune.y, game.seconds_since(rune.placed_at)]
    return array("d", rows)


def picked_bushes(game: Game) -> "array[float]":
    rows: list[float] = []
    for picking in game.pickings:
        bush = game.island.areas[picking.area].bushes[picking.bush]
        rows += [float(picking.area), float(picking.bush), bush.x, bush.y]
    return array("d", rows)


def travellers_ways(game: Game) -> "array[float]":
    """The legs of each traveller's way that are still ahead of it."""
    rows: list[float] = []
    for creature in game.leashed:
        start = Point(creature.x, creature.y)
        for end in creature.way:
            rows += [float(creature.id), float(creature.breed.species)]
            rows += [start.x, start.y, end.x, end.y]
            start = end
    return array("d", rows)
