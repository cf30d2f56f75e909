"""Getting out of the way, which overrules any errand: a swerve if there is time, or a blink."""

from typing import Final

from coven_rush.bots.bot_context import Player
from coven_rush.bots.hazards import Hazard, hazards
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, circle
from coven_rush.rules.maths import length
from coven_rush.rules.witch.flight import blinks_held
from coven_rush.rules.witch.hits import slowed_share
from coven_rush.rules.witch.load import laden_move

SWERVES: Final = circle(1.0, 12)
# A blow that will pass farther off than this, or later, is no worry.
BERTH_M: Final = 1.2
FORESIGHT_S: Final = 1.2
# She keeps her old velocity for about this long, while the stick and the broom come round.
LAG_S: Final = 0.05
# For each full tilt by which a swerve moves the stick, where a sure hit costs about 1.
TURNING_COST: Final = 0.04
# It blinks when a blow would come this near, by this long after its next glance.
FLINCH_S: Final = 0.1
FLINCH_M: Final = 0.4


def dodge(player: Player) -> None:
    if not player.witch.on_ground:
        return
    coming = hazards(player)
    if not coming:
        return
    hands = player.hands
    wish = Point(hands.course_x, hands.course_y)
    course = _safest(player, coming, wish) if player.knack.swerves else wish
    if course is not wish:
        hands.flick(course.x, course.y)
    last_chance_s = player.knack.glance_steps * STEP_S + FLINCH_S
    doomed = _peril(player, coming, course, last_chance_s, FLINCH_M) > 0.0
    if doomed and blinks_held(player.game, player.witch) > 0:
        hands.tap(Button.BLINK)


def _safest(player: Player, coming: list[Hazard], wish: Point) -> Point:
    """The course that she wants if that is clear, or else the clearest that is not far from it."""
    hands = player.hands
    best, least = wish, _peril(player, coming, wish, FORESIGHT_S, BERTH_M)
    if least == 0.0:
        return wish
    for course in SWERVES:
        # Her present course counts as much as her wish, so that she does not dither between two.
        turning = length(course.x - wish.x, course.y - wish.y)
        turning += length(course.x - hands.stick_x, course.y - hands.stick_y)
        cost = _peril(player, coming, course, FORESIGHT_S, BERTH_M) + TURNING_COST * turning
        if cost < least:
            best, least = course, cost
    return best


def _peril(
    player: Player, coming: list[Hazard], course: Point, within_s: float, berth: float
) -> float:
    """How badly the blows of the next moments would catch her on a course: 0 if all miss."""
    game, witch = player.game, player.witch
    speed = game.tuning.witch.ground_speed_mps * slowed_share(game, witch)
    if player.hands.target is not None:
        speed *= game.tuning.witch.throwing_speed_share
    east, north = laden_move(game, witch, course.x, course.y)
    east, north = east * speed, north * speed
    # As if she had been on the new course all along, from a little to one side.
    x = witch.x + (witch.velocity_x - east) * LAG_S
    y = witch.y + (witch.velocity_y - north) * LAG_S
    peril = 0.0
    for hazard in coming:
        gap, seconds = hazard.nearest_pass(x, y, east, north)
        room = gap - witch.radius - berth
        if room < 0.0 and seconds <= within_s:
            peril += -room / (BERTH_M + witch.radius) / (0.5 + seconds)
    return peril
