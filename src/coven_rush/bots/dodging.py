"""Dodging blows, which overrules any task: a swerve if there is time, or a blink or a drop."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.hazards import Hazard, vent_hazards, visible_hazards
from coven_rush.bots.pattern_hazards import pattern_hazards
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, circle
from coven_rush.rules.maths import length
from coven_rush.rules.twists.gusts import wind_on_witch
from coven_rush.rules.twists.ice import slides
from coven_rush.rules.witch.flight import blinks_held
from coven_rush.rules.witch.hits import slowed_share
from coven_rush.rules.witch.leash_load import laden_move

SWERVES: Final = circle(1.0, 12)
# A blow that will pass farther off than this, or later, is no worry.
CLEARANCE_M: Final = 1.2
LOOKAHEAD_S: Final = 1.2
# She keeps her old velocity for about this long, while the stick and the broom come round.
LAG_S: Final = 0.05
# For each full tilt by which a swerve moves the stick, where a sure hit costs about 1.
TURNING_COST: Final = 0.04
# For ground that would only slow her.
SLOWING_COST: Final = 0.15
# The bot blinks when a blow would come this near, by this long after it next thinks.
BLINK_MARGIN_S: Final = 0.1
BLINK_CLEARANCE_M: Final = 0.4


def dodge(context: BotContext) -> None:
    if not context.witch.on_ground:
        return
    large_marks = pattern_hazards(context) + vent_hazards(context)
    incoming = visible_hazards(context) + large_marks
    if not incoming:
        return
    controller = context.controller
    desired = Point(controller.course_x, controller.course_y)
    # Anyone steers out of a headliner's marks and a vent's, which are large and slow.
    course = _safest_course(context, incoming if context.skill.swerves else large_marks, desired)
    if course is not desired:
        controller.flick(course.x, course.y)
    last_chance_s = context.skill.think_steps * STEP_S + BLINK_MARGIN_S
    blows = [hazard for hazard in incoming if hazard.hurts]
    if _danger(context, blows, course, last_chance_s, BLINK_CLEARANCE_M) == 0.0:
        return
    if blinks_held(context.game, context.witch) > 0:
        controller.tap(Button.BLINK)
    elif context.witch.hits_left == 1 and context.perception.drop_ready():
        controller.tap(Button.DROP)


def _safest_course(context: BotContext, incoming: list[Hazard], desired: Point) -> Point:
    """The course that she wants if that is clear, or else the clearest that is not far from it."""
    controller = context.controller
    best, best_cost = desired, _danger(context, incoming, desired, LOOKAHEAD_S, CLEARANCE_M)
    if best_cost == 0.0:
        return desired
    for course in SWERVES:
        # Her present course counts as much as the desired one, so that she does not dither.
        turning = length(course.x - desired.x, course.y - desired.y)
        turning += length(course.x - controller.stick_x, course.y - controller.stick_y)
        cost = _danger(context, incoming, course, LOOKAHEAD_S, CLEARANCE_M) + TURNING_COST * turning
        if cost < best_cost:
            best, best_cost = course, cost
    return best


def _danger(
    context: BotContext, incoming: list[Hazard], course: Point, within_s: float, clearance: float
) -> float:
    """How badly the blows of the next moments would catch her on a course: 0 if all miss."""
    game, witch = context.game, context.witch
    speed = game.tuning.witch.ground_speed_mps * slowed_share(game, witch)
    if context.controller.target is not None:
        speed *= game.tuning.witch.throwing_speed_share
    east, north = laden_move(game, witch, course.x, course.y)
    wind_x, wind_y = wind_on_witch(game, witch, east, north)
    east, north = east * speed + wind_x, north * speed + wind_y
    lag_s = LAG_S
    if slides(game, witch):
        lag_s = min(within_s, LAG_S / game.tuning.ice.witch_grip_share)
    # As if she had been on the new course all along, from a little to one side.
    x = witch.x + (witch.velocity_x - east) * lag_s
    y = witch.y + (witch.velocity_y - north) * lag_s
    danger = 0.0
    for hazard in incoming:
        gap, seconds = hazard.closest_approach(x, y, east, north)
        margin = gap - witch.radius - clearance
        if margin < 0.0 and seconds <= within_s:
            cost = 1.0 if hazard.hurts else SLOWING_COST
            danger += cost * -margin / (CLEARANCE_M + witch.radius) / (0.5 + seconds)
    return danger
