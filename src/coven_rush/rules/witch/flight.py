"""How a witch moves: along the ground, over the treetops, and the blink."""

from math import floor
from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.fights import surfing
from coven_rush.rules.intent import Button
from coven_rush.rules.maths import capped, direction, lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.twists.gusts import wind_on_witch
from coven_rush.rules.twists.ice import slides
from coven_rush.rules.witch.hits import slowed_share
from coven_rush.rules.witch.hype import reward_close_call
from coven_rush.rules.witch.leash_load import load_on
from coven_rush.rules.witch.letter_courses import leave_letters

# Her height is a sum of equal parts, which may end a rounding error short of the whole.
HEIGHT_SLACK: Final = 1e-9


def fly(game: Game, witch: Witch, move_x: float, move_y: float) -> None:
    """Moves her a step. Her top speed and her momentum both grow with her height."""
    tuning, modifiers = game.tuning.witch, witch.modifiers
    ground_gain = modifiers.ground_speed_gain + _burst(game, witch)
    if surfing(game, witch):
        ground_gain += game.tuning.favour_effects.surf_speed_gain
    ground_speed = tuning.ground_speed_mps * (1.0 + ground_gain)
    air_speed = tuning.air_speed_mps * (1.0 + modifiers.air_speed_gain)
    top_speed = lerp(ground_speed, air_speed, witch.altitude) * slowed_share(game, witch)
    if witch.on_ground and witch.held & Button.THROW:
        top_speed *= lerp(tuning.throwing_speed_share, 1.0, modifiers.throwing_ease_share)
    acceleration = (1.0 + modifiers.turning_gain) * lerp(
        ground_speed / tuning.ground_response_s, air_speed / tuning.air_response_s, witch.altitude
    )
    if slides(game, witch):
        ice, gliding = game.tuning.ice, move_x == 0.0 and move_y == 0.0
        top_speed *= ice.skating_factor
        acceleration *= ice.glide_grip_share if gliding else ice.witch_grip_share
    wanted_x, wanted_y = move_x * top_speed, move_y * top_speed
    if game.tuning.gusts.enabled and witch.phase is not Phase.KNOCKED_OUT:
        wind_x, wind_y = wind_on_witch(game, witch, move_x, move_y)
        wanted_x += wind_x
        wanted_y += wind_y
    change_x, change_y = capped(
        wanted_x - witch.velocity_x, wanted_y - witch.velocity_y, acceleration * STEP_S
    )
    witch.velocity_x += change_x
    witch.velocity_y += change_y
    _slow_for_the_coast(game, witch, top_speed)
    witch.move()
    _keep_ashore(game, witch)


def _burst(game: Game, witch: Witch) -> float:
    """The gain in speed that is left from her last blink."""
    gone = game.seconds_since(witch.blinked_at) / game.tuning.buffs.burst_s
    return witch.modifiers.blink_burst_gain * max(0.0, 1.0 - gone * gone)


def _room_to_seaward(game: Game, witch: Witch) -> float:
    """The higher she is, the farther out she may go."""
    return game.island.inland(witch.x, witch.y) + game.tuning.coast.flight_m * witch.altitude


def _slow_for_the_coast(game: Game, witch: Witch, top_speed: float) -> None:
    seaward_fraction = _room_to_seaward(game, witch) / game.tuning.witch.coast_m
    if seaward_fraction >= 1.0:
        return
    out_x, out_y = game.island.seaward(witch.x, witch.y)
    seaward = witch.velocity_x * out_x + witch.velocity_y * out_y
    excess = max(0.0, seaward - top_speed * max(0.0, seaward_fraction))
    witch.velocity_x -= out_x * excess
    witch.velocity_y -= out_y * excess


def _keep_ashore(game: Game, witch: Witch) -> None:
    """For a blink, a blow, a landing, or a bay that she meets from the side."""
    at_sea = -_room_to_seaward(game, witch)
    if at_sea > 0.0:
        out_x, out_y = game.island.seaward(witch.x, witch.y)
        witch.x -= out_x * at_sea
        witch.y -= out_y * at_sea


def can_rise(game: Game, witch: Witch) -> bool:
    return game.steps - witch.hit_at >= steps_in(game.tuning.hits.grounded_s)


