"""Keeps baked sprites on the graphics card. `shaders/atlas.glsl` reads them back.

A small sprite is always on a page. Large ones are most of the art, and few show at once, so they
are kept compressed, and are on a page only from when they are drawn until their space is needed.
"""

import zlib
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import moderngl
import numpy as np

from coven_rush.gfx.sprite import Bytes, Ints, Sprite
from coven_rush.gfx.sprite_registry import MAX_SPRITES
from coven_rush.gfx.sprite_restyling import Style, styled_texels
from coven_rush.render.atlas_packer import AtlasSlot, ShelfPacker
from coven_rush.render.palette_table import PaletteTable

PAGE_PX = 2048
MAX_SMALL_AREA_PX = 2000
"""The built-in sprites up to this size fill 80% of a page. Adding a page costs a slow frame."""
LARGE_PAGES = 2
"""With only one, a night has a score of frames that are slowed by repacking."""
ENTRIES_PER_ROW = 128
COMPRESSION_LEVEL = 4
"""A tenth smaller than the fastest level. Higher ones take longer, and gain almost nothing."""


class AtlasEntry(NamedTuple):
    width: int
    height: int
    origin: tuple[int, int]
    palette_row: int


class StoredTexels:
    """Texels that can be read before, during and after another thread's call to `compress`."""

    def __init__(self, texels: Bytes) -> None:
        self._shape = texels.shape
        self._data: Bytes | bytes = texels

    def compress(self) -> None:
        self._data = zlib.compress(self.read().ravel().data, COMPRESSION_LEVEL)

    def read(self) -> Bytes:
        if isinstance(data := self._data, bytes):
            return np.frombuffer(zlib.decompress(data), np.uint8).reshape(self._shape)
        return data


