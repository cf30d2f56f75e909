"""Draws fireflies. Their positions follow from the clock, so they need no stored state."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.vertex_layouts import points, stroke_batch
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

TILE_M = 120.0
"""One patch of fireflies this wide repeats across the island. It is wider than the ground view."""
WANDER_M = 2.2

_rng = np.random.default_rng(0)
HOMES = _rng.uniform(0, TILE_M, (130, 2))
PHASES = _rng.uniform(0, 100, (4, len(HOMES)))
RATES = 0.3 + PHASES / 160


def draw_fireflies(scene: SceneBuilder, frame: FrameContext, colour: Rgb) -> None:
    if scene.aloft:
        return
    centre = np.array([scene.projection.x, scene.projection.y])
    homes = centre + (HOMES - centre + TILE_M / 2) % TILE_M - TILE_M / 2
    east, north, up, glimmer = np.sin(PHASES + frame.seconds * RATES)
    place = points(homes[:, 0] + east * WANDER_M, homes[:, 1] + north * WANDER_M, 2.5 + up)
    opacity = smoothstep(glimmer, -0.2, 0.8) * (1 - smoothstep(frame.altitude, 0.0, 0.3))
    scene.strokes.append(stroke_batch(place, place, colour, width=1.5, opacity=opacity, glow=1.0))
