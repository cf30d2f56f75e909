"""Keeps baked sprites on the graphics card. `shaders/atlas.glsl` reads them back."""

from dataclasses import dataclass

import moderngl
import numpy as np

from coven_rush.drawing.book import MOST_SPRITES
from coven_rush.drawing.sprite import PALETTE_SIZE, Bytes, Sprite

PAGE_PX = 2048
PAGES = 10
PALETTE_ROWS = 2048
ENTRIES_PER_ROW = 128
SHELF_STEP_PX = 8


@dataclass
class Shelf:
    page: int
    top: int
    filled: int = 0


class Atlas:
    def __init__(self, context: moderngl.Context) -> None:
        self.pages = context.texture_array((PAGE_PX, PAGE_PX, PAGES), 4)
        self.palettes = context.texture((PALETTE_SIZE, PALETTE_ROWS), 4)
        # An entry of zeros has no size, so a sprite that has not arrived draws nothing.
        blank = np.zeros((MOST_SPRITES, 8), np.float32)
        entry_texels = (ENTRIES_PER_ROW * 2, MOST_SPRITES // ENTRIES_PER_ROW)
        self.entries = context.texture(entry_texels, 4, blank.tobytes(), dtype="f4")
        self._shelves: dict[int, Shelf] = {}
        self._shelved_px = [0] * PAGES
        self._palette_rows: dict[bytes, int] = {}

    def add(self, number: int, sprite: Sprite) -> None:
        height, width = sprite.texels.shape[:2]
        shelf = self._shelf_for(width, height)
        left, top = shelf.filled, shelf.top
        shelf.filled += width
        self.pages.write(sprite.texels.tobytes(), (left, top, shelf.page, width, height, 1))

        palette_row = self._palette_row(sprite.palette)
        entry = (left, top, width, height, *sprite.origin, shelf.page, palette_row)
        row, column = divmod(number, ENTRIES_PER_ROW)
        self.entries.write(np.array(entry, np.float32).tobytes(), (column * 2, row, 2, 1))

    def _shelf_for(self, width: int, height: int) -> Shelf:
        """Sprites of about one height share a shelf, whatever order they arrive in."""
        height += -height % SHELF_STEP_PX
        shelf = self._shelves.get(height)
        if shelf and shelf.filled + width <= PAGE_PX:
            return shelf
        for page, top in enumerate(self._shelved_px):
            if top + height <= PAGE_PX:
                self._shelved_px[page] += height
                self._shelves[height] = Shelf(page, top)
                return self._shelves[height]
        raise MemoryError(f"The atlas's {PAGES} pages are full.")

    def _palette_row(self, palette: Bytes) -> int:
        colours = palette.tobytes()
        if colours not in self._palette_rows:
            row = self._palette_rows[colours] = len(self._palette_rows)
            self.palettes.write(colours, (0, row, PALETTE_SIZE, 1))
        return self._palette_rows[colours]
