"""A bot's stick, pointer and buttons. Tasks set them, and they make each step's intent.

The stick and the pointer take time to move, as a person's do, so the witch never twitches.
"""

from typing import Final

from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import capped, direction, lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.twists.gusts import letter_drift, wind_on_witch
from coven_rush.rules.twists.ice import slides

# Of full tilt in a step: from one side to the other in a third of a second, or a tenth in a fright.
STICK_RATE: Final = 0.1
STICK_FLICK_RATE: Final = 0.34
# Of the way to where it is wanted, each step.
POINTER_SMOOTHING: Final = 0.25
# With nothing to throw at, the pointer rests this far ahead of her.
POINTER_REST_M: Final = 10.0
# She eases off this far from a goal, which is room enough to stop without swinging back.
GROUND_BRAKING_M: Final = 5.0
AIR_BRAKING_M: Final = 40.0
# Of the way that she may fly out to sea. She goes round any water that is wider.
OFFSHORE_FRACTION: Final = 0.7
# On ice she steers from where her slide will have taken her in this long.
SLIDE_S: Final = 0.35


class BotController:
    def __init__(self, game: Game, witch: Witch, lead_fraction: float) -> None:
        self.game = game
        self.witch = witch
        self.lead_fraction = lead_fraction
        self.stick_x = self.stick_y = 0.0
        # Measured from the witch, since the camera follows her.
        self.pointer_x = self.pointer_y = 0.0

        self.course_x = self.course_y = 0.0
        self.goal: Point | None = None
        self.flicking = False
        self.target: Body | None = None
        self.aim_error = 0.0
        self.held = 0
        self.tapped = 0
        self.choice = 0

    def release_all(self) -> None:
        """Lets go of everything. Whatever is not asked for again stops."""
        self.steer(0.0, 0.0)
        self.flicking = False
        self.target = None
        self.held = 0

    def hold(self, button: int) -> None:
        self.held |= button

    def tap(self, button: int) -> None:
        self.tapped |= button

    def choose(self, card: int) -> None:
        self.choice = card

    def steer(self, east: float, north: float) -> None:
        self.goal = None
        self.course_x, self.course_y = capped(east, north, 1.0)

    def flick(self, east: float, north: float) -> None:
        self.steer(east, north)
        self.flicking = True

    def go_to(self, goal: Point) -> None:
        self.goal = goal
        self._steer_toward(goal)

    def set_aloft(self, aloft: bool) -> None:
        phase = self.witch.phase
        if aloft != (phase is Phase.RISING or phase is Phase.ALOFT):
            self.tap(Button.RISE)

    def throw_at(self, target: Body, aim_error: float) -> None:
        """`aim_error` is how far left the aim errs, in metres for each metre to the target."""
        self.target = target
        self.aim_error = aim_error
        self.hold(Button.THROW)

    def intent(self) -> Intent:
        self._move_stick()
        self._move_pointer()
        # A tap needs the button up first.
        taps = self.tapped & ~self.witch.held
        self.tapped &= ~taps
        choice, self.choice = self.choice, 0
        return Intent(
            int(self.stick_x * FULL_TILT),
            int(self.stick_y * FULL_TILT),
            int((self.witch.x + self.pointer_x) * CENTIMETRES),
            int((self.witch.y + self.pointer_y) * CENTIMETRES),
            self.held | taps,
            choice,
        )

    def _steer_toward(self, goal: Point) -> None:
        game, witch = self.game, self.witch
        island, x, y = game.island, goal.x, goal.y
        offshore = OFFSHORE_FRACTION * game.tuning.coast.flight_m * witch.altitude
        if not island.is_dry_between(Point(witch.x, witch.y), goal, -offshore):
            x, y = island.next_waypoint(witch.x, witch.y, x, y)
        braking = lerp(GROUND_BRAKING_M, AIR_BRAKING_M, witch.altitude)
        east, north = (x - witch.x) / braking, (y - witch.y) / braking
        if slides(game, witch):
            east -= witch.velocity_x * SLIDE_S / braking
            north -= witch.velocity_y * SLIDE_S / braking
        if game.tuning.gusts.enabled:
            # She leans into the wind, so as not to be blown past.
            wind_x, wind_y = wind_on_witch(game, witch, 0.0, 0.0)
            tuning = game.tuning.witch
            top_speed = lerp(tuning.ground_speed_mps, tuning.air_speed_mps, witch.altitude)
            east, north = east - wind_x / top_speed, north - wind_y / top_speed
        self.course_x, self.course_y = capped(east, north, 1.0)

    def _move_stick(self) -> None:
        if self.goal is not None:
            self._steer_toward(self.goal)
        max_change = STICK_FLICK_RATE if self.flicking else STICK_RATE
        east, north = capped(self.course_x - self.stick_x, self.course_y - self.stick_y, max_change)
        self.stick_x += east
        self.stick_y += north

    def _move_pointer(self) -> None:
        witch, target = self.witch, self.target
        if target is not None:
            flight_s = witch.distance_to(target.x, target.y) / self.game.tuning.letters.speed_mps
            east = target.x + target.velocity_x * flight_s * self.lead_fraction - witch.x
            north = target.y + target.velocity_y * flight_s * self.lead_fraction - witch.y
            drift_x, drift_y = letter_drift(self.game, flight_s)
            east, north = east - drift_x * self.lead_fraction, north - drift_y * self.lead_fraction
            east, north = east - north * self.aim_error, north + east * self.aim_error
        elif self.stick_x != 0.0 or self.stick_y != 0.0:
            east, north = direction(self.stick_x, self.stick_y)
            east, north = east * POINTER_REST_M, north * POINTER_REST_M
        else:
            return
        self.pointer_x = lerp(self.pointer_x, east, POINTER_SMOOTHING)
        self.pointer_y = lerp(self.pointer_y, north, POINTER_SMOOTHING)
