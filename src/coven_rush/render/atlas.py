"""Keeps baked sprites on the graphics card. `shaders/atlas.glsl` reads them back."""

from collections import Counter
from typing import NamedTuple

import moderngl
import numpy as np

from coven_rush.gfx.sprite import PALETTE_SIZE, Bytes, Sprite
from coven_rush.gfx.sprite_registry import MOST_SPRITES
from coven_rush.gfx.sprite_styles import Style, styled_palette, styled_texels
from coven_rush.render.atlas_packer import Place, Shelves

PAGE_PX = 2048
PAGES = 8
"""The built-in art fills seven and a bit. Adding one more, for a large pack, costs a slow frame."""
PALETTE_ROWS = 8192
ENTRIES_PER_ROW = 128


class Stowed(NamedTuple):
    place: Place
    height: int
    palette_row: int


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
        self._baked_inks: dict[int, Bytes] = {}
        """The palette indices that a style has changed. The rest is read back when needed."""
        self._palette_rows: dict[bytes, int] = {}
        self._colours: dict[int, bytes] = {}
        self._palette_users: Counter[int] = Counter()
        self._free_rows = list(reversed(range(PALETTE_ROWS)))

    def add(self, number: int, sprite: Sprite) -> None:
        """A sprite that had this number before gives up its place and its palette row."""
        if number in self._stowed:
            self._remove(self._stowed.pop(number))
        height, width = sprite.texels.shape[:2]
        place = self._shelves.take(width, height)
        if self._shelves.pages > self.pages.layers:
            self._add_page()
        palette_row = self._row_for(sprite.palette.tobytes())
        self._stowed[number] = Stowed(place, height, palette_row)
        self._write_texels(number, sprite.texels)

        box = (place.left, place.shelf.top, width, height)
        entry = (*box, *sprite.origin, place.shelf.page, palette_row)
        row, column = divmod(number, ENTRIES_PER_ROW)
        self.entries.write(np.array(entry, np.float32).tobytes(), (column * 2, row, 2, 1))

    def restyle(self, style: Style) -> None:
        """Takes hold in the next frame, and costs nothing if the style is the same."""
        if style == self._style:
            return
        self._style = style
        self._write_again(self.pages)
        for row in self._colours:
            self._write_palette(row)

    def _remove(self, stowed: Stowed) -> None:
        self._shelves.give_back(stowed.place)
        row = stowed.palette_row
        self._palette_users[row] -= 1
        if not self._palette_users[row]:
            del self._palette_rows[self._colours.pop(row)]
            self._free_rows.append(row)

    def _add_page(self) -> None:
        outgrown = self.pages
        self.pages = self._context.texture_array((PAGE_PX, PAGE_PX, self._shelves.pages), 4)
        self._write_again(outgrown)

    def _write_again(self, source: moderngl.TextureArray) -> None:
        if not self._stowed:
            return
        pages = np.frombuffer(source.read(), np.uint8).reshape(-1, PAGE_PX, PAGE_PX, 4)
        for number, ((shelf, left, width), height, _) in self._stowed.items():
            texels = pages[shelf.page, shelf.top : shelf.top + height, left : left + width].copy()
            if number in self._baked_inks:
                texels[..., 0] = self._baked_inks.pop(number)
            self._write_texels(number, texels)

    def _row_for(self, colours: bytes) -> int:
        if (row := self._palette_rows.get(colours)) is None:
            row = self._palette_rows[colours] = self._free_rows.pop()
            self._colours[row] = colours
            self._write_palette(row)
        self._palette_users[row] += 1
        return row

    def _write_texels(self, number: int, baked: Bytes) -> None:
        (shelf, left, width), height, _ = self._stowed[number]
        texels = styled_texels(baked, self._style)
        if texels is not baked:
            self._baked_inks[number] = baked[..., 0].copy()
        self.pages.write(texels.tobytes(), (left, shelf.top, shelf.page, width, height, 1))

    def _write_palette(self, row: int) -> None:
        baked = np.frombuffer(self._colours[row], np.uint8).reshape(-1, 4)
        self.palettes.write(styled_palette(baked, self._style).tobytes(), (0, row, PALETTE_SIZE, 1))
