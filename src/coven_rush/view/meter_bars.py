"""Little framed bars over things: meters, health and anger."""

from functools import cache
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import Rgb, mix, rgb
from coven_rush.gfx.shared_colours import TRACK
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, SPRITE, WHITE, Batch, joined, sprites
from coven_rush.view.scene_builder import Stage

FRAME = rgb("#140e28")
FILLING = slice(3, None)
"""The layers that grow: the bar, and the gleam along its top."""


class Gauge(NamedTuple):
    colour: Rgb
    width_px: int
    height_px: int = 2
    right_px: int = 0

    def draw(
        self,
        stage: Stage,
        places: Floats,
        up_px: Floats | float,
        shares: Floats | float,
        flash: Floats | float = 0.0,
    ) -> None:
        """One above each place, filled by its share."""
        if len(places) == 0:
            return
        layers = _layers(self, stage.icon("pixel"))
        rows = joined([layers] * len(places), SPRITE)
        by_layer = rows.reshape(len(places), len(layers)).T
        by_layer["place"] = places
        by_layer["nudge"][..., 1] -= np.rint(up_px)
        by_layer["stretch"][FILLING, :, 0] = np.ceil(np.multiply(shares, self.width_px))
        by_layer["flash"][FILLING] = flash
        stage.overlays.append(rows)


@cache
def _layers(gauge: Gauge, pixel: int) -> Batch:
    width, height = gauge.width_px, gauge.height_px
    left = gauge.right_px - width // 2
    # Two frames, crossed, leave the corners round.
    nudges, sizes, tints = zip(
        ((left - 1, 0), (width + 2, height), FRAME),
        ((left, -1), (width, height + 2), FRAME),
        ((left, 0), (width, height), TRACK),
        ((left, 0), (width, height), gauge.colour),
        ((left, 0), (width, 1), mix(gauge.colour, WHITE, 0.45)),
        strict=True,
    )
    return sprites(pixel, (0, 0, 0), nudge=nudges, stretch=sizes, tint=tints, nearer=ON_TOP)
