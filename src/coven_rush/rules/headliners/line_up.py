"""Which headliner each wave wakes. The seed decides, so it can be named beforehand."""

from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.position_queries import in_sight, unseen_spot
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.moods import make_headliner
from coven_rush.rules.maths import direction
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.rules.state.soundsystem import Soundsystem


def headliner_of_wave(game: Game, wave: int) -> str | None:
    """The species of the legend that a wave wakes, if it wakes one."""
    waves = game.tuning.headliners.waves
    route_ended = (wave - 1) * len(game.witches) >= len(game.island.route)
    if wave not in waves or route_ended:
        return None
    present = [game.species[legend.creature.breed.species] for legend in game.legends.values()]
    line_up = [species for species in game.acts if species in present]
    if not line_up:
        return None
    random_stream(game.island.seed, "line-up").shuffle(line_up)
    return line_up[waves.index(wave) % len(line_up)]


def call_headliners(game: Game) -> None:
    """As a wave lands: wakes its own headliner, and names the next wave's."""
    species = headliner_of_wave(game, game.waves)
    if species is not None:
        wake_headliner(game, species, game.soundsystems[-1])
    coming = headliner_of_wave(game, game.waves + 1)
    if coming is not None:
        game.emit_at(EventKind.HEADLINER_NAMED, detail=coming)


def wake_headliner(game: Game, species: str, system: Soundsystem) -> Headliner | None:
    """None wakes if every legend of the species has had its turn."""
    legend = _choose_legend(game, species, system)
    if legend is None:
        return None
    headliner = Headliner(legend, game.acts[species], len(game.headliners), game.steps)
    headliner.siege = system
    game.headliners.append(headliner)
    make_headliner(game, legend)
    _skip_the_long_walk(game, legend, system)
    update_activation(game)
    creature = legend.creature
    game.emit_at(
        EventKind.HEADLINER_WOKE, creature.x, creature.y, system.area, creature.id, species
    )
    return headliner


def _choose_legend(game: Game, species: str, system: Soundsystem) -> Legend | None:
    """The nearest, but one that is her friend or in her sight only if there is no other."""
    taken = [headliner.legend for headliner in game.headliners]
    ranked: list[tuple[bool, bool, float, int]] = []
    for area, legend in game.legends.items():
        creature = legend.creature
        free = legend not in taken and legend.mood is not Mood.PARTYING
        if free and game.species[creature.breed.species] == species:
            watched = in_sight(game, creature.x, creature.y)
            ranked.append((legend.befriended, watched, system.gap_to(creature), area))
    return game.legends[min(ranked)[-1]] if ranked else None


def _skip_the_long_walk(game: Game, legend: Legend, system: Soundsystem) -> None:
    """Its bed may be across the island, and nobody is there to see it leave."""
    creature, march = legend.creature, game.tuning.headliners.march_m
    if in_sight(game, creature.x, creature.y) or system.gap_to(creature) <= march:
        return
    east, north = direction(creature.x - system.x, creature.y - system.y)
    start = unseen_spot(game, Point(system.x + east * march, system.y + north * march))
    creature.put_at(start.x, start.y)
