"""Two buttons at the top right, by which a mouse alone opens the map and the pause menu."""

from dataclasses import replace
from functools import lru_cache

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import BACKDROP, FOCUS, MUTED, TEXT
from coven_rush.ui.widgets.menu_row import Rect

BUTTONS = {Gesture.MAP: "map", Gesture.PAUSE: "pause"}
"""The name of each button's icon, from left to right."""
BUTTON_PX = 15
MARGIN_PX = 4
IDLE_OPACITY = 0.8


@lru_cache(maxsize=1)
def buttons_bounds(canvas_size: tuple[int, int]) -> Rect:
    width = BUTTON_PX * len(BUTTONS)
    return Rect(canvas_size[0] - MARGIN_PX - width, MARGIN_PX, width, BUTTON_PX)


def button_at(pointer: tuple[float, float], canvas_size: tuple[int, int]) -> Gesture | None:
    bounds = buttons_bounds(canvas_size)
    return (
        list(BUTTONS)[int(pointer[0] - bounds.left) // BUTTON_PX]
        if bounds.contains(*pointer)
        else None
    )


def intercept_clicks(controls: Controls, canvas_size: tuple[int, int]) -> Controls:
    """Turns a click on a button into its gesture, so that the click throws no letter."""
    clicked = Gesture.CLICK in controls.gestures
    button = button_at(controls.pointer, canvas_size) if controls.pointer else None
    if button is None or not (clicked or controls.pointer_down):
        return controls
    return replace(controls, gestures=(button,) * clicked, held=0, pressed=0)


def draw_buttons(painter: Painter, canvas_size: tuple[int, int], hovered: Gesture | None) -> None:
    bounds = buttons_bounds(canvas_size)
    opacity = 1.0 if hovered else IDLE_OPACITY
    painter.draw_cached(_draw_buttons, hovered, at=(bounds.left, bounds.top), opacity=opacity)


def _draw_buttons(painter: Painter, hovered: Gesture | None) -> None:
    for index, (gesture, name) in enumerate(BUTTONS.items()):
        left, is_hovered = index * BUTTON_PX, gesture is hovered
        painter.rounded_rect(
            left + 1, 1, BUTTON_PX - 2, BUTTON_PX - 2, 1.0, FOCUS if is_hovered else BACKDROP
        )
        painter.icon(name, 0, left + BUTTON_PX // 2, BUTTON_PX // 2, TEXT if is_hovered else MUTED)
    if hovered:
        painter.text(BUTTONS[hovered], BUTTON_PX * len(BUTTONS), BUTTON_PX + 2, TEXT, Align.RIGHT)
