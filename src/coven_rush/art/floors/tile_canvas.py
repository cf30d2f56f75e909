"""A floor tile being painted: a colour and a step of shade for each pixel. Its edges wrap."""

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.content.base_record import to_hex
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.pose_names_and_counts import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Ints, Mask

SHAPE = (FLOOR_TILE_PX, FLOOR_TILE_PX)
MAX_SHADE_STEPS = 3
CHANNEL_GAINS = np.array([1.15, 1.0, 0.45])
"""Blue lags, so that lights turn golden and shadows cool. Paler lights go grey under the moon."""

PixelSelection = Mask | tuple[Ints, Ints]
"""A mask, or rows and columns."""


class FloorTile:
    def __init__(self, ground: str) -> None:
        self.ground = ground
        self.colours = [(ground, 0.0)]
        """Each with its glow."""
        self.colour_index = np.zeros(SHAPE, np.intp)
        self.step = np.zeros(SHAPE, np.intp)

    def paint(
        self, pixels: PixelSelection, colour: str, step: int | Ints, glow: float = 0.0
    ) -> None:
        if (colour, glow) not in self.colours:
            self.colours.append((colour, glow))
        self.colour_index[pixels] = self.colours.index((colour, glow))
        self.step[pixels] = step

    def shade(self, pixels: PixelSelection, steps: int | Ints) -> None:
        self.step[pixels] += steps

    def to_canvas(self, contrast: float) -> Canvas:
        """A floor needs more and finer tones than a creature, so each is a material of its own."""
        canvas = Canvas(*SHAPE, origin=(0, 0))
        canvas.tone[:] = PaletteTone.MID
        steps = self.step.clip(-MAX_SHADE_STEPS, MAX_SHADE_STEPS)
        for index, (colour, glow) in enumerate(self.colours):
            coloured = self.colour_index == index
            for step in np.unique(steps[coloured]):
                material = Material("floor", _lighten(colour, step * contrast), glow)
                canvas.slot[coloured & (steps == step)] = canvas.slot_of(material)
        return canvas


def _lighten(colour: str, fraction: float) -> str:
    channels = np.array(rgb(colour)) * (1 + fraction * CHANNEL_GAINS)
    return to_hex(channels.clip(0, 1))


def shift_wrapped(mask: Mask, right: int, down: int) -> Mask:
    return np.roll(mask, (down, right), axis=(0, 1))
