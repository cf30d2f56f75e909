"""With two witches in one game, each HUD shows only what concerns its own."""

import pytest
from support.hud_reader import IDLE, HudReader
from support.rules_scene import RulesScene

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.events import EventKind
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.creature import State
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.night_queries import place_name

MAP = Controls(gestures=(Gesture.MAP,))
ONLY_OWN_HUD = [True, False]


@pytest.fixture(params=[0, 1], ids=["first", "second"])
def huds(request):
    """The HUD of `scene.witch`, and then that of the other witch, who is far to the east."""
    scene = RulesScene(witches=2)
    scene.witch, other = scene.game.witches[request.param], scene.game.witches[1 - request.param]
    scene.put_witch(150, 0, witch=other)
    return [
        HudReader(scene, teaching=True, captions=True, witch=witch)
        for witch in (scene.witch, other)
    ]


@pytest.fixture
def scene(huds):
    return huds[0].scene


def run(huds, seconds, controls=IDLE):
    scene = huds[0].scene
    for _ in range(round(seconds * 60)):
        scene.step()
        events, scene.events = scene.events, []
        for each in huds:
            each.update(events, controls)


def shows_text(huds, text):
    return [text.replace(" ", "") in each.text() for each in huds]


def test_a_hit_costs_a_heart_on_that_witchs_hud_alone(scene, huds):
    hit_witch(scene.game, scene.witch)
    hearts = scene.game.tuning.hits.count
    assert [len(each.quads_of("heart")) for each in huds] == [hearts - 1, hearts]


def test_a_buff_is_announced_to_its_witch_alone_and_a_wave_to_both(scene, huds):
    grant_buff(scene.game, scene.witch, "stag")
    run(huds, 0.5)
    assert shows_text(huds, "Letters pierce and fly on") == ONLY_OWN_HUD
    scene.land_wave()
    run(huds, 3)
    assert shows_text(huds, "The party") == [True, True]


def test_each_tutorial_follows_only_its_own_witch(scene, huds):
    scene.add("wolf", state=State.LEASHED)
    scene.game.emit(EventKind.BLINK, scene.witch)
    run(huds, 0.5)
    for lesson in ("leash", "blink"):
        assert [lesson in each.hud.tutorial.taught for each in huds] == ONLY_OWN_HUD


def test_only_a_runes_owner_is_sent_back_for_it(scene, huds):
    scene.put_witch(-70, 0)
    wolf = scene.add("wolf", state=State.LEASHED, at=(-70, 5))
    scene_setup.place_sigil(scene.game, scene.witch, wolf.x, wolf.y)
    run(huds, 2)
    assert [each.hud.tutorial.hint.target is wolf.rune for each in huds] == ONLY_OWN_HUD


def test_an_alarms_direction_is_from_each_witchs_own_position(scene, huds):
    scene.land_wave()
    scene.game.soundsystems[0].hit_at = scene.game.steps
    run(huds, 0.5)
    assert shows_text(huds, "Alarm close by") == ONLY_OWN_HUD
    assert shows_text(huds, "Alarm to the west") == [False, True]


def test_each_map_marks_both_next_stones_and_forecasts_its_own_witchs_wave(scene, huds):
    run(huds, 0.5, MAP)
    area = next_areas(scene.game)[scene.witch.id]
    assert shows_text(huds, f"In {place_name(scene.game, area)}") == ONLY_OWN_HUD
    on_panels = 2  # In the key, and on a tab of the notes.
    assert [len(each.quads_of("runestone")) - on_panels for each in huds] == [2, 2]
