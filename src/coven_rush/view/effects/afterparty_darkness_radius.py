"""The darkness that spreads from home, ever faster, once the party is over."""

from math import inf, sqrt

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.view.frame_context import FrameContext


def darkness_radius_m(frame: FrameContext) -> float:
    """How far from home the darkness has spread."""
    if not frame.game.party_over:
        return 0.0
    style, seconds = presentation().party, frame.seconds_since(frame.game.party_over_at)
    return (style.darkness_mps + style.darkness_gain_mps2 * seconds / 2) * seconds


def seconds_in_darkness(frame: FrameContext, from_home_m: float) -> float:
    """How long ago the darkness reached this far from home: minus infinity if it has not."""
    if darkness_radius_m(frame) <= from_home_m:
        return -inf
    speed, gain = presentation().party.darkness_mps, presentation().party.darkness_gain_mps2
    reached_s = (sqrt(speed * speed + 2 * gain * from_home_m) - speed) / gain
    return frame.seconds_since(frame.game.party_over_at) - reached_s
