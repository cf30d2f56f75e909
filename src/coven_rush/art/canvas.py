"""The canvas that a generator fills for the stylise pass: materials, normals and depth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from coven_rush.art.bake_budget import PIXEL_COST, BakeLimitError, check_canvas_size, spend_budget
from coven_rush.art.material import MAX_MATERIALS, Material, PaletteTone

AUTO_TONE = -1
"""In `Canvas.tone`: let the stylise pass choose."""


@dataclass(frozen=True)
class PixelPattern:
    """A few pixels written as text. A character that is not among the inks is left clear."""

    rows: Sequence[str]
    inks: Mapping[str, Material]


class Canvas:
    """Arrays with a value for each pixel, and rows from the top.

    `slot` numbers a pixel's material from 1, and is 0 where nothing is drawn. Normals have x right,
    y up and z toward the viewer.
    """

    def __init__(self, width: int, height: int, origin: tuple[int, int]) -> None:
        check_canvas_size(width, height)
        spend_budget(width * height, PIXEL_COST)
        size = (height, width)
        self.origin = origin
        self.materials: list[Material] = []
        self.slot = np.zeros(size, np.uint8)
        self.normal = np.zeros((*size, 3))
        self.normal[..., 2] = 1.0
        self.depth = np.zeros(size)
        """Pixels toward the viewer. Steps in it are given lines, and cast shadows."""
        self.shade = np.zeros(size)
        """Added to the light on a pixel. About 0.5 makes one tone's difference."""
        self.tone = np.full(size, AUTO_TONE, np.int8)
        self.sway = np.zeros(size, np.uint8)
        """0 stays still. Pixels that share any other number move together in the wind."""
        self.anchors: dict[str, tuple[int, int]] = {}

    def slot_of(self, material: Material) -> int:
        if material not in self.materials:
            if len(self.materials) == MAX_MATERIALS:
                raise BakeLimitError(
                    f"it has over the limit of {MAX_MATERIALS} shades. Use fewer colours"
                )
            self.materials.append(material)
        return self.materials.index(material) + 1

    def stamp(self, pattern: PixelPattern, column: int, row: int, *, overhang: bool = True) -> None:
        """Centres a pattern on a pixel. Without `overhang` it marks only what is already drawn."""
        slots = {mark: self.slot_of(ink) for mark, ink in pattern.inks.items()}
        height, width = self.slot.shape
        top = row - len(pattern.rows) // 2
        left = column - len(pattern.rows[0]) // 2
        for y, marks in enumerate(pattern.rows, start=top):
            for x, mark in enumerate(marks, start=left):
                on_canvas = 0 <= x < width and 0 <= y < height
                if mark in slots and on_canvas and (overhang or self.slot[y, x]):
                    self.slot[y, x] = slots[mark]
                    self.tone[y, x] = PaletteTone.MID

    @classmethod
    def from_pattern(cls, pattern: PixelPattern) -> "Canvas":
        """A canvas that holds just a pattern, with its origin at the centre."""
        width, height = len(pattern.rows[0]), len(pattern.rows)
        canvas = cls(width, height, origin=(width // 2, height // 2))
        canvas.stamp(pattern, *canvas.origin)
        return canvas
