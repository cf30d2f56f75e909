"""What each key and button means, by the fixed keys of the menus and the player's bindings."""

from functools import reduce
from operator import or_

from coven_rush.content.ui.settings import Settings
from coven_rush.input.controls import Gesture
from coven_rush.rules.intent import Button

BUTTONS = {
    "throw": Button.THROW,
    "blink": Button.BLINK,
    "rise": Button.RISE,
    "use": Button.USE,
    "cycle": Button.CYCLE,
    "hurry": Button.HURRY,
}
BOUND_GESTURES = {"map": Gesture.MAP, "zoom_in": Gesture.ZOOM_IN, "zoom_out": Gesture.ZOOM_OUT}
WINDOW_GESTURES = {
    Gesture.PERFORMANCE: {"f3"},
    Gesture.SAVE_LOG: {"f4"},
    Gesture.FULLSCREEN: {"f11"},
    Gesture.SCREENSHOT: {"f12"},
}
WINDOW_KEYS = set().union(*WINDOW_GESTURES.values())
FIXED_GESTURES = {
    Gesture.PAUSE: {"escape", "start"},
    Gesture.CONFIRM: {"enter", "keypad-enter", "space", "south"},
    Gesture.BACK: {"escape", "east"},
    Gesture.CLICK: {"left-button"},
    Gesture.TUNING_PANEL: {"f2"},
    **WINDOW_GESTURES,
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


def arrow_keys(gesture: Gesture, settings: Settings) -> set[str]:
    keys, direction, _ = ARROWS[gesture]
    return keys | set(getattr(settings.keys, direction)) - MENU_KEYS


def _bound_to(action: str, settings: Settings) -> tuple[str, ...]:
    return (*getattr(settings.keys, action), *getattr(settings.pad, action))


def gestures_of(name: str, settings: Settings) -> list[Gesture]:
    gestures = [gesture for gesture, names in FIXED_GESTURES.items() if name in names]
    gestures += [gesture for gesture in ARROWS if name in arrow_keys(gesture, settings)]
    bound = BOUND_GESTURES.items()
    return gestures + [gesture for action, gesture in bound if name in _bound_to(action, settings)]


def steering(active: set[str], settings: Settings) -> tuple[int, int]:
    keys = settings.keys
    east, west, north, south = (
        not active.isdisjoint(bound) for bound in (keys.east, keys.west, keys.north, keys.south)
    )
    return east - west, north - south


def buttons(active: set[str], settings: Settings) -> int:
    pressed = (
        bit for name, bit in BUTTONS.items() if active.intersection(_bound_to(name, settings))
    )
    return reduce(or_, pressed, 0)


def typed_by(name: str) -> str:
    digit = name.removeprefix("keypad-")
    return "\b" if name == "backspace" else digit if digit.isdecimal() else ""
