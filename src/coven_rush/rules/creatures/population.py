"""Who lives in each area at first, and who is born as the night goes on."""

from typing import Final

from coven_rush.rules.creatures.position_queries import unseen_spot
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.dreams import dream_in
from coven_rush.rules.maths import TAU
from coven_rush.rules.random_streams import RandomStream
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend

NEAREST_BIRTH_FRACTION: Final = 0.3


class Birth:
    def __init__(self, area: Area, level: Level, place: Point, wave: int) -> None:
        self.area = area
        self.level = level
        self.place = place
        self.wave = wave  # The one that it is born after.


def add_creature(
    game: Game, species: str, level: Level, x: float, y: float, state: State = State.WILD
) -> Creature:
    """A native of the area that it stands in. To have one leashed, add it happy and leash it."""
    breed = game.breed(species, level)
    creature = Creature(len(game.creatures), breed, state, game.island.area_at(x, y), x, y)
    game.creatures.append(creature)
    # Until the next activation pass says otherwise.
    game.awake.append(creature)
    game.wary.append(creature)
    return creature


def add_legend(game: Game, area: Area) -> Legend:
    creature = add_creature(game, area.species, Level.LEGEND, area.clearing.x, area.clearing.y)
    legend = Legend(creature, area.clearing, area.clearing_radius, dream_in(game, area))
    game.legends[area.id] = legend
    return legend


def populate(game: Game) -> None:
    growth = game.tuning.growth
    for area in game.island.areas[1:]:
        add_legend(game, area)
        for level in [Level.BABY] * growth.first_babies + [Level.YOUNG] * growth.first_young:
            _add_native(game, area, level, _birthplace(game, game.growth_rng, area))


def grow(game: Game) -> None:
    """After a wave, the areas that are still wild gain creatures, out of sight."""
    for birth in _draw_births(game, game.growth_rng, game.waves, len(game.soundsystems)):
        place = birth.place
        creature = _add_native(game, birth.area, birth.level, unseen_spot(game, place))
        if creature.distance_to(place.x, place.y) > 0.0:
            set_off(game, creature, Activity.HASTEN, place)


def foresee_births(game: Game, waves: int) -> list[Birth]:
    """Who will be born after each of the next so many waves. A copy of the dice tells."""
    rng = RandomStream(game.growth_rng.state)
    births: list[Birth] = []
    for later in range(1, waves + 1):
        taken = len(game.soundsystems) + later * len(game.witches)
        births += _draw_births(game, rng, game.waves + later, taken)
    return births


def _draw_births(game: Game, rng: RandomStream, wave: int, taken: int) -> list[Birth]:
    """`taken` is how many of the route's areas the party has by then."""
    rate = game.tuning.growth.creatures_per_wave
    levels = [Level[name.upper()] for name in game.tuning.growth.newborn_levels]
    births: list[Birth] = []
    for id in game.island.route[taken:]:
        area = game.island.areas[id]
        # Half of the areas have a head start, so that the island grows a little at every wave.
        head_start = 0.5 * (id % 2)
        for _ in range(int(rate * wave + head_start) - int(rate * (wave - 1) + head_start)):
            births.append(Birth(area, rng.pick(levels), _birthplace(game, rng, area), wave))
    return births


def _birthplace(game: Game, rng: RandomStream, area: Area) -> Point:
    reach = game.tuning.roaming.range_m * rng.between(NEAREST_BIRTH_FRACTION, 1.0)
    return step_from(area.stone, rng.between(0.0, TAU), reach)


def _add_native(game: Game, area: Area, level: Level, spot: Point) -> Creature:
    creature = add_creature(game, area.species, level, spot.x, spot.y)
    creature.area = area.id
    return creature
