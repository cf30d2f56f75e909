"""What attacks leave on the ground."""

from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.view.creatures.attack_zones import SLIME, draw_attacks


def test_a_foes_slime_is_green_and_fades_only_as_it_dries(scene):
    scene.add("snail", at=(25, 0))
    scene.wait(1)
    patch = scene.game.patches[0]

    def splat():
        builder = builder_at(patch)
        draw_attacks(builder, frame_of(scene.game))
        return builder.overlays.batch()[0]

    fresh = splat()
    assert fresh["place"] == approx((patch.x, patch.y, 0))
    assert fresh["tint"] == approx(SLIME)
    assert (fresh["stance"], fresh["opacity"]) == (Stance.FLAT, approx(0.7))
    patch.dries_at = scene.game.steps + 1
    assert 0 < splat()["opacity"] < 0.01
