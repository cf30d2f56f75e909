"""Game pads, which may be plugged in or pulled out at any time."""

from contextlib import suppress
from math import hypot

import pygame
from pygame._sdl2 import controller

from coven_rush.content.keys import PAD_BUTTONS, TRIGGERS

FULL_TILT = 32767
DEAD_ZONE = 0.2
"""A worn stick rests this far from its middle."""
FULL_PUSH = 0.9
"""Few sticks reach their rim in every direction."""
PULLED, RELEASED = 0.4, 0.25
"""They lie apart, so that a trigger held half way does not chatter."""
STICKS = {
    "move": (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    "aim": (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}
TRIGGER_AXES = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)


def button_name(event: pygame.Event) -> str | None:
    """None for a paddle, a touchpad or the like."""
    button: int = event.button
    return PAD_BUTTONS[button] if button < len(PAD_BUTTONS) else None


class Pads:
    """All of them as one, so that whichever is picked up plays."""

    def __init__(self) -> None:
        controller.init()
        # By instance id: a device's index changes when another is pulled out.
        self._open: dict[int, controller.Controller] = {}
        self._buttons: set[tuple[int, str]] = set()
        self._axes: dict[tuple[int, int], float] = {}

    @property
    def down(self) -> set[str]:
        return {name for _, name in self._buttons}

    def heed(self, event: pygame.Event) -> str | None:
        """Returns the name of a button or trigger if the event pressed one."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED if controller.is_controller(event.device_index):
                # It may have been pulled out again, or be another user's to read.
                with suppress(pygame.error):
                    pad = controller.Controller(event.device_index)
                    self._open[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED:
                self._forget(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                if name := button_name(event):
                    down = event.type == pygame.CONTROLLERBUTTONDOWN
                    return self._set(event.instance_id, name, down=down)
            case pygame.CONTROLLERAXISMOTION:
                tilt = self._axes[event.instance_id, event.axis] = event.value / FULL_TILT
                if event.axis in TRIGGER_AXES:
                    name = TRIGGERS[TRIGGER_AXES.index(event.axis)]
                    was_down = (event.instance_id, name) in self._buttons
                    down = tilt > (RELEASED if was_down else PULLED)
                    return self._set(event.instance_id, name, down=down)
        return None

    def stick(self, name: str) -> tuple[float, float]:
        """East and north, of whichever pad's is pushed farthest, and 0 inside the dead zone."""
        across, down = STICKS[name]
        tilts = [
            (self._axes.get((pad, across), 0.0), -self._axes.get((pad, down), 0.0))
            for pad in self._open
        ]
        east, north = max(tilts, key=lambda tilt: hypot(*tilt), default=(0.0, 0.0))
        push = hypot(east, north)
        if push < DEAD_ZONE:
            return 0.0, 0.0
        gain = min(1.0, (push - DEAD_ZONE) / (FULL_PUSH - DEAD_ZONE)) / push
        return east * gain, north * gain

    def _set(self, pad: int, name: str, *, down: bool) -> str | None:
        was_down = (pad, name) in self._buttons
        (self._buttons.add if down else self._buttons.discard)((pad, name))
        return name if down and not was_down else None

    def _forget(self, pad: int) -> None:
        self._open.pop(pad, None)
        self._buttons = {button for button in self._buttons if button[0] != pad}
        self._axes = {axis: tilt for axis, tilt in self._axes.items() if axis[0] != pad}
