"""The camera, which follows the witch on a spring and pulls back as she rises."""

from math import ceil, exp, inf, pow
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Projection
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.gfx.viewport import Viewport
from coven_rush.rules.maths import clamp, length
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.creatures.headliners.camera_work import lean_toward_headliner
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import AT_THE_DECKS, FrameContext

EYE_LEVEL_M: Final = 2.0
RISE_FRACTION: Final = 0.65
"""The camera rises by this much of the witch's height, which leaves her above the middle."""
MAX_AIM_M: Final = 30.0
BOOTH_FRAMING_M: Final = 12.0
LEAN_PER_S: Final = 4.0
"""Softer than the camera's own spring, so that a headliner's leap does not jerk it."""
MIN_DESCENT_S: Final = 0.5
CUT_DISTANCE_M: Final = 90.0
"""The camera jumps to a target that is farther away than this, and does not pan."""
CROSS_FADE_FROM: Final = 0.3
CROSS_FADE_TO: Final = 0.7
"""The altitudes between which both baked scales are drawn."""


class CameraSpring:
    """One axis, critically damped and solved exactly, so that a slow frame cannot upset it."""

    def __init__(self, position: float) -> None:
        self.position = position
        self._velocity = 0.0

    def update(self, target: float, stiffness: float, elapsed_s: float) -> None:
        gap = self.position - target
        pull = (self._velocity + stiffness * gap) * elapsed_s
        decay = exp(-stiffness * elapsed_s)
        self.position = target + (gap + pull) * decay
        self._velocity = (self._velocity - stiffness * pull) * decay


class Camera:
    def __init__(self) -> None:
        self._style = presentation().camera
        # Infinitely far, so that the first frame is a cut.
        self._x, self._y = CameraSpring(inf), CameraSpring(inf)
        self._lean_x, self._lean_y = CameraSpring(0.0), CameraSpring(0.0)
        self.altitude = 0.0
        self._fixed_at: Pair | None = None

    def fix_at(self, place: Pair | None) -> None:
        """Points the camera at a place, for a staged scene. With None it follows the witch."""
        self._fixed_at = place
        if place:
            self._x, self._y = CameraSpring(place[0]), CameraSpring(place[1])

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        # The camera stays up while a load sinks the witch, or the pixels would be resampled all the
        # way down.
        witch_altitude = 1.0 if frame.witch.phase is Phase.ALOFT else frame.altitude_of(frame.witch)
        self.altitude = max(witch_altitude, self.altitude - elapsed_s / MIN_DESCENT_S)

        east, north = lean_toward_headliner(frame)
        self._lean_x.update(east, LEAN_PER_S, elapsed_s)
        self._lean_y.update(north, LEAN_PER_S, elapsed_s)
        x, y = self._fixed_at or self._target(frame, frame.witch)
        if length(x - self._x.position, y - self._y.position) > CUT_DISTANCE_M:
            self._x, self._y = CameraSpring(x), CameraSpring(y)
        stiffness = self._style.spring_per_s / frame.settings.display.camera_glide
        self._x.update(x, stiffness, elapsed_s)
        self._y.update(y, stiffness, elapsed_s)

    def projection(
        self, frame: FrameContext, viewport: Viewport, pixel: float, shake: Pair
    ) -> Projection:
        lift = smoothstep(frame.altitude, 0.0, 1.0)
        height = EYE_LEVEL_M + RISE_FRACTION * lift * self._style.flying_height_m
        scale = (
            GROUND_SCALE * pow(TREETOP_SCALE / GROUND_SCALE, lift) if lift < 1 else TREETOP_SCALE
        )
        x, y = self._x.position + shake[0], self._y.position + shake[1]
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

    def _target(self, frame: FrameContext, witch: Witch) -> Pair:
        x, y = frame.position_of(witch)
        if witch.phase in AT_THE_DECKS:
            return x, y + BOOTH_FRAMING_M
        east, north = witch.velocity_x * self._style.lead_s, witch.velocity_y * self._style.lead_s
        if witch.on_ground:
            east += clamp(witch.aim_x - x, -MAX_AIM_M, MAX_AIM_M) * self._style.aim_share
            north += clamp(witch.aim_y - y, -MAX_AIM_M, MAX_AIM_M) * self._style.aim_share
        return x + east + self._lean_x.position, y + north + self._lean_y.position


def visible_scales(altitude: float) -> list[tuple[int, float]]:
    """The scales to draw, each with its opacity over the one before."""
    fade = smoothstep(altitude, CROSS_FADE_FROM, CROSS_FADE_TO)
    if fade == 1:
        return [(TREETOP_SCALE, 1.0)]
    return [(GROUND_SCALE, 1.0)] + ([(TREETOP_SCALE, fade)] if fade else [])
