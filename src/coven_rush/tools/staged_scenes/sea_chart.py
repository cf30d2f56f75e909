"""The scene `tour`: the sea chart of a player who has won two islands."""

from datetime import UTC, datetime

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import IslandProgress, Profile, Selection
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.screens.sea_chart_screen import SeaChartScreen
from coven_rush.tools.offscreen import offscreen_services
from coven_rush.ui.preferences import Preferences

STAGED_TIME = datetime(2027, 6, 21, 19, 30, tzinfo=UTC)
"""Fixed, so that tonight's party is the same in every picture."""
MID_TOUR = (
    IslandProgress(stars=3, best_score=14_250, encores_won=2),
    IslandProgress(stars=2, best_score=18_900),
)


def stage_tour(sprites: SpriteRegistry) -> SeaChartScreen:
    services = offscreen_services(sprites, Preferences(), touring_profile(MID_TOUR))
    return SeaChartScreen(services, utc_now=lambda: STAGED_TIME)


def touring_profile(progress: tuple[IslandProgress, ...]) -> Profile:
    """She has won the first islands so, with their prizes, and met all who live on them."""
    won = list(zip(tour_islands().values(), progress, strict=False))
    kinds = [kind for island, _ in won for kind in island.area_types]
    prizes = [
        prize for island, each in won for star in island.prizes[: each.stars] for prize in star
    ]
    charm = next((prize.name for prize in reversed(prizes) if prize.kind == "charm"), None)
    last, last_name = won[-1][0], list(tour_islands())[len(won) - 1]
    return Profile(
        guest_book={area_types()[kind].species.name: ("baby", "young") for kind in kinds},
        islands=dict(zip(tour_islands(), progress, strict=False)),
        prizes=tuple(prizes),
        selection=Selection("tour", last_name, plus_one=last.headliner, charm=charm),
    )
