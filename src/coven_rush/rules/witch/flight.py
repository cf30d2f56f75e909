"""Her broom: along the ground, over the treetops, and the blink."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.intent import Button
from coven_rush.rules.maths import capped, clamp, direction, lerp
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.hits import slowed_share

# Her height is a sum of equal parts, which may end a rounding error short of the whole.
HEIGHT_SLACK: Final = 1e-9


def fly(game: Game, witch: Witch, move_x: float, move_y: float) -> None:
    """Moves her a step. Her top speed and her momentum both grow with her height."""
    tuning = game.tuning.witch
    top_speed = lerp(tuning.ground_speed_mps, tuning.air_speed_mps, witch.altitude)
    acceleration = lerp(
        tuning.ground_speed_mps / tuning.ground_response_s,
        tuning.air_speed_mps / tuning.air_response_s,
        witch.altitude,
    )
    if witch.on_ground and witch.held & Button.THROW:
        top_speed *= tuning.throwing_speed_share
    top_speed *= slowed_share(game, witch)
    change_x, change_y = capped(
        move_x * top_speed - witch.velocity_x,
        move_y * top_speed - witch.velocity_y,
        acceleration * STEP_S,
    )
    witch.velocity_x += change_x
    witch.velocity_y += change_y
    _slow_for_the_coast(game, witch, top_speed)
    witch.move()
    _keep_ashore(game, witch)


def _slow_for_the_coast(game: Game, witch: Witch, top_speed: float) -> None:
    room = game.island.inland(witch.x, witch.y) / game.tuning.witch.coast_m
    if room >= 1.0:
        return
    # The island is round, so the sea is always straight out from home.
    out_x, out_y = direction(witch.x, witch.y)
    seaward = witch.velocity_x * out_x + witch.velocity_y * out_y
    excess = max(0.0, seaward - top_speed * max(0.0, room))
    witch.velocity_x -= out_x * excess
    witch.velocity_y -= out_y * excess


def _keep_ashore(game: Game, witch: Witch) -> None:
    """For a blink, a blow, or a bay that she meets from the side."""
    at_sea = -game.island.inland(witch.x, witch.y)
    if at_sea > 0.0:
        out_x, out_y = direction(witch.x, witch.y)
        witch.x -= out_x * at_sea
        witch.y -= out_y * at_sea


def can_rise(game: Game, witch: Witch) -> bool:
    return game.steps - witch.hit_at >= steps_in(game.tuning.hits.grounded_s)


def rise_or_land(game: Game, witch: Witch) -> None:
    """She may change her mind half way."""
    if witch.phase is Phase.RISING or witch.phase is Phase.ALOFT:
        witch.enter(Phase.LANDING, game.steps)
        game.tell(EventKind.LAND, witch)
    elif can_rise(game, witch):
        witch.enter(Phase.RISING, game.steps)
        game.tell(EventKind.RISE, witch)


def change_height(game: Game, witch: Witch) -> None:
    if witch.phase is Phase.RISING:
        witch.altitude += 1.0 / steps_in(game.tuning.witch.rise_s)
        if witch.altitude > 1.0 - HEIGHT_SLACK:
            witch.altitude = 1.0
            witch.enter(Phase.ALOFT, game.steps)
    elif witch.phase is Phase.LANDING:
        witch.altitude -= 1.0 / steps_in(game.tuning.witch.land_s)
        if witch.altitude < HEIGHT_SLACK:
            witch.altitude = 0.0
            witch.enter(Phase.GROUND, game.steps)


def blink_charge(game: Game, witch: Witch) -> float:
    """From 0 just after a blink to 1 when she can blink again."""
    return clamp((game.steps - witch.blinked_at) / steps_in(game.tuning.blink.cooldown_s), 0.0, 1.0)


def blink(game: Game, witch: Witch, move_x: float, move_y: float) -> None:
    """She jumps the way that she is moving or, if she is still, toward her aim."""
    if not witch.on_ground or blink_charge(game, witch) < 1.0:
        return
    tuning = game.tuning.blink
    game.tell(EventKind.BLINK, witch)
    if move_x == 0.0 and move_y == 0.0:
        move_x, move_y = witch.aim_x - witch.x, witch.aim_y - witch.y
    east, north = direction(move_x, move_y)
    witch.x += east * tuning.distance_m
    witch.y += north * tuning.distance_m
    _keep_ashore(game, witch)
    witch.previous_x, witch.previous_y = witch.x, witch.y
    witch.blinked_at = game.steps
    witch.grace_until = max(witch.grace_until, game.steps + steps_in(tuning.grace_s))
