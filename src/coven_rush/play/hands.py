"""Turns a frame's controls into an intent for each of its steps."""

from coven_rush.drawing.projection import HEIGHT_SQUASH, Projection
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Intent
from coven_rush.ui.controls import Controls
from coven_rush.view.missiles import HEIGHT_M


class Hands:
    def __init__(self) -> None:
        self._controls = Controls()
        self._aim = (0.0, 0.0)
        self._untold = 0
        """Presses that no step has heard of yet. A frame may have no step, or a tap no length."""
        self._last_buttons = 0
        self._stale = 0
        """Buttons that have been down since a menu had them."""

    def let_go(self) -> None:
        """The key that closes a menu must not also make her rise or throw."""
        self._untold = 0
        self._stale = ~0

    def take(self, controls: Controls, projection: Projection) -> None:
        self._controls = controls
        self._untold |= controls.pressed
        self._stale &= controls.held & ~controls.pressed
        self._aim = (projection.x, projection.y)
        if controls.pointer:
            width, height = projection.size
            right, up = controls.pointer[0] - width / 2, height / 2 - controls.pointer[1]
            # Letters fly at chest height, and should pass under the pointer.
            up -= HEIGHT_M * projection.scale * HEIGHT_SQUASH
            self._aim = projection.to_ground(right, up)

    def intent(self) -> Intent:
        # A button that is down already must come up for a step before it can be pressed again.
        presses = self._untold & ~self._last_buttons
        self._last_buttons = self._controls.held & ~self._stale & ~self._untold | presses
        self._untold &= ~presses
        east, north = self._controls.move
        aim_x, aim_y = (round(metres * CENTIMETRES) for metres in self._aim)
        return Intent(east * FULL_TILT, north * FULL_TILT, aim_x, aim_y, self._last_buttons)
