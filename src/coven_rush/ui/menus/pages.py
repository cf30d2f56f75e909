"""A pile of menu pages in the middle of the picture, of which the top one shows."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from coven_rush.ui.cards import Tone, height_of, put_card
from coven_rush.ui.controls import USUAL_NAMES, Controls, Gesture
from coven_rush.ui.menus.bunting import FADED, FESTIVE, draw_bunting
from coven_rush.ui.pen import GOLD, MUTED, NIGHT, TRACK, Align, Pen, text_width
from coven_rush.ui.phrases import phrase
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import PADDING_PX, Box, Row
from coven_rush.ui.widgets.shapes import plate

WIDTH_PX = 300
WITH_ASIDE_PX = 336
MENU_BESIDE_ASIDE_PX = 112
MARGIN_PX = 10
TITLE_PX = 32
FOOT_PX = 24
HINT_PX = 20
"""Under the plate, for the keys that work it."""
HINT = "[confirm] choose   [back] back"
VEIL_OPACITY = 0.55

Names = Mapping[str, str]


class Aside(Protocol):
    """Something to read beside a menu."""

    @property
    def height(self) -> int: ...

    def draw(self, pen: Pen, box: Box, names: Names) -> None: ...


class Page:
    def __init__(
        self, title: str, rows: Sequence[Row], aside: Aside | None = None, *, festive: bool = True
    ) -> None:
        self.title, self.menu, self.aside, self.festive = title, Menu(rows), aside, festive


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
        page, box, menu_box = self.top, self._box(picture), self.menu_box(picture)
        pen.box(0, 0, picture, NIGHT, VEIL_OPACITY)
        plate(pen, box, opacity=0.97)
        _draw_title(pen, page, box)
        page.menu.draw(pen, menu_box)
        if page.aside:
            left = menu_box.right + 2 * MARGIN_PX
            pen.box(left - MARGIN_PX - 2, menu_box.top, (1, menu_box.height), TRACK)
            width = box.right - MARGIN_PX - PADDING_PX - left
            page.aside.draw(pen, Box(left, menu_box.top, width, menu_box.height), self._names)
        pen.box(menu_box.left, box.bottom - FOOT_PX + 4, (box.width - 2 * MARGIN_PX, 1), TRACK)
        pen.text(page.menu.focus.help, box.middle, box.bottom - FOOT_PX + 10, MUTED)
        if self._listener:
            self._draw_question(pen, box)
        else:
            hint = phrase(HINT, box.width, self._names)
            put_card(pen, hint, Tone.QUIET, box.middle, box.bottom + 2)

    def menu_box(self, picture: tuple[int, int]) -> Box:
        box = self._box(picture)
        width = MENU_BESIDE_ASIDE_PX if self.top.aside else box.width - 2 * MARGIN_PX
        return Box(box.left + MARGIN_PX, box.top + TITLE_PX, width, box.height - TITLE_PX - FOOT_PX)

    def _draw_question(self, pen: Pen, box: Box) -> None:
        pen.panel(*box, opacity=0.75)
        said = phrase(f"{self._question}\n[pause] cancel", box.width, self._names)
        put_card(pen, said, Tone.LESSON, box.middle, box.top + (box.height - height_of(said)) // 2)

    def _box(self, picture: tuple[int, int]) -> Box:
        menu, aside = self.top.menu, self.top.aside
        wanted = TITLE_PX + max(menu.height, aside.height if aside else 0) + FOOT_PX
        width = min(WITH_ASIDE_PX if aside else WIDTH_PX, picture[0] - MARGIN_PX)
        height = min(wanted, picture[1] - HINT_PX - MARGIN_PX)
        return Box((picture[0] - width) // 2, (picture[1] - HINT_PX - height) // 2, width, height)


def _draw_title(pen: Pen, page: Page, box: Box) -> None:
    left, ink = box.left + MARGIN_PX + PADDING_PX - 1, GOLD if page.festive else MUTED
    pen.text(page.title, left, box.top + MARGIN_PX, ink, Align.LEFT, large=True)
    right = box.right - PADDING_PX - 1
    room_px = right - left - text_width(page.title, large=True)
    pen.stamp(draw_bunting, room_px, FESTIVE if page.festive else FADED, at=(right, box.top + 1))
