"""Keeps palettes on the graphics card, one to a row. Sprites with the same colours share a row."""

from collections import Counter

import moderngl
import numpy as np

from coven_rush.gfx.sprite import PALETTE_SIZE
from coven_rush.gfx.sprite_restyling import Style, styled_palette

FIRST_ROWS = 2048
"""The built-in art fills three quarters of them."""


class PaletteTable:
    def __init__(self, context: moderngl.Context, style: Style) -> None:
        self._context = context
        self._style = style
        self.texture = context.texture((PALETTE_SIZE, FIRST_ROWS), 4)
        self._rows: dict[bytes, int] = {}
        self._colours: dict[int, bytes] = {}
        self._refcounts: Counter[int] = Counter()
        self._free_rows: list[int] = []

    def acquire(self, colours: bytes) -> int:
        """Returns the row that holds these colours."""
        if (row := self._rows.get(colours)) is None:
            row = self._free_rows.pop() if self._free_rows else len(self._rows)
            if row == self.texture.height:
                self._double()
            self._rows[colours], self._colours[row] = row, colours
            self._write(row)
        self._refcounts[row] += 1
        return row

    def release(self, row: int) -> None:
        self._refcounts[row] -= 1
        if not self._refcounts[row]:
            del self._rows[self._colours.pop(row)]
            self._free_rows.append(row)

    def set_style(self, style: Style) -> None:
        self._style = style
        for row in self._colours:
            self._write(row)

    def _double(self) -> None:
        full = self.texture
        self.texture = self._context.texture((PALETTE_SIZE, 2 * full.height), 4)
        self.texture.write(full.read(), full.size)

    def _write(self, row: int) -> None:
        baked = np.frombuffer(self._colours[row], np.uint8).reshape(-1, 4)
        self.texture.write(styled_palette(baked, self._style).tobytes(), (0, row, PALETTE_SIZE, 1))
