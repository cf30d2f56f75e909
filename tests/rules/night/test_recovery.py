import pytest
from support.rules_scene import RulesScene

from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.night.recovery import recover
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.scene_setup import add_legend, end_party, make_restless
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Mood


def party(pace="rush"):
    scene = RulesScene("waves.interval_s=3600", pace=pace)
    system = scene.land_wave()
    scene.look_away()
    return scene, system


def test_a_soundsystem_and_a_speaker_mend_to_full_in_about_two_waves():
    scene, system = party()
    speaker = scene.game.speakers[0]
    batter(scene.game, system, system.health - 1)
    batter(scene.game, speaker, speaker.health - 1)
    took = scene.until(lambda: system.health == system.full_health, within=140)
    assert took == pytest.approx(125, abs=10)
    assert speaker.health == speaker.full_health


def test_nothing_mends_under_siege_and_its_end_raises_the_party():
    scene, system = party()
    batter(scene.game, system, 1000)
    badger = scene.add("badger", state=State.ENRAGED)
    badger.ready_at = 10**6
    scene.wait(10)
    assert (system.health, scene.emitted("siege_broken")) == (system.full_health - 1000, [])
    buzz = scene.game.buzz
    run_off(scene.game, badger, system)
    scene.wait(1.1)
    assert len(scene.emitted("siege_broken")) == 1
    assert scene.game.buzz > buzz + 1 or scene.game.party_level == 1


def test_luring_a_besieger_away_does_not_break_its_siege():
    scene, system = party()
    badger = scene.add("badger", state=State.ENRAGED)
    scene.wait(2)
    badger.put_at(system.x + 90, system.y)
    scene.wait(2)
    assert system.besieged and not scene.emitted("siege_broken")


def test_a_ruin_stays_a_ruin_but_its_baby_comes_home_and_its_legend_settles():
    scene, system = party()
    legend = scene.add_legend()
    batter(scene.game, system, system.health)
    scene.until(lambda: legend.mood is Mood.RESTLESS, within=6)
    scene.until(lambda: legend.mood is Mood.ASLEEP, within=55)
    scene.wait(50)
    (came_home,) = scene.emitted("baby_home")
    assert came_home.time == pytest.approx(45, abs=1.1)
    assert not scene.emitted("legend_angry") and system.health == 0.0


def test_on_classic_nothing_mends_and_no_baby_comes_home():
    scene, system = party("classic")
    speaker = scene.game.speakers[0]
    batter(scene.game, system, system.health)
    batter(scene.game, speaker, 100)
    scene.wait(60)
    assert speaker.health == speaker.full_health - 100
    assert not scene.emitted("baby_home")


@pytest.mark.parametrize(("pace", "angry"), [("rush", 2), ("classic", 4)])
def test_on_rush_at_most_two_legends_are_angry_at_once(pace, angry):
    scene = RulesScene("legends.restless_s=1", pace=pace)
    game = scene.game
    scene.look_away()
    for area in game.island.route[:4]:
        make_restless(game, add_legend(game, game.island.areas[area]))
    scene.wait(12)
    assert [legend.mood for legend in game.legends.values()].count(Mood.ANGRY) == angry


def test_the_afterparty_ends_every_siege():
    scene, system = party()
    scene.add("badger", state=State.ENRAGED)
    scene.until(lambda: system.besieged, within=2)
    end_party(scene.game)
    scene.wait(1.1)
    assert not system.besieged and not scene.emitted("siege_broken")


@pytest.mark.parametrize("way", [(1, 0), (0, 1)])
def test_a_siege_reaches_as_far_to_the_east_as_to_the_north(way):
    scene, system = party()
    away = scene.game.tuning.recovery.siege_m + system.radius - 1
    scene.add("badger", state=State.ENRAGED, at=(way[0] * away, way[1] * away))
    recover(scene.game)
    assert system.besieged
