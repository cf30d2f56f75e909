"""Compares a run of `bench` with an earlier one: its metrics, fingerprints and pixels."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Literal, TypedDict

from coven_rush.tools.bench.benchmark_run import BenchRun, results_of
from coven_rush.tools.bench.stopwatch import DECIMALS, BenchMetrics

Verdict = Literal["same", "different", "not_recorded", "other_renderer"]


class MetricChange(TypedDict):
    before: float | str
    times: float | None
    """The new value divided by the old. None if either is text, or the old is not above zero."""


class HashComparison(TypedDict):
    verdict: Verdict
    compared: list[str]
    different: dict[str, float]
    """The runs or scenes that differ, each with the fraction of its hashes that do."""


class RunComparison(TypedDict):
    """What `--against` found. These keys, and those nested in them, are public JSON keys."""

    same_game: bool | None
    """None if nothing could be compared."""
    fingerprints: HashComparison
    pictures: HashComparison
    changes: dict[str, dict[str, MetricChange]]


def compare(earlier: BenchRun, run: BenchRun) -> RunComparison:
    fingerprints = _compare_hashes(earlier.get("fingerprints", {}), run.get("fingerprints", {}))
    pictures = _compare_pictures(earlier, run)
    verdicts = {fingerprints["verdict"], pictures["verdict"]} & {"same", "different"}
    before = results_of(earlier)
    return RunComparison(
        same_game=verdicts == {"same"} if verdicts else None,
        fingerprints=fingerprints,
        pictures=pictures,
        changes={
            name: _changes(before[name]["measured"], result["measured"])
            for name, result in results_of(run).items()
            if name in before
        },
    )


def _compare_pictures(earlier: BenchRun, run: BenchRun) -> HashComparison:
    if "pictures" not in earlier or "pictures" not in run:
        return HashComparison(verdict="not_recorded", compared=[], different={})
    # Drivers round differently, so the same game would not give the same pixels.
    if earlier["pictures"]["renderer"] != run["pictures"]["renderer"]:
        return HashComparison(verdict="other_renderer", compared=[], different={})
    return _compare_hashes(earlier["pictures"]["scenes"], run["pictures"]["scenes"])


def _compare_hashes(before: Mapping[str, str], now: Mapping[str, str]) -> HashComparison:
    fractions = {name: _fraction_changed(before[name], now[name]) for name in now if name in before}
    different = {name: fraction for name, fraction in fractions.items() if fraction}
    verdict: Verdict = "different" if different else "same" if fractions else "not_recorded"
    return HashComparison(verdict=verdict, compared=list(fractions), different=different)


def _fraction_changed(before: str, now: str) -> float:
    changed = [old != new for old, new in zip_longest(before.split(), now.split())]
    return round(sum(changed) / len(changed), DECIMALS)


def _changes(before: BenchMetrics, now: BenchMetrics) -> dict[str, MetricChange]:
    return {name: _change(before[name], now[name]) for name in now if name in before}


def _change(before: float | str, now: float | str) -> MetricChange:
    if isinstance(before, str) or isinstance(now, str) or not before > 0:
        return MetricChange(before=before, times=None)
    return MetricChange(before=before, times=round(now / before, DECIMALS))
