"""The *use* button, which takes a hat, runes and relics, leashes friends and puts things down."""

from enum import IntEnum

from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hat import hat_in_reach, take_hat
from coven_rush.rules.witch.relics import legend_to_befriend, put_relic_down, take_relic
from coven_rush.rules.witch.sigil_stack import (
    leash,
    nearest_free_spot,
    place_sigil,
    room_for_rune,
    take_sigil,
)


class Use(IntEnum):
    NOTHING = 0
    TAKE = 1  # One of her own runes.
    LEASH = 2  # A happy creature.
    PLACE = 3  # Her bottom sigil.
    CROWDED = 4  # She would place, but another rune is too near. Holding still does.
    HAT = 5
    TAKE_RELIC = 6
    DROP_RELIC = 7  # From the bottom of her stack.
    GIVE_RELIC = 8  # The same, in the circle of a legend that will take it.


def what_use_does(game: Game, witch: Witch) -> tuple[Use, Creature | None]:
    """What a tap would do now, and to whom. The rule and the prompt both ask this."""
    if not witch.on_ground:
        return Use.NOTHING, None
    if hat_in_reach(game, witch):
        return Use.HAT, None
    parked = _nearest_own_rune(game, witch)
    if parked is not None:
        return Use.TAKE, parked
    if _nearest_relic(game, witch) is not None:
        return Use.TAKE_RELIC, None
    friend = _nearest_friend(game, witch)
    if friend is not None:
        return Use.LEASH, friend
    if not witch.carried:
        return Use.NOTHING, None
    bottom = witch.carried[-1]
    if isinstance(bottom, Relic):
        return Use.DROP_RELIC if legend_to_befriend(game, witch) is None else Use.GIVE_RELIC, None
    return Use.PLACE if room_for_rune(game, witch.x, witch.y) else Use.CROWDED, bottom


def handle_use_button(game: Game, witch: Witch, pressed: bool) -> None:
    if pressed:
        _press(game, witch)
    elif not witch.held & Button.USE:
        witch.use_pressed_at = NEVER
        _take(game, witch)
    elif witch.use_pressed_at != NEVER and witch.on_ground and witch.carried:
        _hold(game, witch)


def _hold(game: Game, witch: Witch) -> None:
    if game.steps - witch.use_pressed_at >= steps_in(game.tuning.leash.hold_s):
        witch.use_pressed_at = game.steps
        witch.reaching_for = None
        _put_down(game, witch)


def _put_down(game: Game, witch: Witch) -> None:
    bottom = witch.carried[-1]
    if isinstance(bottom, Relic):
        put_relic_down(game, witch, bottom)
    else:
        spot = nearest_free_spot(game, witch)
        place_sigil(game, witch, spot.x, spot.y)


def _press(game: Game, witch: Witch) -> None:
    use, creature = what_use_does(game, witch)
    witch.use_pressed_at = game.steps if witch.carried else NEVER
    if use is Use.HAT:
        take_hat(game, witch)
    elif use is Use.PLACE:
        place_sigil(game, witch, witch.x, witch.y)
    elif use is Use.DROP_RELIC or use is Use.GIVE_RELIC:
        _put_down(game, witch)
    elif use is Use.CROWDED:
        game.emit(EventKind.SIGIL_REFUSED, witch)
    else:
        # With a sigil to place, only letting go tells a tap from a hold.
        witch.reaching_for = _nearest_relic(game, witch) if use is Use.TAKE_RELIC else creature
        if not witch.carried:
            _take(game, witch)


def _take(game: Game, witch: Witch) -> None:
    wanted = witch.reaching_for
    witch.reaching_for = None
    if isinstance(wanted, Relic):
        take_relic(game, witch, wanted)
    elif wanted is None or not wanted.about:
        return
    elif wanted.rune is not None:
        take_sigil(game, witch, wanted.rune)
    else:
        leash(game, witch, wanted)


def _nearest_own_rune(game: Game, witch: Witch) -> Creature | None:
    nearest: Creature | None = None
    least = game.tuning.leash.reach_m
    for rune in game.runes:
        away = witch.distance_to(rune.x, rune.y)
        if away <= least and game.creatures[rune.creature].witch == witch.id:
            nearest, least = game.creatures[rune.creature], away
    return nearest


def _nearest_relic(game: Game, witch: Witch) -> Relic | None:
    nearest: Relic | None = None
    least = game.tuning.leash.reach_m + game.tuning.legends.relic_radius_m
    for relic in game.relics:
        away = witch.distance_to(relic.x, relic.y)
        if away <= least and relic.free and not _claimed(game, witch, relic):
            nearest, least = relic, away
    return nearest


def _nearest_friend(game: Game, witch: Witch) -> Creature | None:
    nearest: Creature | None = None
    least, body_fraction = game.tuning.leash.reach_m, game.tuning.leash.body_reach_share
    for creature in game.awake:
        away = witch.distance_to(creature.x, creature.y) - creature.radius * body_fraction
        within_reach = away <= least and creature.state is State.HAPPY
        leashable = within_reach and creature.about and creature.level is not Level.LEGEND
        if leashable and not _claimed(game, witch, creature):
            nearest, least = creature, away
    return nearest


def _claimed(game: Game, witch: Witch, wanted: Creature | Relic) -> bool:
    return any(other is not witch and other.reaching_for is wanted for other in game.witches)
