"""When each lesson, tip and piece of advice is given, and what it says."""

import pytest
from support.rules_scene import RulesScene

from coven_rush.content.ui.player_settings import Settings
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.tutorial.hint_selection import TIP_S, Tutorial
from coven_rush.ui.tutorial.tips import TIPS

FIRST_LESSONS = ("move", "rise", "invite", "leash", "feed", "park")


def tutorial_that_taught(*names):
    return Tutorial(
        Preferences(Settings(taught=names)), KnownDreams(), StoneForecasts(), teaching=True
    )


def hint_after_update(scene, tutorial, hidden=False):
    scene.wait(0.3)
    tutorial.handle_events(scene.events, scene.game, scene.witch, hidden=hidden)
    scene.events = []
    return tutorial.hint


def test_a_night_resumed_with_guards_posted_starts_no_lesson_again(scene):
    wolf = scene.add("wolf", state=State.LEASHED)
    scene_setup.place_sigil(scene.game, scene.witch, wolf.x, wolf.y)
    tutorial = tutorial_that_taught(*TIPS)
    assert hint_after_update(scene, tutorial).name == "hurry"


def test_what_was_learnt_on_another_night_is_not_taught_again(scene):
    scene.add("hare", Level.BABY)
    scene.wait(2)
    assert hint_after_update(scene, tutorial_that_taught()).name == "invite"
    veteran = tutorial_that_taught(*FIRST_LESSONS, *TIPS)
    assert hint_after_update(scene, veteran).name == "hurry"


def test_a_friend_put_down_by_mistake_is_to_be_taken_back(scene):
    scene.put_witch(-70, 0)
    scene.add("wolf", Level.BABY, State.LEASHED, at=(-70, 5))
    scene.tap(Button.USE)
    scene.wait(2)
    assert hint_after_update(scene, tutorial_that_taught(*TIPS)).name == "take-back"


def test_a_tip_is_given_once_and_ends_when_she_does_as_it_says(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, "weight")
    for species in ("wolf", "hare"):
        scene.add(species, state=State.LEASHED)
    assert hint_after_update(scene, tutorial).name == "cycle"
    scene.tap(Button.CYCLE)
    assert hint_after_update(scene, tutorial).name != "cycle"
    assert "cycle" in tutorial.taught


def trigger_blink(scene):
    scene.game.waves = 2
    boar = scene.add("boar")
    scene.until(lambda: boar.attacking, within=10)


TRIGGERS = {
    "blink": trigger_blink,
    "slowed-time": lambda scene: scene.put_witch(*scene.from_bed(scene.add_legend(), 10)),
    "quests": lambda scene: scene.put_witch(*scene.from_bed(scene.add_legend(), 24)),
    "enraged": lambda scene: scene.add("boar", state=State.ENRAGED),
    "weight": lambda scene: scene.add("bear", Level.ADULT, State.LEASHED, at=(40, 0)),
    "relics": lambda scene: scene_setup.take_relic(scene.game, scene.witch, scene.game.relics[0]),
    "kin": RulesScene.land_wave,
}


@pytest.mark.parametrize("tip", TRIGGERS)
def test_a_tip_waits_until_its_subject_is_met(scene, tip):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS.keys() - {tip})
    assert hint_after_update(scene, tutorial).name != tip
    TRIGGERS[tip](scene)
    assert hint_after_update(scene, tutorial).name == tip


def test_a_bots_night_has_an_objective_but_teaches_nothing_and_remembers_nothing(scene):
    tutorial = Tutorial(Preferences(), KnownDreams(), StoneForecasts(), teaching=False)
    scene.tap(Button.BLINK)
    scene.add("hare", Level.BABY)
    assert (hint_after_update(scene, tutorial).name, tutorial.taught) == ("hurry", ())


def test_she_is_told_once_a_press_why_hurry_does_nothing(scene):
    tutorial = tutorial_that_taught()
    scene.add("boar", state=State.ENRAGED, at=(60, 0))
    scene.step(hold=Button.HURRY)
    tutorial.handle_events([], scene.game, scene.witch)
    assert tutorial.hint.name == "no-hurry"
    for _ in range(4):
        scene.wait(1, hold=Button.HURRY)
        tutorial.handle_events([], scene.game, scene.witch)
    assert tutorial.hint.name != "no-hurry"


