"""How a creature moves between its attacks, which is most of what tells one species from another.

A way of approaching gives two fractions of its speed: inward, and anticlockwise round its target.
"""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.steering import face, steer
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.maths import capped, clamp, cos, direction, sin
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.weapon import Approach
from coven_rush.rules.state.witch import Witch

# Farther than this beyond its range, a creature just runs in.
MANOEUVRE_M: Final = 18.0
# Gaps to its target, times its range. It attacks from the first two, and waits at the wider two.
READY_FRACTION: Final = 0.8
BACKED_OFF_FRACTION: Final = 0.7
RING_RANGES: Final = 1.35
RUN_OUT_RANGES: Final = 2.8
# It slows over this distance, so as to stop at the gap that it wants.
EASE_M: Final = 3.0

# Fractions of its speed.
SIDLE: Final = 0.15
GIVE_GROUND: Final = 0.45
RETURN: Final = 0.6
CREEP: Final = 0.3
ORBIT: Final = 0.8
MAKE_ROOM: Final = 0.6
CUT_OFF: Final = 0.7
# Below this fraction it faces its target. Faster, it looks where it is going.
TROT: Final = 0.5

# Radians a step.
WEAVE_RATE: Final = 0.12
FLUTTER_RATE: Final = 0.09
DART_STEPS: Final = 17
# Steps for which an ambusher slips away after its attack, and then lies in wait for a witch.
SLIP_STEPS: Final = 35
LURK_STEPS: Final = 180
# It can keep still once its neighbours crowd it less than this.
SETTLED_DRIFT: Final = 0.25
# The cosine of the angle from a target's nose at which its back begins.
BEHIND: Final = -0.4


def manoeuvre(game: Game, creature: Creature, target: Body, gap: float) -> None:
    breed = creature.breed
    x, y = target.x, target.y
    if gap > breed.weapon.range:
        x, y = game.island.next_waypoint(creature.x, creature.y, x, y)
    east, north = direction(x - creature.x, y - creature.y)
    if gap > breed.weapon.range + MANOEUVRE_M:
        creature.ready_at = max(creature.ready_at, game.steps)  # Its patience runs from arrival.
        inward, sideways = 1.0, 0.0
    else:
        inward, sideways = _footwork(game, creature, target, gap)
    if target is creature.siege and gap > breed.weapon.range * RUN_OUT_RANGES:
        inward = min(inward, breed.march_share)
    way_x, way_y = east * inward + north * sideways, north * inward - east * sideways
    if inward > 0.0 and gap > breed.weapon.range * READY_FRACTION:
        # Matching its target's course as it closes cuts off one that circles or backs away.
        way_x += target.velocity_x / breed.speed * CUT_OFF
        way_y += target.velocity_y / breed.speed * CUT_OFF
    way_x, way_y = capped(way_x, way_y, 1.0)
    speed = breed.speed * water_factor(game, creature)
    steer(creature, way_x * speed, way_y * speed, creature.stride)
    if way_x * way_x + way_y * way_y > TROT * TROT:
        east, north = direction(way_x, way_y)
    face(creature, east, north)


def in_position(creature: Creature, target: Body, gap: float) -> bool:
    """Whether it stands where its kind likes to attack from."""
    weapon = creature.breed.weapon
    if weapon.approach is Approach.SURROUND:
        return creature.ring_closed
    if weapon.approach is Approach.FLANK:
        return _way_to_back(creature, target) == 0.0
    return weapon.approach is not Approach.BACK_OFF or gap >= weapon.range * BACKED_OFF_FRACTION


def _footwork(game: Game, creature: Creature, target: Body, gap: float) -> tuple[float, float]:
    """The creature's own way of moving, plus a drift that makes room for its pack."""
    weapon = creature.breed.weapon
    if _holds_still(game, creature, target, gap):
        return 0.0, 0.0
    keenness = 1.0 if weapon.approach is Approach.SURROUND else MAKE_ROOM
    sideways = _sideways(game, creature, target) + creature.drift * keenness
    return _inward(game, creature, target, gap), sideways


