"""Each species' sigil sprite and neon colour, looked up by the species' index in the game."""

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, FrameKey, Ints
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.view.view_row_records import Rows


class SpeciesSigils:
    def __init__(self, species: list[str], sprites: SpriteRegistry) -> None:
        self._sigils = np.array(
            [sprites.sprite_id(sheet_keys.SIGILS, FrameKey(name)) for name in species]
        )
        self._neons = np.array([rgb(sigils()[name].neon) for name in species])

    def sigils_of(self, rows: Rows) -> Ints:
        return np.asarray(self._sigils[rows["species"].astype(np.intp)])

    def neons_of(self, rows: Rows) -> Floats:
        return np.asarray(self._neons[rows["species"].astype(np.intp)])
