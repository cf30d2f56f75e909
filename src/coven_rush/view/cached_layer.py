"""A part of the picture that is worked out only thirty times a second, and kept between.

It suits what is fixed to the island, since the camera still moves over it in every frame.
"""

from collections.abc import Callable
from dataclasses import replace
from math import floor, hypot

from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.party.party_context import Show
from coven_rush.view.scene_builder import Stage

PAINTINGS_PER_S = 30
SLACK_PX = 12
"""It reaches this far past each edge of the picture, for the camera to move into."""


class Layer:
    def __init__(self, phase: float) -> None:
        """Layers of different phases, from 0 to 1, fall due in different frames."""
        self._phase = phase
        self._kept: Stage | None = None
        self._particles: list[Batch] = []
        self._drawn_s = 0.0

    def draw(self, show: Show, seconds: float, paint: Callable[[Show], None]) -> None:
        stage, shown = show.stage, show.particles.shown
        width, height = stage.projection.size
        size = (width + 2 * SLACK_PX, height + 2 * SLACK_PX)
        kept = self._kept
        if kept and self._fresh(seconds) and _covers(kept, stage, size):
            shown += self._particles
        else:
            kept = self._kept = Stage(stage.book, replace(stage.projection, size=size), stage.scale)
            others = len(shown)
            paint(show._replace(stage=kept))
            self._particles = shown[others:]
        self._drawn_s = seconds
        stage.add(kept)

    def _fresh(self, seconds: float) -> bool:
        """An instant that is drawn twice is painted twice, as art may have arrived between."""
        was = self._drawn_s * PAINTINGS_PER_S + self._phase
        now = seconds * PAINTINGS_PER_S + self._phase
        return was != now and floor(was) == floor(now)


def _covers(kept: Stage, stage: Stage, size: tuple[int, int]) -> bool:
    was, now = kept.projection, stage.projection
    alike = (kept.scale, was.scale, was.size, was.bend) == (stage.scale, now.scale, size, now.bend)
    return alike and hypot(now.x - was.x, now.y - was.y) * now.scale < SLACK_PX