def _holds_still(game: Game, creature: Creature, target: Body, gap: float) -> bool:
    weapon = creature.breed.weapon
    # One that has let a foe come within reach faces up to it, or the slow would never score.
    if _under_melee_attack(creature, target) and not weapon.move.ranged:
        return True
    in_range = gap <= weapon.range
    if weapon.approach is Approach.AMBUSH:
        lurking = isinstance(target, Witch) and game.steps < creature.ready_at + LURK_STEPS
        slipping = game.steps - creature.began_at < weapon.wind_up + SLIP_STEPS
        return (in_range or lurking) and not slipping
    if weapon.approach is Approach.DART:
        return in_range and _dart_direction(game, creature) == 0.0
    return in_range and weapon.approach is Approach.STAND and abs(creature.drift) < SETTLED_DRIFT


def _under_melee_attack(creature: Creature, foe: Body) -> bool:
    if not isinstance(foe, Creature):
        return False
    return foe.target is creature and foe.attacking and foe.breed.weapon.move.melee


def _inward(game: Game, creature: Creature, target: Body, gap: float) -> float:
    weapon = creature.breed.weapon
    approach = weapon.approach
    if approach is Approach.HIT_AND_RUN:
        return _stand_off(game, creature, gap, RUN_OUT_RANGES)
    rings = approach is Approach.SURROUND or approach is Approach.FLANK
    # One that is hunted in turn stands its ground, or the pair would drift off across the island.
    hunted = isinstance(target, Creature) and target.target is creature
    if (rings or approach is Approach.WEAVE) and not hunted:
        return _stand_off(game, creature, gap, RING_RANGES)
    # A shooter that gave ground briskly could never be caught, so only a kiter does.
    retreat = SIDLE if weapon.move.ranged and approach is not Approach.KITE else GIVE_GROUND
    inward = clamp((gap - weapon.range * READY_FRACTION) / EASE_M, -retreat, 1.0)
    if approach is Approach.STALK:
        return min(inward, CREEP)
    if approach is Approach.FLUTTER:
        return inward + cos(game.steps * FLUTTER_RATE + creature.id) * ORBIT
    return inward


def _sideways(game: Game, creature: Creature, target: Body) -> float:
    approach = creature.breed.weapon.approach
    # A pair both turn the same way, and so go round each other instead of drifting off.
    turn = 1.0 if (creature.id + target.id) % 2 else -1.0
    if approach is Approach.FLANK:
        return _way_to_back(creature, target)
    if approach is Approach.CIRCLE:
        return ORBIT
    if approach is Approach.WEAVE:
        return sin(game.steps * WEAVE_RATE + creature.id)
    if approach is Approach.FLUTTER:
        return turn * (CREEP + sin(game.steps * FLUTTER_RATE + creature.id) * ORBIT)
    if approach is Approach.DART:
        return _dart_direction(game, creature)
    if approach is Approach.AMBUSH or approach is Approach.HIT_AND_RUN:
        return turn * RETURN
    if approach is Approach.KITE:
        return turn * CREEP
    if approach is Approach.BACK_OFF or approach is Approach.STAND:
        return 0.0
    # A whole ring wheels one way.
    return SIDLE if approach is Approach.SURROUND else turn * SIDLE


def _stand_off(game: Game, creature: Creature, gap: float, ranges: float) -> float:
    """Keeps so many times its range away, but comes in again in time for its next attack."""
    breed = creature.breed
    slack = max(0, creature.ready_at - game.steps) * STEP_S * breed.speed * RETURN
    wanted = min(breed.weapon.range * ranges, breed.weapon.range * READY_FRACTION + slack)
    return clamp((gap - wanted) / EASE_M, -1.0, 1.0)


def _way_to_back(creature: Creature, target: Body) -> float:
    """The shorter way round to behind its target, or 0 once it is there. A witch faces her aim."""
    if isinstance(target, Soundsystem):
        return 0.0
    if isinstance(target, Witch):
        nose_x, nose_y = direction(target.aim_x - target.x, target.aim_y - target.y)
    else:
        assert isinstance(target, Creature)
        nose_x, nose_y = target.heading_x, target.heading_y
    out_x, out_y = direction(creature.x - target.x, creature.y - target.y)
    if nose_x * out_x + nose_y * out_y < BEHIND:
        return 0.0
    return 1.0 if nose_x * out_y >= nose_y * out_x else -1.0


def _dart_direction(game: Game, creature: Creature) -> float:
    """Left, right or neither, changing a few times a second in no order that the eye can follow."""
    beat = (game.steps + creature.id * 7) // DART_STEPS + creature.id
    return float(beat * beat % 23 % 3 - 1)