def test_a_siege_calls_for_friends_who_are_not_kin_to_the_besiegers(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS)
    scene.add("boar", Level.ADULT, at=(6, 0))
    scene.put_witch(-150, 0)
    stranger = scene.add("wolf", at=(-150, 100))
    scene.add("boar", state=State.LEASHED, at=(-150, 3))
    system = scene.land_wave()
    scene.until(lambda: system.health < system.full_health, within=20)
    assert hint_after_update(scene, tutorial).target is stranger
    scene.add("hare", state=State.LEASHED, at=(-150, -3))
    assert hint_after_update(scene, tutorial).target is system


def test_a_tip_that_the_map_hides_is_not_used_up(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS.keys() - {"kin"})
    scene.land_wave()
    for hidden in (True, False):
        assert "kin" not in tutorial.taught
        for _ in range(round(TIP_S / 0.3) + 2):
            hint_after_update(scene, tutorial, hidden)
    assert "kin" in tutorial.taught


def test_blinking_is_taught_at_the_first_attack_even_before_her_first_friend(scene):
    tutorial = tutorial_that_taught("move")
    boar = scene.add("boar")
    scene.until(lambda: boar.attacking, within=10)
    tutorial.handle_events([], scene.game, scene.witch)
    assert tutorial.hint.name == "blink"


def test_she_is_told_why_she_cannot_rise_after_a_blow(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS)
    hit_witch(scene.game, scene.witch)
    assert hint_after_update(scene, tutorial).name != "shaken"
    scene.step(hold=Button.RISE)
    tutorial.handle_events([], scene.game, scene.witch)
    assert hint_after_update(scene, tutorial).name == "shaken"


def test_she_is_told_to_cycle_until_the_one_dreamt_of_is_lowest_and_then_to_press_once(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS)
    legend = scene.add_legend()
    legend.dream = Dream("wolf", Level.YOUNG)
    scene.put_witch(*scene.from_bed(legend, 10))
    for species in ("wolf", "hare"):
        scene.add(species, state=State.LEASHED, at=scene.from_bed(legend, 12))
    assert hint_after_update(scene, tutorial).name == "cycle-to"
    scene.tap(Button.CYCLE)
    assert hint_after_update(scene, tutorial).text.startswith("Press [use]")


def test_she_is_told_to_leave_the_kin_that_calms_a_legend_from_her_leash(scene):
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS)
    scene_setup.make_restless(scene.game, scene.add_legend(kin=False))
    scene.add(scene.area.species, state=State.LEASHED)
    assert hint_after_update(scene, tutorial).name == "leave-kin"
    scene.tap(Button.USE)
    assert hint_after_update(scene, tutorial).name == "hurry"


def test_she_is_sent_no_nearer_to_a_baby_that_her_letters_already_reach(scene):
    scene.put_witch(0, 0)
    baby, tutorial = scene.add("hare", Level.BABY, at=(30, 0)), tutorial_that_taught("move", "rise")
    scene.wait(2)
    scene.put_witch(baby.x - scene.stone.x - 29, baby.y - scene.stone.y)
    assert hint_after_update(scene, tutorial).text.startswith("Follow")
    scene.land_letters(baby, 1)
    assert hint_after_update(scene, tutorial).text.startswith("Point at the baby")


def test_on_rush_she_is_taught_hype_then_the_drop_then_winning_back():
    scene = RulesScene("knockout.spared=true", pace="rush")
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS.keys() - {"enraged"})
    boar = scene.add("boar", state=State.ENRAGED, at=(8, 0))
    assert hint_after_update(scene, tutorial).name == "build-hype"
    scene.witch.hype = 1.0
    assert hint_after_update(scene, tutorial).name == "drop"
    scene.tap(Button.DROP)
    scene.until(lambda: boar.activity is Activity.ENTRANCED, within=1)
    assert hint_after_update(scene, tutorial).name == "win-back"


def test_an_opening_is_taught_with_the_answer_that_its_animal_wants():
    scene = RulesScene(pace="rush")
    openings = {name for name in TIPS if name.startswith("opening-")}
    tutorial = tutorial_that_taught(*FIRST_LESSONS, *TIPS.keys() - openings)
    wolf = scene.add("wolf")
    assert hint_after_update(scene, tutorial).name == "invite-fighter"
    scene.until(lambda: wolf.activity is Activity.OPEN, within=10)
    assert hint_after_update(scene, tutorial).name == "opening-break-the-pack"
