"""The ground of a headliner's fight, from which sleeping legends and trees fade."""

from typing import Final

from coven_rush.rules.state.headliner import Headliner
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

CLEARED_M: Final = 62.0
"""Farther than its blows reach, so that a sleeper is gone before any is marked on its bed."""
UNTOUCHED_M: Final = 78.0
RETURNS_FROM_S: Final = 5.0
RETURNED_S: Final = 8.0
"""After the headliner is won over."""


def clearing_strength(frame: FrameContext, headliner: Headliner, x: float, y: float) -> float:
    """1 where its fight may come, and 0 far from it or once it is over."""
    near = smoothstep(headliner.creature.distance_to(x, y), UNTOUCHED_M, CLEARED_M)
    if headliner.won:
        won_s = frame.seconds_since(headliner.stage_began_at)
        near *= smoothstep(won_s, RETURNED_S, RETURNS_FROM_S)
    return near * frame.party_strength


def sleeper_dissolved(frame: FrameContext, legend: Legend) -> float:
    """How far a legend in its bed has faded. It is as big as a headliner, and would hide one."""
    most = 0.0
    if legend.sleeping or legend.mood is Mood.RESTLESS:
        for headliner in frame.game.headliners:
            most = max(most, clearing_strength(frame, headliner, legend.bed.x, legend.bed.y))
    return most
