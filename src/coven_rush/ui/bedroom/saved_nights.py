"""The page that lists the saved nights, where each can be continued or deleted."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.hud.clock import format_time
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import HIGHLIGHT, MUTED, TEXT
from coven_rush.ui.widgets.button_rows import ButtonRow, HeadingRow, LinkRow
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect

TITLE = "Saved nights"
MAX_DIGITS = 7
COLUMN_ENDS_PX = {"Reached": 108, "Saved": 0}
"""Where each column ends, from a row's right edge. The island has the rest."""


class SavedNightList(NamedTuple):
    """The player's saved nights, as the bedroom is given them."""

    nights: Sequence[SavedNight]
    """The nights that can be continued, newest first."""
    delete: Callable[[SavedNight], bool]
    """Deletes a night's files, and returns whether it could."""
    suggested: bool = True
    """Whether the focus starts on *Continue*, and not on a new night."""


def progress_text(night: SavedNight) -> str:
    reached = f"wave {night.waves}" if night.waves else "before wave 1"
    return f"{reached} · {format_time(night.seconds)}"


def describe_save(night: SavedNight) -> str:
    return f"{_island_text(night)}, saved {night.date}"


def continue_row(night: SavedNight, resume: Callable[[SavedNight], None]) -> ButtonRow:
    """The menu has no room for both an island's name and how far the night has got."""
    action = partial(resume, night)
    if night.island is None:
        return ButtonRow("Continue", action, partial(progress_text, night), describe_save(night))
    help = f"{progress_text(night).capitalize()}, saved {night.date}"
    return ButtonRow("Continue", action, partial(_island_text, night), help)


def _island_text(night: SavedNight) -> str:
    """The longest seeds would not fit a small canvas, so their middle digits are left out."""
    if night.island is not None:
        island = tour_islands().get(night.island)
        return island.title if island else "Unknown island"
    digits = str(night.seed)
    return f"Seed {digits}" if len(digits) <= MAX_DIGITS else f"Seed {digits[:3]}…{digits[-3:]}"


class ColumnHeadings(MenuRow):
    focusable = False

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        _draw_columns(painter, rect, self.text_down_px, [self.label, *COLUMN_ENDS_PX], HIGHLIGHT)


class NightRow(ButtonRow):
    def __init__(self, night: SavedNight, action: Callable[[], None]) -> None:
        super().__init__(_island_text(night), action, help="Continue this night, or delete it")
        self._cells = [self.label, f"wave {night.waves}", night.date]

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        _draw_columns(painter, rect, self.text_down_px, self._cells, TEXT if focused else MUTED)


class SavedNightsPage:
    def __init__(
        self,
        pages: PageStack,
        saves: SavedNightList,
        resume: Callable[[SavedNight], None],
        on_delete: Callable[[], None],
    ) -> None:
        self.nights = list(saves.nights)
        self.link = LinkRow(TITLE, self.open, help="Continue any night, or delete one")
        self._pages, self._delete_files = pages, saves.delete
        self._resume, self._on_delete = resume, on_delete

    def open(self) -> None:
        rows = [NightRow(night, partial(self._open_night, night)) for night in self.nights]
        self._pages.open(MenuPage(TITLE, [ColumnHeadings("Island"), *rows, self._back_row()]))

    def _back_row(self) -> ButtonRow:
        return ButtonRow("Back", self._pages.back)

    def _open_night(self, night: SavedNight) -> None:
        summary = describe_save(night)
        # *No* lies where *Delete* was, so that a double click deletes nothing.
        answers = [
            HeadingRow(progress_text(night).capitalize()),
            ButtonRow("No, keep it", self._pages.back, help=summary),
            ButtonRow("Delete it", partial(self._delete, night), help="This cannot be undone"),
        ]
        question = MenuPage("Delete this night?", answers, festive=False)
        rows = [
            ButtonRow(
                "Continue", partial(self._continue, night), partial(progress_text, night), summary
            ),
            ButtonRow("Delete", partial(self._pages.open, question), help=summary),
            self._back_row(),
        ]
        self._pages.open(MenuPage("Saved night", rows))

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
        rows, index = list(menu.rows), menu.rows.index(menu.focus)
        del rows[index]
        menu.focus = rows[index]
        menu.set_rows(rows)
        if not self.nights:
            self._pages.close()


def _draw_columns(
    painter: Painter, rect: Rect, down_px: int, cells: Sequence[str], colour: Rgb
) -> None:
    island, *others = cells
    painter.text(island, rect.left + PADDING_PX, rect.top + down_px, colour, Align.LEFT)
    for text, end_px in zip(others, COLUMN_ENDS_PX.values(), strict=True):
        painter.text(
            text, rect.right - PADDING_PX - end_px, rect.top + down_px, colour, Align.RIGHT
        )
