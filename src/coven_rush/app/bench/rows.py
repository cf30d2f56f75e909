"""The benchmarks by name, each with its budget on two 2 GHz cores and no graphics card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypedDict

from coven_rush.app.bench import of_bakes, of_frames, of_music, of_rig, of_rules
from coven_rush.app.bench.measure import Figures, Report
from coven_rush.content.errors import Mistake
from coven_rush.content.reading import suggest
from coven_rush.rules.build import is_compiled


class Result(TypedDict):
    """The keys are public."""

    measured: Figures
    at_most: dict[str, float]
    at_least: dict[str, float]
    within_budget: bool


@dataclass(frozen=True)
class Row:
    measure: Callable[[int, Report], Figures]
    at_most: dict[str, float] = field(default_factory=dict)
    at_least: dict[str, float] = field(default_factory=dict)

    def run(self, seed: int, report: Report) -> Result:
        figures = self.measure(seed, report)
        over = any(float(figures[name]) > most for name, most in self.at_most.items())
        under = any(float(figures[name]) < least for name, least in self.at_least.items())
        return Result(
            measured=figures,
            at_most=self.at_most,
            at_least=self.at_least,
            within_budget=not (over or under),
        )


STEP_BUDGET = {"median_ms": 0.3, "p99_ms": 2} if is_compiled() else {"median_ms": 5.0}

ROWS = {
    "step": Row(of_rules.time_step, at_most=STEP_BUDGET, at_least={"creatures": 2600}),
    "night": Row(of_rules.time_night, at_most={"total_s": 45, "faults": 0}),
    "island": Row(of_rules.time_island, at_most={"median_ms": 200}),
    "snapshot": Row(of_rules.time_snapshot, at_most={"median_ms": 3}),
    "frame-python": Row(of_frames.time_frame_python, at_most={"median_ms": 5, "p99_ms": 10}),
    "rig": Row(of_rig.time_rig, at_most={"median_ms": 1.5}, at_least={"creatures": 100}),
    "bake": Row(of_bakes.time_bakes, at_most={"median_ms": 40}),
    "draw-calls": Row(of_frames.count_draw_calls, at_most={"calls": 40}),
    "frame-rate": Row(of_frames.time_whole_frames, at_least={"frames_per_s": 10}),
    "music": Row(
        of_music.time_music, at_least={"times_real_time": 10}, at_most={"slowest_block_ms": 100}
    ),
}


def rows_named(names: list[str]) -> Mapping[str, Row]:
    for name in names:
        if name not in ROWS:
            raise Mistake(f"There is no benchmark called {name}. {suggest(name, list(ROWS))}")
    return {name: ROWS[name] for name in names}
