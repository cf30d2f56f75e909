"""How a headliner's body moves: with its blows, between them, and to the party afterwards."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.creatures.steering import face, halt, head_for
from coven_rush.rules.maths import PI, atan2, clamp, cos, direction, sin, wrap_angle
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, PatternBlow
from coven_rush.rules.state.witch import Witch

# Of its marching speed, when she is out of its reach.
PURSUIT_FACTOR: Final = 1.6
# Of its distance north or south of her. Side by side, neither stands in front of the other.
NORTH_SHARE: Final = 0.35
# It stays put while it is this near to where it would like to be.
CONTENT_M: Final = 4.0
# Won over, it dances on the spot for a while, and then beside its soundsystem.
BOW_S: Final = 5.0
DANCES_EAST_M: Final = 19.0
DANCES_NORTH_M: Final = 9.0


def stop_dead(creature: Creature) -> None:
    creature.velocity_x = creature.velocity_y = 0.0


def face_body(creature: Creature, body: Body) -> None:
    east, north = direction(body.x - creature.x, body.y - creature.y)
    face(creature, east, north)


def turn_slowly(headliner: Headliner, witch: Witch) -> None:
    """In its opening, one that guards its front comes round after her."""
    most = headliner.act.turns_deg_per_s * PI / 180.0 * STEP_S
    if most == 0.0:
        return
    creature = headliner.creature
    heading = atan2(creature.heading_y, creature.heading_x)
    wanted = atan2(witch.y - creature.y, witch.x - creature.x)
    heading += clamp(wrap_angle(wanted - heading), -most, most)
    creature.heading_x, creature.heading_y = cos(heading), sin(heading)


def go_with_blow(game: Game, creature: Creature, blow: PatternBlow, witch: Witch | None) -> None:
    if blow.ridden or blow.turn != 0.0:
        heading = blow.heading_at(game.steps)
        face(creature, cos(heading), sin(heading))
    elif witch is not None:
        face_body(creature, witch)
    if not blow.carries_body(game.steps):
        stop_dead(creature)
        return
    x, y = blow.centre_at(game.steps)
    left_s = max(1, blow.strikes_at - game.steps) * STEP_S
    creature.velocity_x = (x - creature.x) / left_s
    creature.velocity_y = (y - creature.y) / left_s


def keep_distance(game: Game, headliner: Headliner, witch: Witch) -> None:
    creature, act = headliner.creature, headliner.act
    if abs(creature.velocity_x) + abs(creature.velocity_y) > 2.0 * PURSUIT_FACTOR * act.speed_mps:
        stop_dead(creature)  # It has just ridden a blow.
    if creature.gap_to(witch) > game.tuning.headliners.reach_m:
        head_for(game, creature, witch.x, witch.y, act.speed_mps * PURSUIT_FACTOR)
        return
    east, north = direction(creature.x - witch.x, (creature.y - witch.y) * NORTH_SHARE)
    x, y = witch.x + east * act.keeps_m, witch.y + north * act.keeps_m
    # It never turns its back on her between the repeats of a pattern.
    if (
        headliner.repeats == 0
        and creature.distance_to(x, y) > CONTENT_M
        and game.island.inland(x, y) > 0.0
    ):
        head_for(game, creature, x, y, act.speed_mps)
    else:
        halt(creature)
        face_body(creature, witch)


def go_dancing(game: Game, headliner: Headliner) -> None:
    creature, system = headliner.creature, headliner.siege
    bowing = game.steps - headliner.stage_began_at < steps_in(BOW_S)
    if bowing or system is None or not system.standing:
        halt(creature)
    else:
        side = -1.0 if headliner.number % 2 else 1.0
        x, y = system.x + side * DANCES_EAST_M, system.y + DANCES_NORTH_M
        head_for(game, creature, x, y, headliner.act.speed_mps)
