"""A night's score, and the lines that add up to it."""

from typing import NamedTuple

from msgspec.structs import asdict

from coven_rush.content.ui.results import score_points
from coven_rush.ui.results.night_end import NightEnd


class ScoreLine(NamedTuple):
    name: str
    number: int
    points_each: int

    @property
    def points(self) -> int:
        return self.number * self.points_each


def score_lines(end: NightEnd) -> list[ScoreLine]:
    """Each figure of `score.toml` is named for the count in `NightEnd` that it multiplies."""
    weights = asdict(score_points())
    return [ScoreLine(name, getattr(end, name), points) for name, points in weights.items()]


def total_score(end: NightEnd) -> int:
    return sum(line.points for line in score_lines(end))
