"""New nights of the Tour."""

from functools import cache

from support.game_comparison import restored_twin

from coven_rush.content.tour.night_choice import NightChoice, newcomers_kit, tour_night
from coven_rush.session.night_spec import NightSpec


def tour_game(island, seed=1, encore=0, kit=None, witches=1):
    night = tour_night(island, kit or newcomers_kit(island), encore)
    return NightSpec.of(NightChoice(seed, night), witches=witches).new_game()


@cache
def _planned_game(island):
    return tour_game(island)


def quick_tour_game(island):
    """As `tour_game(island)`, on an island that is planned only once."""
    return restored_twin(_planned_game(island))
