"""Follows the witch on a spring, and draws back as she rises."""

from math import ceil, exp

import numpy as np

from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Projection, Screen
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, Floats
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import AT_THE_DECKS, Moment

EYE_LEVEL_M = 2.0
FLYER_SHARE = 0.65
"""Of her height, that the camera rises with her: the rest lifts her above the picture's middle."""
FARTHEST_AIM_M = 30.0
BOOTH_FRAMING_M = 12.0
QUICKEST_DESCENT_S = 0.5
LEAP_M = 90.0
"""A longer way than this is a cut, not a pan."""
CROSS_FADE = (0.3, 0.7)
"""The altitudes between which both baked scales are drawn."""


class Camera:
    def __init__(self) -> None:
        self._style = presentation().camera
        self._place = np.full(2, np.inf)  # So that the first frame is a cut.
        self._velocity = np.zeros(2)
        self.altitude = 0.0
        self._held_at: tuple[float, float] | None = None

    def hold(self, place: tuple[float, float] | None) -> None:
        """Points it at a place, for a staged scene. With None it follows her."""
        self._held_at = place
        if place:
            self._place = np.array(place)

    def follow(self, moment: Moment, elapsed_s: float) -> None:
        # It stays up while a load sinks her, or the pixels would be resampled all the way down.
        hers = 1.0 if moment.witch.phase is Phase.ALOFT else moment.altitude_of(moment.witch)
        self.altitude = max(hers, self.altitude - elapsed_s / QUICKEST_DESCENT_S)

        goal = np.array(self._held_at) if self._held_at else self._goal(moment, moment.witch)
        if np.hypot(*(goal - self._place)) > LEAP_M:
            self._place, self._velocity = goal, np.zeros(2)
        # A critically damped spring, solved exactly so that a slow frame cannot upset it.
        stiffness = self._style.spring_per_s / moment.settings.display.camera_glide
        gap = self._place - goal
        pull = (self._velocity + stiffness * gap) * elapsed_s
        decay = exp(-stiffness * elapsed_s)
        self._place = goal + (gap + pull) * decay
        self._velocity = (self._velocity - stiffness * pull) * decay

    def projection(self, moment: Moment, screen: Screen, pixel: float, shake: Floats) -> Projection:
        lift = ramp(moment.altitude, 0.0, 1.0)
        height = EYE_LEVEL_M + FLYER_SHARE * lift * self._style.flying_height_m
        scale = GROUND_SCALE * (TREETOP_SCALE / GROUND_SCALE) ** lift if lift < 1 else TREETOP_SCALE
        x, y = (self._place + shake).tolist()
        half_width, half_height = screen.width / pixel / 2, screen.height / pixel / 2
        return Projection(
            x=x,
            y=y + height * HEIGHT_SQUASH / GROUND_SQUASH,
            scale=scale,
            size=(ceil(2 * half_width), ceil(2 * half_height)),
            pixel=pixel,
            bend=lift / (4 * half_height * self._style.horizon_share),
            arch=lift * self._style.arch_share / half_width,
        )

    def _goal(self, moment: Moment, witch: Witch) -> Floats:
        place = np.array(moment.place_of(witch))
        if witch.phase in AT_THE_DECKS:
            return np.array([place[0], place[1] + BOOTH_FRAMING_M])
        goal: Floats = place + np.array([witch.velocity_x, witch.velocity_y]) * self._style.lead_s
        if witch.on_ground:
            toward_aim = np.array([witch.aim_x, witch.aim_y]) - place
            goal += toward_aim.clip(-FARTHEST_AIM_M, FARTHEST_AIM_M) * self._style.aim_share
        return goal


def baked_scales(altitude: float) -> list[tuple[int, float]]:
    """The scales to draw, each with its opacity over the one before."""
    fade = ramp(altitude, *CROSS_FADE)
    if fade == 1:
        return [(TREETOP_SCALE, 1.0)]
    return [(GROUND_SCALE, 1.0)] + ([(TREETOP_SCALE, fade)] if fade else [])
