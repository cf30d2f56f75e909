"""What a witch's own drop does to her and her picture: the hush, her lift and the camera's kick."""

from math import exp, sin, tau
from typing import Final

from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.bass_drop import drop_radius
from coven_rush.view.drops.timing import seconds_from, spread_fraction
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

GREYNESS: Final = 0.9
DIMMING: Final = 0.55
REDUCED_DIMMING: Final = 0.15
SPOTLIGHT_M: Final = 3.5
RELEASE_FROM_S: Final = 0.2
RELEASE_TO_S: Final = 0.55
LIFT_M: Final = 1.8
SLAM_S: Final = 0.1
KICK_M: Final = 1.1
KICK_S: Final = 0.5
KICK_HZ: Final = 5.0
KICK_DECAY_PER_S: Final = 9.0


def with_hush(atmosphere: Atmosphere, frame: FrameContext) -> Atmosphere:
    """Colour and light draw in to her through the breath, and run out again with the ring."""
    game, witch = frame.game, frame.witch
    age_s, breath_s = seconds_from(frame, witch.dropped_at), game.tuning.drop.breath_s
    if not -breath_s < age_s < RELEASE_TO_S or game.slowed:
        return atmosphere
    reach_m = drop_radius(game, witch)
    if age_s < 0.0:
        depth = smoothstep(age_s, -breath_s, -breath_s / 2)
        radius_m = lerp(reach_m, SPOTLIGHT_M, smoothstep(age_s, -breath_s, 0.0))
    else:
        depth = smoothstep(age_s, RELEASE_TO_S, RELEASE_FROM_S)
        radius_m = max(SPOTLIGHT_M, reach_m * spread_fraction(age_s))
    x, y = _centre(frame, age_s)
    dimming = REDUCED_DIMMING if frame.settings.display.reduced_flashing else DIMMING
    return atmosphere._replace(
        stillness=(x, y, radius_m, GREYNESS * depth), dimming=dimming * depth
    )


def camera_kick_m(frame: FrameContext) -> float:
    """How far north the camera is thrown: the picture drops, and bounces once."""
    age_s = seconds_from(frame, frame.witch.dropped_at)
    if not 0.0 < age_s < KICK_S:
        return 0.0
    return KICK_M * sin(tau * KICK_HZ * age_s) * exp(-KICK_DECAY_PER_S * age_s)


def breath_lift_m(frame: FrameContext, witch: Witch) -> float:
    """She rises through the breath, and comes down with the bass."""
    age_s = seconds_from(frame, witch.dropped_at)
    if age_s >= SLAM_S:
        return 0.0
    risen = smoothstep(age_s, -frame.game.tuning.drop.breath_s, 0.0)
    return LIFT_M * risen * smoothstep(age_s, SLAM_S, 0.0)


def _centre(frame: FrameContext, age_s: float) -> tuple[float, float]:
    """She carries the breath with her, but the ring stays where it struck."""
    witch = frame.witch
    for drop in frame.game.drops:
        if age_s >= 0.0 and drop.witch == witch.id and drop.due_at == witch.dropped_at:
            return drop.x, drop.y
    return frame.position_of(witch)
