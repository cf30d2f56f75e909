"""A pile of menu pages in the middle of the picture, of which the top one shows."""

from collections.abc import Callable, Mapping, Sequence

from coven_rush.ui.controls import USUAL_NAMES, Controls, Gesture
from coven_rush.ui.pen import GOLD, MUTED, NIGHT, TRACK, Align, Pen
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import ROW_PX, Box, Row
from coven_rush.ui.widgets.shapes import plate

WIDTH_PX = 380
MARGIN_PX = 10
TITLE_PX = 32
FOOT_PX = 22
MENU_BESIDE_TABLE_PX = 130
TABLE_SPLIT_PX = 100
"""From the table's left to where its two columns meet."""

Names = Mapping[str, str]
Table = Callable[[Names], Sequence[tuple[str, str]]]


class Page:
    def __init__(self, title: str, rows: Sequence[Row], table: Table | None = None) -> None:
        """`table` gives two columns to read beside the menu, from the names of the controls."""
        self.title, self.menu, self.table = title, Menu(rows), table


class Pages:
    def __init__(self) -> None:
        self._pile: list[Page] = []
        self._names: Names = USUAL_NAMES
        self._labels: Names = {}
        self._listener: Callable[[str], None] | None = None
        self._question = ""

    def __bool__(self) -> bool:
        return bool(self._pile)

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
        return self._pile[-1].menu.heed(controls, self._menu_box(picture))

    def draw(self, pen: Pen, picture: tuple[int, int]) -> None:
        page, box, menu_box = self._pile[-1], self._box(picture), self._menu_box(picture)
        pen.box(0, 0, picture, NIGHT, 0.5)
        plate(pen, box)
        pen.text(page.title, menu_box.left + 4, box.top + MARGIN_PX, GOLD, Align.LEFT, large=True)
        page.menu.draw(pen, menu_box)
        if page.table:
            pen.box(menu_box.right + 6, menu_box.top, (1, menu_box.height), TRACK)
            split = menu_box.right + TABLE_SPLIT_PX
            for row, (key, words) in enumerate(page.table(self._names)):
                top = menu_box.top + 3 + row * ROW_PX
                pen.text(key, split, top, GOLD, Align.RIGHT)
                pen.text(words, split + 7, top, MUTED, Align.LEFT)
        pen.box(menu_box.left, box.bottom - FOOT_PX + 3, (box.width - 2 * MARGIN_PX, 1), TRACK)
        pen.text(self._foot(page), box.middle, box.bottom - FOOT_PX + 9, MUTED)

    def _foot(self, page: Page) -> str:
        if self._listener:
            return f"{self._question} *{self._names['pause']}* cancels"
        return page.menu.focus.help or "*{confirm}* choose · *{back}* back".format_map(self._names)

    def _box(self, picture: tuple[int, int]) -> Box:
        page = self._pile[-1]
        table_px = len(page.table(self._names)) * ROW_PX if page.table else 0
        wanted = TITLE_PX + max(page.menu.height, table_px) + FOOT_PX
        width, height = min(WIDTH_PX, picture[0] - 8), min(wanted, picture[1] - 12)
        return Box((picture[0] - width) // 2, (picture[1] - height) // 2, width, height)

    def _menu_box(self, picture: tuple[int, int]) -> Box:
        box = self._box(picture)
        width = MENU_BESIDE_TABLE_PX if self._pile[-1].table else box.width - 2 * MARGIN_PX
        return Box(box.left + MARGIN_PX, box.top + TITLE_PX, width, box.height - TITLE_PX - FOOT_PX)
