"""Real art for tests of the view, baked once a run."""

from functools import cache

import numpy as np

from coven_rush.assets import bake_worker
from coven_rush.gfx.draw_list import DrawList
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, concat_batches


@cache
def sheet(key):
    return bake_worker.fetch(key).sheet


def all_solids(scene):
    """The scenery of the chunks in view, and then the other solids."""
    return concat_batches([*(batch.rows for batch in scene.scenery), scene.solids], SPRITE)


class BakingRegistry(SpriteRegistry):
    def complete(self, draw):
        """Calls `draw` until every sprite of its DrawList or Scene is baked, and returns that."""
        while unbaked := self.unbaked_sheets(_sprite_ids_in(drawn := draw())):
            for key in unbaked:
                self.add_sheet(key, sheet(key))
        return drawn


def _sprite_ids_in(drawn):
    if isinstance(drawn, DrawList):
        return drawn.sprite_ids()
    return np.concatenate([all_solids(drawn)["sprite"], drawn.overlays["sprite"]]).astype(int)
