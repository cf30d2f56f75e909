"""A headliner's night: its naming, its march, the soundsystems that it pounds, and its end."""

import pytest
from support.headliner_fight import HeadlinerFight
from support.rules_scene import EAST, RulesScene

from coven_rush.rules import scene_setup
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.intent import CallItANight
from coven_rush.rules.island.island import HOME
from coven_rush.rules.legends.dreams import fulfils
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.game import Outcome
from coven_rush.rules.state.headliner import HeadlinerStage
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.witch.relics import legend_to_befriend


def test_it_is_named_a_wave_ahead_and_wakes_a_short_march_from_the_newest_soundsystem():
    scene = RulesScene("headliners.waves=[2]", pace="rush")
    legend = scene.add_legend("owl")
    scene.look_away()
    scene.land_wave()
    named = [event.detail for event in scene.game.events if event.kind == "headliner_named"]
    assert (named, scene.game.headliners) == (["owl"], [])
    system = scene.land_wave()
    (headliner,) = scene.game.headliners
    assert (headliner.legend, headliner.siege, legend.mood) == (legend, system, Mood.HEADLINING)
    assert system.gap_to(legend.creature) <= scene.game.tuning.headliners.march_m


def test_classic_has_no_headliner_at_any_wave():
    scene = RulesScene()
    legend = scene.add_legend("owl")
    for _ in range(10):
        scene.land_wave()
    assert (scene.game.headliners, legend.mood) == ([], Mood.ASLEEP)
    assert [headliner_of_wave(scene.game, wave) for wave in (10, 20, 30)] == [None] * 3


def test_left_alone_it_marches_up_and_pounds():
    fight = HeadlinerFight("stag", at=(60, 0))
    fight.look_away()
    fight.until_stage(HeadlinerStage.POUNDING)
    assert fight.system.health == fight.system.full_health
    fight.wait(6.1)
    assert len(fight.emitted("headliner_pounded")) == 2
    assert fight.system.health < fight.system.full_health


def test_after_each_ruin_it_moves_on_and_home_is_last():
    fight = HeadlinerFight("owl", "headliners.pound_s=0.5", at=(20, 0))
    second = fight.land_wave()
    fight.look_away()
    fight.system.health = second.health = 1.0
    fight.until(lambda: fight.headliner.siege is second, within=5)
    assert not fight.system.standing
    fight.until(lambda: not second.standing, within=40)
    fight.step()
    assert (fight.headliner.siege.area, fight.headliner.ruins) == (HOME, 2)


def test_dawn_waits_until_it_is_won_over():
    fight = HeadlinerFight("toad", "dawn.last_wave=1", "waves.interval_s=10", at=(100, 0))
    fight.look_away()
    fight.wait(11)
    assert fight.game.outcome is Outcome.RUNNING
    fight.win()
    fight.wait(0.1)
    assert fight.game.outcome is Outcome.DAWN


def test_won_over_it_gives_its_buff_and_goes_to_dance_by_its_soundsystem():
    fight = HeadlinerFight("wolf", at=(70, 0))
    fight.win()
    fight.wait(12)
    assert (fight.creature.state, fight.creature.activity) == (State.HAPPY, Activity.REVEL)
    assert fight.witch.buffs == ["wolf"]
    assert fight.system.gap_to(fight.creature) < 15


def test_it_saves_its_entrance_until_she_is_near_and_makes_only_one():
    fight = HeadlinerFight("owl")
    fight.put_witch(-15, 0)
    fight.until_stage(HeadlinerStage.ENTERING)
    assert fight.creature.gap_to(fight.witch) <= fight.game.tuning.headliners.reach_m
    fight.look_away()
    fight.until_stage(HeadlinerStage.POUNDING)
    fight.put_witch(0, 0)
    fight.until_stage(HeadlinerStage.PERFORMING, within=0.1)
    assert len(fight.emitted("headliner_entered")) == 1


def test_she_cannot_lead_it_far_off():
    fight = HeadlinerFight("stag", "knockout.spared=true", at=(110, 0))
    fight.put_witch(130, 0)
    farthest = 0.0
    for _ in range(20 * 60):
        fight.step(move=EAST if fight.witch.gap_to(fight.creature) < 20 else (0, 0))
        farthest = max(farthest, fight.system.gap_to(fight.creature))
    assert fight.headliner.entered
    assert farthest < fight.game.tuning.headliners.tether_m + 20


@pytest.mark.parametrize("rouse", [scene_setup.make_angry, scene_setup.make_happy])
def test_a_legend_that_was_already_up_headlines_like_any_other(rouse):
    scene = RulesScene("knockout.spared=true", pace="rush")
    system, legend = scene.land_wave(), scene.add_legend("stag", kin=False)
    rouse(scene.game, legend)
    scene.put_witch(*scene.from_bed(legend, -25))
    scene.wait(4)
    scene.look_away()
    headliner = scene_setup.wake_headliner(scene.game, "stag", system)
    scene.until(lambda: headliner.stage is HeadlinerStage.POUNDING, within=20)
    assert (legend.mood, legend.creature.state) == (Mood.HEADLINING, State.ENRAGED)


def test_its_empty_bed_takes_neither_a_relic_nor_the_creature_that_it_dreamt_of():
    scene = RulesScene(pace="rush")
    system, legend = scene.land_wave(), scene.add_legend("toad")
    dreamt = scene.add(legend.dream.species, legend.dream.level, State.HAPPY)
    scene.put_witch(*scene.from_bed(legend, 3))
    assert fulfils(scene.game, legend, dreamt)
    assert legend_to_befriend(scene.game, scene.witch) is legend
    scene_setup.wake_headliner(scene.game, "toad", system)
    assert not fulfils(scene.game, legend, dreamt)
    assert legend_to_befriend(scene.game, scene.witch) is None


def test_the_afterparty_ends_its_blows_and_sends_it_to_bed():
    fight = HeadlinerFight("hedgehog")
    fight.until(lambda: fight.game.pattern_blows, within=5)
    fight.step(commands=[CallItANight()])
    fight.wait(3)
    assert (fight.game.pattern_blows, fight.emitted("witch_hit")) == ([], [])
    fight.look_away()
    fight.until(lambda: fight.legend.mood is Mood.ASLEEP, within=5)
    assert not fight.game.headliner_up


def test_a_happy_legend_that_wakes_leaves_no_lob_in_the_air():
    scene = RulesScene(pace="rush")
    system, legend = scene.land_wave(), scene.add_legend("stag", kin=False)
    scene_setup.make_happy(scene.game, legend)
    scene.add("fox", state=State.ENRAGED, at=scene.from_bed(legend, 30))
    scene.put_witch(*scene.from_bed(legend, -25), aloft=True)
    scene.until(lambda: scene.game.shots, within=10)
    scene_setup.wake_headliner(scene.game, "stag", system)
    scene.step()
    assert scene.game.shots == []


def test_none_is_named_for_a_wave_that_the_route_is_too_short_for():
    last = len(RulesScene().game.island.route)
    scene = RulesScene(f"headliners.waves=[{last}, {last + 1}]", pace="rush")
    scene.add_legend("owl")
    assert [headliner_of_wave(scene.game, wave) for wave in (last, last + 1)] == ["owl", None]
