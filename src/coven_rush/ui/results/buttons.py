"""The results' buttons, which her last throws, blinks and rises must never press."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.favours.card_picker import CALM_S
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.layout import ResultsLayout
from coven_rush.ui.results.timing import SHOW_S
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import BACKDROP, FOCUS, HIGHLIGHT, MUTED, PANEL, PANEL_EDGE, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

WAITING_OPACITY = 0.45
LET_GO = "Let go of the buttons to choose"
MOVES_ACROSS = {Gesture.LEFT: -1, Gesture.RIGHT: 1}
MOVES_DOWN = {Gesture.UP: -1, Gesture.DOWN: 1}
LET_GO_AFTER_S = 0.5
"""How long after the least wait the hint appears."""
ARROW_ROOM_PX = 13


class ResultsChoice(Enum):
    NEXT_ISLAND = auto()
    """The Tour's next island or encore: the one that `night_after` gives."""
    ENDING = auto()
    AGAIN = auto()
    NEW_ISLAND = auto()
    """On the Tour, a new layout of the same island."""
    STAY = auto()
    BEDROOM = auto()
    QUIT = auto()
    TURN_LEAF = auto()
    COPY_CODE = auto()


PAGE_CHOICES = (ResultsChoice.TURN_LEAF, ResultsChoice.COPY_CODE)
"""Those that the page acts on itself, and that leave it open."""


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
        """The focus counts on from the last of these into the toolbar's."""
        self.ready = False
        self._tools: Mapping[ResultsButton, Rect] = {}
        self._wait = wait
        self._age_s = self._calm_s = 0.0
        self._has_stopped_flying = False
        self._controls = Controls()

    @property
    def focused(self) -> ResultsButton:
        return (*self.buttons, *self._tools)[self.focus]

    def update(
        self,
        elapsed_s: float,
        controls: Controls,
        layout: ResultsLayout,
        tools: Mapping[ResultsButton, Rect],
    ) -> ResultsChoice | None:
        self._controls, self._tools, gestures = controls, tools, controls.gestures
        self._has_stopped_flying |= not any(controls.move)
        # A pad's B goes back, and may also be bound to one of the witch's buttons.
        goes_back = Gesture.BACK in gestures and (self.ready or not controls.pressed)
        if goes_back or Gesture.PAUSE in gestures:
            return ResultsChoice.STAY
        if not self.ready:
            self._update_wait(elapsed_s, controls)
            return None
        rects, pointer = (*layout.buttons, *tools.values()), controls.pointer
        # A direction that is still held from her flight repeats, as it would in any menu.
        if self._has_stopped_flying:
            self._move_focus(gestures, rects)
        under = (at for at, rect in enumerate(rects) if pointer and rect.contains(*pointer))
        pointed_at = next(under, None)
        if pointed_at is not None and {Gesture.POINTER_MOVED, Gesture.CLICK}.intersection(gestures):
            self.focus = pointed_at
        if Gesture.CLICK in gestures:
            return None if pointed_at is None else self.focused.choice
        return self.focused.choice if Gesture.CONFIRM in gestures else None

    def draw(self, painter: Painter, layout: ResultsLayout) -> None:
        is_overdue = self._age_s > self._wait.least_s + LET_GO_AFTER_S
        waiting_hint = LET_GO if is_overdue else ""
        hint = self.focused.help if self.ready else waiting_hint
        has_hint_row = layout.hint.top > layout.buttons[0].top
        if has_hint_row or self.ready or not hint:
            opacity = 1.0 if self.ready else WAITING_OPACITY
            for index, (button, rect) in enumerate(zip(self.buttons, layout.buttons, strict=True)):
                drawing = button.label, rect.width, rect.height, self.ready and index == self.focus
                painter.draw_cached(_draw_button, *drawing, at=rect[:2], opacity=opacity)
        if hint and (has_hint_row or not self.ready):
            self._draw_hint(painter, hint, layout.hint)

    def _draw_hint(self, painter: Painter, hint: str, row: Rect) -> None:
        """It has one line. A narrow one goes without the key, and then without the words."""
        texts = (f"[confirm] {hint}", hint, "[confirm]") if self.ready else (hint,)
        lines = [layout_text(text, row.width, self._controls.names) for text in texts]
        line = next((each for each in lines if len(each.lines) == 1), lines[-1])
        at = row.centre_x, row.top + 3
        painter.draw_cached(draw_rich_text, line, MUTED, Align.CENTRE, at=at)

    def _update_wait(self, elapsed_s: float, controls: Controls) -> None:
        """Confirming with a key that is none of the witch's, such as Enter, ends the wait."""
        clicks = controls.pointer_down or Gesture.CLICK in controls.gestures
        is_busy = bool(controls.pressed or controls.held or clicks)
        self._age_s += elapsed_s
        self._calm_s = 0.0 if is_busy else self._calm_s + elapsed_s
        has_waited = self._age_s >= self._wait.least_s and self._calm_s >= self._wait.calm_s
        self.ready = has_waited or (Gesture.CONFIRM in controls.gestures and not is_busy)

    def _move_focus(self, gestures: Sequence[Gesture], rects: Sequence[Rect]) -> None:
        """Left and right stay among the buttons or the tools. Up and down go to a row's first."""
        count = len(self.buttons)
        group = range(count) if self.focus < count else range(count, len(rects))
        across = sum(MOVES_ACROSS.get(gesture, 0) for gesture in gestures)
        down = sum(MOVES_DOWN.get(gesture, 0) for gesture in gestures)
        tops = sorted({rect.top for rect in rects})
        if len(tops) == 1:
            across, down = across + down, 0
        self.focus = group[(group.index(self.focus) + across) % len(group)]
        if down:
            top = tops[(tops.index(rects[self.focus].top) + down) % len(tops)]
            self.focus = [rect.top for rect in rects].index(top)


def _draw_button(painter: Painter, label: str, width: int, height: int, focused: bool) -> None:
    draw_rounded_rect(painter, Rect(0, 1, width, height), BACKDROP)
    draw_rounded_rect(painter, Rect(0, 0, width, height), HIGHLIGHT if focused else PANEL_EDGE)
    draw_rounded_rect(painter, Rect(1, 1, width - 2, height - 2), FOCUS if focused else PANEL)
    painter.text(label, width // 2, height // 2 - 3, TEXT if focused else MUTED)
    if focused and width >= text_width(label) + 2 * ARROW_ROOM_PX:
        draw_arrowhead(painter, 9, height // 2, 1, HIGHLIGHT)
