"""What attacks mark on the ground, and leave there."""

from math import dist

from pytest import approx
from support.drawn_scenes import builder_at, frame_of

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.rules.combat.moves.shot import ShotMove
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.attack_zones import draw_attacks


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
    assert fresh["tint"] == approx(rgb("#a8d868"))
    assert (fresh["stance"], fresh["opacity"]) == (Stance.FLAT, approx(0.7))
    patch.dries_at = scene.game.steps + 1
    assert 0 < splat()["opacity"] < 0.01


def zones_of(scene):
    builder = builder_at(scene.witch)
    draw_attacks(builder, frame_of(scene.game))
    return builder.zones.batch()


def test_a_mark_that_is_aimed_at_her_fills_with_stripes(scene):
    boar = scene.add("boar", state=State.ENRAGED, at=(14, 0))
    scene.until(lambda: boar.attacking, within=8)
    filled_m = []
    for _ in range(2):
        scene.wait(0.2)
        _, filled = (zone for zone in zones_of(scene) if zone["stripes"] > 0)
        filled_m.append(dist(filled["start"], filled["end"]))
    assert 0 < filled_m[0] < filled_m[1]


def test_a_mark_that_is_aimed_at_a_friend_is_faint_unless_she_flies_into_it(scene):
    scene.put_witch(0, -25)
    scene.add("wolf", Level.ADULT, State.HAPPY, at=(0, 0))
    boar = scene.add("boar", state=State.ENRAGED, at=(8, 0))
    scene.until(lambda: boar.attacking, within=5)
    (faint,) = zones_of(scene)
    assert faint["stripes"] == 0
    assert max(faint["fill"], faint["edge"]) < 0.35
    scene.witch.put_at(*(faint["start"] + faint["end"]).astype(float) / 2)
    assert zones_of(scene)["stripes"].any()


def test_a_shot_keeps_its_mark_while_it_flies(scene):
    shooter = next(name for name in scene.game.species if is_shooter(scene.game, name))
    scene.add(shooter, state=State.ENRAGED, at=(16, 0))
    scene.until(lambda: scene.game.shots, within=8)
    assert zones_of(scene)["stripes"].any()


def is_shooter(game, species):
    return isinstance(game.breed(species, Level.YOUNG).weapon.move, ShotMove)
