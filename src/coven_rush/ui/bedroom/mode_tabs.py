"""The row that chooses among the Tour, Rush and Classic."""

from collections.abc import Callable

from coven_rush.content.tour.night_tally import Mode
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import CHOSEN_TAB, HIGHLIGHT, MUTED, SECTION_HEADER, TEXT
from coven_rush.ui.widgets.menu_row import PADDING_PX, ROW_PX, MenuRow, Rect, ValueBinding
from coven_rush.ui.widgets.shapes import draw_rounded_rect

MODES: tuple[Mode, ...] = ("tour", "rush", "classic")
GAP_PX = 2


class ModeTabs(MenuRow):
    """Left and right wrap round, so each of the three is one press from the others."""

    height = ROW_PX + 4

    def __init__(self, mode: ValueBinding[Mode], describe: Callable[[Mode], str]) -> None:
        super().__init__("Mode")
        self._mode, self._describe = mode, describe
        self.explain_chosen()

    def confirm(self) -> None:
        self.adjust(1)

    def adjust(self, direction: int) -> None:
        self._mode.set(MODES[(MODES.index(self._mode.get()) + direction) % len(MODES)])

    def hover(self, rect: Rect, x: float) -> None:
        self._explain(_mode_at(rect, x))

    def click(self, rect: Rect, x: float, y: float) -> None:
        self._mode.set(_mode_at(rect, x))

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        painter.draw_cached(_draw_tabs, rect, self._mode.get())

    def explain_chosen(self) -> None:
        self._explain(self._mode.get())

    def _explain(self, mode: Mode) -> None:
        self.help = f"*{mode.title()}:* {self._describe(mode)}"


def _mode_at(row: Rect, x: float) -> Mode:
    tabs = tab_rects(row)
    return min(tabs, key=lambda mode: abs(tabs[mode].centre_x - x))


def tab_rects(row: Rect) -> dict[Mode, Rect]:
    step = (row.width - 2 * PADDING_PX + GAP_PX + 1) // len(MODES)
    first = Rect(row.left + PADDING_PX - 1, row.top + 2, step - GAP_PX, ROW_PX)
    return {mode: first._replace(left=first.left + at * step) for at, mode in enumerate(MODES)}


def _draw_tabs(painter: Painter, row: Rect, chosen: Mode) -> None:
    for mode, tab in tab_rects(row).items():
        is_chosen = mode == chosen
        draw_rounded_rect(painter, tab, HIGHLIGHT if is_chosen else SECTION_HEADER)
        if is_chosen:
            face = Rect(tab.left + 1, tab.top + 1, tab.width - 2, tab.height - 2)
            draw_rounded_rect(painter, face, CHOSEN_TAB)
        painter.text(mode.title(), tab.centre_x, tab.top + 3, TEXT if is_chosen else MUTED)
