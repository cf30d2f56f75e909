"""Keeps baked sprites on the graphics card. `shaders/atlas.glsl` reads them back."""

from collections import Counter
from typing import NamedTuple

import moderngl
import numpy as np

from coven_rush.drawing.book import MOST_SPRITES
from coven_rush.drawing.sprite import PALETTE_SIZE, Sprite
from coven_rush.drawing.styles import Style, styled_palette, styled_texels
from coven_rush.render.shelves import Place, Shelves

PAGE_PX = 2048
PAGES = 8
"""The built-in art fills seven. Adding one more, for a large pack, costs a slow frame."""
PALETTE_ROWS = 8192
ENTRIES_PER_ROW = 128


class Stowed(NamedTuple):
    sprite: Sprite
    """As it was baked, so that it can be written again in another style."""
    place: Place


class Atlas:
    def __init__(self, context: moderngl.Context, pages: int = PAGES) -> None:
        self._context = context
        self.pages = context.texture_array((PAGE_PX, PAGE_PX, pages), 4)
        self.palettes = context.texture((PALETTE_SIZE, PALETTE_ROWS), 4)
        # An entry of zeros has no size, so a sprite that has not arrived draws nothing.
        blank = np.zeros((MOST_SPRITES, 8), np.float32)
        entry_texels = (ENTRIES_PER_ROW * 2, MOST_SPRITES // ENTRIES_PER_ROW)
        self.entries = context.texture(entry_texels, 4, blank.tobytes(), dtype="f4")
        self._style: Style = "bold"
        self._shelves = Shelves(PAGE_PX)
        self._stowed: dict[int, Stowed] = {}
        self._palette_rows: dict[bytes, int] = {}
        self._palette_users: Counter[bytes] = Counter()
        self._free_rows = list(reversed(range(PALETTE_ROWS)))

    def add(self, number: int, sprite: Sprite) -> None:
        """A sprite that had this number before gives up its place and its palette row."""
        if number in self._stowed:
            self._remove(self._stowed.pop(number))
        height, width = sprite.texels.shape[:2]
        place = self._shelves.take(width, height)
        if self._shelves.pages > self.pages.layers:
            self._add_page()
        self._stowed[number] = Stowed(sprite, place)
        self._write_texels(self._stowed[number])

        box = (place.left, place.shelf.top, width, height)
        entry = (*box, *sprite.origin, place.shelf.page, self._row_for(sprite.palette.tobytes()))
        row, column = divmod(number, ENTRIES_PER_ROW)
        self.entries.write(np.array(entry, np.float32).tobytes(), (column * 2, row, 2, 1))

    def restyle(self, style: Style) -> None:
        """Takes hold in the next frame, and costs nothing if the style is the same."""
        if style == self._style:
            return
        self._style = style
        for stowed in self._stowed.values():
            self._write_texels(stowed)
        for colours in self._palette_rows:
            self._write_palette(colours)

    def _remove(self, stowed: Stowed) -> None:
        self._shelves.give_back(stowed.place)
        colours = stowed.sprite.palette.tobytes()
        self._palette_users[colours] -= 1
        if not self._palette_users[colours]:
            del self._palette_users[colours]
            self._free_rows.append(self._palette_rows.pop(colours))

    def _add_page(self) -> None:
        self.pages = self._context.texture_array((PAGE_PX, PAGE_PX, self._shelves.pages), 4)
        for stowed in self._stowed.values():
            self._write_texels(stowed)

    def _row_for(self, colours: bytes) -> int:
        self._palette_users[colours] += 1
        if colours not in self._palette_rows:
            self._palette_rows[colours] = self._free_rows.pop()
            self._write_palette(colours)
        return self._palette_rows[colours]

    def _write_texels(self, stowed: Stowed) -> None:
        texels, (shelf, left, width) = stowed.sprite.texels, stowed.place
        viewport = (left, shelf.top, shelf.page, width, len(texels), 1)
        self.pages.write(styled_texels(texels, self._style).tobytes(), viewport)

    def _write_palette(self, colours: bytes) -> None:
        palette = styled_palette(np.frombuffer(colours, np.uint8).reshape(-1, 4), self._style)
        self.palettes.write(palette.tobytes(), (0, self._palette_rows[colours], PALETTE_SIZE, 1))
