"""Who lives in each area at first, and who is born as the night goes on."""

from typing import Final

from coven_rush.rules.creatures.position_queries import unseen_spot
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.island.geometry import Point, step_from
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.dreams import dream_in
from coven_rush.rules.maths import TAU
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend

NEAREST_BIRTH_FRACTION: Final = 0.3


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
            _add_native(game, area, level, _birthplace(game, area))


def grow(game: Game) -> None:
    """After a wave, the areas that are still wild gain creatures, out of sight."""
    rate = game.tuning.growth.creatures_per_wave
    levels = [Level[name.upper()] for name in game.tuning.growth.newborn_levels]
    for id in game.island.route[len(game.soundsystems) :]:
        area = game.island.areas[id]
        # Half of the areas have a head start, so that the island grows a little at every wave.
        head_start = 0.5 * (id % 2)
        owed = int(rate * game.waves + head_start) - int(rate * (game.waves - 1) + head_start)
        for _ in range(owed):
            level = game.growth_rng.pick(levels)
            birthplace = _birthplace(game, area)
            creature = _add_native(game, area, level, unseen_spot(game, birthplace))
            if creature.distance_to(birthplace.x, birthplace.y) > 0.0:
                set_off(game, creature, Activity.HASTEN, birthplace)


def _birthplace(game: Game, area: Area) -> Point:
    rng = game.growth_rng
    reach = game.tuning.roaming.range_m * rng.between(NEAREST_BIRTH_FRACTION, 1.0)
    return step_from(area.stone, rng.between(0.0, TAU), reach)


def _add_native(game: Game, area: Area, level: Level, spot: Point) -> Creature:
    creature = add_creature(game, area.species, level, spot.x, spot.y)
    creature.area = area.id
    return creature
