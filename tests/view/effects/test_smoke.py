"""The smoke from fires and ruins."""

import pytest

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.view.effects.smoke import PUFFS, draw_smoke
from coven_rush.view.scene_builder import SceneBuilder


@pytest.mark.parametrize("height_m", [-40.0, 0.0, 40.0])
def test_a_fire_at_any_height_that_a_pack_may_give_smokes_in_the_treetop_view(height_m):
    bent = Projection(0.0, 0.0, TREETOP_SCALE, (640, 360), bend=1 / 360)
    scene = SceneBuilder(SpriteRegistry(), bent, TREETOP_SCALE)
    draw_smoke(scene, (0.0, 0.0, height_m), 0.0)
    assert len(scene.overlays.batch()) == PUFFS
