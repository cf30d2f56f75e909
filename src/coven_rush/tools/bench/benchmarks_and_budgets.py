"""The benchmarks by name, each with its budget on two 2 GHz cores and no graphics card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from coven_rush.rules.is_compiled import is_compiled
from coven_rush.tools.bench import (
    bake_times,
    flight_frame_times,
    frame_times,
    launch_times,
    memory_use,
    music_speed,
    rig_times,
    rules_times,
    scaling,
    screen_frame_times,
)
from coven_rush.tools.bench.stopwatch import BenchMetrics, ReportProgress


class BenchResult(TypedDict):
    """One benchmark's metrics and budgets. The keys are public JSON keys."""

    measured: BenchMetrics
    at_most: dict[str, float]
    at_least: dict[str, float]
    within_budget: bool
    plain: NotRequired["BenchResult"]
    """The same benchmark in plain Python, where the rules are compiled."""


@dataclass(frozen=True)
class Benchmark:
    measure: Callable[[int, ReportProgress], BenchMetrics]
    at_most: dict[str, float] = field(default_factory=dict)
    at_least: dict[str, float] = field(default_factory=dict)

    def run(self, seed: int, report: ReportProgress) -> BenchResult:
        return self.check_budget(self.measure(seed, report))

    def check_budget(self, metrics: BenchMetrics) -> BenchResult:
        result = BenchResult(
            measured=metrics, at_most=self.at_most, at_least=self.at_least, within_budget=True
        )
        result["within_budget"] = not missed_budgets(result)
        return result


def missed_budgets(result: BenchResult) -> list[str]:
    """The names of the metrics that are outside their budgets."""
    metrics = result["measured"]
    over = [name for name, most in result["at_most"].items() if float(metrics[name]) > most]
    under = [name for name, least in result["at_least"].items() if float(metrics[name]) < least]
    return over + under


PLAIN_BENCHMARKS = {
    "step": Benchmark(
        rules_times.time_step, at_most={"median_ms": 5.0}, at_least={"creatures": 2600}
    ),
    "island": Benchmark(rules_times.time_island),
    "snapshot": Benchmark(rules_times.time_snapshot),
    "frame": Benchmark(frame_times.time_frame, at_most={"median_ms": 10}),
    "rig": Benchmark(rig_times.time_rig),
}
"""The benchmarks that a compiled install also runs in plain Python, with their budgets there."""


def _compiled_budget(at_most: dict[str, float], *, plain: str | None = None) -> dict[str, float]:
    """A plain install has the budget of the named plain benchmark instead, or none."""
    if is_compiled():
        return at_most
    return PLAIN_BENCHMARKS[plain].at_most if plain else {}


STEP_BUDGET = _compiled_budget({"median_ms": 0.3, "p99_ms": 2}, plain="step")
FRAME_BUDGET = _compiled_budget({"median_ms": 2, "p99_ms": 5}, plain="frame")
GROWTH_BUDGET = {"step_ratio": 12.0, "memory_ratio": 12.0}
MAX_GROWTH_MB = 35
"""Memory counts as level if it grows by no more than this, as the caches of sounds fill."""

BENCHMARKS = {
    "step": Benchmark(rules_times.time_step, at_most=STEP_BUDGET, at_least={"creatures": 2600}),
    "night": Benchmark(rules_times.time_night, at_most={"total_s": 45, "faults": 0}),
    "island": Benchmark(rules_times.time_island, at_most={"median_ms": 200}),
    "snapshot": Benchmark(rules_times.time_snapshot, at_most={"median_ms": 2}),
    "growth-areas": Benchmark(
        scaling.measure_area_scaling, at_most={"start_ratio": 12.0, **GROWTH_BUDGET}
    ),
    "growth-fight": Benchmark(scaling.measure_fight_scaling, at_most=GROWTH_BUDGET),
    "frame": Benchmark(frame_times.time_frame, at_most=FRAME_BUDGET),
    "frame-coven": Benchmark(
        frame_times.time_coven_frame,
        at_most=_compiled_budget({"median_ms": 6}),
        at_least={"viewports": 4},
    ),
    "busiest-build": Benchmark(
        frame_times.time_busiest_build,
        at_most=_compiled_budget({"step_ms": 0.3, "median_ms": 2, "p99_ms": 5, "slowest_ms": 10}),
        at_least={"letters": 30},
    ),
    "frame-python": Benchmark(frame_times.time_frame_python, at_most=FRAME_BUDGET),
    "rig": Benchmark(
        rig_times.time_rig,
        at_most=_compiled_budget({"median_ms": 1.5}),
        at_least={"creatures": 100},
    ),
    "bake": Benchmark(bake_times.time_bakes, at_most={"median_ms": 40}),
    "draw-calls": Benchmark(frame_times.count_draw_calls, at_most={"calls": 40}),
    "frame-rate": Benchmark(frame_times.time_whole_frames, at_least={"frames_per_s": 18}),
    "launch": Benchmark(
        launch_times.time_launches,
        at_most={"bedroom_s": 1.1, "scroll_s": 4, "cold_bedroom_s": 3.2, "cold_scroll_s": 15},
    ),
    "flight": Benchmark(
        flight_frame_times.time_flights,
        at_most={"slowest_ms": 10, "late_sheets": 0, "cold_slowest_ms": 10, "cold_pops": 0},
        at_least={"waves": 1},
    ),
    "screens": Benchmark(screen_frame_times.time_screens, at_most={"slowest_ms": 10}),
    "memory": Benchmark(
        memory_use.measure_memory, at_most={"total_mb": 500, "growth_mb": MAX_GROWTH_MB}
    ),
    "music": Benchmark(
        music_speed.time_music, at_least={"times_real_time": 10}, at_most={"slowest_block_ms": 100}
    ),
}
if not memory_use.CAN_MEASURE:
    del BENCHMARKS["memory"]
