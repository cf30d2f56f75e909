"""Marks the ground that a headliner's blows will strike: its lanes, discs, sweeps and rings."""

from math import cos, pi, sin
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.rules.clock import STEPS_PER_SECOND
from coven_rush.rules.maths import clamp, lerp
from coven_rush.rules.state.headliner import BlowShape, PatternBlow
from coven_rush.view.creatures.mark_shape import BROAD_M, RIM, MarkShape, draw_hazard
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.ground_marks import MarkPen
from coven_rush.view.scene_builder import SceneBuilder

SLOWING = rgb("#c89838")
COLOUR_OF_EFFECT: Final = {"slow": SLOWING, "summon": rgb("#a878ff")}
"""These take no heart, so their marks have no stripes."""
SAFE = rgb("#7cffb8")
ARROWS: Final = MarkPen(RIM, width=2.0, opacity=1.0)
HARMLESS_FILL_OPACITY: Final = 0.62
GAP_OPACITY: Final = 0.16
FADE_IN_STEPS: Final = 8.0
AHEAD_WEIGHT: Final = 0.45
"""Of the mark that runs before a live blow."""
AHEAD_STEPS: Final = 36
SWEEP_AHEAD_STEPS: Final = 2 * STEPS_PER_SECOND
RING_WARNING_M: Final = 7.0
NARROWEST_ARC: Final = 1e-3
"""In radians. A mark with no angle at all would be drawn as a lane."""
ARROW_GAP_M: Final = 7.0
ARROWS_PER_S: Final = 1.5


def draw_danger_marks(scene: SceneBuilder, frame: FrameContext, blows: list[PatternBlow]) -> None:
    now = frame.step
    for blow in blows:
        if blow.shape is BlowShape.RING:
            _draw_ring(scene, blow, now)
        elif blow.shape is BlowShape.BEAM and blow.turn != 0.0:
            _draw_sweep(scene, frame, blow)
        elif now < blow.strikes_at:
            _draw_warning(scene, frame, blow)
        elif blow.pattern.effect == "hit":
            _draw_live(scene, blow, now)
    # Only the next ring's gap, since another's is no shelter from it.
    for blow in blows:
        if blow.shape is BlowShape.RING and not _has_passed_her(frame, blow):
            _draw_gap(scene, frame, blow)
            break


def warning_fraction(blow: PatternBlow, step: float) -> float:
    return clamp((step - blow.marked_at) / (blow.strikes_at - blow.marked_at), 0.0, 1.0)


def out_along(blow: PatternBlow, heading: float, metres: float) -> Pair:
    """A place so far from where the blow starts."""
    return blow.x + cos(heading) * metres, blow.y + sin(heading) * metres


def _has_passed_her(frame: FrameContext, ring: PatternBlow) -> bool:
    inner_m = ring.ring_radius_at(frame.step) - ring.radius
    return inner_m >= frame.distance_from_witch(ring.x, ring.y)


def _faded_in(blow: PatternBlow, step: float) -> float:
    return clamp((step - blow.marked_at) / FADE_IN_STEPS, 0.0, 1.0)


def _draw_mark(
    scene: SceneBuilder, blow: PatternBlow, step: float, whole: MarkShape, filled: MarkShape
) -> None:
    weight, effect = _faded_in(blow, step), blow.pattern.effect
    if effect == "hit":
        draw_hazard(scene, whole, filled, weight)
        return
    whole.plate(scene, weight)
    filled.fill(scene, COLOUR_OF_EFFECT[effect], HARMLESS_FILL_OPACITY * weight)
    whole.rim(scene, COLOUR_OF_EFFECT[effect], weight)


def _draw_warning(scene: SceneBuilder, frame: FrameContext, blow: PatternBlow) -> None:
    """A disc fills from its middle, and a lane from its start."""
    start, progress = (blow.x, blow.y), warning_fraction(blow, frame.step)
    beam = blow.shape is BlowShape.BEAM
    lane_m = blow.length if beam else blow.speed * blow.seconds_live(blow.ends_at)
    whole = MarkShape(start, out_along(blow, blow.heading, lane_m), blow.radius)
    filled_to = out_along(blow, blow.heading, lane_m * progress)
    filled = MarkShape(start, filled_to, blow.radius if lane_m else blow.radius * progress)
    _draw_mark(scene, blow, frame.step, whole, filled)
    if blow.radius > BROAD_M:
        _draw_arrows(scene, frame, blow, lane_m)


