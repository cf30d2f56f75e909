"""The benchmarks by name, each with its budget on two 2 GHz cores and no graphics card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from coven_rush.rules.compiled_check import is_compiled
from coven_rush.tools.bench import (
    bake_times,
    flight_frames,
    frame_times,
    launch_times,
    memory_use,
    music_speed,
    rig_times,
    rules_times,
    scaling,
)
from coven_rush.tools.bench.measurement import Figures, Report


class Result(TypedDict):
    """The keys are public."""

    measured: Figures
    at_most: dict[str, float]
    at_least: dict[str, float]
    within_budget: bool
    plain: NotRequired["Result"]
    """The same benchmark in plain Python, where the rules are compiled."""


@dataclass(frozen=True)
class Row:
    measure: Callable[[int, Report], Figures]
    at_most: dict[str, float] = field(default_factory=dict)
    at_least: dict[str, float] = field(default_factory=dict)

    def run(self, seed: int, report: Report) -> Result:
        return self.judge(self.measure(seed, report))

    def judge(self, figures: Figures) -> Result:
        result = Result(
            measured=figures, at_most=self.at_most, at_least=self.at_least, within_budget=True
        )
        result["within_budget"] = not misses(result)
        return result


def misses(result: Result) -> list[str]:
    """The names of the figures that are outside their budgets."""
    figures = result["measured"]
    over = [name for name, most in result["at_most"].items() if float(figures[name]) > most]
    under = [name for name, least in result["at_least"].items() if float(figures[name]) < least]
    return over + under


PLAIN_ROWS = {
    "step": Row(rules_times.time_step, at_most={"median_ms": 5.0}, at_least={"creatures": 2600}),
    "island": Row(rules_times.time_island),
    "snapshot": Row(rules_times.time_snapshot),
}
"""Those that a compiled install takes in plain Python too, with their budgets there."""

STEP_BUDGET = {"median_ms": 0.3, "p99_ms": 2} if is_compiled() else PLAIN_ROWS["step"].at_most
GROWTH_BUDGET = {"step_ratio": 12.0, "memory_ratio": 12.0}
LEVEL_MB = 35
"""Memory counts as level if it grows by no more than a twentieth of its budget."""

ROWS = {
    "step": Row(rules_times.time_step, at_most=STEP_BUDGET, at_least={"creatures": 2600}),
    "night": Row(rules_times.time_night, at_most={"total_s": 45, "faults": 0}),
    "island": Row(rules_times.time_island, at_most={"median_ms": 200}),
    "snapshot": Row(rules_times.time_snapshot, at_most={"median_ms": 3}),
    "growth-areas": Row(scaling.grow_areas, at_most={"start_ratio": 12.0, **GROWTH_BUDGET}),
    "growth-fight": Row(scaling.grow_fight, at_most=GROWTH_BUDGET),
    "frame": Row(frame_times.time_frame, at_most={"median_ms": 5, "p99_ms": 10}),
    "frame-python": Row(frame_times.time_frame_python, at_most={"median_ms": 5, "p99_ms": 10}),
    "rig": Row(rig_times.time_rig, at_most={"median_ms": 1.5}, at_least={"creatures": 100}),
    "bake": Row(bake_times.time_bakes, at_most={"median_ms": 40}),
    "draw-calls": Row(frame_times.count_draw_calls, at_most={"calls": 40}),
    "frame-rate": Row(frame_times.time_whole_frames, at_least={"frames_per_s": 10}),
    "launch": Row(
        launch_times.time_launches,
        at_most={"bedroom_s": 2, "scroll_s": 4, "cold_bedroom_s": 5, "cold_scroll_s": 15},
    ),
    "flight": Row(
        flight_frames.time_flights,
        at_most={"slowest_ms": 20, "late_sheets": 0, "cold_slowest_ms": 20, "cold_pops": 0},
        at_least={"waves": 1},
    ),
    "memory": Row(memory_use.weigh_night, at_most={"total_mb": 700, "growth_mb": LEVEL_MB}),
    "music": Row(
        music_speed.time_music, at_least={"times_real_time": 10}, at_most={"slowest_block_ms": 100}
    ),
}
if not memory_use.CAN_WEIGH:
    del ROWS["memory"]
