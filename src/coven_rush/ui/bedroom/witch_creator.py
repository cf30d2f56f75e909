"""The creator: a box for each item of her look, one open at a time."""

from collections.abc import Sequence

from coven_rush.content.art.looks import Look
from coven_rush.content.art.seeded_looks import random_look
from coven_rush.content.world.seeds import fresh_seed
from coven_rush.ui.bedroom.look_rows import Lid
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Push
from coven_rush.ui.widgets.colour_picker import ColourPicker
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import Box, Row


class Boxes(Menu):
    def reveal(self, rows: Sequence[Row], box: Box) -> None:
        """Scrolls to show the focus, and as many of some rows after it as there is room for."""
        focus = self.focus
        for row in (*rows[-2:-1], focus):
            self.focus = row
            self._scroll_to_focus(box)


class Creator:
    def __init__(self, preferences: Preferences) -> None:
        self._lids = [
            Lid(item, preferences, self._lift, self._unfold) for item in Look.__struct_fields__
        ]
        self._picker: ColourPicker | None = None
        self._buttons = [
            Push("Randomise", lambda: preferences.change("look", random_look(fresh_seed()))),
            Push("Her usual look", lambda: preferences.change("look", Look())),
        ]
        self.menu = Boxes(self._rows())
        self._unfolded: Sequence[Row] = ()

    @property
    def open_item(self) -> str | None:
        return next((lid.item for lid in self._lids if lid.is_open), None)

    def shut(self) -> bool:
        """Folds the picker, or else the open box. Says whether there was either."""
        if picker := self._picker:
            self._unfold(picker)
            self.menu.focus = picker
            return True
        for lid in self._lids:
            if lid.is_open:
                self._lift(lid)
                self.menu.focus = lid
                return True
        return False

    def settle(self, box: Box) -> None:
        """Brings whatever has just been opened into view."""
        if self._unfolded:
            self.menu.reveal(self._unfolded, box)
            self._unfolded = ()

    def _lift(self, pressed: Lid) -> None:
        for lid in self._lids:
            lid.is_open = lid is pressed and not lid.is_open
        self._picker, self._unfolded = None, pressed.rows if pressed.is_open else ()
        self.menu.show(self._rows())

    def _unfold(self, picker: ColourPicker) -> None:
        self._picker = None if picker is self._picker else picker
        self._unfolded = picker.rows if self._picker else ()
        self.menu.show(self._rows())

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        for lid in self._lids:
            rows.append(lid)
            for row in lid.rows if lid.is_open else ():
                rows.append(row)
                if self._picker and row is self._picker:
                    rows += self._picker.rows
        return rows + self._buttons
