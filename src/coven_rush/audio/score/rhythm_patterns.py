"""Parses rhythm patterns, which are written with one character for each sixteenth of a bar."""

import re
from functools import cache
from typing import NamedTuple

from coven_rush.audio.score.notes import STEPS_PER_BAR


class Hit(NamedTuple):
    step: int
    steps: int
    sign: str


def pattern_hits(pattern: str, bar: int = 0) -> tuple[Hit, ...]:
    """The hits in one bar of a pattern. A pattern of several bars repeats."""
    bars = _parse_pattern(pattern)
    return bars[bar % len(bars)]


@cache
def _parse_pattern(pattern: str) -> list[tuple[Hit, ...]]:
    signs = re.sub(r"[ |]", "", pattern)
    rows = (signs[start : start + STEPS_PER_BAR] for start in range(0, len(signs), STEPS_PER_BAR))
    return [
        tuple(Hit(held.start(), len(held[0]), held[1]) for held in re.finditer(r"([^.-])-*", row))
        for row in rows
    ]
