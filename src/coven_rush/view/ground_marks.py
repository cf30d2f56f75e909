"""Lines on the ground that tell the player something, edged in dark to show on any floor."""

from math import atan2, ceil, cos, sin, tau
from typing import Final

from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.pose_names_and_counts import arrow_frame
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.primitives import on_circle
from coven_rush.view.scene_builder import SceneBuilder

EDGE = rgb("#140e28")
EDGE_OPACITY: Final = 0.6
OVER_GRASS_M: Final = 1.5
TIMER_FILL: Final = 0.12
TIMER_TRACK: Final = 0.3
SIDES: Final = 24


class MarkPen:
    """Draws marks of one colour and weight. Bearings are in radians, clockwise from the north."""

    def __init__(self, colour: Rgb, *, width: float, opacity: float) -> None:
        self.colour = colour
        self.width = width
        self.opacity = opacity

    def faded(self, fraction: float) -> "MarkPen":
        return MarkPen(self.colour, width=self.width, opacity=self.opacity * fraction)

    def path(self, scene: SceneBuilder, joints: list[Place]) -> None:
        _draw_path(scene, joints, EDGE, self.width + 2.0, self.opacity * EDGE_OPACITY)
        _draw_path(scene, joints, self.colour, self.width, self.opacity)

    def arc(
        self, scene: SceneBuilder, centre: Place, radius_m: float, start: float, sweep: float
    ) -> None:
        sides = ceil(SIDES * sweep / tau)
        if sides > 0:
            bearings = [start + sweep * side / sides for side in range(sides + 1)]
            self.path(scene, [on_circle(centre, radius_m, bearing) for bearing in bearings])

    def dashed_circle(
        self, scene: SceneBuilder, centre: Place, radius_m: float, dashes: int, turn: float
    ) -> None:
        for dash in range(dashes):
            self.arc(scene, centre, radius_m, turn + tau * dash / dashes, tau / dashes / 2)

    def timer(self, scene: SceneBuilder, centre: Place, radius_m: float, left: float) -> None:
        """A ring that runs down from the far side, so that a body hides none of its last part."""
        ground = (centre[0], centre[1])
        scene.zones.add(ground, ground, radius_m, self.colour, fill=TIMER_FILL, edge=TIMER_TRACK)
        self.arc(scene, centre, radius_m, tau * (1.0 - left) / 2, tau * left)

    def arrow(self, scene: SceneBuilder, place: Place, bearing: float) -> None:
        angle = atan2(cos(bearing) * GROUND_SQUASH, sin(bearing))
        head = scene.icon("arrow", arrow_frame(angle))
        scene.overlays.add(head, place, tint=self.colour, opacity=self.opacity, nearer=ON_TOP)


def _draw_path(
    scene: SceneBuilder, joints: list[Place], colour: Rgb, width: float, opacity: float
) -> None:
    for index in range(len(joints) - 1):
        start, end = joints[index], joints[index + 1]
        scene.strokes.add(
            start, end, colour, width=width, opacity=opacity, glow=0.4, nearer=OVER_GRASS_M
        )
