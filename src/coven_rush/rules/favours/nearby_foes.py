"""The foes near a place, and throwing them back from it."""

from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, INTANGIBLE, Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.twists.ice import knock_back


def foes_near(game: Game, centre: Body, reach: float) -> list[Creature]:
    """The young and adults that are up and hostile. Legends and the entranced are left be."""
    return [
        creature
        for creature in game.wary
        if abs(creature.x - centre.x) <= reach + centre.radius + creature.radius
        and _troublesome(creature)
        and centre.gap_to(creature) <= reach
    ]


def _troublesome(creature: Creature) -> bool:
    entranced = creature.activity is Activity.ENTRANCED
    return creature.breed.fights and creature.about and hostile(creature) and not entranced


def throw_back(game: Game, centre: Body, foes: list[Creature], metres: float) -> None:
    """It breaks their wind-ups too."""
    for foe in foes:
        if not ACTIVITY_FLAGS[foe.activity] & INTANGIBLE:
            east, north = direction(foe.x - centre.x, foe.y - centre.y)
            knock_back(game, foe, east, north, metres)
        if foe.activity is Activity.WIND_UP:
            foe.activity = Activity.CHASE
