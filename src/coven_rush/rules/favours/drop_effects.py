"""What favours add to a drop. Only a drop or a rescue starts a ring, and both cost hype."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.berries import grow_up
from coven_rush.rules.favours.nearby_foes import foes_near
from coven_rush.rules.favours.soundsystem_effects import under_siege
from coven_rush.rules.favours.witch_effects import fling_ring
from coven_rush.rules.island.geometry import Point, distance, step_from
from coven_rush.rules.maths import TAU, direction
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.bass_drop import cue_drop, drop_radius

SURROUND_RINGS: Final = 3
CYCLONE_STEPS: Final = 6
"""From one of its rings of letters to the next."""
CYCLONE_ARMS: Final = 3
CYCLONE_TURN: Final = 0.05
"""Radians a step."""


def follow_drop(game: Game, witch: Witch) -> None:
    """Her drop has just struck."""
    modifiers, tuning = witch.modifiers, game.tuning.favour_effects
    witch.grace_until = max(witch.grace_until, game.steps + steps_in(modifiers.surf_s))
    for number in range(1, modifiers.trail_rings + 1):
        due_at = game.steps + number * steps_in(tuning.trail_gap_s)
        game.drops.append(BassDrop(witch.id, witch.x, witch.y, due_at, tuning.trail_share, True))
    _roll_bassline(game, witch)
    _relay(game, witch)
    if modifiers.drop_letters > 0:
        # A throw of its own, or its letters would count for as little as her last throw's last.
        witch.throws += 1
        fling_ring(game, witch, witch, modifiers.drop_letters)
    if modifiers.drop_grows:
        _grow_friends(game, witch)


def spin_cyclone(game: Game, witch: Witch) -> None:
    since = game.steps - witch.dropped_at
    spinning = 0 <= since < steps_in(witch.modifiers.cyclone_s) and witch.on_ground
    if spinning and since % CYCLONE_STEPS == 0:
        fling_ring(game, witch, witch, CYCLONE_ARMS, since * CYCLONE_TURN)


def dive(game: Game, witch: Witch) -> None:
    """She has just landed."""
    if not witch.modifiers.stage_dives or witch.hype < game.tuning.favour_effects.dive_hype_share:
        return
    foes = foes_near(game, witch, drop_radius(game, witch))
    if any(foe.state is State.ENRAGED for foe in foes):
        witch.hype = 1.0
        cue_drop(game, witch)


def _roll_bassline(game: Game, witch: Witch) -> None:
    tuning, radius = game.tuning.favour_effects, drop_radius(game, witch)
    east, north = direction(witch.aim_x - witch.x, witch.aim_y - witch.y)
    for index in range(witch.modifiers.bassline_rings):
        away = radius * (1.0 + index * tuning.bassline_share)
        x, y = witch.x + east * away, witch.y + north * away
        due_at = game.steps + (index + 1) * steps_in(tuning.bassline_gap_s)
        game.drops.append(BassDrop(witch.id, x, y, due_at, tuning.bassline_share, False))


def _relay(game: Game, witch: Witch) -> None:
    """Runes, friends and soundsystems answer the drop."""
    modifiers, small = witch.modifiers, game.tuning.drop.small_share
    due_at = game.steps + steps_in(game.tuning.favour_effects.relay_gap_s)
    runes = [
        Point(rune.x, rune.y)
        for rune in game.runes
        if game.creatures[rune.creature].witch == witch.id
        and game.creatures[rune.creature].target is not None
    ]
    for repeat in range(modifiers.rune_drops):
        _ring_at(game, witch, runes, due_at + repeat * steps_in(game.tuning.drop.echo_s), small)
    if modifiers.friend_drops:
        friends = [Point(one.x, one.y) for one in witch.stack if not one.travelling]
        _ring_at(game, witch, friends, due_at, small)
    if modifiers.system_drops:
        # Round each one, since a ring from its middle would hardly reach its besiegers.
        corners = [
            step_from(Point(system.x, system.y), TAU * index / SURROUND_RINGS, 2.0 * system.radius)
            for system in under_siege(game)
            for index in range(SURROUND_RINGS)
        ]
        _ring_at(game, witch, corners, due_at, game.tuning.favour_effects.relay_share)


def _ring_at(game: Game, witch: Witch, places: list[Point], due_at: int, strength: float) -> None:
    """Places close together share a ring, which keeps the screen clear."""
    nearest = drop_radius(game, witch) * strength / 2.0
    taken: list[Point] = []
    for place in places:
        if all(distance(place, other) >= nearest for other in taken):
            taken.append(place)
            game.drops.append(BassDrop(witch.id, place.x, place.y, due_at, strength, False))


def _grow_friends(game: Game, witch: Witch) -> None:
    radius = drop_radius(game, witch)
    for friend in game.leashed:
        growing = friend.witch == witch.id and friend.level < Level.ADULT
        if growing and witch.gap_to(friend) <= radius:
            grow_up(game, friend)
