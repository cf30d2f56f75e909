"""The benchmarks by name, each with its budget on two 2 GHz cores and no graphics card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from coven_rush.app.bench import (
    of_bakes,
    of_flight,
    of_frames,
    of_growth,
    of_launch,
    of_memory,
    of_music,
    of_rig,
    of_rules,
)
from coven_rush.app.bench.measure import Figures, Report
from coven_rush.rules.build import is_compiled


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
    "step": Row(of_rules.time_step, at_most={"median_ms": 5.0}, at_least={"creatures": 2600}),
    "island": Row(of_rules.time_island),
    "snapshot": Row(of_rules.time_snapshot),
}
"""Those that a compiled install takes in plain Python too, with their budgets there."""

STEP_BUDGET = {"median_ms": 0.3, "p99_ms": 2} if is_compiled() else PLAIN_ROWS["step"].at_most
GROWTH_BUDGET = {"step_ratio": 12.0, "memory_ratio": 12.0}
LEVEL_MB = 35
"""Memory counts as level if it grows by no more than a twentieth of its budget."""

ROWS = {
    "step": Row(of_rules.time_step, at_most=STEP_BUDGET, at_least={"creatures": 2600}),
    "night": Row(of_rules.time_night, at_most={"total_s": 45, "faults": 0}),
    "island": Row(of_rules.time_island, at_most={"median_ms": 200}),
    "snapshot": Row(of_rules.time_snapshot, at_most={"median_ms": 3}),
    "growth-areas": Row(of_growth.grow_areas, at_most={"start_ratio": 12.0, **GROWTH_BUDGET}),
    "growth-fight": Row(of_growth.grow_fight, at_most=GROWTH_BUDGET),
    "frame": Row(of_frames.time_frame, at_most={"median_ms": 5, "p99_ms": 10}),
    "frame-python": Row(of_frames.time_frame_python, at_most={"median_ms": 5, "p99_ms": 10}),
    "rig": Row(of_rig.time_rig, at_most={"median_ms": 1.5}, at_least={"creatures": 100}),
    "bake": Row(of_bakes.time_bakes, at_most={"median_ms": 40}),
    "draw-calls": Row(of_frames.count_draw_calls, at_most={"calls": 40}),
    "frame-rate": Row(of_frames.time_whole_frames, at_least={"frames_per_s": 10}),
    "launch": Row(
        of_launch.time_launches,
        at_most={"bedroom_s": 2, "scroll_s": 4, "cold_bedroom_s": 5, "cold_scroll_s": 15},
    ),
    "flight": Row(
        of_flight.time_flights,
        at_most={"slowest_ms": 20, "late_sheets": 0, "cold_slowest_ms": 20, "cold_pops": 0},
        at_least={"waves": 1},
    ),
    "memory": Row(of_memory.weigh_night, at_most={"total_mb": 700, "growth_mb": LEVEL_MB}),
    "music": Row(
        of_music.time_music, at_least={"times_real_time": 10}, at_most={"slowest_block_ms": 100}
    ),
}
if not of_memory.CAN_WEIGH:
    del ROWS["memory"]
