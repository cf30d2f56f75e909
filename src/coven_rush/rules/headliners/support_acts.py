"""Support acts: the headliners of earlier islands, who come to guard one soundsystem each."""

from typing import Final

from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.creatures.position_queries import unseen_spot
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import Area
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Dream, Legend, Mood

# Behind the soundsystem and to one side, where it hides neither the stack nor the fight.
POST_EAST_M: Final = -20.0
POST_NORTH_M: Final = 6.0


def support_act_of_wave(game: Game, wave: int) -> str | None:
    """The species that a wave brings to its first stone, if it brings one."""
    waves = game.tuning.headliners.support_waves
    return dict(zip(waves, game.fauna.support_acts, strict=False)).get(wave)


def call_support_act(game: Game, area: Area) -> None:
    """As a wave lands. It walks in from out of her sight."""
    species = support_act_of_wave(game, game.waves)
    if species is None:
        return
    start = unseen_spot(game, post_in(area))
    creature = add_creature(game, species, Level.LEGEND, start.x, start.y, State.HAPPY)
    creature.area = area.id
    creature.breed = game.happy_legends[species]
    creature.activity = Activity.LOOM
    legend = add_support_act(game, creature)
    legend.mood, legend.mood_began_at = Mood.HAPPY, game.steps
    game.emit_at(EventKind.SUPPORT_ACT_CAME, start.x, start.y, area.id, creature.id, species)


def add_support_act(game: Game, creature: Creature) -> Legend:
    """Its post stands for a bed. It has no circle, so its dream is never seen or granted."""
    post = post_in(game.island.areas[creature.area])
    legend = Legend(creature, post, 0.0, Dream(game.species[creature.breed.species], Level.BABY))
    game.support_acts.append(legend)
    return legend


def post_in(area: Area) -> Point:
    return Point(area.stone.x + POST_EAST_M, area.stone.y + POST_NORTH_M)
