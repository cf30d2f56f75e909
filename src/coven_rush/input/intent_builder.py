"""Turns a frame's controls into an intent for each of its steps."""

from math import hypot

from coven_rush.content.ui.player_settings import Assists
from coven_rush.gfx.projection import HEIGHT_SQUASH, Projection
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules.clock import NEVER
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.night.endings import dawn_is_breaking
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.rules.witch.letter_courses import letter_range
from coven_rush.rules.witch.letters import invitable
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M

STICK_AIM_M = 20.0


class IntentBuilder:
    """Builds one witch's intents, applying the assists and keeping presses until a step runs."""

    def __init__(self, witch: Witch) -> None:
        self.witch = witch
        self.is_reading_map = False
        self._controls = Controls()
        self._aim = (0.0, 0.0)
        self._aim_direction = (1.0, 0.0)
        """The direction in which the right stick last pointed, or the witch last flew."""
        self._held = 0
        self._throw_is_on = False
        self._pending_presses = 0
        """Presses not yet sent to a step. A frame may run no step, and a tap may fit in a frame."""
        self._last_buttons = 0
        self._ignored_buttons = 0
        """Buttons that do nothing until they are released, such as those pressed in a menu."""
        self._choice: int | None = None
        self._waves_seen: int | None = None

    def is_choosing(self, game: Game) -> bool:
        """Whether her offer of favours is waiting for the player.

        It hides neither the dawn nor the opening card, which is read at the decks.
        """
        if not self.witch.offer or self._choice is not None:
            return False
        return game.stepped_off_at != NEVER and not dawn_is_breaking(game)

    def choose(self, choice: int) -> None:
        """The next step takes this card of her offer, counted from 1, or with 0 takes none."""
        self._choice = choice

    def ignore_held_buttons(self) -> None:
        """Stops the key that closes a menu from also making the witch rise or throw."""
        self._pending_presses = 0
        self._ignored_buttons = ~0

    def handle_input(
        self, controls: Controls, game: Game, projection: Projection, assists: Assists
    ) -> None:
        """Takes a frame's input. `projection` is the HUD's, as the pointer is in HUD pixels."""
        self._controls = controls
        self._ignored_buttons &= controls.held & ~controls.pressed
        self._held, pressed = controls.held & ~self._ignored_buttons, controls.pressed
        if assists.throw == "toggle":
            self._throw_is_on ^= bool(pressed & Button.THROW)
            self._held = self._held & ~Button.THROW | Button.THROW * self._throw_is_on
            pressed &= ~Button.THROW
        self._pending_presses |= pressed

        unaimed = controls.pointer is None and not any(controls.aim)
        auto_aim = unaimed or assists.auto_aim
        throwing = (self._held | pressed) & Button.THROW
        target = _nearest_wild(game, self.witch) if auto_aim and throwing else None
        self._aim = target or self._manual_aim(controls, projection)

    def intent(self, game: Game) -> Intent | None:
        """None while a lone player chooses a favour or reads the map. A coven waits for nobody."""
        if len(game.witches) == 1 and (self.is_reading_map or self.is_choosing(game)):
            return None
        if self.witch.phase is Phase.WAITING:
            # The player has chosen the scroll in the bedroom, so the spell is cast at once.
            return Intent(buttons=Button.CAST)
        self._stop_hurrying_at_a_wave(game)
        # A button that is down already must come up for a step before it can be pressed again.
        presses = self._pending_presses & ~self._last_buttons
        self._last_buttons = self._held & ~self._pending_presses | presses
        self._pending_presses &= ~presses
        east, north = (round(tilt * FULL_TILT) for tilt in self._controls.move)
        aim_x, aim_y = (round(metres * CENTIMETRES) for metres in self._aim)
        choice, self._choice = self._choice or 0, None
        return Intent(east, north, aim_x, aim_y, self._last_buttons, choice)

    def _stop_hurrying_at_a_wave(self, game: Game) -> None:
        """On the Tour, letting go a second late would cost a third of the next countdown."""
        if game.tour and self._waves_seen not in (None, game.waves):
            self._ignored_buttons |= self._held & Button.HURRY
            self._held &= ~Button.HURRY
        self._waves_seen = game.waves

    def _manual_aim(self, controls: Controls, projection: Projection) -> tuple[float, float]:
        if controls.pointer:
            width, height = projection.size
            right, up = controls.pointer[0] - width / 2, height / 2 - controls.pointer[1]
            # Letters fly at chest height, and should pass under the pointer.
            return projection.to_ground(
                right, up - FLIGHT_HEIGHT_M * projection.scale * HEIGHT_SQUASH
            )
        east, north = controls.aim if any(controls.aim) else controls.move
        if tilt := hypot(east, north):
            self._aim_direction = (east / tilt, north / tilt)
        aim_east, aim_north = self._aim_direction
        return self.witch.x + aim_east * STICK_AIM_M, self.witch.y + aim_north * STICK_AIM_M


def _nearest_wild(game: Game, witch: Witch) -> tuple[float, float] | None:
    nearest = min(filter(invitable, game.awake), key=witch.gap_to, default=None)
    if nearest is None or witch.gap_to(nearest) > letter_range(game, witch):
        return None
    return nearest.x, nearest.y
