"""The row above the results' panels: the tabs of its two leaves, and the night code."""

from collections.abc import Mapping
from enum import Enum

from coven_rush.content.ui.results import results_texts
from coven_rush.gfx.colour import Rgb
from coven_rush.input.controls_snapshot import Clipboard
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.results.buttons import ResultsButton, ResultsChoice
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import FOCUS, HIGHLIGHT, MUTED, PANEL, PANEL_EDGE, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

PADDING_PX = 6
GAP_PX = 3
TEXT_DOWN_PX = 3
COPIED_S = 2.0
TURN_KEY = "[cycle]"


class Leaf(Enum):
    PRIZES = "prizes"
    NIGHT = "night"


class ResultsToolbar:
    def __init__(self, leaf: Leaf, code: str, note: str, *, has_tabs: bool) -> None:
        """The `note` is shown if there are no tabs."""
        self.leaf, self._code, self._note, self.has_tabs = leaf, code, note, has_tabs
        self._words = results_texts().toolbar
        self._copied, self._copied_s = "", 0.0
        """How the last copying went, and for how much longer that is told."""

    def update(self, elapsed_s: float) -> None:
        self._copied_s -= elapsed_s

    def turn_leaf(self) -> None:
        self.leaf = self._other_leaf

    def copy_code(self, clipboard: Clipboard) -> None:
        self._copied = self._words["copied" if clipboard.write(self._code) else "not_copied"]
        self._copied_s = COPIED_S

    def buttons(self, row: Rect) -> dict[ResultsButton, Rect]:
        """The tab of the leaf that is not shown, and the code."""
        words, buttons = self._words, {}
        if self.has_tabs:
            name = self._other_leaf.value
            tab = ResultsButton(ResultsChoice.TURN_LEAF, words[name], words[f"{name}_help"])
            buttons[tab] = self._tabs(row)[self._other_leaf]
        if self._code:
            taken_px = self._tabs(row)[Leaf.NIGHT].right - row.left if self.has_tabs else 0
            room_px = row.width - (taken_px or text_width(self._note_in(row))) - GAP_PX
            room_px -= 2 * PADDING_PX
            labels = words["code"].format(code=self._code), self._code
            label = next((each for each in labels if text_width(each) <= room_px), words["copy"])
            width = max(text_width(label), text_width(words["not_copied"])) + 2 * PADDING_PX
            code = ResultsButton(ResultsChoice.COPY_CODE, label, words["code_help"])
            buttons[code] = row._replace(left=row.right - width, width=width)
        return buttons

    def draw(
        self, painter: Painter, row: Rect, focus: ResultsChoice | None, names: Mapping[str, str]
    ) -> None:
        right = row.right
        for button, rect in self.buttons(row).items():
            is_code = button.choice is ResultsChoice.COPY_CODE
            label = self._copied if is_code and self._copied_s > 0 else button.label
            edge, face = (HIGHLIGHT, FOCUS) if button.choice is focus else (PANEL_EDGE, PANEL)
            _draw_chip(painter, label, rect, edge, face, TEXT if button.choice is focus else MUTED)
            right = rect.left if is_code else right
        if not self.has_tabs:
            painter.text(self._note_in(row), row.left + 1, row.top + TEXT_DOWN_PX, TEXT, Align.LEFT)
            return
        tabs = self._tabs(row)
        shown = tabs[self.leaf]
        _draw_chip(painter, self._words[self.leaf.value], shown, PANEL_EDGE, PANEL_EDGE, TEXT)
        painter.rect(shown.left, shown.bottom - 1, (shown.width, 2), HIGHLIGHT)
        key, left = layout_text(TURN_KEY, row.width, names), tabs[Leaf.NIGHT].right + GAP_PX
        if left + key.width < right:
            at = left, row.top + TEXT_DOWN_PX
            painter.draw_cached(draw_rich_text, key, MUTED, Align.LEFT, at=at)

    @property
    def _other_leaf(self) -> Leaf:
        return Leaf.NIGHT if self.leaf is Leaf.PRIZES else Leaf.PRIZES

    def _note_in(self, row: Rect) -> str:
        code_px = text_width(self._words["not_copied"]) + 2 * PADDING_PX + GAP_PX
        fits = text_width(self._note) + code_px * bool(self._code) < row.width
        return self._note if fits else self._words["short_note"]

    def _tabs(self, row: Rect) -> dict[Leaf, Rect]:
        tabs, left = {}, row.left
        for leaf in Leaf:
            width = text_width(self._words[leaf.value]) + 2 * PADDING_PX
            tabs[leaf] = row._replace(left=left, width=width)
            left += width + GAP_PX
        return tabs


def _draw_chip(painter: Painter, label: str, rect: Rect, edge: Rgb, face: Rgb, ink: Rgb) -> None:
    draw_rounded_rect(painter, rect, edge)
    inside = Rect(rect.left + 1, rect.top + 1, rect.width - 2, rect.height - 2)
    draw_rounded_rect(painter, inside, face)
    painter.text(label, rect.centre_x, rect.top + TEXT_DOWN_PX, ink)
