"""However she has grown, a drop wins only one from a mob, unless guards are there."""

from coven_rush.rules.events import EventKind
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game


def _mob_near(game: Game, place: Body) -> list[Creature]:
    """The enraged near a place, if they are too many for the guards there. Otherwise none."""
    tuning, reach = game.tuning.drop, game.tuning.recovery.siege_m
    near = [one for one in game.wary if one.breed.fights and one.about]
    near = [one for one in near if place.gap_to(one) <= reach]
    enraged = [one for one in near if one.state is State.ENRAGED]
    guards = [one for one in near if one.state is State.LEASHED]
    return enraged if len(enraged) >= tuning.mob_size + tuning.mob_per_guard * len(guards) else []


def rouse_mob(game: Game, won: Creature) -> None:
    """One has been won back. Its mob leaves its trance, and lesser rings due there are lost."""
    mob = _mob_near(game, won)
    if not mob:
        return
    for creature in mob:
        if creature.activity is Activity.ENTRANCED:
            creature.until = game.steps
            game.emit(EventKind.MOB_ROUSED, creature)
    reach = game.tuning.recovery.siege_m
    for drop in game.drops.copy():
        to_come = drop.due_at > game.steps and not drop.full
        if to_come and won.distance_to(drop.x, drop.y) <= reach:
            game.drops.remove(drop)
