"""Runs the favours' effects, last in each step. They keep no state of their own."""

from typing import Final

from coven_rush.rules.clock import STEPS_PER_SECOND, steps_in
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.favours.drop_effects import dive, follow_drop, spin_cyclone
from coven_rush.rules.favours.friend_effects import call_to_rune, help_friends
from coven_rush.rules.favours.soundsystem_effects import (
    help_soundsystems,
    let_guests_in,
    play_to_witch,
    thump,
)
from coven_rush.rules.favours.witch_effects import catch_in_orbit, follow_blink, follow_hit
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# Steps into each second, apart from one another and from the rules' other passes.
FRIENDS_OFFSET: Final = 11
SOUNDSYSTEMS_OFFSET: Final = 23


def update_favours(game: Game) -> None:
    if not game.tuning.favours.enabled or game.party_over:
        return
    # By index, since the effects add events, and those set nothing off.
    for index in range(len(game.events)):
        _follow(game, game.events[index])
    if game.slowed:
        return
    for witch in game.witches:
        _update_witch(game, witch)
    if game.steps % STEPS_PER_SECOND == SOUNDSYSTEMS_OFFSET:
        help_soundsystems(game)
    if game.steps % steps_in(game.tuning.favour_effects.thump_s) == 0:
        thump(game)


def _follow(game: Game, event: Event) -> None:
    kind = event.kind
    if kind is EventKind.DROP:
        follow_drop(game, game.witches[event.subject])
    elif kind is EventKind.BLINK:
        follow_blink(game, game.witches[event.subject], event.x, event.y)
    elif kind is EventKind.WITCH_HIT:
        follow_hit(game, game.witches[event.subject])
    elif kind is EventKind.SIGIL_PLACED:
        call_to_rune(game, game.creatures[event.subject])
    elif kind is EventKind.WAVE:
        let_guests_in(game, event.area)


def _update_witch(game: Game, witch: Witch) -> None:
    spin_cyclone(game, witch)
    if witch.phase_began_at == game.steps and witch.on_ground:
        dive(game, witch)
    if game.shots and witch.modifiers.orbit_catches:
        catch_in_orbit(game, witch)
    if game.steps % STEPS_PER_SECOND == FRIENDS_OFFSET:
        help_friends(game, witch)
        play_to_witch(game, witch)