def _draw_live(scene: SceneBuilder, blow: PatternBlow, now: float) -> None:
    centre = blow.centre_at(now)
    if blow.shape is BlowShape.BEAM:
        struck = MarkShape(centre, out_along(blow, blow.heading_at(now), blow.length), blow.radius)
    else:
        struck = MarkShape(centre, centre, blow.radius)
    if blow.speed > 0.0:
        ahead = MarkShape(centre, blow.centre_at(now + AHEAD_STEPS), blow.radius)
        ahead.plate(scene, 1.0)
        ahead.stripe(scene, AHEAD_WEIGHT)
        ahead.rim(scene, RIM, AHEAD_WEIGHT)
    _draw_mark(scene, blow, now, struck, struck)


def _draw_sweep(scene: SceneBuilder, frame: FrameContext, blow: PatternBlow) -> None:
    """The ground that is still to be swept, which fills the way that the beam will go."""
    now = frame.step
    first = blow.heading_at(now)
    last = blow.heading_at(max(now, float(blow.strikes_at)) + SWEEP_AHEAD_STEPS)
    whole = _sector(blow, first, last)
    filled = _sector(blow, first, lerp(first, last, warning_fraction(blow, now)))
    whole.plate(scene, _faded_in(blow, now))
    filled.stripe(scene, AHEAD_WEIGHT)
    whole.rim(scene, RIM, _faded_in(blow, now) * AHEAD_WEIGHT)
    beam = MarkShape((blow.x, blow.y), out_along(blow, first, blow.length), blow.radius)
    _draw_mark(scene, blow, now, beam, beam)

    slide, turning = frame.seconds * ARROWS_PER_S % 1.0, pi / 2 if last > first else -pi / 2
    for row in range(2, int(blow.length / ARROW_GAP_M) + 1):
        radius_m = (row - 0.3) * ARROW_GAP_M
        count = int(abs(last - first) * radius_m / ARROW_GAP_M)
        for arrow in range(count):
            heading = lerp(first, last, (arrow + slide) / count)
            x, y = out_along(blow, heading, radius_m)
            ARROWS.arrow(scene, (x, y, 0.0), pi / 2 - heading - turning)


def _sector(blow: PatternBlow, first: float, last: float) -> MarkShape:
    half_m = (blow.length + blow.radius) / 2
    middle = out_along(blow, (first + last) / 2, half_m)
    half_angle = clamp(abs(last - first) / 2, NARROWEST_ARC, pi)
    return MarkShape((blow.x, blow.y), middle, half_m, half_angle)


def _band(blow: PatternBlow, inner_m: float, outer_m: float) -> MarkShape:
    """All of a ring but its gap."""
    middle = out_along(blow, blow.heading + pi, (inner_m + outer_m) / 2)
    return MarkShape((blow.x, blow.y), middle, (outer_m - inner_m) / 2, pi - blow.half_gap)


def _draw_ring(scene: SceneBuilder, blow: PatternBlow, now: float) -> None:
    """The warning is broader than the ring, to show from under the headliner's body."""
    inner_m = blow.ring_radius_at(now) - blow.radius
    if now < blow.strikes_at:
        whole = _band(blow, inner_m, inner_m + RING_WARNING_M)
        filled = _band(blow, inner_m, inner_m + RING_WARNING_M * warning_fraction(blow, now))
    else:
        whole = filled = _band(blow, inner_m, inner_m + 2 * blow.radius)
    _draw_mark(scene, blow, now, whole, filled)


def _draw_gap(scene: SceneBuilder, frame: FrameContext, blow: PatternBlow) -> None:
    if blow.half_gap == 0.0:
        return
    inner_m, outer_m = blow.ring_radius_at(frame.step), blow.ring_radius_at(blow.ends_at)
    middle = out_along(blow, blow.heading, (inner_m + outer_m) / 2)
    # Narrowed by the ring's rounded ends and by her own size, so that all of it is safe.
    away_m = max(inner_m, frame.distance_from_witch(blow.x, blow.y))
    half_angle = max(NARROWEST_ARC, blow.half_gap - (blow.radius + frame.witch.radius) / away_m)
    gap = MarkShape((blow.x, blow.y), middle, (outer_m - inner_m) / 2, half_angle)
    weight = _faded_in(blow, frame.step)
    gap.fill(scene, SAFE, GAP_OPACITY * weight)
    gap.rim(scene, SAFE, weight)


def _draw_arrows(
    scene: SceneBuilder, frame: FrameContext, blow: PatternBlow, lane_m: float
) -> None:
    slide = frame.seconds * ARROWS_PER_S % 1.0
    for arrow in range(int(lane_m / ARROW_GAP_M)):
        x, y = out_along(blow, blow.heading, (arrow + slide) * ARROW_GAP_M + blow.radius / 2)
        ARROWS.arrow(scene, (x, y, 0.0), pi / 2 - blow.heading)
