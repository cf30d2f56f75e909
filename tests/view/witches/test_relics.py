"""Which prop a relic is drawn with."""

import pytest
from support.free_nights import free_night

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.witches.relics import draw_relics


@pytest.mark.parametrize(
    ("whereabouts", "prop"),
    [
        (Whereabouts.BURIED, "relic"),
        (Whereabouts.LYING, "dug-relic"),
        (Whereabouts.SPENT, "dug-relic"),
    ],
)
def test_a_relic_is_half_sunk_only_until_it_is_dug_up(whereabouts, prop):
    game = free_night(123)
    relic = game.relics[0]
    relic.whereabouts = whereabouts
    above = Projection(relic.x, relic.y, GROUND_SCALE, (320, 180))
    scene = SceneBuilder(SpriteRegistry(), above, GROUND_SCALE)
    draw_relics(scene, FrameContext(game, game.witches[0], interpolation=1.0, seconds=0.0))
    assert scene.solids.batch()["sprite"].item() == scene.prop(prop, relic.kind)
