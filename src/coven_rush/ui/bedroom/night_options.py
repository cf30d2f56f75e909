"""Tonight's choices: the seed, the pace, and the ways out of the bedroom."""

from enum import Enum, auto
from functools import partial

from coven_rush.content.ui.saved_nights import SavedNight
from coven_rush.content.world.seeds import fresh_seed
from coven_rush.ui.bedroom.pace_descriptions import TuningOf, pace_help, pace_labels
from coven_rush.ui.bedroom.saved_nights import SavedNightsPage, Saves, description, progress_text
from coven_rush.ui.bedroom.seed_field import SeedField
from coven_rush.ui.menus.page_stack import Pages
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Link, Push
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import Bound, Row
from coven_rush.ui.widgets.value_rows import Choice

CONTROL_SHARE = 0.68


class Errand(Enum):
    """What she leaves her bedroom for."""

    CAST = auto()
    CONTINUE = auto()
    QUIT = auto()


class Tonight:
    def __init__(
        self,
        preferences: Preferences,
        seed: int,
        pace: str,
        saved: Saves | None,
        tuning_of: TuningOf,
    ) -> None:
        self.seed, self.pace = seed, pace
        self.errand: Errand | None = None
        self.continued: SavedNight | None = None
        """The night that she has chosen to continue."""
        self.pages = Pages()
        self._preferences = preferences
        self.seed_field = SeedField(Bound(lambda: self.seed, self._set_seed))
        self.seed_field.control_share = CONTROL_SHARE
        chosen = Bound(lambda: self.pace, self._set_pace)
        paces = Choice("Pace", chosen, pace_labels(tuning_of), pace_help(tuning_of))
        paces.control_share = CONTROL_SHARE
        self._usual_rows: list[Row] = [
            self.seed_field,
            Push("Another island", lambda: self._set_seed(fresh_seed()), help="A random seed"),
            paces,
            Link("Settings", lambda: self.pages.open(settings_page(self.pages, preferences))),
            Push("Quit", partial(self._leave, Errand.QUIT)),
        ]
        self._saved = saved and SavedNightsPage(self.pages, saved, self._continue, self._refresh)
        self.menu = Menu(self._rows())
        self.suggests_continue = bool(saved and saved.nights and saved.suggested)

    def _rows(self) -> list[Row]:
        if not (self._saved and self._saved.nights):
            return self._usual_rows
        latest = self._saved.nights[0]
        resume, progress = partial(self._continue, latest), partial(progress_text, latest)
        resumes = Push("Continue", resume, progress, description(latest))
        return [resumes, self._saved.link, *self._usual_rows]

    def _refresh(self) -> None:
        self.menu.show(self._rows())

    def _continue(self, night: SavedNight) -> None:
        self.continued, self.errand = night, Errand.CONTINUE

    def _set_seed(self, seed: int) -> None:
        self.seed = seed

    def _set_pace(self, pace: str) -> None:
        self.pace = pace
        self._preferences.change("pace", pace)

    def _leave(self, errand: Errand) -> None:
        self.errand = errand
