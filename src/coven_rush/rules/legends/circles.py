"""A legend's circle is its clearing. Quests, relics and slowed time all happen there."""

from coven_rush.rules.maths import length
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.witch import Witch


def circle_at(game: Game, x: float, y: float) -> Legend | None:
    legend = game.legends.get(game.island.area_at(x, y))
    return legend if legend is not None and encircles(legend, x, y) else None


def circle_stood_in(game: Game, witch: Witch) -> Legend | None:
    legend = game.legends.get(witch.area)
    if legend is None or not witch.on_ground:
        return None
    return legend if encircles(legend, witch.x, witch.y) else None


def encircles(legend: Legend, x: float, y: float) -> bool:
    return length(x - legend.bed.x, y - legend.bed.y) <= legend.circle_radius
