"""`InkCanvas`: a picture in flat colours, which take no light and no stylising."""

import numpy as np
from scipy import ndimage

from coven_rush.art.bake_budget import BakeLimitError
from coven_rush.art.material import MAX_MATERIALS, Material, PaletteTone, palette_of
from coven_rush.content.art.ascii_sprites import CLEAR, AsciiSprite
from coven_rush.content.art.sea_chart import OWN_MARKS, chart_stamps
from coven_rush.content.ui.font import CAPITAL_PX, DESCENDER_PX, INK, font
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats, Mask, Sprite

FACING_THE_VIEWER = 128
"""A normal with no lean, as a texel holds it."""
DITHER = (np.array([[0, 2], [3, 1]]) + 0.5) / 4
DITHERED_SHARE = 0.35
"""How much of each band of a gradient is mixed with the next."""


class InkCanvas:
    def __init__(self, width: int, height: int) -> None:
        self.slots = np.zeros((height, width), np.uint8)
        self.colours: list[str] = []
        self.rows, self.columns = np.indices((height, width))

    def copy(self) -> "InkCanvas":
        other = InkCanvas(*self.slots.shape[::-1])
        other.slots, other.colours = self.slots.copy(), list(self.colours)
        return other

    def noise(self, across_px: float, down_px: float, seed: int) -> Floats:
        """From -1 to 1, in lumps of that size."""
        return noise(np.dstack([self.columns / across_px, self.rows / down_px]), seed)

    def distance(self, x: float, y: float, across: float = 1, down: float = 1) -> Floats:
        """From a point, counted in steps of that width and height."""
        return np.asarray(np.hypot((self.columns - x) / across, (self.rows - y) / down))

    def fill(self, mask: Mask, colour: str) -> None:
        self.slots[mask] = self._slot_of(colour)

    def gradient(self, mask: Mask, level: Floats, colours: tuple[str, ...]) -> None:
        """Each whole number of `level` starts the band of the next colour."""
        dither = (DITHER[self.rows % 2, self.columns % 2] - 0.5) * DITHERED_SHARE
        bands = np.floor(level + dither).clip(0, len(colours) - 1)
        for band, colour in enumerate(colours):
            self.fill(mask & (bands == band), colour)

    def paste(self, mask: Mask, left: int, top: int, colour: str) -> None:
        """Fills a small mask at a place. What overhangs the canvas is lost."""
        height, width = self.slots.shape
        rows, columns = np.nonzero(mask)
        rows, columns = rows + top, columns + left
        inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
        self.slots[rows[inside], columns[inside]] = self._slot_of(colour)

    def stamp(
        self,
        picture: AsciiSprite,
        x: int,
        y: int,
        colours: tuple[str, ...] = (),
        *,
        outlined: bool = True,
    ) -> None:
        """The middle of its foot is put at the place. `colours` are for its own marks."""
        stamps = chart_stamps()
        marks = np.pad([list(row) for row in picture], 1, constant_values=CLEAR)
        left, top = x - marks.shape[1] // 2, y - len(picture)
        if outlined:
            # With no line under it, a thing stands on the ground and does not float.
            self.paste(grown(marks != CLEAR)[:-1], left, top, stamps.outline)
        for mark, colour in (stamps.inks | dict(zip(OWN_MARKS, colours, strict=False))).items():
            if (inked := marks == mark).any():
                self.paste(inked, left, top, colour)

    def write(self, text: str, centre_x: int, top: int, colour: str) -> None:
        lettering = text_mask(text)
        self.paste(lettering, centre_x - lettering.shape[1] // 2, top, colour)

    def sprite(self, origin: tuple[int, int] = (0, 0)) -> Sprite:
        texels = np.zeros((*self.slots.shape, 4), np.uint8)
        texels[..., 0] = np.where(self.slots, self.slots * len(PaletteTone) + PaletteTone.MID, 0)
        texels[..., 1:3] = FACING_THE_VIEWER
        return Sprite(texels, palette_of([Material(each, each) for each in self.colours]), origin)

    def _slot_of(self, colour: str) -> int:
        if colour not in self.colours:
            if len(self.colours) == MAX_MATERIALS:
                raise BakeLimitError(f"it has over the limit of {MAX_MATERIALS} colours. Use fewer")
            self.colours.append(colour)
        return self.colours.index(colour) + 1


def grown(mask: Mask) -> Mask:
    return np.asarray(ndimage.binary_dilation(mask))


def distance_to(mask: Mask, down_weight: float = 1) -> Floats:
    return np.asarray(ndimage.distance_transform_edt(~mask, sampling=(down_weight, 1)))


def text_mask(text: str) -> Mask:
    mask = np.zeros((CAPITAL_PX + DESCENDER_PX, sum(map(font().advance, text))), bool)
    left = 0
    for character in text:
        for row, marks in enumerate(font().glyphs.get(character, ())):
            mask[row, left : left + len(marks)] = [mark == INK for mark in marks]
        left += font().advance(character)
    return mask
