"""The page that shows the chosen night's code, and takes the code of another."""

from collections.abc import Callable

from coven_rush.content.tour.night_codes import night_code
from coven_rush.content.user_error import UserError
from coven_rush.input.controls_snapshot import NO_CLIPBOARD, Controls, Gesture
from coven_rush.ui.bedroom.code_entry_rows import CodeField, keypad_rows
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.bedroom.night_clipboard import copy_code, find_code, use_code
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.widgets.button_rows import ButtonRow, HeadingRow


class NightCodePage(MenuPage):
    def __init__(
        self, pages: PageStack, chooser: NightChooser, on_chosen: Callable[[str], None]
    ) -> None:
        """`on_chosen` is given a line that says what night a good code has chosen."""
        self._pages, self._chooser, self._on_chosen = pages, chooser, on_chosen
        self._clipboard = NO_CLIPBOARD
        self.field = CodeField(self._use_field)
        code = night_code(chooser.choice)
        rows = [
            HeadingRow(chooser.label),
            ButtonRow("Copy", self._copy, lambda: code, "Whoever has it can play this very night"),
            HeadingRow("Another night"),
            ButtonRow("Paste", self._paste, help="Takes a code from the clipboard"),
            self.field,
            *keypad_rows(self.field.enter),
            ButtonRow("Use this code", self._use_field, help="Chooses its night for the scroll"),
            ButtonRow("Back", pages.back),
        ]
        super().__init__("Night code", rows)

    def handle_input(self, controls: Controls, canvas_size: tuple[int, int]) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        self._clipboard = controls.clipboard
        if controls.text or set(controls.gestures) - {Gesture.POINTER_MOVED}:
            self.message = ""
        if controls.text:
            self.menu.focus = self.field
            self.field.enter(controls.text)
        if Gesture.COPY in controls.gestures:
            self._copy()
        elif Gesture.PASTE in controls.gestures:
            self._paste()
        else:
            # Here W, A, S and D are letters, and a space only sets groups apart.
            if controls.is_steering and not controls.on_pad:
                controls = controls.without_directions()
            if controls.key == "space" and self.menu.focus is self.field:
                controls = controls.without({Gesture.CONFIRM})
            return self._pages.handle_input(controls, canvas_size) or bool(controls.text)
        return True

    def _copy(self) -> None:
        self.message = copy_code(self._chooser.choice, self._clipboard)

    def _paste(self) -> None:
        text = self._clipboard.read()
        self._use(find_code(text) or text)

    def _use_field(self) -> None:
        self._use(self.field.digits)

    def _use(self, code: str) -> None:
        try:
            chosen = use_code(self._chooser, code)
        except UserError as error:
            self.message = f"*{error}*"
        else:
            self._pages.close()
            self._on_chosen(chosen)
