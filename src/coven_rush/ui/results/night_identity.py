"""Which night the results are of: its name, and the code that would play it again."""

from typing import NamedTuple, Self

from coven_rush.content.tour.islands import tour_island
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tour.night_tuning import shipped_kind
from coven_rush.content.ui.results import results_texts
from coven_rush.rules.state.game import Game
from coven_rush.ui.night_brief import code_to_play_again


class NightIdentity(NamedTuple):
    name: str
    """Empty for a free night that began with the player's own tuning."""
    code: str

    @classmethod
    def of(cls, game: Game) -> Self:
        kind = shipped_kind(game.tour, game.first_tuning)
        name = _tour_night_name(game.tour) if game.tour else str(kind or "").capitalize()
        return cls(name, code_to_play_again(game))


def _tour_night_name(tour: TourNight) -> str:
    island, words = tour_island(tour.island).title, results_texts().night_names
    if tour.daily:
        return words["daily"].format(island=island, date=tour.daily)
    return words["encore"].format(island=island, encore=tour.encore) if tour.encore else island
