"""The night's timetable: the Boot, then a countdown to each wave and to dawn."""

from coven_rush.rules.clock import NEVER, STEP_S, steps_in
from coven_rush.rules.creatures.wild_foraging import feed_the_wild, night_progress
from coven_rush.rules.favours.party_level import add_buzz
from coven_rush.rules.legends.slowed_time import world_waits
from coven_rush.rules.night.boot import advance_boot
from coven_rush.rules.night.endings import break_dawn, put_unseen_to_bed
from coven_rush.rules.night.first_night import first_wave_waits, ready_first_drop
from coven_rush.rules.night.gatecrashers import admit_gatecrashers
from coven_rush.rules.night.waves import land_wave, next_areas
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood


def advance_night(game: Game, hurry_held: bool) -> None:
    if game.party_over:
        put_unseen_to_bed(game)
        return
    game.hurrying = hurry_held and can_hurry(game)
    if world_waits(game):
        return
    steps = game.tuning.waves.hurry_factor if game.hurrying else 1
    if game.stepped_off_at != NEVER:
        favours = game.tuning.favours
        add_buzz(game, (favours.buzz_per_s + favours.hurried_buzz_per_s * (steps - 1)) * STEP_S)
    if game.booted:
        _count_down(game, steps)
        admit_gatecrashers(game)
    elif game.stepped_off_at != NEVER:
        advance_boot(game, steps)


def can_hurry(game: Game) -> bool:
    """Not in slowed time, nor with anyone enraged, angry or on the way: it would outrun them."""
    if game.party_over or game.gatecrashes or game.slowed:
        return False
    if any(legend.mood is Mood.ANGRY for legend in game.legends.values()):
        return False
    return not any(creature.state is State.ENRAGED and creature.about for creature in game.awake)


def dawn_waits(game: Game) -> bool:
    """Whether a headliner must be won over before the dawn can come."""
    return dawn_is_next(game) and game.headliner_up


def dawn_is_next(game: Game) -> bool:
    """Whether the running countdown ends in dawn, and not in a wave."""
    last = game.waves >= game.tuning.dawn.last_wave or not next_areas(game)
    return last and game.dawn_at == NEVER


def _count_down(game: Game, steps: int) -> None:
    interval = steps_in(game.tuning.waves.interval_s)
    if first_wave_waits(game) and not game.hurrying:
        return
    before = night_progress(game)
    game.countdown_gone += steps
    feed_the_wild(game, before)
    if game.countdown_gone < interval:
        return
    route_left = len(next_areas(game)) > 0
    if dawn_waits(game):
        game.countdown_gone = interval
    elif dawn_is_next(game):
        break_dawn(game)
        if route_left:
            game.countdown_gone -= int(interval * game.tuning.dawn.respite_share)
    elif route_left:
        game.countdown_gone %= interval
        land_wave(game)
        feed_the_wild(game, float(game.waves))
        ready_first_drop(game)
    else:
        game.countdown_gone = interval
