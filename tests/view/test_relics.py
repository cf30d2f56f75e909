import pytest

from coven_rush.cli.options import Pace
from coven_rush.cli.shared import game_for
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.rules.state.relic import Whereabouts
from coven_rush.view.frame_context import Moment
from coven_rush.view.scene_builder import Stage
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
    game = game_for(123, Pace.CLASSIC, None, None)
    relic = game.relics[0]
    relic.whereabouts = whereabouts
    above = Projection(relic.x, relic.y, GROUND_SCALE, (320, 180))
    stage = Stage(SpriteBook(), above, GROUND_SCALE)
    draw_relics(stage, Moment(game, game.witches[0], between=1.0, seconds=0.0))
    assert stage.solids[0]["sprite"].item() == stage.prop(prop, relic.kind)
