"""Reads the keyboard, mouse and pads. Keys are bound by position, so any layout plays the same."""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import or_

import pygame

from coven_rush.app.key_names import control_names, key_labels
from coven_rush.app.pads import Pads, button_name
from coven_rush.content.keys import KEYS, MOUSE_BUTTONS, WHEEL
from coven_rush.content.settings import Settings
from coven_rush.rules.intent import Button
from coven_rush.ui.controls import Controls, Gesture

BUTTONS = {
    "throw": Button.THROW,
    "blink": Button.BLINK,
    "rise": Button.RISE,
    "use": Button.USE,
    "cycle": Button.CYCLE,
    "hurry": Button.HURRY,
}
BOUND_GESTURES = {"map": Gesture.MAP, "zoom_in": Gesture.ZOOM_IN, "zoom_out": Gesture.ZOOM_OUT}
FIXED_GESTURES = {
    Gesture.PAUSE: {"escape", "start"},
    Gesture.CONFIRM: {"enter", "keypad-enter", "space", "south"},
    Gesture.BACK: {"escape", "east"},
    Gesture.CLICK: {"left-button"},
    Gesture.TUNING_PANEL: {"f2"},
    Gesture.PERFORMANCE: {"f3"},
    Gesture.SAVE_LOG: {"f4"},
    Gesture.FULLSCREEN: {"f11"},
    Gesture.SCREENSHOT: {"f12"},
}
ARROWS = {
    Gesture.UP: ({"up", "dpad-up"}, "north", (0, 1)),
    Gesture.DOWN: ({"down", "dpad-down"}, "south", (0, -1)),
    Gesture.LEFT: ({"left", "dpad-left"}, "west", (-1, 0)),
    Gesture.RIGHT: ({"right", "dpad-right"}, "east", (1, 0)),
}
"""What steps through a menu: fixed keys, those bound to a direction, and the left stick."""
MENU_KEYS = set().union(*FIXED_GESTURES.values(), *(keys for keys, _, _ in ARROWS.values()))
"""In a menu each keeps its own meaning, whichever direction it is bound to."""
PAGE_TURNERS = set().union(
    *(FIXED_GESTURES[each] for each in (Gesture.PAUSE, Gesture.CONFIRM, Gesture.BACK)),
    FIXED_GESTURES[Gesture.TUNING_PANEL],
)
STICK_AS_ARROW = 0.7
REPEAT_AFTER_S = 0.4
REPEAT_EVERY_S = 0.07


