"""When each lesson, tip and prompt is given, and what it says."""

import pytest
from support.rules_scene import Glade

from coven_rush.content.ui.settings import Settings
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.hud.message_cards import CardStyle
from coven_rush.ui.hud.prompt_text import use_prompt
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.rich_text import display_name
from coven_rush.ui.tutorial.hint_selection import TIP_S, Tutorial
from coven_rush.ui.tutorial.tips import TIPS

COURSE = ("move", "rise", "invite", "leash", "feed", "park")


def teacher_who_taught(*names):
    return Tutorial(Preferences(Settings(taught=names)), KnownDreams(), teaching=True)


def said(glade, teacher, hidden=False):
    glade.wait(0.3)
    teacher.handle_events(glade.events, glade.game, glade.witch, hidden=hidden)
    glade.events = []
    return teacher.hint


def test_a_night_taken_up_with_guards_posted_starts_no_lesson_again(glade):
    wolf = glade.add("wolf", state=State.LEASHED)
    scene_setup.place_sigil(glade.game, glade.witch, wolf.x, wolf.y)
    teacher = teacher_who_taught(*TIPS)
    assert said(glade, teacher).name == "hurry"


def test_what_was_learnt_on_another_night_is_not_taught_again(glade):
    glade.add("hare", Level.BABY)
    glade.wait(2)
    assert said(glade, teacher_who_taught()).name == "invite"
    veteran = teacher_who_taught(*COURSE, *TIPS, "hurry")
    assert (said(glade, veteran).name, veteran.style) == ("hurry", CardStyle.QUIET)


def test_a_friend_put_down_by_mistake_is_to_be_taken_back(glade):
    glade.put_witch(-70, 0)
    glade.add("wolf", Level.BABY, State.LEASHED, at=(-70, 5))
    glade.tap(Button.USE)
    glade.wait(2)
    assert said(glade, teacher_who_taught(*TIPS)).name == "take-back"


def test_a_tip_is_given_once_and_ends_when_she_does_as_it_says(glade):
    teacher = teacher_who_taught(*COURSE, "weight")
    for species in ("wolf", "hare"):
        glade.add(species, state=State.LEASHED)
    assert said(glade, teacher).name == "cycle"
    glade.tap(Button.CYCLE)
    assert said(glade, teacher).name != "cycle"
    assert "cycle" in teacher.taught


def meet_blink(glade):
    glade.game.waves = 2
    boar = glade.add("boar")
    glade.until(lambda: boar.attacking, within=10)


MEETINGS = {
    "blink": meet_blink,
    "slowed-time": lambda glade: glade.put_witch(*glade.from_bed(glade.add_legend(), 10)),
    "quests": lambda glade: glade.put_witch(*glade.from_bed(glade.add_legend(), 24)),
    "enraged": lambda glade: glade.add("boar", state=State.ENRAGED),
    "weight": lambda glade: glade.add("bear", Level.ADULT, State.LEASHED, at=(40, 0)),
    "relics": lambda glade: scene_setup.take_relic(glade.game, glade.witch, glade.game.relics[0]),
    "kin": Glade.land_wave,
}


@pytest.mark.parametrize("tip", MEETINGS)
def test_a_tip_waits_until_its_subject_is_met(glade, tip):
    teacher = teacher_who_taught(*COURSE, *TIPS.keys() - {tip})
    assert said(glade, teacher).name != tip
    MEETINGS[tip](glade)
    assert said(glade, teacher).name == tip


def test_a_bots_night_teaches_nothing_and_remembers_nothing(glade):
    teacher = Tutorial(Preferences(), KnownDreams(), teaching=False)
    glade.tap(Button.BLINK)
    assert (said(glade, teacher), teacher.taught) == (None, ())


def test_she_is_told_why_hurry_does_nothing(glade):
    teacher = teacher_who_taught()
    glade.add("boar", state=State.ENRAGED, at=(60, 0))
    glade.step(hold=Button.HURRY)
    teacher.handle_events([], glade.game, glade.witch)
    assert teacher.hint.name == "no-hurry"


