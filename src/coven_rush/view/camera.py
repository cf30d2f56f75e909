"""The camera, which follows the witch on a spring and pulls back as she rises."""

from math import ceil, exp

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, Floats
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import AT_THE_DECKS, FrameContext

EYE_LEVEL_M = 2.0
RISE_FRACTION = 0.65
"""The camera rises by this much of the witch's height, which leaves her above the middle."""
MAX_AIM_M = 30.0
BOOTH_FRAMING_M = 12.0
MIN_DESCENT_S = 0.5
CUT_DISTANCE_M = 90.0
"""The camera jumps to a target that is farther away than this, and does not pan."""
CROSS_FADE = (0.3, 0.7)
"""The altitudes between which both baked scales are drawn."""


class Camera:
    def __init__(self) -> None:
        self._style = presentation().camera
        self._place = np.full(2, np.inf)  # So that the first frame is a cut.
        self._velocity = np.zeros(2)
        self.altitude = 0.0
        self._fixed_at: tuple[float, float] | None = None

    def fix_at(self, place: tuple[float, float] | None) -> None:
        """Points the camera at a place, for a staged scene. With None it follows the witch."""
        self._fixed_at = place
        if place:
            self._place = np.array(place)

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        # The camera stays up while a load sinks the witch, or the pixels would be resampled all the
        # way down.
        witch_altitude = 1.0 if frame.witch.phase is Phase.ALOFT else frame.altitude_of(frame.witch)
        self.altitude = max(witch_altitude, self.altitude - elapsed_s / MIN_DESCENT_S)

        target = np.array(self._fixed_at) if self._fixed_at else self._target(frame, frame.witch)
        if np.hypot(*(target - self._place)) > CUT_DISTANCE_M:
            self._place, self._velocity = target, np.zeros(2)
        # A critically damped spring, solved exactly so that a slow frame cannot upset it.
        stiffness = self._style.spring_per_s / frame.settings.display.camera_glide
        gap = self._place - target
        pull = (self._velocity + stiffness * gap) * elapsed_s
        decay = exp(-stiffness * elapsed_s)
        self._place = target + (gap + pull) * decay
        self._velocity = (self._velocity - stiffness * pull) * decay

    def projection(
        self, frame: FrameContext, viewport: Viewport, pixel: float, shake: Floats
    ) -> Projection:
        lift = smoothstep(frame.altitude, 0.0, 1.0)
        height = EYE_LEVEL_M + RISE_FRACTION * lift * self._style.flying_height_m
        scale = GROUND_SCALE * (TREETOP_SCALE / GROUND_SCALE) ** lift if lift < 1 else TREETOP_SCALE
        x, y = (self._place + shake).tolist()
        half_width, half_height = viewport.width / pixel / 2, viewport.height / pixel / 2
        return Projection(
            x=x,
            y=y + height * HEIGHT_SQUASH / GROUND_SQUASH,
            scale=scale,
            size=(ceil(2 * half_width), ceil(2 * half_height)),
            pixel=pixel,
            bend=lift / (4 * half_height * self._style.horizon_share),
            arch=lift * self._style.arch_share / half_width,
        )

    def _target(self, frame: FrameContext, witch: Witch) -> Floats:
        place = np.array(frame.position_of(witch))
        if witch.phase in AT_THE_DECKS:
            return np.array([place[0], place[1] + BOOTH_FRAMING_M])
        target: Floats = place + np.array([witch.velocity_x, witch.velocity_y]) * self._style.lead_s
        if witch.on_ground:
            toward_aim = np.array([witch.aim_x, witch.aim_y]) - place
            target += toward_aim.clip(-MAX_AIM_M, MAX_AIM_M) * self._style.aim_share
        return target


def visible_scales(altitude: float) -> list[tuple[int, float]]:
    """The scales to draw, each with its opacity over the one before."""
    fade = smoothstep(altitude, *CROSS_FADE)
    if fade == 1:
        return [(TREETOP_SCALE, 1.0)]
    return [(GROUND_SCALE, 1.0)] + ([(TREETOP_SCALE, fade)] if fade else [])
