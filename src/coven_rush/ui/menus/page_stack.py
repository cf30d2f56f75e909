"""A pile of menu pages in the middle of the picture, of which the top one shows."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from coven_rush.gfx.projection import is_tall
from coven_rush.input.controls import USUAL_NAMES, Controls, Gesture
from coven_rush.ui.hud.message_cards import Tone, height_of, put_card, widest_text_px
from coven_rush.ui.menus.bunting import draw_bunting
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.rich_text import phrase, text_lines
from coven_rush.ui.theme import BACKDROP, FADED_BUNTING, FESTIVE_BUNTING, HIGHLIGHT, MUTED, TRACK
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import PADDING_PX, Box, Row
from coven_rush.ui.widgets.shapes import plate

WIDTH_PX = 300
WITH_ASIDE_PX = 336
MENU_BESIDE_ASIDE_PX = 112
MARGIN_PX = 10
TITLE_PX = 32
FOOT_PX = 24
"""With one line of help."""
HELP_LINE_PX = 11
HINT_PX = 20
"""Under the plate, for the keys that work it."""
HINT = "[confirm] choose   [back] back"
VEIL_OPACITY = 0.55

Names = Mapping[str, str]


class Aside(Protocol):
    """Something to read beside a menu, or under it in a tall picture."""

    @property
    def height(self) -> int: ...

    def draw(self, pen: Pen, box: Box, names: Names) -> None: ...


class Page:
    def __init__(
        self, title: str, rows: Sequence[Row], aside: Aside | None = None, *, festive: bool = True
    ) -> None:
        self.title, self.menu, self.aside, self.festive = title, Menu(rows), aside, festive


class PageLayout(NamedTuple):
    plate: Box
    menu: Box
    aside: Box | None
    divider: Box | None
    """The line between the menu and the aside."""
    help: Box


class Pages:
    def __init__(self) -> None:
        self._pile: list[Page] = []
        self._names: Names = USUAL_NAMES
        self._labels: Names = {}
        self._listener: Callable[[str], None] | None = None
        self._question = ""

    def __bool__(self) -> bool:
        return bool(self._pile)

    @property
    def top(self) -> Page:
        return self._pile[-1]

    def open(self, page: Page) -> None:
        self._pile.append(page)

    def back(self) -> None:
        del self._pile[-1:]

    def close(self) -> None:
        self._pile.clear()

    def learn_names(self, controls: Controls) -> None:
        """Of the keys and buttons, on the device in use."""
        self._names, self._labels = controls.names, controls.labels

    def name_of(self, key: str) -> str:
        return self._labels.get(key, key)

    def listen(self, question: str, listener: Callable[[str], None]) -> None:
        """Hands the next key or button to a listener, and not to the menu."""
        self._question, self._listener = question, listener

    def heed(self, controls: Controls, picture: tuple[int, int]) -> bool:
        """Says whether anything happened that is worth a tick."""
        self.learn_names(controls)
        leaves = Gesture.BACK in controls.gestures or Gesture.PAUSE in controls.gestures
        if listener := self._listener:
            if controls.key:
                self._listener = None
                if Gesture.PAUSE not in controls.gestures:
                    listener(controls.key)
            return self._listener is None
        if leaves:
            self.back()
            return True
        return self.top.menu.heed(controls, self.menu_box(picture))

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        page, layout = self.top, _layout_of(self.top, picture)
        box = layout.plate
        pen.box(0, 0, picture, BACKDROP, VEIL_OPACITY)
        plate(pen, box, opacity=0.97)
        _draw_title(pen, page, box)
        page.menu.draw(pen, layout.menu)
        if page.aside and layout.aside and layout.divider:
            left, top, width, height = layout.divider
            pen.box(left, top, (width, height), TRACK)
            page.aside.draw(pen, layout.aside, self._names)
        _draw_help(pen, page.menu.focus.help, layout)
        if self._listener:
            self._draw_question(pen, box)
        else:
            hint = phrase(HINT, box.width, self._names)
            put_card(pen, hint, Tone.QUIET, box.middle, box.bottom + 2)

    def menu_box(self, picture: tuple[int, int]) -> Box:
        return _layout_of(self.top, picture).menu

    def _draw_question(self, pen: Pen, box: Box) -> None:
        pen.panel(*box, opacity=0.75)
        said = phrase(f"{self._question}\n[pause] cancel", widest_text_px(box.width), self._names)
        put_card(pen, said, Tone.LESSON, box.middle, box.top + (box.height - height_of(said)) // 2)


def _layout_of(page: Page, picture: tuple[int, int]) -> PageLayout:
    menu, aside, stacked = page.menu, page.aside, is_tall(picture)
    width = min(WITH_ASIDE_PX if aside and not stacked else WIDTH_PX, picture[0] - MARGIN_PX)
    # Room for the longest help, so that the plate keeps its size as the focus moves.
    help_lines = max(len(text_lines(row.help, width - MARGIN_PX)) for row in menu.rows)
    foot_px = FOOT_PX + HELP_LINE_PX * (help_lines - 1)
    under_px = aside.height + MARGIN_PX if aside and stacked else 0
    beside_px = aside.height if aside and not stacked else 0
    wanted = TITLE_PX + max(menu.height, beside_px) + under_px + foot_px
    height = min(wanted, picture[1] - HINT_PX - MARGIN_PX)
    box = Box((picture[0] - width) // 2, (picture[1] - HINT_PX - height) // 2, width, height)
    rows_px = height - TITLE_PX - under_px - foot_px
    rows = Box(box.left + MARGIN_PX, box.top + TITLE_PX, width - 2 * MARGIN_PX, rows_px)
    help = Box(rows.left, box.bottom - foot_px, rows.width, foot_px)
    if aside is None:
        return PageLayout(box, rows, None, None, help)
    if stacked:
        divider = Box(rows.left, rows.bottom + MARGIN_PX // 2, rows.width, 1)
        left, top = rows.left + PADDING_PX, rows.bottom + MARGIN_PX
        under = Box(left, top, rows.width - 2 * PADDING_PX, aside.height)
        return PageLayout(box, rows, under, divider, help)
    narrow = rows._replace(width=MENU_BESIDE_ASIDE_PX)
    left = narrow.right + 2 * MARGIN_PX
    beside = Box(left, rows.top, rows.right - PADDING_PX - left, rows.height)
    divider = Box(left - MARGIN_PX - 2, rows.top, 1, rows.height)
    return PageLayout(box, narrow, beside, divider, help)


def _draw_help(pen: Pen, text: str, layout: PageLayout) -> None:
    box, lines = layout.help, text_lines(text, layout.plate.width - MARGIN_PX)
    pen.box(box.left, box.top + 4, (box.width, 1), TRACK)
    spare_px = box.height - FOOT_PX - HELP_LINE_PX * (len(lines) - 1)
    top = box.top + MARGIN_PX + spare_px // 2
    for row, line in enumerate(lines):
        pen.text(line, layout.plate.middle, top + row * HELP_LINE_PX, MUTED)


def _draw_title(pen: Pen, page: Page, box: Box) -> None:
    left, ink = box.left + MARGIN_PX + PADDING_PX - 1, HIGHLIGHT if page.festive else MUTED
    pen.text(page.title, left, box.top + MARGIN_PX, ink, Align.LEFT, large=True)
    right = box.right - PADDING_PX - 1
    room_px = right - left - text_width(page.title, large=True)
    pen.stamp(
        draw_bunting,
        room_px,
        FESTIVE_BUNTING if page.festive else FADED_BUNTING,
        at=(right, box.top + 1),
    )
