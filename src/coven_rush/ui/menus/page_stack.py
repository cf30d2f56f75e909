"""A stack of menu pages, of which the top one is shown in the middle of the canvas."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from coven_rush.gfx.viewport import is_tall
from coven_rush.input.controls_snapshot import (
    DEFAULT_CONTROL_NAMES,
    NO_CLIPBOARD,
    Controls,
    Gesture,
)
from coven_rush.ui.hud.card_widget import CardStyle, card_height, draw_card, max_text_width
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import layout_text, wrap_lines
from coven_rush.ui.theme import BACKDROP, FADED_BUNTING, FESTIVE_BUNTING, HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_bunting, draw_panel

WIDTH_PX = 300
WIDTH_WITH_SIDE_PX = 336
NARROW_MENU_PX = 112
NOTE_PX = 256
NOTE_GAP_PX = 6
PAGE_OPACITY = 0.97
MARGIN_PX = 10
TITLE_PX = 32
FOOTER_PX = 24
"""The footer's height with one line of help."""
HELP_LINE_PX = 11
HINT_PX = 20
"""The height under the panel for the hint that names the menu's keys."""
HINT = "[confirm] choose   [back] back"
BACKDROP_OPACITY = 0.55

ControlNames = Mapping[str, str]


class SidePanel(Protocol):
    """Something to read beside a menu, or under it on a tall canvas."""

    @property
    def height(self) -> int: ...

    def draw(self, painter: Painter, rect: Rect, names: ControlNames) -> None: ...


class MenuPage:
    def __init__(
        self,
        title: str,
        rows: Sequence[MenuRow],
        side_panel: SidePanel | None = None,
        *,
        festive: bool = True,
        draw_note: Callable[[Painter, Rect], None] | None = None,
    ) -> None:
        """`draw_note` fills a panel of its own, on a canvas that is wide enough for both."""
        self.title = title
        self.menu = Menu(rows)
        self.side_panel = side_panel
        self.festive = festive
        self.message = ""
        """Shown in place of the help of the row that has the focus."""
        self.draw_note = draw_note


class PageLayout(NamedTuple):
    panel: Rect
    menu: Rect
    side_panel: Rect | None
    divider: Rect | None
    """The line between the menu and the side panel."""
    help: Rect
    note: Rect | None


class PageStack:
    def __init__(self) -> None:
        self._pages: list[MenuPage] = []
        self._names: ControlNames = DEFAULT_CONTROL_NAMES
        self._labels: ControlNames = {}
        self._clipboard = NO_CLIPBOARD
        self._on_key: Callable[[str], None] | None = None
        self._question = ""

    def __bool__(self) -> bool:
        return bool(self._pages)

    @property
    def top(self) -> MenuPage:
        return self._pages[-1]

    def open(self, page: MenuPage) -> None:
        self._pages.append(page)

    def back(self) -> None:
        del self._pages[-1:]

    def close(self) -> None:
        self._pages.clear()

    def update_names(self, controls: Controls) -> None:
        """Notes what the keys and buttons are called on the device in use."""
        self._names, self._labels = controls.names, controls.labels

    def name_of(self, key: str) -> str:
        return self._labels.get(key, key)

    def copy(self, text: str) -> bool:
        """For a row's action. Returns whether the clipboard took the text."""
        return self._clipboard.write(text)

    def capture_key(self, question: str, on_key: Callable[[str], None]) -> None:
        """Shows `question`, and passes the next key or button to `on_key` and not to the menu."""
        self._question, self._on_key = question, on_key

    def handle_input(self, controls: Controls, canvas_size: tuple[int, int]) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        self.update_names(controls)
        self._clipboard = controls.clipboard
        goes_back = Gesture.BACK in controls.gestures or Gesture.PAUSE in controls.gestures
        if on_key := self._on_key:
            if controls.key:
                self._on_key = None
                if Gesture.PAUSE not in controls.gestures:
                    on_key(controls.key)
            return self._on_key is None
        if goes_back:
            self.back()
            return True
        return self.top.menu.handle_input(controls, self.menu_rect(canvas_size))

    def draw(self, painter: Painter, canvas_size: tuple[int, int]) -> None:
        page, layout = self.top, _layout_of(self.top, canvas_size)
        rect = layout.panel
        painter.rect(0, 0, canvas_size, BACKDROP, BACKDROP_OPACITY)
        draw_panel(painter, rect, opacity=PAGE_OPACITY)
        _draw_title(painter, page, rect)
        page.menu.draw(painter, layout.menu)
        if page.side_panel and layout.side_panel and layout.divider:
            left, top, width, height = layout.divider
            painter.rect(left, top, (width, height), TRACK)
            page.side_panel.draw(painter, layout.side_panel, self._names)
        if page.draw_note and layout.note:
            page.draw_note(painter, layout.note)
        _draw_help(painter, page.message or page.menu.focus.help, layout)
        if self._on_key:
            self._draw_question(painter, rect)
        else:
            hint = layout_text(HINT, rect.width, self._names)
            draw_card(painter, hint, CardStyle.QUIET, rect.centre_x, rect.bottom + 2)

    def menu_rect(self, canvas_size: tuple[int, int]) -> Rect:
        return _layout_of(self.top, canvas_size).menu

    def _draw_question(self, painter: Painter, rect: Rect) -> None:
        painter.rounded_rect(*rect, opacity=0.75)
        rich_text = layout_text(
            f"{self._question}\n[pause] cancel", max_text_width(rect.width), self._names
        )
        draw_card(
            painter,
            rich_text,
            CardStyle.LESSON,
            rect.centre_x,
            rect.top + (rect.height - card_height(rich_text)) // 2,
        )


