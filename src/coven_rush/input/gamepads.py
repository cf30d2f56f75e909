"""Game pads: their sticks, triggers and rumble, and which one is active as they come and go."""

import os
from contextlib import suppress
from math import dist, hypot

import pygame
from pygame._sdl2 import controller

from coven_rush.content.ui.gamepads import Rumble, pad_data
from coven_rush.content.ui.key_names import PAD_BUTTONS, TRIGGERS

AXIS_MAX = 32767
OUTER_DEAD_ZONE = 0.9
"""A push this far counts as full, because few sticks reach their rim in every direction."""
FIRM_PUSH = 0.5
"""Farther than a worn stick rests from its middle."""
DELIBERATE_TRAVEL = 0.3
"""Farther than a stick trembles, even if the pad is lying on it."""
TRIGGER_PRESS, TRIGGER_RELEASE = 0.4, 0.25
"""The two thresholds differ, so that a trigger held half way does not press repeatedly."""
STICKS = {
    "move": (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    "aim": (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}
TRIGGER_AXES = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
VENDOR_IN_GUID = slice(4, 6)

Tilt = tuple[float, float]
"""A stick's position east and north, each from -1 to 1."""
CENTRED = (0.0, 0.0)


def button_name(event: pygame.Event) -> str | None:
    """The button's name in the settings, or None for a paddle, a touchpad or the like."""
    button: int = event.button
    return PAD_BUTTONS[button] if button < len(PAD_BUTTONS) else None


class Gamepad:
    def __init__(self, device: controller.Controller) -> None:
        self._device = device
        guid = bytes.fromhex(device.as_joystick().get_guid())
        vendor = int.from_bytes(guid[VENDOR_IN_GUID], "little")
        self.labels = pad_data().labels_for(vendor, device.name or "")
        self.down: set[str] = set()
        self._axes: dict[int, float] = {}
        self._rest_positions = dict.fromkeys(STICKS, CENTRED)
        """Where each stick has rested since the pad was last active."""

    def handle_event(self, event: pygame.Event) -> str | None:
        """Returns the name of a button or trigger if the event pressed one."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = button_name(event)
            return name and self._set_button(name, down=event.type == pygame.CONTROLLERBUTTONDOWN)
        tilt = self._axes[event.axis] = event.value / AXIS_MAX
        if event.axis not in TRIGGER_AXES:
            return None
        name = TRIGGERS[TRIGGER_AXES.index(event.axis)]
        return self._set_button(
            name, down=tilt > (TRIGGER_RELEASE if name in self.down else TRIGGER_PRESS)
        )

    def stick(self, name: str, dead_zone: float) -> Tilt:
        east, north = self._tilt(name)
        push = hypot(east, north)
        if push < dead_zone:
            return CENTRED
        gain = min(1.0, (push - dead_zone) / (OUTER_DEAD_ZONE - dead_zone)) / push
        return east * gain, north * gain

    def is_held(self, dead_zone: float) -> bool:
        """Whether a button is down or a stick is pushed firmly."""
        return bool(self.down) or any(self._is_pushed(name, dead_zone) for name in STICKS)

    def stick_moved(self, dead_zone: float) -> bool:
        """Whether the player has pushed either stick away from its rest position."""
        return any(
            self._is_pushed(name, dead_zone) and dist(self._tilt(name), rest) > DELIBERATE_TRAVEL
            for name, rest in self._rest_positions.items()
        )

    def update_rest_positions(self, *, active: bool) -> None:
        """An idle stick's rest position follows it inward, so springing back is not a push."""
        for name, (east, north) in self._rest_positions.items():
            push, rest_push = hypot(*self._tilt(name)), hypot(east, north)
            if active:
                self._rest_positions[name] = self._tilt(name)
            elif push < rest_push:
                self._rest_positions[name] = east * push / rest_push, north * push / rest_push

    def rumble(self, rumble: Rumble, strength: float) -> None:
        length_ms = round(rumble.length_s * 1000)
        self._device.rumble(rumble.low * strength, rumble.high * strength, length_ms)

    def _is_pushed(self, name: str, dead_zone: float) -> bool:
        return hypot(*self._tilt(name)) > max(FIRM_PUSH, dead_zone)

    def _tilt(self, name: str) -> Tilt:
        across, down = STICKS[name]
        return self._axes.get(across, 0.0), -self._axes.get(down, 0.0)

    def _set_button(self, name: str, *, down: bool) -> str | None:
        was_down = name in self.down
        (self.down.add if down else self.down.discard)(name)
        return name if down and not was_down else None


class Gamepads:
    """The connected pads. The one last pressed or pushed is active, and the others are idle."""

    def __init__(self) -> None:
        # Makes a Nintendo pad's A the A that prompts name, though it is not the lowest button.
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "1"
        # Without this, PlayStation pads do not rumble over Bluetooth.
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
        controller.init()
        self.active: Gamepad | None = None
        """None while the keyboard and mouse are in use."""
        self._connected: dict[int, Gamepad] = {}
        """By instance id, with the one that was last used or plugged in at the end."""

    @property
    def labels(self) -> dict[str, str]:
        """The button labels of the active pad, or else of the latest one."""
        pad = self.active or next(reversed(self._connected.values()), None)
        return pad.labels if pad else pad_data().labels

    def add(self, index: int) -> None:
        # The pad may be unplugged already, or this user may lack permission to read it.
        with suppress(pygame.error):
            if controller.is_controller(index):
                device = controller.Controller(index)
                self._connected.setdefault(device.as_joystick().get_instance_id(), Gamepad(device))

    def remove(self, instance: int) -> bool:
        """Forgets an unplugged pad, and returns whether it was the active one."""
        pad = self._connected.pop(instance, None)
        if pad is None or pad is not self.active:
            return False
        self.active = None
        return True

    def handle_event(self, event: pygame.Event) -> str | None:
        """Returns the name of a button or trigger if the event pressed one."""
        pad = self._connected.get(event.instance_id)
        name = pad.handle_event(event) if pad else None
        if name:
            self._activate(event.instance_id)
        return name

    def update(self, dead_zone: float) -> None:
        """Called after a frame's events, when both axes of each stick have arrived."""
        for instance, pad in list(self._connected.items()):
            pad.update_rest_positions(active=pad is self.active)
            if pad.stick_moved(dead_zone):
                self._activate(instance)
                pad.update_rest_positions(active=True)

    def _activate(self, instance: int) -> None:
        self.active = self._connected[instance] = self._connected.pop(instance)