class Atlas:
    def __init__(self, context: moderngl.Context, large_pages: int = LARGE_PAGES) -> None:
        self._context = context
        self.pages = context.texture_array((PAGE_PX, PAGE_PX, 1 + large_pages), 4)
        # An entry of zeros has no size, so a sprite that has not arrived draws nothing.
        blank = np.zeros((MAX_SPRITES, 8), np.float32)
        entry_texels = (ENTRIES_PER_ROW * 2, MAX_SPRITES // ENTRIES_PER_ROW)
        self.entries = context.texture(entry_texels, 4, blank.tobytes(), dtype="f4")
        self._style: Style = "bold"
        self._palette_table = PaletteTable(context, self._style)
        # Each has pages of its own, or small sprites would leave no unbroken room for a large one.
        self._small_packer = ShelfPacker(PAGE_PX, pages=[0])
        self._large_packer = ShelfPacker(PAGE_PX, pages=range(1, 1 + large_pages))
        self._entries: dict[int, AtlasEntry] = {}
        self._slots: dict[int, AtlasSlot] = {}
        self._unstyled_indices: dict[int, Bytes] = {}
        """The original palette indices of sprites that a style changed. The GPU holds the rest."""

        self._large: dict[int, StoredTexels] = {}
        self._compressor = ThreadPoolExecutor(1)
        self._is_paged_out = np.zeros(MAX_SPRITES, bool)
        self._frame = 0
        self._last_frames = np.zeros(MAX_SPRITES, int)
        """The frame in which each sprite was last drawn."""

    @property
    def palettes(self) -> moderngl.Texture:
        return self._palette_table.texture

    def add(self, sprite_id: int, sprite: Sprite) -> None:
        """Any sprite that had this id before gives up its slot and its palette row."""
        if sprite_id in self._entries:
            self._remove(sprite_id)
        height, width = sprite.texels.shape[:2]
        palette_row = self._palette_table.acquire(sprite.palette.tobytes())
        self._entries[sprite_id] = AtlasEntry(width, height, sprite.origin, palette_row)
        if width * height <= MAX_SMALL_AREA_PX:
            self._upload(
                sprite_id, sprite.texels, self._allocate(self._small_packer, width, height)
            )
            return
        stored = self._large[sprite_id] = StoredTexels(sprite.texels)
        self._compressor.submit(stored.compress)
        self._is_paged_out[sprite_id] = True
        # A shader may read the size of a sprite that it does not draw.
        self._write_entry(sprite_id, left=0, top=0, page=0)

    def page_in(self, sprite_ids: Ints) -> None:
        """Call it before drawing a frame, with every sprite that the frame draws."""
        self._frame += 1
        self._last_frames[sprite_ids] = self._frame
        for sprite_id in set(sprite_ids[self._is_paged_out[sprite_ids]].tolist()):
            width, height, *_ = self._entries[sprite_id]
            slot = self._large_packer.allocate(width, height) or self._make_room(width, height)
            if slot is None:
                self._repack(sprite_ids)
                return
            self._upload(sprite_id, self._large[sprite_id].read(), slot)

    def set_style(self, style: Style) -> None:
        """Takes effect in the next frame, and costs nothing if the style is the same."""
        if style == self._style:
            return
        self._style = style
        self._reupload(self.pages)
        self._palette_table.set_style(style)

    def _remove(self, sprite_id: int) -> None:
        if sprite_id in self._slots:
            self._free_slot(sprite_id)
        self._large.pop(sprite_id, None)
        self._palette_table.release(self._entries.pop(sprite_id).palette_row)

    def _free_slot(self, sprite_id: int) -> None:
        packer = self._large_packer if sprite_id in self._large else self._small_packer
        packer.free(self._slots.pop(sprite_id))
        self._unstyled_indices.pop(sprite_id, None)

    def _upload(self, sprite_id: int, baked: Bytes, slot: AtlasSlot) -> None:
        self._slots[sprite_id] = slot
        self._is_paged_out[sprite_id] = False
        self._write_texels(sprite_id, baked)
        self._write_entry(sprite_id, slot.left, slot.shelf.top, slot.shelf.page)

    def _page_out(self, sprite_id: int) -> None:
        self._free_slot(sprite_id)
        self._is_paged_out[sprite_id] = True

    def _make_room(self, width: int, height: int) -> AtlasSlot | None:
        """Pages out the large sprites that were drawn longest ago, but none of this frame's."""
        on_pages = np.fromiter(self._large.keys() & self._slots.keys(), np.intp)
        unused = on_pages[self._last_frames[on_pages] < self._frame]
        for sprite_id in unused[self._last_frames[unused].argsort()].tolist():
            self._page_out(sprite_id)
            if slot := self._large_packer.allocate(width, height):
                return slot
        return None

    def _repack(self, sprite_ids: Ints) -> None:
        """Places a frame's large sprites afresh, tallest first, when the gaps are all too small."""
        for sprite_id in self._large.keys() & self._slots.keys():
            self._page_out(sprite_id)
        drawn = self._large.keys() & set(sprite_ids.tolist())
        for sprite_id in sorted(drawn, key=lambda each: -self._entries[each].height):
            width, height, *_ = self._entries[sprite_id]
            slot = self._allocate(self._large_packer, width, height)
            self._upload(sprite_id, self._large[sprite_id].read(), slot)

    def _allocate(self, packer: ShelfPacker, width: int, height: int) -> AtlasSlot:
        if slot := packer.allocate(width, height):
            return slot
        self._add_page(packer)
        if slot := packer.allocate(width, height):
            return slot
        raise ValueError(f"A sprite of {width} by {height} pixels does not fit the atlas.")

    def _add_page(self, packer: ShelfPacker) -> None:
        old_pages = self.pages
        self.pages = self._context.texture_array((PAGE_PX, PAGE_PX, old_pages.layers + 1), 4)
        packer.add_page(old_pages.layers)
        self._reupload(old_pages)

    def _reupload(self, source: moderngl.TextureArray) -> None:
        if not self._slots:
            return
        pages = np.frombuffer(source.read(), np.uint8).reshape(-1, PAGE_PX, PAGE_PX, 4)
        for sprite_id, (shelf, left, width) in self._slots.items():
            height = self._entries[sprite_id].height
            texels = pages[shelf.page, shelf.top : shelf.top + height, left : left + width].copy()
            if sprite_id in self._unstyled_indices:
                texels[..., 0] = self._unstyled_indices.pop(sprite_id)
            self._write_texels(sprite_id, texels)

    def _write_texels(self, sprite_id: int, baked: Bytes) -> None:
        shelf, left, width = self._slots[sprite_id]
        texels = styled_texels(baked, self._style)
        if texels is not baked:
            self._unstyled_indices[sprite_id] = baked[..., 0].copy()
        self.pages.write(texels.tobytes(), (left, shelf.top, shelf.page, width, len(baked), 1))

    def _write_entry(self, sprite_id: int, left: int, top: int, page: int) -> None:
        width, height, origin, palette_row = self._entries[sprite_id]
        entry = np.array((left, top, width, height, *origin, page, palette_row), np.float32)
        row, column = divmod(sprite_id, ENTRIES_PER_ROW)
        self.entries.write(entry.tobytes(), (column * 2, row, 2, 1))