def _layout_of(page: MenuPage, canvas_size: tuple[int, int]) -> PageLayout:
    menu, side_panel, stacked = page.menu, page.side_panel, is_tall(canvas_size)
    width = min(
        WIDTH_WITH_SIDE_PX if side_panel and not stacked else WIDTH_PX, canvas_size[0] - MARGIN_PX
    )
    # Space for the longest help, so that the panel keeps its size as the focus moves.
    helps = [page.message, *(row.help for row in menu.rows)]
    help_lines = max(len(wrap_lines(help, width - MARGIN_PX)) for help in helps)
    footer_px = FOOTER_PX + HELP_LINE_PX * (help_lines - 1)
    under_px = side_panel.height + MARGIN_PX if side_panel and stacked else 0
    beside_px = side_panel.height if side_panel and not stacked else 0
    wanted = TITLE_PX + max(menu.height, beside_px) + under_px + footer_px
    height = min(wanted, canvas_size[1] - HINT_PX - MARGIN_PX)
    with_note_px = width + NOTE_GAP_PX + NOTE_PX
    has_note = page.draw_note is not None and with_note_px + MARGIN_PX <= canvas_size[0]
    spare_px = canvas_size[0] - (with_note_px if has_note else width)
    rect = Rect(spare_px // 2, (canvas_size[1] - HINT_PX - height) // 2, width, height)
    note = Rect(rect.right + NOTE_GAP_PX, rect.top, NOTE_PX, height) if has_note else None
    rows_px = height - TITLE_PX - under_px - footer_px
    rows = Rect(rect.left + MARGIN_PX, rect.top + TITLE_PX, width - 2 * MARGIN_PX, rows_px)
    help = Rect(rows.left, rect.bottom - footer_px, rows.width, footer_px)
    if side_panel is None:
        return PageLayout(rect, rows, None, None, help, note)
    if stacked:
        divider = Rect(rows.left, rows.bottom + MARGIN_PX // 2, rows.width, 1)
        left, top = rows.left + PADDING_PX, rows.bottom + MARGIN_PX
        under = Rect(left, top, rows.width - 2 * PADDING_PX, side_panel.height)
        return PageLayout(rect, rows, under, divider, help, note)
    narrow = rows._replace(width=NARROW_MENU_PX)
    left = narrow.right + 2 * MARGIN_PX
    beside = Rect(left, rows.top, rows.right - PADDING_PX - left, rows.height)
    divider = Rect(left - MARGIN_PX - 2, rows.top, 1, rows.height)
    return PageLayout(rect, narrow, beside, divider, help, note)


def _draw_help(painter: Painter, text: str, layout: PageLayout) -> None:
    rect, lines = layout.help, wrap_lines(text, layout.panel.width - MARGIN_PX)
    painter.rect(rect.left, rect.top + 4, (rect.width, 1), TRACK)
    spare_px = rect.height - FOOTER_PX - HELP_LINE_PX * (len(lines) - 1)
    top = rect.top + MARGIN_PX + spare_px // 2
    for row, line in enumerate(lines):
        painter.text(line, layout.panel.centre_x, top + row * HELP_LINE_PX, MUTED)


def _draw_title(painter: Painter, page: MenuPage, rect: Rect) -> None:
    left, colour = rect.left + MARGIN_PX + PADDING_PX - 1, HIGHLIGHT if page.festive else MUTED
    painter.text(page.title, left, rect.top + MARGIN_PX, colour, Align.LEFT, large=True)
    right = rect.right - PADDING_PX - 1
    available_px = right - left - text_width(page.title, large=True)
    painter.draw_cached(
        draw_bunting,
        available_px,
        FESTIVE_BUNTING if page.festive else FADED_BUNTING,
        at=(right, rect.top + 1),
    )