class Devices:
    def __init__(self) -> None:
        self.closed = False
        self._pads = Pads()
        self._labels = key_labels()
        self._on_pad = False
        self._has_pointed = False
        self._keys_down: set[str] = set()
        self._unread: deque[pygame.Event] = deque()
        self._repeats_at_s: dict[Gesture, float] = {}

    @property
    def clicking(self) -> bool:
        return "left-button" in self._keys_down

    def read(self, settings: Settings, pixel: int, now_s: float) -> Controls:
        """What has happened since the last call. `pixel` is the size of the HUD's."""
        presses: list[str] = []
        gestures: list[Gesture] = []
        for event in self._events_due():
            if pressed := self._heed(event, gestures):
                presses.append(pressed)
                gestures += _gestures_of(pressed, settings)

        move, aim = self._pads.stick("move"), self._pads.stick("aim")
        self._on_pad |= any((*move, *aim))
        down = self._keys_down | self._pads.down
        gestures += self._repeats(down, move, settings, now_s)
        x, y = pygame.mouse.get_pos()
        return Controls(
            # A tap that began and ended within one frame still counts for that frame.
            move=move if any(move) else _steering(down.union(presses), settings),
            pointer=(x / pixel, y / pixel) if self._has_pointed and not self._on_pad else None,
            aim=aim,
            held=_buttons(down, settings),
            pressed=_buttons(set(presses), settings),
            gestures=tuple(gestures),
            clicking=self.clicking,
            typed="".join(map(_typed_by, presses)),
            key=presses[0] if presses else None,
            names=control_names(
                settings, self._labels, on_pad=self._on_pad, pointing=self._has_pointed
            ),
            labels=self._labels,
        )

    def _events_due(self) -> Iterator[pygame.Event]:
        """A press that may turn a page has a frame to itself, so that a slow menu loses none."""
        self._unread += pygame.event.get()
        presses: set[str] = set()
        while self._unread:
            if name := _pressed_by(self._unread[0]):
                if presses and not PAGE_TURNERS.isdisjoint({name, *presses}):
                    return
                presses.add(name)
            yield self._unread.popleft()

    def _heed(self, event: pygame.Event, gestures: list[Gesture]) -> str | None:
        """Returns the name of whatever the event pressed."""
        match event.type:
            case pygame.QUIT:
                self.closed = True
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN if name := _name_of(event):
                self._keys_down.add(name)
                self._has_pointed |= event.type == pygame.MOUSEBUTTONDOWN
                self._on_pad = False
                return name
            case pygame.KEYUP | pygame.MOUSEBUTTONUP if name := _name_of(event):
                self._keys_down.discard(name)
            case pygame.MOUSEWHEEL if event.y:
                return WHEEL[1 if event.y > 0 else -1]
            case pygame.MOUSEMOTION:
                self._has_pointed, self._on_pad = True, False
                if gestures[-1:] != [Gesture.POINT]:
                    gestures.append(Gesture.POINT)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                gestures.append(Gesture.LOOK_AWAY)
            case pygame.KEYMAPCHANGED:
                self._labels = key_labels()
            case _ if name := self._pads.heed(event):
                self._on_pad = True
                return name
        return None

    def _repeats(
        self, down: set[str], stick: tuple[float, float], settings: Settings, now_s: float
    ) -> list[Gesture]:
        """A held direction steps again and again. The stick has no presses, so it steps at once."""
        due = []
        for gesture, (_, _, (east, north)) in ARROWS.items():
            tilted = stick[0] * east + stick[1] * north > STICK_AS_ARROW
            if not tilted and down.isdisjoint(_arrow_keys(gesture, settings)):
                self._repeats_at_s.pop(gesture, None)
            elif gesture not in self._repeats_at_s:
                self._repeats_at_s[gesture] = now_s + REPEAT_AFTER_S
                due += [gesture] * tilted
            elif now_s >= self._repeats_at_s[gesture]:
                self._repeats_at_s[gesture] = now_s + REPEAT_EVERY_S
                due.append(gesture)
        return due


def _name_of(event: pygame.Event) -> str | None:
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return KEYS.get(event.scancode)
    return MOUSE_BUTTONS.get(event.button)


def _pressed_by(event: pygame.Event) -> str | None:
    if event.type == pygame.CONTROLLERBUTTONDOWN:
        return button_name(event)
    return _name_of(event) if event.type == pygame.KEYDOWN else None


def _arrow_keys(gesture: Gesture, settings: Settings) -> set[str]:
    keys, direction, _ = ARROWS[gesture]
    return keys | set(getattr(settings.keys, direction)) - MENU_KEYS


def _bound_to(action: str, settings: Settings) -> tuple[str, ...]:
    return (*getattr(settings.keys, action), *getattr(settings.pad, action))


def _gestures_of(name: str, settings: Settings) -> list[Gesture]:
    gestures = [gesture for gesture, names in FIXED_GESTURES.items() if name in names]
    gestures += [gesture for gesture in ARROWS if name in _arrow_keys(gesture, settings)]
    bound = BOUND_GESTURES.items()
    return gestures + [gesture for action, gesture in bound if name in _bound_to(action, settings)]


def _steering(active: set[str], settings: Settings) -> tuple[int, int]:
    keys = settings.keys
    east, west, north, south = (
        not active.isdisjoint(bound) for bound in (keys.east, keys.west, keys.north, keys.south)
    )
    return east - west, north - south


def _buttons(active: set[str], settings: Settings) -> int:
    pressed = (
        bit for name, bit in BUTTONS.items() if active.intersection(_bound_to(name, settings))
    )
    return reduce(or_, pressed, 0)


def _typed_by(name: str) -> str:
    digit = name.removeprefix("keypad-")
    return "\b" if name == "backspace" else digit if digit.isdecimal() else ""
