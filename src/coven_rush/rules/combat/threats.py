"""What threatens a witch, for the view to warn her of. Nothing here changes the game."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.combat.marks import (
    AttackMark,
    aim_is_fixed,
    lanes_ahead,
    live_beams,
    warnings,
)
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import atan2, length, lerp, wrap_angle
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import PatternBlow
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.vent_timing import warned_eruptions

FORESIGHT_STEPS: Final = steps_in(2.0)
"""How far ahead a headliner's blow is followed, once it has struck."""
BRAWL_M: Final = 24.0
LANDING_MARGIN_M: Final = 6.0
"""A foe this far outside its range is upon her before she can fly off."""
LEGEND_REACH_M: Final = 30.0
"""An angry legend reaches much farther, but from there its blows are slow to arrive."""


def is_active_foe(creature: Creature) -> bool:
    """Whether it is against her now. A wild one that has noticed nobody is not."""
    if creature.state is State.WILD:
        return creature.target is not None and creature.about
    return creature.state is State.ENRAGED and creature.about


def brawl_near(game: Game, witch: Witch) -> bool:
    """Whether she is on the ground with a foe near her, or under attack from afar."""
    if not witch.on_ground:
        return False
    for creature in game.awake:
        if is_active_foe(creature):
            after_her = creature.target is witch and creature.attacking
            if after_her or witch.gap_to(creature) < BRAWL_M:
                return True
    return False


def hunters_of(game: Game, witch: Witch) -> list[Creature]:
    """Those that are attacking her come first, and then the nearest."""
    hunters = [one for one in game.awake if one.target is witch and is_active_foe(one)]
    return sorted(hunters, key=lambda one: (not one.attacking, witch.gap_to(one)))


def about_to_be_hit(game: Game, witch: Witch) -> bool:
    """Whether an attack that has begun will reach her if she stays where she is."""
    if not witch.on_ground:
        return False
    x, y, reach = witch.x, witch.y, witch.radius
    if _vent_will_reach(game, x, y, reach):
        return True
    around = (x - reach, y - reach, x + reach, y + reach)
    marks = warnings(game, bounds=around) + live_beams(game, bounds=around) + lanes_ahead(game)
    for mark in marks:
        if will_reach(game, mark, witch):
            return True
    return any(_blow_will_reach(game, blow, witch) for blow in game.pattern_blows)


def will_reach(game: Game, mark: AttackMark, witch: Witch) -> bool:
    attacker = mark.attacker
    if not hostile(attacker) or (attacker.attacking and witch in attacker.struck):
        return False
    # A blow that follows a creature bends as it goes, so a mere graze of its mark means little.
    margin = 0.0 if isinstance(mark.target, Creature) else witch.radius
    if mark.clearance(witch.x, witch.y) < margin:
        return True
    if mark.target is not witch or not attacker.attacking:
        return False
    weapon = attacker.breed.weapon
    if attacker.gap_to(witch) > weapon.travel + weapon.radius:
        return False
    return not aim_is_fixed(game, mark) or _can_turn_to(game, mark, witch)


def landing_place(game: Game, witch: Witch) -> Point:
    """Where she would come down if she began to land now, and held her course."""
    tuning = game.tuning.witch
    seconds = witch.altitude * tuning.land_s / (1.0 + witch.modifiers.climbing_gain)
    # She slows evenly from the speed of the air to that of the ground.
    seconds *= lerp(1.0, tuning.ground_speed_mps / tuning.air_speed_mps, 0.5)
    return Point(witch.x + witch.velocity_x * seconds, witch.y + witch.velocity_y * seconds)


def is_dangerous(game: Game, place: Point) -> bool:
    """Whether a vent, or whatever goes for witches, could attack one who landed there at once."""
    if _vent_will_reach(game, place.x, place.y, game.tuning.witch.radius_m):
        return True
    for creature in game.awake:
        if hostile(creature) and creature.level is not Level.BABY and creature.about:
            is_legend = creature.level is Level.LEGEND
            reach = LEGEND_REACH_M if is_legend else creature.breed.weapon.range + LANDING_MARGIN_M
            if creature.distance_to(place.x, place.y) < creature.radius + reach:
                return True
    return False


def _vent_will_reach(game: Game, x: float, y: float, radius: float) -> bool:
    for eruption in warned_eruptions(game, x, y, radius):
        vent = eruption.vent
        if length(vent.at.x - x, vent.at.y - y) < vent.radius + radius:
            return True
    return False


def _can_turn_to(game: Game, mark: AttackMark, witch: Witch) -> bool:
    """Beams and charges swing after her, but only so fast."""
    attacker, weapon = mark.attacker, mark.attacker.breed.weapon
    if not mark.is_lane:
        return False
    steps = weapon.flight if attacker.activity is Activity.WIND_UP else attacker.until - game.steps
    along = atan2(mark.to_y - mark.from_y, mark.to_x - mark.from_x)
    toward = atan2(witch.y - mark.from_y, witch.x - mark.from_x)
    if not weapon.move.fills_lane:
        # A charge has only until it draws level with her.
        steps = min(steps, steps_in(attacker.gap_to(witch) / weapon.speed))
    return abs(wrap_angle(toward - along)) < weapon.turn * steps


def _blow_will_reach(game: Game, blow: PatternBlow, witch: Witch) -> bool:
    if blow.pattern.effect != "hit":
        return False
    step = max(game.steps, blow.strikes_at)
    last = min(blow.ends_at, step + FORESIGHT_STEPS)
    # No part of it near her moves farther than this in a step, so the steps between can be skipped.
    step_m = (blow.speed + abs(blow.turn) * witch.distance_to(blow.x, blow.y)) * STEP_S
    while step <= last:
        gap = blow.clearance(witch.x, witch.y, step) - witch.radius
        if gap < 0.0:
            return True
        if step_m == 0.0:
            return False
        step += max(1, int(gap / step_m))
    return False