def rise_or_land(game: Game, witch: Witch) -> None:
    """She may change her mind half way."""
    if witch.phase is Phase.RISING or witch.phase is Phase.ALOFT:
        witch.enter(Phase.LANDING, game.steps)
        game.emit(EventKind.LAND, witch)
    elif can_rise(game, witch):
        witch.enter(Phase.RISING, game.steps)
        game.emit(EventKind.RISE, witch)


def change_height(game: Game, witch: Witch) -> None:
    briskness = 1.0 + witch.modifiers.climbing_gain
    if witch.phase is Phase.RISING:
        burden = 1.0 + game.tuning.load.rise_factor * load_on(game, witch)
        witch.altitude += briskness / burden / steps_in(game.tuning.witch.rise_s)
        if witch.altitude > 1.0 - HEIGHT_SLACK:
            witch.altitude = 1.0
            witch.enter(Phase.ALOFT, game.steps)
    elif witch.phase is Phase.LANDING:
        _descend(game, witch, briskness / steps_in(game.tuning.witch.land_s))
    elif witch.phase is Phase.ALOFT:
        _sink_or_float(game, witch)


def _sink_or_float(game: Game, witch: Witch) -> None:
    tuning = game.tuning.load
    load = load_on(game, witch)
    if load == 0.0:
        witch.altitude = min(1.0, witch.altitude + tuning.float_per_s * STEP_S)
        return
    _descend(game, witch, min(tuning.sink_per_s * load, tuning.most_sink_per_s) * STEP_S)
    if witch.on_ground:
        game.emit(EventKind.DRAGGED_DOWN, witch)


def _descend(game: Game, witch: Witch, drop: float) -> None:
    flight_m, tuning = game.tuning.coast.flight_m, game.tuning.witch
    if flight_m > 0.0:
        # Over the sea she sinks no faster than she can glide ashore.
        glide_m = lerp(tuning.ground_speed_mps, tuning.air_speed_mps, witch.altitude) * STEP_S
        drop = min(drop, (max(0.0, _room_to_seaward(game, witch)) + glide_m) / flight_m)
    witch.altitude -= drop
    if witch.altitude < HEIGHT_SLACK:
        witch.altitude = 0.0
        witch.enter(Phase.GROUND, game.steps)


def most_blinks(witch: Witch) -> int:
    return 1 + witch.modifiers.extra_blinks


def blinks_held(game: Game, witch: Witch) -> int:
    return floor(_blinks(game, witch))


def _blinks(game: Game, witch: Witch) -> float:
    """The blinks that she holds, and a fraction of the next. They come back one at a time."""
    owed = max(0, witch.blinks_full_at - game.steps) / steps_in(game.tuning.blink.cooldown_s)
    return max(0.0, most_blinks(witch) - owed)


def refund_blinks(game: Game, witch: Witch) -> None:
    witch.blinks_full_at -= witch.modifiers.blink_refunds * steps_in(game.tuning.blink.cooldown_s)


def blink(game: Game, witch: Witch, move_x: float, move_y: float) -> None:
    """She jumps the way that she is moving or, if she is still, toward her aim."""
    if not witch.on_ground or blinks_held(game, witch) == 0:
        return
    tuning = game.tuning.blink
    game.emit(EventKind.BLINK, witch)
    leave_letters(game, witch, witch.modifiers.blink_letters)
    if move_x == 0.0 and move_y == 0.0:
        move_x, move_y = witch.aim_x - witch.x, witch.aim_y - witch.y
    east, north = direction(move_x, move_y)
    distance = tuning.distance_m * (1.0 + witch.modifiers.blink_distance_gain)
    reward_close_call(game, witch, witch.x + east * distance, witch.y + north * distance)
    witch.x += east * distance
    witch.y += north * distance
    _keep_ashore(game, witch)
    witch.previous_x, witch.previous_y = witch.x, witch.y
    witch.blinked_at = game.steps
    witch.blinks_full_at = max(witch.blinks_full_at, game.steps) + steps_in(tuning.cooldown_s)
    witch.grace_until = max(witch.grace_until, game.steps + steps_in(tuning.grace_s))
