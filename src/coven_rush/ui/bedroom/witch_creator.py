"""The witch creator: a menu with a section for each item of her look, one open at a time."""

from collections.abc import Sequence

from coven_rush.content.art.random_look_generator import random_look
from coven_rush.content.art.witch_looks import Look
from coven_rush.content.dotted_keys import with_value
from coven_rush.content.tour.profile import Profile
from coven_rush.content.world.seeds import random_seed
from coven_rush.ui.bedroom.look_rows import ItemHeader
from coven_rush.ui.bedroom.prize_look_row import PRIZE_LOOKS, PrizeLookRow
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.button_rows import ButtonRow
from coven_rush.ui.widgets.colour_picker import ColourPicker
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import MenuRow, Rect


class AccordionMenu(Menu):
    def reveal(self, rows: Sequence[MenuRow], rect: Rect) -> None:
        """Scrolls to show the focus, and as many as fit of the `rows` that follow it."""
        focus = self.focus
        for row in (*rows[-2:-1], focus):
            self.focus = row
            self._scroll_to_focus(rect)


class WitchCreator:
    def __init__(self, preferences: Preferences, profile: Profile) -> None:
        self._preferences = preferences
        self._prize_rows: dict[str, PrizeLookRow] = {
            kind: PrizeLookRow(kind, preferences, profile, self._reveal) for kind in PRIZE_LOOKS
        }
        self._headers = [
            ItemHeader(
                item,
                preferences,
                self._toggle_item,
                self._toggle_picker,
                self._prize_rows.get(item),
            )
            for item in Look.__struct_fields__
        ]
        self._picker: ColourPicker | None = None
        self._buttons = [
            ButtonRow("Randomise", lambda: self._wear(random_look(random_seed(), profile.prizes))),
            ButtonRow("Her usual look", lambda: self._wear(Look())),
        ]
        self.menu = AccordionMenu(self._rows())
        self._just_expanded: Sequence[MenuRow] = ()

    @property
    def open_item(self) -> str | None:
        return next((header.item for header in self._headers if header.is_open), None)

    @property
    def shown_look(self) -> Look:
        """Her look, with any prize that she is trying on."""
        look = self._preferences.settings.look
        for row in self._prize_rows.values():
            if row.tried_on:
                look = with_value(look, row.key, row.tried_on)
        return look

    def stop_trying_on(self) -> None:
        for row in self._prize_rows.values():
            row.stop_trying_on()

    def collapse(self) -> bool:
        """Collapses the colour picker, or else the open section. Returns whether one was open."""
        if picker := self._picker:
            self._toggle_picker(picker)
            self.menu.focus = picker
            return True
        for header in self._headers:
            if header.is_open:
                self._toggle_item(header)
                self.menu.focus = header
                return True
        return False

    def scroll_to_expanded(self, rect: Rect) -> None:
        """Brings whatever has just been opened into view."""
        if self._just_expanded:
            self.menu.reveal(self._just_expanded, rect)
            self._just_expanded = ()

    def _wear(self, look: Look) -> None:
        self.stop_trying_on()
        self._preferences.set("look", look)

    def _reveal(self, row: MenuRow) -> None:
        self._just_expanded = [row]

    def _toggle_item(self, pressed: ItemHeader) -> None:
        self.stop_trying_on()
        for header in self._headers:
            header.is_open = header is pressed and not header.is_open
        self._picker, self._just_expanded = None, pressed.rows if pressed.is_open else ()
        self.menu.set_rows(self._rows())

    def _toggle_picker(self, picker: ColourPicker) -> None:
        self._picker = None if picker is self._picker else picker
        self._just_expanded = picker.rows if self._picker else ()
        self.menu.set_rows(self._rows())

    def _rows(self) -> list[MenuRow]:
        rows: list[MenuRow] = []
        for header in self._headers:
            rows.append(header)
            for row in header.rows if header.is_open else ():
                rows.append(row)
                if self._picker and row is self._picker:
                    rows += self._picker.rows
        return rows + self._buttons
