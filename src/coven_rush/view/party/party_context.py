"""The context in which the party and the other cached layers are drawn, and the party's colours."""

from functools import cache
from math import hypot
from typing import NamedTuple

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.colour import light_colour, rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.particles import ParticleSystem
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

DARKNESS_EDGE_M = 8.0
"""A light fades out as the edge of the darkness moves this far past it."""
FULL_INTENSITY_WAVES = 20


class PartyContext(NamedTuple):
    scene: SceneBuilder
    frame: FrameContext
    particles: ParticleSystem
    lights_out_m: float
    """How far the darkness has spread from home."""

    @property
    def reduced_flashing(self) -> bool:
        return self.frame.settings.display.reduced_flashing

    @property
    def intensity(self) -> float:
        """How far the party has built, from 0 before wave one to 1."""
        return float(min(1.0, self.frame.game.waves / FULL_INTENSITY_WAVES) ** 0.5)

    def power_at(self, x: float, y: float) -> float:
        """1 where the party is on, and 0 where the darkness has passed."""
        return 1 - smoothstep(self.lights_out_m - hypot(x, y), 0.0, DARKNESS_EDGE_M)

    def powers_at(self, places: Floats) -> Floats:
        return 1 - smoothstep(
            self.lights_out_m - np.hypot(places[:, 0], places[:, 1]), 0.0, DARKNESS_EDGE_M
        )

    def is_visible(self, x: float, y: float, radius_m: float, height_m: float) -> bool:
        return self.scene.projection.bounds(radius_m, height_m).contains(x, y)


@cache
def palette(*colours: str) -> Floats:
    return np.array([rgb(colour) for colour in colours])


@cache
def light_colours() -> Floats:
    return np.array([light_colour(colour) for colour in presentation().party.colours])
