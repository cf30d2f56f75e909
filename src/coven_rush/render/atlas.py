"""Keeps baked sprites on the graphics card. `shaders/atlas.glsl` reads them back."""

from collections import Counter
from typing import NamedTuple

import moderngl
import numpy as np

from coven_rush.gfx.sprite import PALETTE_SIZE, Bytes, Sprite
from coven_rush.gfx.sprite_registry import MAX_SPRITES
from coven_rush.gfx.sprite_restyling import Style, styled_palette, styled_texels
from coven_rush.render.atlas_packer import AtlasSlot, ShelfPacker

PAGE_PX = 2048
PAGES = 8
"""The built-in art fills seven and a bit. Adding one more, for a large pack, costs a slow frame."""
PALETTE_ROWS = 8192
ENTRIES_PER_ROW = 128


class AtlasEntry(NamedTuple):
    slot: AtlasSlot
    height: int
    palette_row: int


class Atlas:
    def __init__(self, context: moderngl.Context, pages: int = PAGES) -> None:
        self._context = context
        self.pages = context.texture_array((PAGE_PX, PAGE_PX, pages), 4)
        self.palettes = context.texture((PALETTE_SIZE, PALETTE_ROWS), 4)
        # An entry of zeros has no size, so a sprite that has not arrived draws nothing.
        blank = np.zeros((MAX_SPRITES, 8), np.float32)
        entry_texels = (ENTRIES_PER_ROW * 2, MAX_SPRITES // ENTRIES_PER_ROW)
        self.entries = context.texture(entry_texels, 4, blank.tobytes(), dtype="f4")
        self._style: Style = "bold"
        self._packer = ShelfPacker(PAGE_PX)
        self._packed: dict[int, AtlasEntry] = {}
        self._unstyled_indices: dict[int, Bytes] = {}
        """The original palette indices of sprites that a style changed. The GPU holds the rest."""
        self._palette_rows: dict[bytes, int] = {}
        self._colours: dict[int, bytes] = {}
        self._palette_refcounts: Counter[int] = Counter()
        self._free_rows = list(reversed(range(PALETTE_ROWS)))

    def add(self, sprite_id: int, sprite: Sprite) -> None:
        """Uploads a sprite. Any that had this id before gives up its slot and its palette row."""
        if sprite_id in self._packed:
            self._remove(self._packed.pop(sprite_id))
        height, width = sprite.texels.shape[:2]
        slot = self._packer.allocate(width, height)
        if self._packer.pages > self.pages.layers:
            self._add_page()
        palette_row = self._acquire_palette_row(sprite.palette.tobytes())
        self._packed[sprite_id] = AtlasEntry(slot, height, palette_row)
        self._write_texels(sprite_id, sprite.texels)

        box = (slot.left, slot.shelf.top, width, height)
        entry = (*box, *sprite.origin, slot.shelf.page, palette_row)
        row, column = divmod(sprite_id, ENTRIES_PER_ROW)
        self.entries.write(np.array(entry, np.float32).tobytes(), (column * 2, row, 2, 1))

    def set_style(self, style: Style) -> None:
        """Takes effect in the next frame, and costs nothing if the style is the same."""
        if style == self._style:
            return
        self._style = style
        self._reupload(self.pages)
        for row in self._colours:
            self._write_palette(row)

    def _remove(self, entry: AtlasEntry) -> None:
        self._packer.free(entry.slot)
        row = entry.palette_row
        self._palette_refcounts[row] -= 1
        if not self._palette_refcounts[row]:
            del self._palette_rows[self._colours.pop(row)]
            self._free_rows.append(row)

    def _add_page(self) -> None:
        old_pages = self.pages
        self.pages = self._context.texture_array((PAGE_PX, PAGE_PX, self._packer.pages), 4)
        self._reupload(old_pages)

    def _reupload(self, source: moderngl.TextureArray) -> None:
        if not self._packed:
            return
        pages = np.frombuffer(source.read(), np.uint8).reshape(-1, PAGE_PX, PAGE_PX, 4)
        for sprite_id, ((shelf, left, width), height, _) in self._packed.items():
            texels = pages[shelf.page, shelf.top : shelf.top + height, left : left + width].copy()
            if sprite_id in self._unstyled_indices:
                texels[..., 0] = self._unstyled_indices.pop(sprite_id)
            self._write_texels(sprite_id, texels)

    def _acquire_palette_row(self, colours: bytes) -> int:
        if (row := self._palette_rows.get(colours)) is None:
            row = self._palette_rows[colours] = self._free_rows.pop()
            self._colours[row] = colours
            self._write_palette(row)
        self._palette_refcounts[row] += 1
        return row

    def _write_texels(self, sprite_id: int, baked: Bytes) -> None:
        (shelf, left, width), height, _ = self._packed[sprite_id]
        texels = styled_texels(baked, self._style)
        if texels is not baked:
            self._unstyled_indices[sprite_id] = baked[..., 0].copy()
        self.pages.write(texels.tobytes(), (left, shelf.top, shelf.page, width, height, 1))

    def _write_palette(self, row: int) -> None:
        baked = np.frombuffer(self._colours[row], np.uint8).reshape(-1, 4)
        self.palettes.write(styled_palette(baked, self._style).tobytes(), (0, row, PALETTE_SIZE, 1))
