"""A bot's hands on the controls: it says where and what, and these make the intent."""

from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.maths import capped, direction, lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch


class Hands:
    def __init__(self, game: Game, witch: Witch) -> None:
        self.game = game
        self.witch = witch
        self.move_x = 0.0
        self.move_y = 0.0
        self.aim_x = witch.x
        self.aim_y = witch.y
        self.buttons = 0

    def intent(self) -> Intent:
        return Intent(
            int(self.move_x * FULL_TILT),
            int(self.move_y * FULL_TILT),
            int(self.aim_x * CENTIMETRES),
            int(self.aim_y * CENTIMETRES),
            self.buttons,
        )

    def hold(self, button: int) -> None:
        self.buttons |= button

    def tap(self, button: int) -> None:
        """Asked for in every step, it presses in every other one."""
        self.buttons |= button & ~self.witch.held

    def move(self, east: float, north: float) -> None:
        self.move_x, self.move_y = direction(east, north)

    def go_to(self, x: float, y: float) -> None:
        """Full tilt, easing off in time to stop there."""
        tuning = self.game.tuning.witch
        braking = lerp(
            tuning.ground_speed_mps * tuning.ground_response_s,
            tuning.air_speed_mps * tuning.air_response_s,
            self.witch.altitude,
        )
        east, north = x - self.witch.x, y - self.witch.y
        self.move_x, self.move_y = capped(east / braking, north / braking, 1.0)

    def be_aloft(self, aloft: bool) -> None:
        phase = self.witch.phase
        if aloft != (phase is Phase.RISING or phase is Phase.ALOFT):
            self.tap(Button.RISE)

    def throw_at(self, target: Body, lead: float) -> None:
        """Aims ahead of it, by a share of how far it will go while the letter flies."""
        flight_s = self.witch.distance_to(target.x, target.y) / self.game.tuning.letters.speed_mps
        self.aim_x = target.x + target.velocity_x * flight_s * lead
        self.aim_y = target.y + target.velocity_y * flight_s * lead
        self.hold(Button.THROW)
