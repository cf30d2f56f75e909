"""How a run differs from an earlier one: in its figures, and as a game."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Literal, TypedDict

from coven_rush.tools.bench.measurement import DECIMALS, Figures
from coven_rush.tools.bench.results import Run, results_of

Verdict = Literal["same", "different", "not_recorded", "other_renderer"]


class Change(TypedDict):
    before: float | str
    times: float | None
    """The new figure over the old, unless that is words or nought."""


class Finding(TypedDict):
    verdict: Verdict
    compared: list[str]
    different: dict[str, float]
    """With the share of each one's hashes that differ."""


class Comparison(TypedDict):
    """The keys are public, and so are those of its parts."""

    same_game: bool | None
    """None if nothing could be compared."""
    fingerprints: Finding
    pictures: Finding
    changes: dict[str, dict[str, Change]]


def compare(earlier: Run, run: Run) -> Comparison:
    fingerprints = _finding(earlier.get("fingerprints", {}), run.get("fingerprints", {}))
    pictures = _of_pictures(earlier, run)
    verdicts = {fingerprints["verdict"], pictures["verdict"]} & {"same", "different"}
    before = results_of(earlier)
    return Comparison(
        same_game=verdicts == {"same"} if verdicts else None,
        fingerprints=fingerprints,
        pictures=pictures,
        changes={
            name: _changes(before[name]["measured"], result["measured"])
            for name, result in results_of(run).items()
            if name in before
        },
    )


def _of_pictures(earlier: Run, run: Run) -> Finding:
    if "pictures" not in earlier or "pictures" not in run:
        return Finding(verdict="not_recorded", compared=[], different={})
    # Drivers round differently, so the same game would not give the same pixels.
    if earlier["pictures"]["renderer"] != run["pictures"]["renderer"]:
        return Finding(verdict="other_renderer", compared=[], different={})
    return _finding(earlier["pictures"]["scenes"], run["pictures"]["scenes"])


def _finding(before: Mapping[str, str], now: Mapping[str, str]) -> Finding:
    shares = {name: _share_changed(before[name], now[name]) for name in now if name in before}
    different = {name: share for name, share in shares.items() if share}
    verdict: Verdict = "different" if different else "same" if shares else "not_recorded"
    return Finding(verdict=verdict, compared=list(shares), different=different)


def _share_changed(before: str, now: str) -> float:
    changed = [old != new for old, new in zip_longest(before.split(), now.split())]
    return round(sum(changed) / len(changed), DECIMALS)


def _changes(before: Figures, now: Figures) -> dict[str, Change]:
    return {name: _change(before[name], now[name]) for name in now if name in before}


def _change(before: float | str, now: float | str) -> Change:
    if isinstance(before, str) or isinstance(now, str) or not before > 0:
        return Change(before=before, times=None)
    return Change(before=before, times=round(now / before, DECIMALS))
