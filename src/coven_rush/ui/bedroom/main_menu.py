"""The bedroom's "Tonight" menu: saved nights, the choice of night, her prizes and the settings."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from coven_rush.content.tour.ending import has_earned_ending
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import NightChoice
from coven_rush.content.tour.night_tally import Mode
from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.world.seeds import random_seed
from coven_rush.input.controls_snapshot import Clipboard, Controls
from coven_rush.ui.bedroom.daily_page import DAILY_HELP, DAILY_TITLE, daily_page
from coven_rush.ui.bedroom.mode_tabs import ModeTabs
from coven_rush.ui.bedroom.next_prizes_row import NextPrizesRow
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.bedroom.night_clipboard import copy_night, paste_night
from coven_rush.ui.bedroom.night_code_page import NightCodePage
from coven_rush.ui.bedroom.night_descriptions import pace_help
from coven_rush.ui.bedroom.saved_nights import SavedNightList, SavedNightsPage, continue_row
from coven_rush.ui.bedroom.seed_field import SeedField
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.button_rows import ButtonRow, LinkRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import MenuRow, ValueBinding


class BedroomExit(Enum):
    """How the player has chosen to leave the bedroom."""

    CAST = auto()
    CONTINUE = auto()
    QUIT = auto()


class BedroomLink(Enum):
    """A screen that opens over the bedroom. Each value is its label."""

    SEA_CHART = "Sea chart"
    GUEST_BOOK = "Guest book"
    PRIZES = "Prizes"
    LAST_DAWN = "The last dawn"


TOUR_HELP = "short nights, island by island, with prizes"
LINK_HELP = {
    BedroomLink.SEA_CHART: "Choose an island, a plus-one and a charm",
    BedroomLink.GUEST_BOOK: "Every animal that you have won over",
    BedroomLink.LAST_DAWN: "Watch the Tour's ending again",
}


class NightOptions:
    def __init__(
        self, preferences: Preferences, chooser: NightChooser, saved: SavedNightList | None
    ) -> None:
        self.chooser = chooser
        self.exit: BedroomExit | None = None
        self.continued_night: SavedNight | None = None
        """The saved night that the player has chosen to continue."""
        self.link: BedroomLink | None = None
        """The screen that the player has asked for, until it is opened."""
        self.wants_cast = False
        """Whether the chosen night is to start as soon as the scroll has opened."""
        self.wants_scroll_focus = False
        """Set when a night has been pasted or entered, so that confirm then casts it."""
        self.message = ""
        """The result of a copy, a paste or a code, shown until the player does something else."""
        self.pages = PageStack()
        self.tabs = ModeTabs(
            ValueBinding(lambda: chooser.mode, chooser.set_mode), self._describe_mode
        )
        self.prizes = NextPrizesRow(
            chooser.profiles.profile, partial(self.follow, BedroomLink.PRIZES)
        )
        self._tour_rows: list[MenuRow] = [
            self._link_row(BedroomLink.SEA_CHART, self._island_text),
            LinkRow(DAILY_TITLE, self._open_daily_page, help=DAILY_HELP),
        ]
        if has_earned_ending(chooser.profiles.profile):
            self._tour_rows.append(self._link_row(BedroomLink.LAST_DAWN))
        self._seed_rows: list[MenuRow] = [
            SeedField(ValueBinding(lambda: chooser.choice.seed, chooser.set_seed)),
            ButtonRow(
                "Another island", lambda: chooser.set_seed(random_seed()), help="A random seed"
            ),
        ]
        self._last_rows: list[MenuRow] = [
            self._link_row(BedroomLink.GUEST_BOOK),
            self.prizes,
            LinkRow(
                "Night code", self._open_code_page, help="Share this night, or play a friend's"
            ),
            LinkRow("Settings", lambda: self.pages.open(settings_page(self.pages, preferences))),
            ButtonRow("Quit", partial(self._set_exit, BedroomExit.QUIT)),
        ]
        self._saved_page = saved and SavedNightsPage(
            self.pages, saved, self._continue, self._list_saves
        )
        self._list_saves()
        self._listed_mode = chooser.mode
        self.menu = Menu(self._rows())
        self.suggests_continue = bool(saved and saved.nights and saved.suggested)

    def update(self) -> None:
        """Fits the rows to the chosen night, which need not have been chosen in this menu."""
        if self.chooser.mode != self._listed_mode:
            self._listed_mode = self.chooser.mode
            self.tabs.explain_chosen()
        self.menu.set_rows(self._rows())

    def handle_pages(self, controls: Controls, canvas_size: tuple[int, int]) -> bool:
        """Returns whether the input did something, so that a tick can sound."""
        page = self.pages.top
        handler = page if isinstance(page, NightCodePage) else self.pages
        return handler.handle_input(controls, canvas_size)

    def follow(self, link: BedroomLink) -> None:
        self.link = link

    def play(self, choice: NightChoice) -> None:
        self.pages.close()
        self.chooser.choice, self.wants_cast = choice, True

    def copy(self, clipboard: Clipboard) -> None:
        self.message = copy_night(self.chooser.choice, clipboard)

    def paste(self, clipboard: Clipboard) -> None:
        before = self.chooser.choice
        self.message = paste_night(self.chooser, clipboard)
        self.wants_scroll_focus = self.chooser.choice is not before

    def _rows(self) -> list[MenuRow]:
        of_mode = self._tour_rows if self.chooser.choice.tour else self._seed_rows
        return [*self._save_rows, self.tabs, *of_mode, *self._last_rows]

    def _list_saves(self) -> None:
        page = self._saved_page
        self._save_rows: list[MenuRow] = []
        if page and page.nights:
            self._save_rows = [continue_row(page.nights[0], self._continue), page.link]

    def _link_row(self, link: BedroomLink, value_text: Callable[[], str] = str) -> LinkRow:
        return LinkRow(link.value, partial(self.follow, link), value_text, LINK_HELP[link])

    def _describe_mode(self, mode: Mode) -> str:
        return TOUR_HELP if mode == "tour" else pace_help(self.chooser.tuning_of(mode))

    def _island_text(self) -> str:
        tour = self.chooser.choice.tour
        return tour_island(tour.island).title if tour else ""

    def _open_daily_page(self) -> None:
        self.pages.open(daily_page(self.pages, self.chooser, self.play))

    def _open_code_page(self) -> None:
        self.pages.open(NightCodePage(self.pages, self.chooser, self._announce_code))

    def _announce_code(self, message: str) -> None:
        self.message, self.wants_scroll_focus = message, True

    def _continue(self, night: SavedNight) -> None:
        self.continued_night, self.exit = night, BedroomExit.CONTINUE

    def _set_exit(self, choice: BedroomExit) -> None:
        self.exit = choice
