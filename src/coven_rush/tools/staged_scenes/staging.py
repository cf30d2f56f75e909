"""What the staged scenes share: how one is played, and ways to set one up."""

from math import cos, sin, tau
from typing import NamedTuple

from coven_rush.content.loading import suggest
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_credit import NightCredit
from coven_rush.content.tour.profile import Profile
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.input.controls_snapshot import Controls
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.intent import Intent
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step

POSSE = (("wolf", Level.ADULT), ("hare", Level.YOUNG), ("owl", Level.YOUNG))


class SceneSetup(NamedTuple):
    """The controls, warm-up and camera with which a staged scene is played."""

    controls: Controls = Controls()
    warm_up_s: float = 1.0
    """How long the scene is played before its first frame."""
    camera_at: tuple[float, float] | None = None
    throws_at: Creature | None = None
    shows_offer: bool = False
    """Whether it is of an offer of favours. No other scene is stopped and covered by one."""
    shows_results: bool = False
    profile: Profile | None = None
    credit: NightCredit = NightCredit()
    """What its results say that it has added to that profile."""


def preferred_area(game: Game, area_type: str) -> Area:
    """The first area of that type on the route or, if there is none, the first of any type."""
    areas = [game.island.areas[area] for area in game.island.route]
    return next((area for area in areas if area.type == area_type), areas[0])


def area_of_type(game: Game, area_type: str) -> Area:
    area = preferred_area(game, area_type)
    if area.type == area_type:
        return area
    if area_type in area_types():
        raise _not_on_island(game, area_type)
    hint = suggest(area_type, list(area_types()))
    raise UserError(f"There is no area called {area_type}. {hint}")


def area_of_species(game: Game, species: str) -> Area:
    """The first area on the route where that species lives."""
    for area in game.island.route:
        if game.island.areas[area].species == species:
            return game.island.areas[area]
    known = sorted({area_type.species.name for area_type in area_types().values()})
    if species in known:
        raise _not_on_island(game, species)
    raise UserError(f"There is no species called {species}. {suggest(species, known)}")


def islands_with(name: str) -> list[str]:
    """The islands that have an area type or a species. None do if a free night has it too."""
    kinds = {key: kind for key, kind in area_types().items() if name in (key, kind.species.name)}
    if not all(kind.tour_only for kind in kinds.values()):
        return []
    return [key for key, island in tour_islands().items() if kinds.keys() & set(island.area_types)]


def _not_on_island(game: Game, name: str) -> UserError:
    if islands := islands_with(name):
        return UserError(f"This island has no {name}. Use --island {islands[0]}.")
    advice = "Try another island." if game.tour else "Try another seed, or raise island.areas."
    return UserError(f"This island has no {name}. {advice}")


def add_friend(game: Game, wanted: str, level: Level, x: float, y: float) -> Creature:
    species = scene_setup.species_or_stand_in(game, wanted)
    return scene_setup.add_creature(game, species, level, x, y, State.HAPPY)


def put_witch(game: Game, x: float, y: float, *, aloft: bool = False) -> None:
    scene_setup.put_witch(game, game.witches[0], x, y, aloft)


def give_posse(game: Game, posse: tuple[tuple[str, Level], ...], witch_id: int = 0) -> None:
    witch = game.witches[witch_id]
    for index, (species, level) in enumerate(posse):
        angle = 0.6 + tau * index / len(posse)
        x, y = witch.x + 6.5 * cos(angle), witch.y - 6.5 * sin(angle)
        scene_setup.leash(game, witch, add_friend(game, species, level, x, y))


def land_waves(game: Game, waves: int) -> None:
    scene_setup.finish_boot(game)
    for _ in range(waves):
        scene_setup.land_wave(game)


def wait(game: Game, seconds: float) -> None:
    for _ in range(steps_in(seconds)):
        step(game, [Intent()])
