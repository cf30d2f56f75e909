"""The scene `ending`: the finale of a player who has won every island and met every species."""

from contextlib import closing

from msgspec import structs

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.profile import IslandProgress, Profile
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls
from coven_rush.screens.ending_screen import EndingScreen
from coven_rush.session.fixed_timestep import MAX_FRAME_S
from coven_rush.tools.offscreen import offscreen_services
from coven_rush.tools.staged_scenes.sea_chart import touring_profile
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport.fit(1920, 1080)
HIGHEST_LEVELS = ("adult", "young", "adult", "young", "baby")
"""The species take these in turn."""
FINALE_SHOWN = 0.72


def stage_ending(sprites: SpriteRegistry) -> EndingScreen:
    screen = loaded_ending(sprites, finished_profile())
    play_until(screen, None, FINALE_SHOWN)
    return screen


def finished_profile() -> Profile:
    progress = tuple(IslandProgress(stars=3 - index % 2) for index in range(len(tour_islands())))
    book = {
        kind.species.name: LEVELS[: LEVELS.index(HIGHEST_LEVELS[index % len(HIGHEST_LEVELS)]) + 1]
        for index, kind in enumerate(area_types().values())
    }
    return structs.replace(touring_profile(progress), guest_book=book)


def loaded_ending(sprites: SpriteRegistry, profile: Profile) -> EndingScreen:
    """As its medley begins."""
    screen = EndingScreen(offscreen_services(sprites, Preferences(), profile))
    with closing(AssetLoader(sprites)) as loader:
        while screen.loading:
            loader.load_blocking(screen.wanted_sheets())
            screen.update(0.0, Controls(), VIEWPORT)
    return screen


def play_until(screen: EndingScreen, island: str | None, progress: float) -> None:
    """So far through an island's turn, or with None the finale."""
    while not (screen.place and screen.place.island == island and screen.place.progress > progress):
        screen.update(MAX_FRAME_S, Controls(), VIEWPORT)
