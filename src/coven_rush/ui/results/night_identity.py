"""Which night the results are of: its name, and the code that would play it again."""

from typing import NamedTuple, Self

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import NightChoice, TourNight
from coven_rush.content.tour.night_codes import night_code
from coven_rush.content.tour.night_tuning import same_but_for_assists, shipped_kind
from coven_rush.content.ui.results import results_texts
from coven_rush.rules.state.game import Game
from coven_rush.ui.rich_text import display_name


class NightIdentity(NamedTuple):
    name: str
    """Empty for a free night that began with the player's own tuning."""
    code: str
    """Empty if the tuning was ever changed, since a code would then give another night."""

    @classmethod
    def of(cls, game: Game) -> Self:
        kind = shipped_kind(game.tour, game.first_tuning)
        name = _tour_night_name(game.tour) if game.tour else str(kind or "").capitalize()
        if kind is None or not same_but_for_assists(game.tuning, game.first_tuning):
            return cls(name, "")
        return cls(name, night_code(NightChoice(game.island.seed, kind)))


def _tour_night_name(tour: TourNight) -> str:
    # A save may come from a release with other islands.
    known = tour_islands().get(tour.island)
    island = known.title if known else display_name(tour.island).title()
    words = results_texts().night_names
    if tour.daily:
        return words["daily"].format(island=island, date=tour.daily)
    return words["encore"].format(island=island, encore=tour.encore) if tour.encore else island
