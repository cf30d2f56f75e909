"""A floor in the making: a colour and a step for each pixel of a square that wraps round."""

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, Tone
from coven_rush.drawing.poses import FLOOR_TILE_PX
from coven_rush.drawing.sprite import Ints, Mask

SHAPE = (FLOOR_TILE_PX, FLOOR_TILE_PX)
MOST_STEPS = 3

Pixels = Mask | tuple[Ints, Ints]
"""A mask, or rows and columns."""


class Tile:
    def __init__(self, ground: str) -> None:
        self.ground = ground
        self.colours = [ground]
        self.colour_index = np.zeros(SHAPE, np.intp)
        self.step = np.zeros(SHAPE, np.intp)

    def paint(self, pixels: Pixels, colour: str, step: int | Ints) -> None:
        if colour not in self.colours:
            self.colours.append(colour)
        self.colour_index[pixels] = self.colours.index(colour)
        self.step[pixels] = step

    def shade(self, pixels: Pixels, steps: int | Ints) -> None:
        self.step[pixels] += steps

    def canvas(self, contrast: float) -> Canvas:
        """A floor needs finer tones than a figure, so each size of step is a material."""
        canvas = Canvas(*SHAPE, origin=(0, 0))
        canvas.tone[:] = Tone.MID + np.sign(self.step)
        distance = np.abs(self.step).clip(1, MOST_STEPS)
        for index, colour in enumerate(self.colours):
            for steps in range(1, MOST_STEPS + 1):
                material = Material("floor", colour, contrast=contrast * steps)
                pixels = (self.colour_index == index) & (distance == steps)
                canvas.slot[pixels] = canvas.slot_of(material)
        return canvas


def moved(mask: Mask, right: int, down: int) -> Mask:
    return np.roll(mask, (down, right), axis=(0, 1))
