"""Measures the rules alone: a step, a whole night, planning an island and taking a snapshot."""

from statistics import median_low

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.areas import area_types, free_area_types, species_by_type
from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.island.generation import plan_island
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step
from coven_rush.session.night_spec import NightSpec
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress, Stopwatch
from coven_rush.tools.bench.stress_battle import stage_battle, throwing_intent
from coven_rush.tools.simulation import Simulation

BATTLE_S = 20
ISLANDS = 20
SNAPSHOTS = 30


def time_step(seed: int, report: ReportProgress) -> BenchMetrics:
    game, stopwatch = stage_battle(seed), Stopwatch()
    samples = []
    for second in range(BATTLE_S):
        for _ in range(STEPS_PER_SECOND):
            intents = [throwing_intent(game)]
            with stopwatch.lap():
                step(game, intents)
        samples.append(_count_creatures(game))
        report((second + 1) / BATTLE_S)
    median_counts = {name: median_low(sample[name] for sample in samples) for name in samples[0]}
    return {"median_ms": stopwatch.median_ms, "p99_ms": stopwatch.p99_ms, **median_counts}


def time_night(seed: int, report: ReportProgress) -> BenchMetrics:
    simulation = Simulation(NightSpec(seed, load_tuning("rush")).new_game(), "skilled")
    stopwatch = Stopwatch()
    batches = simulation.run()
    while not simulation.finished:
        with stopwatch.lap():
            next(batches)
        report(simulation.fraction_done)
    game = simulation.game
    return {
        "total_s": stopwatch.total_s,
        "steps": game.steps,
        "waves": game.waves,
        "outcome": game.outcome.value,
        "faults": len(simulation.faults),
    }


def time_island(seed: int, report: ReportProgress) -> BenchMetrics:
    """Times several seeds, since some islands take many attempts to plan their route."""
    tuning, stopwatch = load_tuning(), Stopwatch()
    species = species_by_type(free_area_types(area_types()))
    for island in range(ISLANDS):
        with stopwatch.lap():
            plan_island(seed + island, tuning, species)
        report((island + 1) / ISLANDS)
    return {"median_ms": stopwatch.median_ms, "slowest_ms": stopwatch.slowest_ms}


def time_snapshot(seed: int, report: ReportProgress) -> BenchMetrics:
    game, stopwatch = stage_battle(seed), Stopwatch()
    for taken in range(SNAPSHOTS):
        step(game, [throwing_intent(game)])
        with stopwatch.lap():
            packed = snapshot(game)
        report((taken + 1) / SNAPSHOTS)
    return {
        "median_ms": stopwatch.median_ms,
        "creatures": len(game.creatures),
        "bytes": len(packed),
    }


def _count_creatures(game: Game) -> dict[str, int]:
    active = [creature for creature in game.creatures if creature.about]
    enraged = [creature for creature in active if creature.state is State.ENRAGED]
    return {
        "creatures": len(game.creatures),
        "awake": len(game.awake),
        "enraged": len(enraged),
        "sieges": len({creature.siege.id for creature in enraged if creature.siege}),
    }
