"""How the rules' time and memory grow with ten times the areas, or the creatures in a fight."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import fmean

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.world.rules_content import current_content
from coven_rush.rules.clock import steps_in
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import Intent
from coven_rush.rules.step import step
from coven_rush.tools.balance.arena import Arena
from coven_rush.tools.bench.stopwatch import (
    BYTES_PER_MB,
    DECIMALS,
    MS_PER_S,
    BenchMetrics,
    ReportProgress,
    Stopwatch,
    heap_frozen,
)
from coven_rush.tools.bench.stress_battle import stage_battle, stage_melee, throwing_intent

SCALES = (1, 10)
ISLANDS = 8
FIGHTERS = 100
"""About twice as many as in the thickest siege of the staged battle."""
FIGHTS = 5
FIGHT_S = 5.0
"""Short enough that nine in ten are still fighting at the end."""


@heap_frozen()
def measure_area_scaling(seed: int, report: ReportProgress) -> BenchMetrics:
    areas, content = load_tuning().island.areas, current_content()
    sizes = [f"island.areas={areas * scale}" for scale in SCALES]
    tunings = [load_tuning(settings=[size]) for size in sizes]
    starts, steps = (Stopwatch(), Stopwatch()), (Stopwatch(), Stopwatch())
    # The sizes take turns, so that a slowdown of the machine affects both.
    for island in range(ISLANDS):
        for tuning, stopwatch in zip(tunings, starts, strict=True):
            with stopwatch.lap():
                new_game(seed + island, tuning, content)
        report((island + 1) / (ISLANDS + len(SCALES)))
    peaks = [_peak_mb(partial(new_game, seed, tuning, content)) for tuning in tunings]
    for size, stopwatch in zip(sizes, steps, strict=True):
        battle = stage_battle(seed, size)
        for _ in range(steps_in(FIGHT_S)):
            with stopwatch.lap():
                step(battle, [throwing_intent(battle)])
    report(1.0)
    return {
        "areas": areas,
        **_scaling_metrics("start", "ms", *map(_mean_ms, starts)),
        **_scaling_metrics("step", "ms", *map(_mean_ms, steps)),
        **_scaling_metrics("memory", "mb", *peaks),
    }


@heap_frozen()
def measure_fight_scaling(seed: int, report: ReportProgress) -> BenchMetrics:
    arena, steps = Arena(seed, load_tuning()), (Stopwatch(), Stopwatch())
    for fight in range(FIGHTS):
        for scale, stopwatch in zip(SCALES, steps, strict=True):
            arena.reset()
            _fight(arena, FIGHTERS * scale, stopwatch)
        report((fight + 1) / (FIGHTS + 1))
    peaks = []
    for scale in SCALES:
        arena.reset()
        peaks.append(_peak_mb(partial(_fight, arena, FIGHTERS * scale, Stopwatch())))
    report(1.0)
    return {
        "fighters": FIGHTERS,
        **_scaling_metrics("step", "ms", *map(_mean_ms, steps)),
        **_scaling_metrics("memory", "mb", *peaks),
    }


def _fight(arena: Arena, fighters: int, stopwatch: Stopwatch) -> None:
    stage_melee(arena, fighters)
    intents = [Intent()]
    for _ in range(steps_in(FIGHT_S)):
        with stopwatch.lap():
            step(arena.game, intents)


def _mean_ms(stopwatch: Stopwatch) -> float:
    """A median would leave out the passes that run only once in so many steps."""
    return fmean(stopwatch.laps_s) * MS_PER_S


def _peak_mb(work: Callable[[], object]) -> float:
    """Tracing is slow, so this is never the run that is timed."""
    tracemalloc.start()
    try:
        work()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return peak / BYTES_PER_MB


def _scaling_metrics(name: str, unit: str, usual: float, tenfold: float) -> BenchMetrics:
    return {
        f"{name}_{unit}": round(usual, DECIMALS),
        f"{name}_x10_{unit}": round(tenfold, DECIMALS),
        f"{name}_ratio": round(tenfold / usual, 2),
    }
