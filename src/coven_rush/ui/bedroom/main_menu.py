"""The bedroom's "Tonight" menu: saved nights, the seed, the pace, the settings and Quit."""

from enum import Enum, auto
from functools import partial

from coven_rush.content.ui.saved_night_summary import SavedNight
from coven_rush.content.world.seeds import random_seed
from coven_rush.ui.bedroom.pace_descriptions import PACES, TuningForPace, pace_help, pace_labels
from coven_rush.ui.bedroom.saved_nights import (
    SavedNightList,
    SavedNightsPage,
    describe_save,
    progress_text,
)
from coven_rush.ui.bedroom.seed_field import SeedField
from coven_rush.ui.menus.page_stack import PageStack
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.button_rows import ButtonRow, LinkRow
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.menu_row import MenuRow, ValueBinding
from coven_rush.ui.widgets.value_rows import ChoiceRow

CONTROL_FRACTION = 0.68


class BedroomExit(Enum):
    """How the player has chosen to leave the bedroom."""

    CAST = auto()
    CONTINUE = auto()
    QUIT = auto()


class NightOptions:
    def __init__(
        self,
        preferences: Preferences,
        seed: int,
        pace: str,
        saved: SavedNightList | None,
        tuning_of: TuningForPace,
    ) -> None:
        self.seed, self.pace = seed, pace
        self.exit: BedroomExit | None = None
        self.continued_night: SavedNight | None = None
        """The saved night that the player has chosen to continue."""
        self.pages = PageStack()
        self._preferences = preferences
        self.seed_field = SeedField(ValueBinding(lambda: self.seed, self._set_seed))
        self.seed_field.control_fraction = CONTROL_FRACTION
        chosen = ValueBinding(lambda: self.pace, self._set_pace)
        self._pace_helps = {pace: pace_help(tuning_of(pace)) for pace in PACES}
        self._paces = ChoiceRow("Pace", chosen, pace_labels(tuning_of), self._pace_helps[self.pace])
        self._paces.control_fraction = CONTROL_FRACTION
        self._base_rows: list[MenuRow] = [
            self.seed_field,
            ButtonRow(
                "Another island", lambda: self._set_seed(random_seed()), help="A random seed"
            ),
            self._paces,
            LinkRow("Settings", lambda: self.pages.open(settings_page(self.pages, preferences))),
            ButtonRow("Quit", partial(self._set_exit, BedroomExit.QUIT)),
        ]
        self._saved_page = saved and SavedNightsPage(
            self.pages, saved, self._continue, self._refresh
        )
        self.menu = Menu(self._rows())
        self.suggests_continue = bool(saved and saved.nights and saved.suggested)

    def _rows(self) -> list[MenuRow]:
        if not (self._saved_page and self._saved_page.nights):
            return self._base_rows
        latest = self._saved_page.nights[0]
        resume, progress = partial(self._continue, latest), partial(progress_text, latest)
        continue_button = ButtonRow("Continue", resume, progress, describe_save(latest))
        return [continue_button, self._saved_page.link, *self._base_rows]

    def _refresh(self) -> None:
        self.menu.set_rows(self._rows())

    def _continue(self, night: SavedNight) -> None:
        self.continued_night, self.exit = night, BedroomExit.CONTINUE

    def _set_seed(self, seed: int) -> None:
        self.seed = seed

    def _set_pace(self, pace: str) -> None:
        self.pace = pace
        self._paces.help = self._pace_helps[pace]
        self._preferences.set("pace", pace)

    def _set_exit(self, choice: BedroomExit) -> None:
        self.exit = choice
