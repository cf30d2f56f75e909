"""Every staged scene, by its name. A new one needs a row in `SCENES`."""

from collections.abc import Callable
from typing import NamedTuple

from coven_rush.content.loading import suggest
from coven_rush.content.tour.islands import tour_island
from coven_rush.content.user_error import UserError
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.game import Game
from coven_rush.screens.screen import Screen
from coven_rush.tools.staged_scenes import (
    busiest_build,
    ending,
    favours,
    fights,
    forecast,
    guest_book,
    headliners,
    night,
    results,
    sea_chart,
)
from coven_rush.tools.staged_scenes.staging import SceneSetup, islands_with

BEDROOM = "bedroom"
SCREEN_SCENES: dict[str, Callable[[SpriteRegistry], Screen]] = {
    "tour": sea_chart.stage_tour,
    "guest-book": guest_book.stage_guest_book,
    "ending": ending.stage_ending,
}
"""The screens that open from the bedroom, which need no night."""


class StagedScene(NamedTuple):
    stage: Callable[..., SceneSetup]
    """Takes the game and, if the scene's name has a colon, what follows that."""
    pace: str = "classic"
    """The rules that it is played by, unless others are asked for."""


SCENES = {
    "decks": StagedScene(night.stage_decks),
    "boot": StagedScene(night.stage_boot),
    "home": StagedScene(night.stage_home),
    "fight": StagedScene(night.stage_fight),
    "siege": StagedScene(night.stage_siege),
    "legend": StagedScene(night.stage_legend),
    "angry-legend": StagedScene(night.stage_angry_legend),
    "load": StagedScene(night.stage_load),
    "late": StagedScene(night.stage_late),
    "map": StagedScene(night.stage_map),
    "forecast": StagedScene(forecast.stage_forecast, "rush"),
    "afterparty": StagedScene(night.stage_afterparty),
    "dawn": StagedScene(night.stage_dawn),
    "results": StagedScene(results.stage_results, "rush"),
    "drop": StagedScene(fights.stage_drop, "rush"),
    "fight:SPECIES": StagedScene(fights.stage_duel, "rush"),
    "favours": StagedScene(favours.stage_favours, "rush"),
    "busiest-build": StagedScene(busiest_build.stage_busiest_build, "rush"),
    "headliner:SPECIES": StagedScene(headliners.stage_headliner, "rush"),
    "ground:AREA": StagedScene(night.stage_ground),
    "treetops:AREA": StagedScene(night.stage_treetops),
}
PLAIN_SCENES = [name for name in SCENES if ":" not in name]
"""Those that take no argument."""


def stage_scene(game: Game, scene: str) -> SceneSetup:
    arguments = scene.split(":", 1)[1:]
    return _find(scene).stage(game, *arguments)


def scene_pace(scene: str) -> str:
    return "classic" if scene in (BEDROOM, *SCREEN_SCENES) else _find(scene).pace


def scene_island(scene: str) -> str | None:
    """The first island that can hold a scene, if it is of something that only the Tour has."""
    kind, _, subject = scene.partition(":")
    islands = islands_with(subject)
    if kind == "headliner":
        islands = [name for name in islands if tour_island(name).headliner == subject] or islands
    return islands[0] if islands else None


def _find(scene: str) -> StagedScene:
    for name, staged in SCENES.items():
        if name.partition(":")[:2] == scene.partition(":")[:2]:
            return staged
    names = [BEDROOM, *SCREEN_SCENES, *SCENES]
    raise UserError(f"There is no scene called {scene}. {suggest(scene, names)}")
