"""Small framed bars drawn over things in the world: meters, health and anger."""

from functools import cache
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import BAR_BACKGROUND, Rgb, mix, rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, SPRITE, WHITE, Batch, concat_batches, sprite_batch
from coven_rush.view.scene_builder import SceneBuilder

BORDER = rgb("#140e28")
FILL_LAYERS = slice(3, None)
"""The layers that grow: the bar, and the gleam along its top."""


class MeterBar(NamedTuple):
    colour: Rgb
    width_px: int
    height_px: int = 2
    right_px: int = 0

    def draw(
        self,
        scene: SceneBuilder,
        places: Floats,
        up_px: Floats | float,
        fractions: Floats | float,
        flash: Floats | float = 0.0,
    ) -> None:
        """Draws a bar above each place, filled by its fraction."""
        if len(places) == 0:
            return
        layers = _layers(self, scene.icon("pixel"))
        rows = concat_batches([layers] * len(places), SPRITE)
        by_layer = rows.reshape(len(places), len(layers)).T
        by_layer["place"] = places
        by_layer["nudge"][..., 1] -= np.rint(up_px)
        by_layer["stretch"][FILL_LAYERS, :, 0] = np.ceil(np.multiply(fractions, self.width_px))
        by_layer["flash"][FILL_LAYERS] = flash
        scene.overlays.append(rows)


@cache
def _layers(meter: MeterBar, pixel: int) -> Batch:
    width, height = meter.width_px, meter.height_px
    left = meter.right_px - width // 2
    # The border is two crossed rectangles, which leaves its corners rounded.
    nudges, sizes, tints = zip(
        ((left - 1, 0), (width + 2, height), BORDER),
        ((left, -1), (width, height + 2), BORDER),
        ((left, 0), (width, height), BAR_BACKGROUND),
        ((left, 0), (width, height), meter.colour),
        ((left, 0), (width, 1), mix(meter.colour, WHITE, 0.45)),
        strict=True,
    )
    return sprite_batch(pixel, (0, 0, 0), nudge=nudges, stretch=sizes, tint=tints, nearer=ON_TOP)
