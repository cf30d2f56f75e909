"""Fireflies. They belong to places on the ground, so they need no memory."""

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.vertex_layouts import points, strokes
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.scene_builder import Stage

PATCH_M = 120.0
"""One patch of them repeats across the island. It is wider than the ground view."""
WANDER_M = 2.2

_dice = np.random.default_rng(0)
HOMES = _dice.uniform(0, PATCH_M, (130, 2))
PHASES = _dice.uniform(0, 100, (4, len(HOMES)))
RATES = 0.3 + PHASES / 160


def draw_fireflies(stage: Stage, moment: Moment, colour: Rgb) -> None:
    if stage.aloft:
        return
    middle = np.array([stage.projection.x, stage.projection.y])
    homes = middle + (HOMES - middle + PATCH_M / 2) % PATCH_M - PATCH_M / 2
    east, north, up, glimmer = np.sin(PHASES + moment.seconds * RATES)
    place = points(homes[:, 0] + east * WANDER_M, homes[:, 1] + north * WANDER_M, 2.5 + up)
    opacity = ramp(glimmer, -0.2, 0.8) * (1 - ramp(moment.altitude, 0.0, 0.3))
    stage.strokes.append(strokes(place, place, colour, width=1.5, opacity=opacity, glow=1.0))
