"""Reads the keyboard and mouse. Keys are bound by position, so any layout plays the same."""

from functools import reduce
from operator import or_
from typing import NamedTuple

import pygame

from coven_rush.rules.intent import Button
from coven_rush.ui.controls import Controls, Gesture


class Key(NamedTuple):
    scancode: int
    on_mouse: bool = False


LEFT_BUTTON = Key(pygame.BUTTON_LEFT, on_mouse=True)
RIGHT_BUTTON = Key(pygame.BUTTON_RIGHT, on_mouse=True)
NORTH = {Key(pygame.KSCAN_W), Key(pygame.KSCAN_UP)}
WEST = {Key(pygame.KSCAN_A), Key(pygame.KSCAN_LEFT)}
SOUTH = {Key(pygame.KSCAN_S), Key(pygame.KSCAN_DOWN)}
EAST = {Key(pygame.KSCAN_D), Key(pygame.KSCAN_RIGHT)}
ENTER = {Key(pygame.KSCAN_RETURN), Key(pygame.KSCAN_KP_ENTER)}
SPACE = Key(pygame.KSCAN_SPACE)

BUTTONS = {
    Button.CAST: {*ENTER, LEFT_BUTTON},
    Button.THROW: {LEFT_BUTTON},
    Button.BLINK: {RIGHT_BUTTON, Key(pygame.KSCAN_LSHIFT), Key(pygame.KSCAN_RSHIFT)},
    Button.RISE: {SPACE},
    Button.USE: {Key(pygame.KSCAN_E)},
    Button.CYCLE: {Key(pygame.KSCAN_Q)},
    Button.HURRY: {Key(pygame.KSCAN_H)},
}
GESTURES = {
    Gesture.PAUSE: {Key(pygame.KSCAN_ESCAPE)},
    Gesture.UP: NORTH,
    Gesture.DOWN: SOUTH,
    Gesture.CONFIRM: {*ENTER, SPACE},
    Gesture.CLICK: {LEFT_BUTTON},
}


class Devices:
    def __init__(self) -> None:
        self.closed = False
        self._has_pointed = False
        self._down: set[Key] = set()

    def read(self, pixel: int) -> Controls:
        """All that has happened since the last call. `pixel` is the art pixel's size."""
        pressed: set[Key] = set()
        gestures: list[Gesture] = []
        for event in pygame.event.get():
            match event.type:
                case pygame.QUIT:
                    self.closed = True
                case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                    key = _key_of(event)
                    self._down.add(key)
                    pressed.add(key)
                    self._has_pointed |= key.on_mouse
                    gestures += [gesture for gesture, keys in GESTURES.items() if key in keys]
                case pygame.KEYUP | pygame.MOUSEBUTTONUP:
                    self._down.discard(_key_of(event))
                case pygame.MOUSEMOTION:
                    self._has_pointed = True
                    gestures.append(Gesture.POINT)
                case pygame.WINDOWFOCUSLOST:
                    self._down.clear()
                    gestures.append(Gesture.LOOK_AWAY)

        # A tap that began and ended within one frame still counts for that frame.
        active = self._down | pressed
        x, y = pygame.mouse.get_pos()
        return Controls(
            move=(_axis(active, EAST, WEST), _axis(active, NORTH, SOUTH)),
            pointer=(x / pixel, y / pixel) if self._has_pointed else None,
            held=_buttons(self._down),
            pressed=_buttons(pressed),
            gestures=tuple(gestures),
        )


def _key_of(event: pygame.Event) -> Key:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return Key(event.scancode)
    return Key(event.button, on_mouse=True)


def _axis(active: set[Key], forward: set[Key], back: set[Key]) -> int:
    return bool(active & forward) - bool(active & back)


def _buttons(active: set[Key]) -> int:
    return reduce(or_, (button for button, keys in BUTTONS.items() if active & keys), 0)
