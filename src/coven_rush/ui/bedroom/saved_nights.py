"""The page that lists the saved nights, where each can be continued or deleted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.hud.clock import minutes
from coven_rush.ui.menus.page_stack import Page, Pages
from coven_rush.ui.painter import Align, Pen
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.buttons import Heading, Link, Push
from coven_rush.ui.widgets.row import PADDING_PX, Box, Row

TITLE = "Saved nights"
MOST_DIGITS = 10
COLUMN_ENDS_PX = {"Reached": 108, "Saved": 0}
"""From the right of a row. The seed, which can be long, has all the rest."""


class Saves(NamedTuple):
    """What the bedroom is given of the player's saved nights."""

    nights: Sequence[SavedNight]
    """Those that can go on, newest first."""
    delete: Callable[[SavedNight], bool]
    """Says whether it could."""
    suggested: bool = True
    """Whether the focus starts on *Continue*, and not on a new night."""


def progress_text(night: SavedNight) -> str:
    stage = f"wave {night.waves}" if night.waves else "before wave 1"
    return f"{stage} · {minutes(night.seconds)}"


def description(night: SavedNight) -> str:
    return f"Seed {_seed_text(night)}, saved {night.date}"


def _seed_text(night: SavedNight) -> str:
    """The longest would not fit a small picture, so their middles are left out."""
    digits = str(night.seed)
    return digits if len(digits) <= MOST_DIGITS else f"{digits[:4]}…{digits[-4:]}"


class ColumnHeadings(Row):
    takes_focus = False

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        _draw_columns(pen, box, self.text_down_px, [self.label, *COLUMN_ENDS_PX], HIGHLIGHT)


class NightRow(Push):
    def __init__(self, night: SavedNight, action: Callable[[], None]) -> None:
        super().__init__(_seed_text(night), action, help="Continue this night, or delete it")
        self._cells = [self.label, f"wave {night.waves}", night.date]

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        _draw_columns(pen, box, self.text_down_px, self._cells, TEXT if focused else MUTED)


class SavedNightsPage:
    def __init__(
        self,
        pages: Pages,
        saves: Saves,
        resume: Callable[[SavedNight], None],
        on_delete: Callable[[], None],
    ) -> None:
        self.nights = list(saves.nights)
        self.link = Link(TITLE, self.open, help="Continue any night, or delete one")
        self._pages, self._delete_files = pages, saves.delete
        self._resume, self._on_delete = resume, on_delete

    def open(self) -> None:
        rows = [NightRow(night, partial(self._open_night, night)) for night in self.nights]
        self._pages.open(Page(TITLE, [ColumnHeadings("Seed"), *rows, self._back_row()]))

    def _back_row(self) -> Push:
        return Push("Back", self._pages.back)

    def _open_night(self, night: SavedNight) -> None:
        about = description(night)
        # *No* lies where *Delete* was, so that a double click deletes nothing.
        answers = [
            Heading(progress_text(night).capitalize()),
            Push("No, keep it", self._pages.back, help=about),
            Push("Delete it", partial(self._delete, night), help="This cannot be undone"),
        ]
        question = Page("Delete this night?", answers, festive=False)
        rows = [
            Push("Continue", partial(self._continue, night), partial(progress_text, night), about),
            Push("Delete", partial(self._pages.open, question), help=about),
            self._back_row(),
        ]
        self._pages.open(Page("Saved night", rows))

    def _continue(self, night: SavedNight) -> None:
        self._pages.close()
        self._resume(night)

    def _delete(self, night: SavedNight) -> None:
        while self._pages.top.title != TITLE:
            self._pages.back()
        if not self._delete_files(night):
            return
        self.nights.remove(night)
        self._on_delete()
        menu = self._pages.top.menu
        rows, place = list(menu.rows), menu.rows.index(menu.focus)
        del rows[place]
        menu.focus = rows[place]
        menu.show(rows)
        if not self.nights:
            self._pages.close()


def _draw_columns(pen: Pen, box: Box, down_px: int, cells: Sequence[str], ink: Rgb) -> None:
    seed, *others = cells
    pen.text(seed, box.left + PADDING_PX, box.top + down_px, ink, Align.LEFT)
    for text, end_px in zip(others, COLUMN_ENDS_PX.values(), strict=True):
        pen.text(text, box.right - PADDING_PX - end_px, box.top + down_px, ink, Align.RIGHT)
