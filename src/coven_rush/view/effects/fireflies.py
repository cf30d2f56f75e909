"""Draws fireflies. Their positions follow from the clock, so they need no stored state."""

from math import sin
from typing import Final

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

TILE_M: Final = 120.0
"""One patch of fireflies this wide repeats across the island. It is wider than the ground view."""
COUNT: Final = 130
WANDER_M: Final = 2.2
HEIGHT_M: Final = 2.5
BOB_M: Final = 1.0
MAX_PHASE: Final = 100.0


class Firefly:
    def __init__(self, home: list[float], phases: list[float]) -> None:
        self.x, self.y = home
        self.east_phase, self.north_phase, self.bob_phase, self.glimmer_phase = phases


def _scatter() -> list[Firefly]:
    rng = np.random.default_rng(0)
    homes = rng.uniform(0, TILE_M, (COUNT, 2)).tolist()
    phases = rng.uniform(0, MAX_PHASE, (4, COUNT)).T.tolist()
    return [Firefly(home, own) for home, own in zip(homes, phases, strict=True)]


FIREFLIES: Final = _scatter()


def draw_fireflies(scene: SceneBuilder, frame: FrameContext, colour: Rgb) -> None:
    if scene.aloft:
        return
    west, south = scene.projection.x - TILE_M / 2, scene.projection.y - TILE_M / 2
    bounds = scene.projection.bounds(WANDER_M + 1, HEIGHT_M + BOB_M)
    seconds, strength = frame.seconds, smoothstep(frame.altitude, 0.3, 0.0)
    for fly in FIREFLIES:
        x, y = west + (fly.x - west) % TILE_M, south + (fly.y - south) % TILE_M
        if not bounds.contains(x, y):
            continue
        opacity = strength * smoothstep(_wave(fly.glimmer_phase, seconds), -0.2, 0.8)
        if opacity > 0:
            x += WANDER_M * _wave(fly.east_phase, seconds)
            y += WANDER_M * _wave(fly.north_phase, seconds)
            place = (x, y, HEIGHT_M + BOB_M * _wave(fly.bob_phase, seconds))
            scene.strokes.add(place, place, colour, width=1.5, opacity=opacity)


def _wave(phase: float, seconds: float) -> float:
    """Its phase sets its rate too, so that no two keep time."""
    return sin(phase + seconds * (0.3 + phase / 160))
