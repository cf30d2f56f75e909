"""Tonight's choices: the seed, the pace, and the ways out of the bedroom."""

import secrets
from enum import Enum, auto
from functools import partial

from coven_rush.ui.menus.pages import Pages
from coven_rush.ui.menus.settings import settings_page
from coven_rush.ui.pen import Pen
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.widgets.buttons import Push
from coven_rush.ui.widgets.dials import Choice, Figure
from coven_rush.ui.widgets.menu import Menu
from coven_rush.ui.widgets.row import Bound, Box, Row

FRESH_SEEDS = 1_000_000
"""Short enough to read off the screen and pass to a friend."""
LARGEST_TYPED_SEED = 9_999_999_999
LONG_SEED_PX = 90
PACES = {"classic": "classic", "rush": "rush"}


class Errand(Enum):
    """What she leaves her bedroom for."""

    CAST = auto()
    CONTINUE = auto()
    QUIT = auto()


def fresh_seed() -> int:
    return secrets.randbelow(FRESH_SEEDS)


class Tonight:
    def __init__(self, preferences: Preferences, seed: int, pace: str, saved: str | None) -> None:
        self.seed, self.pace = seed, pace
        self.has_a_save = saved is not None
        self.errand: Errand | None = None
        self.pages = Pages()
        self._preferences = preferences
        rows: list[Row] = [
            _Seed(Bound(lambda: self.seed, self._set_seed), max(seed, LARGEST_TYPED_SEED)),
            Push("Another island", lambda: self._set_seed(fresh_seed()), help="A random seed"),
            Choice(
                "Pace",
                Bound(lambda: self.pace, self._set_pace),
                PACES,
                "A wave every 5 minutes; in rush, every minute",
            ),
            Push("Settings", lambda: self.pages.open(settings_page(self.pages, preferences))),
            Push("Quit", partial(self._leave, Errand.QUIT)),
        ]
        if saved:
            resume = partial(self._leave, Errand.CONTINUE)
            rows.insert(0, Push("Continue", resume, lambda: saved, "Takes up the saved night"))
        self.menu = Menu(rows)

    def _set_seed(self, seed: int) -> None:
        self.seed = seed

    def _set_pace(self, pace: str) -> None:
        self.pace = pace
        self._preferences.change("pace", pace)

    def _leave(self, errand: Errand) -> None:
        self.errand = errand


class _Seed(Figure):
    def __init__(self, value: Bound[int], most: int) -> None:
        super().__init__("", value, most, "Type a number: each is an island of its own")
        self._caption = Row("Seed")
        # One from the command line can be too long for half a row.
        self._spare_px = 0 if most == LARGEST_TYPED_SEED else LONG_SEED_PX

    def click(self, box: Box, x: float, y: float) -> None:
        super().click(self._widened(box), x, y)

    def draw(self, pen: Pen, box: Box, *, focused: bool) -> None:
        self._caption.draw(pen, box, focused=focused)
        super().draw(pen, self._widened(box), focused=focused)

    def _widened(self, box: Box) -> Box:
        return Box(box.left - self._spare_px, box.top, box.width + self._spare_px, box.height)
