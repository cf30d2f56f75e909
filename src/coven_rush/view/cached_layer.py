"""A part of the scene that is redrawn only thirty times a second, and cached in between.

It suits things that are fixed to the island, since the camera still moves over them in every frame.
"""

from collections.abc import Callable
from dataclasses import replace
from math import floor, hypot

from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.scene_builder import SceneBuilder

REDRAWS_PER_S = 30
MARGIN_PX = 12
"""A layer reaches this far past each edge of the canvas, for the camera to move into."""


class CachedLayer:
    def __init__(self, phase: float) -> None:
        """Layers with different phases, from 0 to 1, are redrawn in different frames."""
        self._phase = phase
        self._cached: SceneBuilder | None = None
        self._particles: list[Batch] = []
        self._drawn_s = 0.0

    def draw(
        self, context: PartyContext, seconds: float, redraw: Callable[[PartyContext], None]
    ) -> None:
        scene, immediate_particles = context.scene, context.particles.immediate
        width, height = scene.projection.size
        size = (width + 2 * MARGIN_PX, height + 2 * MARGIN_PX)
        cached = self._cached
        if cached and self._is_fresh(seconds) and _covers(cached, scene, size):
            immediate_particles += self._particles
        else:
            cached = self._cached = SceneBuilder(
                scene.sprites, replace(scene.projection, size=size), scene.scale
            )
            first_new = len(immediate_particles)
            redraw(context._replace(scene=cached))
            self._particles = immediate_particles[first_new:]
        self._drawn_s = seconds
        scene.extend(cached)

    def _is_fresh(self, seconds: float) -> bool:
        """False if the same instant is drawn twice, as sprites may have been baked in between."""
        was = self._drawn_s * REDRAWS_PER_S + self._phase
        now = seconds * REDRAWS_PER_S + self._phase
        return was != now and floor(was) == floor(now)


def _covers(cached: SceneBuilder, scene: SceneBuilder, size: tuple[int, int]) -> bool:
    was, now = cached.projection, scene.projection
    matches = (cached.scale, was.scale, was.size, was.bend) == (
        scene.scale,
        now.scale,
        size,
        now.bend,
    )
    return matches and hypot(now.x - was.x, now.y - was.y) * now.scale < MARGIN_PX
