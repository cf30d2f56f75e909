"""Real art for tests of the view, baked once a run."""

from functools import cache

import numpy as np

from coven_rush.assets import bake_worker
from coven_rush.gfx.sprite_registry import SpriteRegistry


@cache
def sheet(key):
    return bake_worker.fetch(key).sheet


class BakingRegistry(SpriteRegistry):
    def complete(self, draw):
        """What `draw` gives, a frame or a scene, once all of its sprites are baked."""
        while unbaked := self.unbaked_sheets(_numbers_in(drawn := draw())):
            for key in unbaked:
                self.add_sheet(key, sheet(key))
        return drawn


def _numbers_in(drawn):
    if hasattr(drawn, "sprite_ids"):
        return drawn.sprite_ids()
    return np.concatenate([drawn.solids["sprite"], drawn.overlays["sprite"]]).astype(int)
