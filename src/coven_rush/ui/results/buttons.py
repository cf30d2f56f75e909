"""The results' buttons, which her last throws, blinks and rises must never press."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.favours.card_picker import CALM_S
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.results.layout import ResultsLayout
from coven_rush.ui.results.timing import SHOW_S
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import BACKDROP, FOCUS, HIGHLIGHT, MUTED, PANEL, PANEL_EDGE, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

WAITING_OPACITY = 0.45
LET_GO = "Let go of the buttons to choose"
MOVES = {Gesture.LEFT: -1, Gesture.UP: -1, Gesture.RIGHT: 1, Gesture.DOWN: 1}
LET_GO_AFTER_S = 0.5
"""How long after the least wait the hint appears."""
MIN_ARROW_BUTTON_PX = 80


class ResultsChoice(Enum):
    NEXT_ISLAND = auto()
    """The Tour's next island or encore: the one that `night_after` gives."""
    AGAIN = auto()
    NEW_ISLAND = auto()
    """On the Tour, a new layout of the same island."""
    STAY = auto()
    BEDROOM = auto()
    QUIT = auto()


class ResultsButton(NamedTuple):
    choice: ResultsChoice
    label: str
    help: str


class ButtonWait(NamedTuple):
    least_s: float
    calm_s: float
    """How long she must also have pressed and held none of the witch's buttons."""


WHEN_ASKED = ButtonWait(least_s=CALM_S, calm_s=CALM_S)
WHEN_UNASKED = ButtonWait(least_s=SHOW_S, calm_s=2 * CALM_S)
"""Longer than the favours' cards wait, since here one button has the focus from the start."""


class ResultsButtons:
    """A click, Space and a pad's A also throw and rise, so they wait until her hands are calm."""

    def __init__(self, buttons: Sequence[ResultsButton], wait: ButtonWait) -> None:
        self.buttons, self.focus = tuple(buttons), 0
        self.ready = False
        self._wait = wait
        self._age_s = self._calm_s = 0.0
        self._has_stopped_flying = False
        self._controls = Controls()

    def update(
        self, elapsed_s: float, controls: Controls, layout: ResultsLayout
    ) -> ResultsChoice | None:
        self._controls, gestures = controls, controls.gestures
        self._has_stopped_flying |= not any(controls.move)
        # A pad's B goes back, and may also be bound to one of the witch's buttons.
        goes_back = Gesture.BACK in gestures and (self.ready or not controls.pressed)
        if goes_back or Gesture.PAUSE in gestures:
            return ResultsChoice.STAY
        if not self.ready:
            self._update_wait(elapsed_s, controls)
            return None
        self._move_focus(controls, layout)
        if Gesture.CLICK in gestures:
            clicked = layout.button_at(controls.pointer)
            return None if clicked is None else self.buttons[clicked].choice
        return self.buttons[self.focus].choice if Gesture.CONFIRM in gestures else None

    def draw(self, painter: Painter, layout: ResultsLayout) -> None:
        is_overdue = self._age_s > self._wait.least_s + LET_GO_AFTER_S
        waiting_hint = LET_GO if is_overdue else ""
        hint = self.buttons[self.focus].help if self.ready else waiting_hint
        has_hint_row = layout.hint.top > layout.buttons[0].top
        if has_hint_row or self.ready or not hint:
            opacity = 1.0 if self.ready else WAITING_OPACITY
            for index, (button, rect) in enumerate(zip(self.buttons, layout.buttons, strict=True)):
                drawing = button.label, rect.width, rect.height, self.ready and index == self.focus
                painter.draw_cached(_draw_button, *drawing, at=rect[:2], opacity=opacity)
        if hint and (has_hint_row or not self.ready):
            text = f"[confirm] {hint}" if self.ready else hint
            line = layout_text(text, layout.hint.width, self._controls.names)
            at = layout.hint.centre_x, layout.hint.top + 3
            painter.draw_cached(draw_rich_text, line, MUTED, Align.CENTRE, at=at)

    def _update_wait(self, elapsed_s: float, controls: Controls) -> None:
        """Confirming with a key that is none of the witch's, such as Enter, ends the wait."""
        clicks = controls.pointer_down or Gesture.CLICK in controls.gestures
        is_busy = bool(controls.pressed or controls.held or clicks)
        self._age_s += elapsed_s
        self._calm_s = 0.0 if is_busy else self._calm_s + elapsed_s
        has_waited = self._age_s >= self._wait.least_s and self._calm_s >= self._wait.calm_s
        self.ready = has_waited or (Gesture.CONFIRM in controls.gestures and not is_busy)

    def _move_focus(self, controls: Controls, layout: ResultsLayout) -> None:
        # A direction that is still held from her flight repeats, as it would in any menu.
        if self._has_stopped_flying:
            moved = sum(MOVES.get(gesture, 0) for gesture in controls.gestures)
            self.focus = (self.focus + moved) % len(self.buttons)
        pointed_at = layout.button_at(controls.pointer)
        if Gesture.POINTER_MOVED in controls.gestures and pointed_at is not None:
            self.focus = pointed_at


def _draw_button(painter: Painter, label: str, width: int, height: int, focused: bool) -> None:
    draw_rounded_rect(painter, Rect(0, 1, width, height), BACKDROP)
    draw_rounded_rect(painter, Rect(0, 0, width, height), HIGHLIGHT if focused else PANEL_EDGE)
    draw_rounded_rect(painter, Rect(1, 1, width - 2, height - 2), FOCUS if focused else PANEL)
    painter.text(label, width // 2, height // 2 - 3, TEXT if focused else MUTED)
    if focused and width >= MIN_ARROW_BUTTON_PX:
        draw_arrowhead(painter, 9, height // 2, 1, HIGHLIGHT)