def test_a_siege_calls_for_friends_who_are_not_kin_to_the_besiegers(glade):
    teacher = teacher_who_taught(*COURSE, *TIPS)
    glade.add("boar", Level.ADULT, at=(6, 0))
    glade.put_witch(-150, 0)
    stranger = glade.add("wolf", at=(-150, 100))
    glade.add("boar", state=State.LEASHED, at=(-150, 3))
    system = glade.land_wave()
    glade.until(lambda: system.health < system.full_health, within=20)
    assert said(glade, teacher).target is stranger
    glade.add("hare", state=State.LEASHED, at=(-150, -3))
    assert said(glade, teacher).target is system


def test_she_is_warned_of_the_last_native_before_it_is_in_reach(glade):
    legend = glade.add_legend(kin=False)
    glade.add(glade.area.species, state=State.HAPPY, at=(8, 0))
    prompt, warning, _ = use_prompt(glade.game, glade.witch)
    assert (prompt, "last" in warning) == ("", True)
    glade.put_witch(6, 0)
    offer = f"[use] leash the *young {display_name(glade.area.species)}*"
    assert use_prompt(glade.game, glade.witch)[:2] == (offer, warning)
    glade.add_kin(legend)
    assert use_prompt(glade.game, glade.witch)[:2] == (offer, "")


def test_the_prompt_names_the_level_and_species_that_she_would_put_down(glade):
    glade.add("hare", Level.BABY, State.LEASHED)
    glade.add("hare", Level.ADULT, State.LEASHED)
    assert use_prompt(glade.game, glade.witch).text == "[use] put down the *adult hare*"
    glade.tap(Button.CYCLE)
    assert use_prompt(glade.game, glade.witch).text == "[use] put down the *baby hare*"


def test_a_tip_that_the_map_hides_is_not_used_up(glade):
    teacher = teacher_who_taught(*COURSE, *TIPS.keys() - {"kin"})
    glade.land_wave()
    for hidden in (True, False):
        assert "kin" not in teacher.taught
        for _ in range(round(TIP_S / 0.3) + 2):
            said(glade, teacher, hidden)
    assert "kin" in teacher.taught


def test_blinking_is_taught_at_the_first_attack_even_before_her_first_friend(glade):
    teacher = teacher_who_taught("move")
    boar = glade.add("boar")
    glade.until(lambda: boar.attacking, within=10)
    teacher.handle_events([], glade.game, glade.witch)
    assert teacher.hint.name == "blink"


def test_she_is_told_why_she_cannot_rise_after_a_blow(glade):
    teacher = teacher_who_taught(*COURSE)
    hit_witch(glade.game, glade.witch)
    assert said(glade, teacher).name != "shaken"
    glade.step(hold=Button.RISE)
    teacher.handle_events([], glade.game, glade.witch)
    assert said(glade, teacher).name == "shaken"


def test_she_is_told_to_cycle_until_the_one_dreamt_of_is_lowest_and_then_to_press_once(glade):
    teacher = teacher_who_taught(*COURSE, *TIPS)
    legend = glade.add_legend()
    legend.dream = Dream("wolf", Level.YOUNG)
    glade.put_witch(*glade.from_bed(legend, 10))
    for species in ("wolf", "hare"):
        glade.add(species, state=State.LEASHED, at=glade.from_bed(legend, 12))
    assert said(glade, teacher).name == "cycle-to"
    glade.tap(Button.CYCLE)
    assert said(glade, teacher).text.startswith("Press [use]")


def test_she_is_told_to_leave_the_kin_that_calms_a_legend_from_her_leash(glade):
    teacher = teacher_who_taught(*COURSE, *TIPS)
    scene_setup.make_restless(glade.game, glade.add_legend(kin=False))
    glade.add(glade.area.species, state=State.LEASHED)
    assert said(glade, teacher).name == "leave-kin"
    glade.tap(Button.USE)
    assert said(glade, teacher).name == "hurry"


def test_she_is_sent_no_nearer_to_a_baby_that_her_letters_already_reach(glade):
    glade.put_witch(0, 0)
    baby, teacher = glade.add("hare", Level.BABY, at=(30, 0)), teacher_who_taught("move", "rise")
    glade.wait(2)
    glade.put_witch(baby.x - glade.stone.x - 29, baby.y - glade.stone.y)
    assert said(glade, teacher).text.startswith("Follow")
    glade.land_letters(baby, 1)
    assert said(glade, teacher).text.startswith("Point at the baby")
