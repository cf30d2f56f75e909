"""Friends' names, the forecast's signs, and the countdown's ring."""

from support.hud_reader import HudReader
from support.rules_scene import RulesScene

from coven_rush.content.ui.font import font
from coven_rush.content.ui.hud_text_and_colours import forecast_texts, friend_names
from coven_rush.gfx.pose_names_and_counts import DIAL_STEPS
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.defeat import beat
from coven_rush.rules.night.forecast import ForecastReason, ForecastVerdict
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.ui.friends import friend_name
from coven_rush.ui.hud.edge_pointer_targets import wave_pointer
from coven_rush.ui.map.friend_notes import friend_notes
from coven_rush.ui.night_queries import place_name
from coven_rush.ui.stone_forecasts import forecast_notes


def leash_several(scene, count):
    return [scene.add("hare", state=State.LEASHED) for _ in range(count)]


def test_no_two_friends_share_a_name_even_after_the_names_run_out(scene):
    friends = leash_several(scene, len(friend_names()) + 2)
    names = [friend_name(scene.game, friend) for friend in friends]
    assert len(set(names)) == len(names)
    assert set(names[:-2]) == set(friend_names())
    assert set("".join(names)) <= {" ", *font().glyphs}


def test_a_friend_is_named_as_she_leashes_it(scene):
    hud_reader = HudReader(scene)
    (friend,) = leash_several(scene, 1)
    greeting = f"{friend_name(scene.game, friend)}joinsyou"
    hud_reader.run(0.5)
    assert greeting in hud_reader.text()
    hud_reader.run(3)
    assert greeting not in hud_reader.text()


def test_a_rout_takes_two_banners_which_count_every_friend_and_say_where(scene):
    friends = leash_several(scene, 7)
    hud_reader, place = HudReader(scene), place_name(scene.game, scene.area.id).replace(" ", "")
    first, second, *_ = [friend_name(scene.game, friend) for friend in friends]
    for friend in friends:
        beat(scene.game, friend, scene.witch)
        hud_reader.run(0.1)
    assert f"{first}wasbeatenin{place}" in hud_reader.text()
    hud_reader.run(2.5)
    assert second in hud_reader.text()
    assert f"and3morewerebeatenin{place}" in hud_reader.text()
    hud_reader.run(5)
    assert "beaten" not in hud_reader.text()


def test_the_map_lists_her_friends_by_their_posts(scene):
    carried, guard = leash_several(scene, 2)
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 5, scene.stone.y)
    assert friend_notes(scene.game, scene.witch) == [
        f"With you\n<hare> *{friend_name(scene.game, carried)}*",
        f"At {place_name(scene.game, scene.area.id)}\n<hare> *{friend_name(scene.game, guard)}*",
    ]


def test_every_verdict_and_reason_has_its_words():
    assert set(forecast_texts().verdicts) == set(ForecastVerdict)
    assert set(forecast_texts().reasons) == set(ForecastReason)


def test_a_stones_sign_changes_its_shape_and_words_as_soon_as_she_posts_a_guard(scene):
    scene.add("wolf", at=(30, 0))
    scene.add("boar", Level.ADULT, State.LEASHED)
    scene.game.events = []
    hud_reader = HudReader(scene)
    assert "willfallwave1noguardsagainst1" in hud_reader.text()
    assert len(hud_reader.positions("forecast-fall")) == 1
    scene_setup.place_sigil(scene.game, scene.witch, scene.stone.x + 5, scene.stone.y)
    hud_reader.run(0.02)
    assert "willhold" in hud_reader.text()
    assert (hud_reader.positions("forecast-fall"), len(hud_reader.positions("forecast-hold"))) == (
        [],
        1,
    )


def test_the_map_marks_and_lists_three_forecasts(scene):
    hud_reader = HudReader(scene)
    hud_reader.run(0.5, Controls(gestures=(Gesture.MAP,)))
    marked, listed, in_the_key = 3, 3, 1
    assert len(hud_reader.positions("forecast-hold")) == marked + listed + in_the_key
    assert "Wave3willhold" in hud_reader.text()


def test_there_is_no_forecast_for_a_wave_that_would_follow_dawn():
    scene = RulesScene("dawn.last_wave=2")
    assert [note.wave for note in forecast_notes(scene.game)] == [1, 2]


def test_the_countdowns_ring_shows_whether_or_not_the_pulse_is_on_screen(scene):
    scene.land_wave()
    scene.game.countdown_gone = steps_in(scene.game.tuning.waves.interval_s / 2)
    pulse = ley_line.pulse_position(scene.game)
    for east in (5, 200):
        scene_setup.put_witch(scene.game, scene.witch, pulse.x + east, pulse.y, aloft=True)
        hud_reader = HudReader(scene)
        hud_reader.run(0.7)
        assert len(hud_reader.quads_of("dial", DIAL_STEPS // 2)) == 1


def test_the_last_seconds_are_counted_out_but_a_countdown_that_has_stopped_is_calm(scene):
    scene.land_wave()
    shown = []
    for left_s in (30, 2.5, 0):
        scene.game.countdown_gone = steps_in(scene.game.tuning.waves.interval_s - left_s)
        pointer = wave_pointer(scene.game)
        shown.append((pointer.label, pointer.urgent))
    assert shown == [("wave", False), ("wave in 3", True), ("wave", False)]
