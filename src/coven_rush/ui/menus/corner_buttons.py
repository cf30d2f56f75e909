"""Two buttons at the top right, by which a mouse alone opens the map and the pause menu."""

from dataclasses import replace
from functools import lru_cache

from coven_rush.input.controls import Controls, Gesture
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.theme import BACKDROP, FOCUS, MUTED, TEXT
from coven_rush.ui.widgets.row import Box

BUTTONS = {Gesture.MAP: "map", Gesture.PAUSE: "pause"}
"""Each one's icon, from left to right."""
BUTTON_PX = 15
MARGIN_PX = 4
RESTING_OPACITY = 0.8


@lru_cache(maxsize=1)
def buttons_room(picture: tuple[int, int]) -> Box:
    width = BUTTON_PX * len(BUTTONS)
    return Box(picture[0] - MARGIN_PX - width, MARGIN_PX, width, BUTTON_PX)


def button_under(pointer: tuple[float, float], picture: tuple[int, int]) -> Gesture | None:
    room = buttons_room(picture)
    return list(BUTTONS)[int(pointer[0] - room.left) // BUTTON_PX] if room.holds(*pointer) else None


def through_buttons(controls: Controls, picture: tuple[int, int]) -> Controls:
    """A click on a button becomes its gesture, and throws nothing."""
    clicked = Gesture.CLICK in controls.gestures
    button = button_under(controls.pointer, picture) if controls.pointer else None
    if button is None or not (clicked or controls.clicking):
        return controls
    return replace(controls, gestures=(button,) * clicked, held=0, pressed=0)


def draw_buttons(pen: Pen, picture: tuple[int, int], lit: Gesture | None) -> None:
    room = buttons_room(picture)
    opacity = 1.0 if lit else RESTING_OPACITY
    pen.stamp(_draw_buttons, lit, at=(room.left, room.top), opacity=opacity)


def _draw_buttons(pen: Pen, lit: Gesture | None) -> None:
    for place, (gesture, name) in enumerate(BUTTONS.items()):
        left, is_lit = place * BUTTON_PX, gesture is lit
        pen.panel(left + 1, 1, BUTTON_PX - 2, BUTTON_PX - 2, 1.0, FOCUS if is_lit else BACKDROP)
        pen.icon(name, 0, left + BUTTON_PX // 2, BUTTON_PX // 2, TEXT if is_lit else MUTED)
    if lit:
        pen.text(BUTTONS[lit], BUTTON_PX * len(BUTTONS), BUTTON_PX + 2, TEXT, Align.RIGHT)
