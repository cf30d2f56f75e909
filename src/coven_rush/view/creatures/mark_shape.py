"""The look that only danger has: a dark plate with a pale rim, which fills with red stripes."""

from typing import Final

from coven_rush.gfx.colour import Rgb, rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Pair
from coven_rush.view.scene_builder import SceneBuilder

DANGER = rgb("#ff3c34")
PLATE = rgb("#12061c")
RIM = rgb("#ffd8c0")
PLATE_OPACITY: Final = 0.7
PLATE_BORDER_M: Final = 0.3
EMPTY_OPACITY: Final = 0.32
"""Of the stripes on the part of a plate that has yet to fill."""
FILL_OPACITY: Final = 0.8
STRIPE_CONTRAST: Final = 0.7
VAST_STRIPE_CONTRAST: Final = 0.38
VAST_M: Final = 6.0
"""A mark with a larger radius may fill much of the screen, where hard stripes would dazzle."""
HIDDEN_RIM_OPACITY: Final = 0.75
"""Where an animal or a tree stands in front of a mark."""
BROAD_M: Final = 2.0
"""A mark with a larger radius has a thicker rim."""


class MarkShape:
    """The ground near a line or, with a `half_angle`, near an arc. See `ZoneWriter.add`."""

    def __init__(self, start: Pair, end: Pair, radius: float, half_angle: float = 0.0) -> None:
        self.start = start
        self.end = end
        self.radius = radius
        self.half_angle = half_angle

    def plate(self, scene: SceneBuilder, weight: float) -> None:
        self._add(scene, self.radius + PLATE_BORDER_M, PLATE, fill=PLATE_OPACITY * weight)

    def fill(self, scene: SceneBuilder, colour: Rgb, opacity: float) -> None:
        self._add(scene, self.radius, colour, fill=opacity)

    def stripe(self, scene: SceneBuilder, weight: float) -> None:
        """Stripes mean a hit, and nothing else has them."""
        contrast = VAST_STRIPE_CONTRAST if self.radius > VAST_M else STRIPE_CONTRAST
        self._add(scene, self.radius, DANGER, fill=FILL_OPACITY * weight, stripes=contrast)

    def rim(self, scene: SceneBuilder, colour: Rgb, weight: float) -> None:
        self._add(scene, self.radius, colour, edge=weight)
        self._add(scene, self.radius, colour, edge=HIDDEN_RIM_OPACITY * weight, nearer=ON_TOP)

    def _add(
        self,
        scene: SceneBuilder,
        radius: float,
        colour: Rgb,
        *,
        fill: float = 0.0,
        edge: float = 0.0,
        stripes: float = 0.0,
        nearer: float = 0.0,
    ) -> None:
        scene.zones.add(
            self.start,
            self.end,
            radius,
            colour,
            fill=fill,
            edge=edge,
            edge_px=2.0 if radius > BROAD_M else 1.0,
            half_angle=self.half_angle,
            stripes=stripes,
            nearer=nearer,
        )


def draw_hazard(scene: SceneBuilder, whole: MarkShape, filled: MarkShape, weight: float) -> None:
    whole.plate(scene, weight)
    whole.stripe(scene, EMPTY_OPACITY * weight)
    filled.stripe(scene, weight)
    whole.rim(scene, RIM, weight)
