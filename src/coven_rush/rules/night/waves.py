"""A wave turns the next runestone into a soundsystem, and the locals take it well or badly."""

from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.creatures.population import grow
from coven_rush.rules.creatures.roaming import stroll
from coven_rush.rules.creatures.wild_foraging import grow_on_berries
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.line_up import call_headliners
from coven_rush.rules.headliners.support_acts import call_support_act
from coven_rush.rules.night.forecast import Forecast, forecast_stones
from coven_rush.rules.night.gatecrashers import draw_gatecrashers
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem


def next_areas(game: Game) -> list[int]:
    """The areas that the next wave takes: one for each witch, while the route lasts."""
    taken = len(game.soundsystems)
    return game.island.route[taken : taken + len(game.witches)]


def land_wave(game: Game) -> None:
    areas = next_areas(game)
    forecasts = forecast_stones(game, len(areas), 0.0)
    game.waves += 1
    for forecast in forecasts:
        _partify(game, forecast)
    draw_gatecrashers(game, game.waves, areas)
    call_headliners(game)
    if areas:
        call_support_act(game, game.island.areas[areas[0]])
    grow(game)
    update_activation(game)


def add_soundsystem(game: Game, area: int) -> Soundsystem:
    tuning = game.tuning.soundsystems
    stone = game.island.areas[area].stone
    id = len(game.island.ring) + len(game.soundsystems)
    system = Soundsystem(id, area, stone.x, stone.y, tuning.radius_m, tuning.health, game.steps)
    game.soundsystems.append(system)
    return system


def _partify(game: Game, forecast: Forecast) -> None:
    area = forecast.area
    system = add_soundsystem(game, area)
    game.emit(EventKind.WAVE, system)
    game.emit_at(EventKind.FORECAST, system.x, system.y, area, system.id, forecast.verdict.value)
    for creature in game.creatures:
        if creature.area == area and creature.level is not Level.LEGEND:
            _hear_the_party(game, creature, system)


def _hear_the_party(game: Game, creature: Creature, system: Soundsystem) -> None:
    if creature.dazed:
        run_off(game, creature, system)
    if not creature.about:
        return
    if creature.state is State.WILD:
        grow_on_berries(game, creature)
        creature.meter = 0.0
        creature.state = State.HAPPY if creature.level is Level.BABY else State.ENRAGED
        if creature.state is State.ENRAGED:
            creature.siege = creature.target = system
            creature.activity = Activity.CHASE
    if creature.state is State.HAPPY and creature.target is None:
        stroll(game, creature, Activity.HASTEN)
