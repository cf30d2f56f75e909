"""The page that says what tonight's party is, and starts it."""

from collections.abc import Callable
from functools import partial

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night, today
from coven_rush.content.tour.house_rules import house_rules
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import NightChoice, TourNight
from coven_rush.ui.bedroom.night_chooser import NightChooser
from coven_rush.ui.bedroom.night_descriptions import duration_text
from coven_rush.ui.menus.page_stack import MenuPage, PageStack
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.theme import TEXT
from coven_rush.ui.widgets.button_rows import ButtonRow, HeadingRow
from coven_rush.ui.widgets.menu_row import PADDING_PX, TEXT_DOWN_PX, MenuRow, Rect

DAILY_TITLE = "Tonight's party"
DAILY_HELP = "One night a day, the same for everyone"


class FactRow(MenuRow):
    focusable = False

    def __init__(self, label: str, fact: str) -> None:
        super().__init__(label)
        self.fact = fact

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        named = f"{self.label}: {self.fact}"
        # On a narrow canvas there may be room only for the fact, which says more than its name.
        text = named if text_width(named) <= rect.width - 2 * PADDING_PX else self.fact
        painter.text(text, rect.left + PADDING_PX, rect.top + TEXT_DOWN_PX, TEXT, Align.LEFT)


def daily_page(
    pages: PageStack, chooser: NightChooser, play: Callable[[NightChoice], None]
) -> MenuPage:
    day = today()
    choice = daily_night(day)
    night = choice.kind
    assert isinstance(night, TourNight)
    island, length = tour_island(night.island).title, duration_text(chooser.tuning_of(night))
    rules = [house_rules()[name] for name in night.house_rules]
    best = chooser.profiles.profile.best_scores.get(day.isoformat())
    rows = [
        HeadingRow(f"{day.day} {day:%B}: {island}, {length}"),
        *_kit_rows(night),
        HeadingRow("House rules"),
        *(FactRow(rule.name, rule.says) for rule in rules),
        HeadingRow("No score yet" if best is None else f"Your best is {best:,}"),
        ButtonRow("Play", partial(play, choice), help=DAILY_HELP),
        ButtonRow("Back", pages.back, help="A new party starts at midnight, UTC"),
    ]
    return MenuPage(DAILY_TITLE, rows)


def _kit_rows(night: TourNight) -> list[FactRow]:
    plus_one, charm = night.kit.plus_one, night.kit.charm
    rows = [FactRow("Plus-one", display_name(plus_one).capitalize())] if plus_one else []
    return rows + ([FactRow(charms()[charm].name, charms()[charm].says)] if charm else [])
