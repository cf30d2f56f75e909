"""Maps keys and buttons to what they do, by the menus' fixed keys and the player's bindings."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from coven_rush.content.ui.key_names import KEYS
from coven_rush.content.ui.player_settings import Settings
from coven_rush.input.action_lookup_tables import ACTION_BUTTONS, ACTION_DIRECTIONS, ACTION_GESTURES
from coven_rush.input.controls_snapshot import Gesture


class MenuArrow(NamedTuple):
    """The inputs for one direction in a menu: fixed keys, the movement keys and the left stick."""

    fixed_keys: set[str]
    action: str
    """The movement action whose keys and stick direction also work this arrow."""


WINDOW_GESTURES = {
    Gesture.PERFORMANCE: {"f3"},
    Gesture.SAVE_LOG: {"f4"},
    Gesture.FULLSCREEN: {"f11"},
    Gesture.SCREENSHOT: {"f12"},
}
FIXED_GESTURES = {
    Gesture.PAUSE: {"escape", "start"},
    Gesture.CONFIRM: {"enter", "keypad-enter", "space", "south"},
    Gesture.BACK: {"escape", "east"},
    Gesture.CLICK: {"left-button"},
    Gesture.TUNING_PANEL: {"f2"},
    **WINDOW_GESTURES,
}
MENU_ARROWS = {
    Gesture.UP: MenuArrow({"up", "dpad-up"}, "north"),
    Gesture.DOWN: MenuArrow({"down", "dpad-down"}, "south"),
    Gesture.LEFT: MenuArrow({"left", "dpad-left"}, "west"),
    Gesture.RIGHT: MenuArrow({"right", "dpad-right"}, "east"),
}


def _fixed_keys(*gestures: Gesture) -> set[str]:
    return {key for gesture in gestures for key in FIXED_GESTURES[gesture]}


WINDOW_KEYS = _fixed_keys(*WINDOW_GESTURES)
RESERVED_KEYS = _fixed_keys(Gesture.PAUSE, Gesture.TUNING_PANEL) | WINDOW_KEYS
"""The menus bind nothing to these, so that no binding can shut the player out of the menus."""
PAGE_CHANGING_KEYS = _fixed_keys(Gesture.PAUSE, Gesture.CONFIRM, Gesture.BACK, Gesture.TUNING_PANEL)
FIXED_ARROW_KEYS = {key for arrow in MENU_ARROWS.values() for key in arrow.fixed_keys}
MENU_KEYS = _fixed_keys(*FIXED_GESTURES) | FIXED_ARROW_KEYS
"""In a menu these keep their fixed meaning, even if they are bound to a movement action."""


def _bound_to(action: str, settings: Settings) -> set[str]:
    keys = set(getattr(settings.keys, action))
    return keys if action in ACTION_DIRECTIONS else keys.union(getattr(settings.pad, action))


def arrow_keys(gesture: Gesture, settings: Settings) -> set[str]:
    arrow = MENU_ARROWS[gesture]
    return arrow.fixed_keys | (_bound_to(arrow.action, settings) - MENU_KEYS)


def arrow_tilt(gesture: Gesture, stick: tuple[float, float]) -> float:
    """How far a stick is pushed the way of a menu's arrow, from -1 to 1."""
    east, north = ACTION_DIRECTIONS[MENU_ARROWS[gesture].action]
    return stick[0] * east + stick[1] * north


def gestures_of(key: str, settings: Settings) -> list[Gesture]:
    gestures = [gesture for gesture, keys in FIXED_GESTURES.items() if key in keys]
    gestures += [gesture for gesture in MENU_ARROWS if key in arrow_keys(gesture, settings)]
    for action, gesture in ACTION_GESTURES.items():
        if key in _bound_to(action, settings):
            gestures.append(gesture)
    return gestures


def direction_of(keys: set[str], settings: Settings) -> tuple[int, int]:
    """The direction that these keys fly the witch, as east and north. Opposite keys cancel."""
    east = north = 0
    for action, direction in ACTION_DIRECTIONS.items():
        if keys & _bound_to(action, settings):
            east += direction[0]
            north += direction[1]
    return east, north


def is_steering(keys: set[str], stick: tuple[float, float], settings: Settings) -> bool:
    """Whether the stick or a movement key is in use, and none of the menus' own arrows."""
    is_moving = any(stick) or any(keys & arrow_keys(gesture, settings) for gesture in MENU_ARROWS)
    return is_moving and keys.isdisjoint(FIXED_ARROW_KEYS)


def buttons_of(keys: set[str], settings: Settings) -> int:
    """The buttons that these keys are bound to, as the bits of `Intent.buttons`."""
    buttons = 0
    for action, button in ACTION_BUTTONS.items():
        if keys & _bound_to(action, settings):
            buttons |= button
    return buttons


def typed_by(key: str) -> str:
    """What a key types into a number field: a digit, a backspace or nothing."""
    if key == "backspace":
        return "\b"
    digit = key.removeprefix("keypad-")
    return digit if digit.isdecimal() else ""


def text_of(key: str, labels: Mapping[str, str]) -> str:
    """What a key types into a text field: as `typed_by`, or the Latin letter on its label."""
    label = labels.get(key, "") if key in KEYS.values() else ""
    return typed_by(key) or (label if len(label) == 1 and label in ascii_uppercase else "")
