"""An attack is drawn as what its look says that it is made of."""

from collections import Counter

import pytest
from msgspec.structs import replace
from support.drawn_scenes import builder_at, frame_of
from support.hud_reader import SHEETS
from support.rules_scene import RulesScene

from coven_rush.content.art.attack_looks import attack_looks
from coven_rush.content.art.particle_bursts import bursts
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.rules_content import current_content, with_tour_areas
from coven_rush.gfx import sheet_keys
from coven_rush.rules.game_setup import empty_game
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.view.creatures.attack_look_lookup import PLAIN_LOOK, look_of
from coven_rush.view.creatures.attack_zones import draw_attacks
from coven_rush.view.effects.event_effects import EventEffects


def scene_with(area_type, **attack_changes):
    """`attack_changes` are made to the night's own copy of that species' attack."""
    scene, content, kind = RulesScene(), with_tour_areas(current_content()), area_types()[area_type]
    attack = replace(content.attacks[kind.species.attack], **attack_changes)
    content = replace(content, attacks=content.attacks | {kind.species.attack: attack})
    scene.game = empty_game(scene.game.island, scene.game.tuning, content)
    scene.witch = scene.game.witches[0]
    scene.put_witch(0, 0)
    return scene


def drawn(scene):
    builder = builder_at(scene.witch)
    draw_attacks(builder, frame_of(scene.game))
    return builder


def test_frost_is_not_slime_even_in_a_night_that_was_saved_with_no_looks():
    scene = scene_with("glacier", look=None)
    scene.add("polar-bear", state=State.ENRAGED, at=(20, 0))
    scene.until(lambda: scene.game.patches, within=3)
    builder = drawn(scene)
    frost = {builder.icon("frost", 0), builder.icon("frost", 1)}
    assert set(builder.solids.batch()["sprite"]) == frost
    assert not {builder.icon("splat", n) for n in range(3)} & set(
        builder.overlays.batch()["sprite"]
    )


@pytest.mark.parametrize(("state", "is_fiery"), [(State.ENRAGED, True), (State.HAPPY, False)])
def test_only_a_foes_breath_has_the_colours_of_fire(state, is_fiery):
    scene = scene_with("lava-field")
    wyrm = scene.add("wyrm", state=state, at=(10, 0))
    if state is State.HAPPY:
        scene.add("snail", Level.ADULT, State.ENRAGED, at=(20, 0))
    scene.until(lambda: scene.emitted("beam_fired"), within=6)
    scene.wait(0.3)
    red, _, blue = drawn(scene).strokes.batch()["colour"].mean(axis=0)
    assert wyrm.attacking
    assert (red > blue) == is_fiery


def test_a_pulse_throws_up_what_its_look_says():
    scene, effects = scene_with("frosted-fell"), EventEffects()
    scene.add("ptarmigan", state=State.ENRAGED, at=(4, 0))
    scene.until(lambda: scene.emitted("pulse"), within=6)
    effects.handle_events(scene.emitted("pulse"), frame_of(scene.game))
    builder = builder_at(scene.witch)
    effects.draw(builder, frame_of(scene.game, seconds=0.1))
    assert builder.icon("snowflake") in builder.overlays.batch()["sprite"]


def test_a_legend_takes_the_look_of_its_kin_and_an_attack_with_none_is_plain():
    scene = RulesScene()
    assert look_of(scene.game, scene.add_legend("spider").creature) is attack_looks()["web"]
    assert look_of(scene.game, scene.add("wolf")) is PLAIN_LOOK


def test_nothing_plays_more_frames_than_its_icon_has():
    frames = Counter(key.pose for key in SHEETS[sheet_keys.ICONS])
    shown = list(bursts().values())
    for look in attack_looks().values():
        shown += [look.trail, *look.missiles, *look.every_burst]
    shown += [child for each in shown for child in getattr(each, "also", ())]
    assert [each for each in shown if each.frames > frames[each.icon]] == []
