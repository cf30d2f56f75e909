"""Which trees turn see-through."""

import numpy as np
import pytest
from support.baked_art import sheet

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import points
from coven_rush.gfx.viewport import Viewport
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.tree_fade import canopy_opacity, fade_targets

VIEWPORT = Viewport.fit(1280, 720)


def test_only_trees_that_would_hide_the_witch_fade():
    sprites, oak = SpriteRegistry(), sheet_keys.plant("oak", 10)
    sprites.add_sheet(oak, sheet(oak))
    scene = SceneBuilder(sprites, Projection(0.0, 0.0, 10, VIEWPORT.canvas_size), 10)
    in_front, behind, far_aside = (0, -12), (0, 6), (25, -12)
    places = points(*np.transpose([in_front, behind, far_aside]))
    sprite_ids = np.full(3, sprites.sprite_id(oak, FrameKey("stand")))

    def opacity(altitude):
        alone = fade_targets((0.0, 0.0), altitude, np.empty(0), np.empty(0))
        return canopy_opacity(scene, sprite_ids, places, alone).tolist()

    assert opacity(altitude=0.0) == [pytest.approx(0.16), 1, 1]
    assert opacity(altitude=1.0) == [1, 1, 1]
