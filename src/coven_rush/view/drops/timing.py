"""How far a ring has spread. The rules strike all at once, but it is drawn running outward."""

from math import inf, pow
from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import length
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.witch.bass_drop import ring_radius
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

SPREAD_S: Final = 0.32
SPREAD_POWER: Final = 1.5
"""A ring leaps out and then slows. Both are as in `render/shaders/bass_ring.glsl`."""
CARDS_RETURN_S: Final = 1.2
CARDS_FADE_S: Final = 0.3


def seconds_from(frame: FrameContext, step: int) -> float:
    """Seconds since a step, which are negative until it comes."""
    return (frame.step - step) * STEP_S


def spread_fraction(age_s: float) -> float:
    """How far a ring has run, in its own radii. It passes 1, and is felt beyond."""
    return pow(max(0.0, age_s) / SPREAD_S, 1.0 / SPREAD_POWER)


def card_opacity(frame: FrameContext) -> float:
    """For cards that float over the ground near her, which leave it to a drop while it lasts."""
    opacity = 1.0
    for drop in frame.game.drops:
        if drop.full and frame.distance_from_witch(drop.x, drop.y) < ring_radius(frame.game, drop):
            back_s = seconds_from(frame, drop.due_at) - CARDS_RETURN_S
            opacity = min(opacity, smoothstep(back_s, 0.0, CARDS_FADE_S))
    return opacity


def seconds_since_passed(frame: FrameContext, drop: BassDrop, x: float, y: float) -> float:
    """Since its ring passed a place. Negative until then, and always for a place outside it."""
    away_m, reach_m = length(x - drop.x, y - drop.y), ring_radius(frame.game, drop)
    if away_m >= reach_m:
        return -inf
    return seconds_from(frame, drop.due_at) - SPREAD_S * pow(away_m / reach_m, SPREAD_POWER)
