"""Presses a floor's small text pictures on to a tile."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.art.ascii_sprites import AsciiSprite, parse_strip
from coven_rush.content.art.floors import floor_stamps
from coven_rush.gfx.prop_poses import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Floats, Ints


class StampPixels(NamedTuple):
    """The pixels of one picture that take one ink, measured from the picture's centre."""

    rows: Ints
    columns: Ints
    steps: Ints

    def at(self, points: Floats) -> tuple[Ints, Ints]:
        """Where they fall on the tile, for one place or for many."""
        whole = np.floor(points).astype(np.intp)
        rows = whole[..., :1] + self.rows
        columns = whole[..., 1:] + self.columns
        return rows % FLOOR_TILE_PX, columns % FLOOR_TILE_PX


def stamp_variants(stamp: str, *, near: bool) -> list[AsciiSprite]:
    record = floor_stamps()[stamp]
    strip = record.near if near else record.far
    return parse_strip(strip) if strip else []


def stamp_pixels(drawing: AsciiSprite, steps: dict[str, int]) -> StampPixels:
    middle_row, middle_column = len(drawing) // 2, len(drawing[0]) // 2
    found = [
        (row - middle_row, column - middle_column, steps[mark])
        for row, marks in enumerate(drawing)
        for column, mark in enumerate(marks)
        if mark in steps
    ]
    return StampPixels(*np.array(found, np.intp).reshape(-1, 3).T)
