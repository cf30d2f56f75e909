"""The names by which the settings bind keys and buttons.

A key is named for its place on a US keyboard, so a binding means the same place on any layout.
"""

from collections.abc import Iterable, Mapping

from coven_rush.content.loading import suggest

_KEYS_FROM_A = """
    a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0
    enter escape backspace tab space minus equals left-bracket right-bracket backslash hash
    semicolon apostrophe grave comma full-stop slash caps-lock
    f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12
    print-screen scroll-lock pause insert home page-up delete end page-down right left down up
    num-lock keypad-divide keypad-times keypad-minus keypad-plus keypad-enter
    keypad-1 keypad-2 keypad-3 keypad-4 keypad-5 keypad-6 keypad-7 keypad-8 keypad-9 keypad-0
    keypad-point left-backslash
"""
_MODIFIERS = [
    f"{side}-{name}" for side in ("left", "right") for name in ("ctrl", "shift", "alt", "super")
]
A_SCANCODE = 4
LEFT_CTRL_SCANCODE = 224

KEYS = {
    **dict(enumerate(_KEYS_FROM_A.split(), A_SCANCODE)),
    **dict(enumerate(_MODIFIERS, LEFT_CTRL_SCANCODE)),
}
"""Each key's name by its scancode, as the USB standard numbers them."""
MOUSE_BUTTONS = {
    1: "left-button",
    2: "middle-button",
    3: "right-button",
    6: "back-button",
    7: "forward-button",
}
WHEEL = {1: "wheel-up", -1: "wheel-down"}
_PAD_BUTTONS_IN_SDL_ORDER = """
    south east west north back guide start left-stick right-stick left-shoulder right-shoulder
    dpad-up dpad-down dpad-left dpad-right
"""
PAD_BUTTONS = _PAD_BUTTONS_IN_SDL_ORDER.split()
TRIGGERS = ["left-trigger", "right-trigger"]

KEYBOARD_AND_MOUSE_NAMES = [*KEYS.values(), *MOUSE_BUTTONS.values(), *WHEEL.values()]
PAD_NAMES = [*PAD_BUTTONS, *TRIGGERS]


def check_bindings(bindings: Mapping[str, Iterable[str]], known: list[str]) -> None:
    """Refuses an unknown key or button. The loader adds the file's name and the last full stop."""
    for field, names in bindings.items():
        for name in names:
            if name not in known:
                raise ValueError(f"{field}: nothing is called {name}. {suggest(name, known)[:-1]}")
