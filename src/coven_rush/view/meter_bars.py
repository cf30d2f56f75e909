"""Small framed bars drawn over things in the world: meters, health and anger."""

from math import ceil
from typing import Final

from coven_rush.gfx.colour import BAR_BACKGROUND, WHITE, Rgb, mix, rgb
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Pair, Place
from coven_rush.view.scene_builder import SceneBuilder

BORDER = rgb("#140e28")
GLEAM_WHITENESS: Final = 0.45


class MeterBar:
    def __init__(self, colour: Rgb, width_px: int, height_px: int = 2) -> None:
        self.colour = colour
        self.width_px = width_px
        self.height_px = height_px

    def draw(
        self,
        scene: SceneBuilder,
        place: Place,
        fraction: float,
        *,
        up_px: float,
        right_px: int = 0,
        flash: float = 0.0,
    ) -> None:
        width, height = self.width_px, self.height_px
        left, top = right_px - width // 2, -round(up_px)
        # The border is two crossed rectangles, which leaves its corners rounded.
        draw_rectangle(scene, place, (left - 1, top), (width + 2, height), BORDER)
        draw_rectangle(scene, place, (left, top - 1), (width, height + 2), BORDER)
        draw_rectangle(scene, place, (left, top), (width, height), BAR_BACKGROUND)
        filled, gleam = ceil(fraction * width), mix(self.colour, WHITE, GLEAM_WHITENESS)
        draw_rectangle(scene, place, (left, top), (filled, height), self.colour, flash)
        draw_rectangle(scene, place, (left, top), (filled, 1), gleam, flash)


def draw_rectangle(
    scene: SceneBuilder, place: Place, corner: Pair, size: Pair, colour: Rgb, flash: float = 0.0
) -> None:
    """Over everything. Its top left corner is in pixels right of and down from the place."""
    pixel = scene.icon("pixel")
    scene.overlays.add(
        pixel, place, nudge=corner, stretch=size, tint=colour, flash=flash, nearer=ON_TOP
    )
