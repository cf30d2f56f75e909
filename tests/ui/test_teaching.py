"""The first night's lessons, tried by a player who does only what the screen says."""

import math

import pytest
from glade import Glade, tuned

from coven_rush.content.bundle import shipped_content
from coven_rush.content.settings import Settings
from coven_rush.rules import staging
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.start import new_game
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step
from coven_rush.ui.cards import Tone
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.prompts import use_prompt
from coven_rush.ui.situation import KnownDreams
from coven_rush.ui.teaching.prompt import Prompt
from coven_rush.ui.teaching.teacher import Teacher
from coven_rush.ui.teaching.tips import TIPS

READING_S = 1.5
TAP_EVERY_S = 2.0
BUTTONS = {
    "[throw]": Button.THROW,
    "[rise]": Button.RISE,
    "[use]": Button.USE,
    "[cycle]": Button.CYCLE,
    "[hurry]": Button.HURRY,
}
COURSE = ("move", "rise", "invite", "leash", "feed", "park")


def teacher_who_taught(*names):
    return Teacher(Preferences(Settings(taught=names)), KnownDreams(), teaching=True)


class Newcomer:
    """Follows the pointer by the eight ways of a keyboard and presses the keys that are named.

    A new prompt takes a while to read, and until then the last one is obeyed.
    """

    def __init__(self, seed, pace="classic"):
        self.game = new_game(seed, tuned(pace), shipped_content())
        self.witch = self.game.witches[0]
        self.teacher = teacher_who_taught()
        self.read = Prompt("", "")
        self.reading = self.silences = 0
        self.tapped_at = NEVER
        staging.cast_spell(self.game)

    def play_until(self, done, within):
        began = self.game.steps
        while not done():
            assert self.game.seconds_since(began) < within, self.teacher.prompt
            self.teacher.notice(step(self.game, [self.intent()]), self.game)

    def intent(self):
        shown = self.teacher.prompt
        self.silences += shown is None and self.witch.on_ground and not self.game.hurrying
        self.reading = self.reading + 1 if shown and shown.words != self.read.words else 0
        if shown and self.reading in (0, steps_in(READING_S)):
            self.read, self.reading = shown, 0
        words, goal = self.read.words, self.read.toward
        if goal is None:
            return Intent(FULL_TILT * ("[move]" in words), buttons=self.buttons(near=True))
        away = self.witch.distance_to(goal.x, goal.y)
        way = math.atan2(goal.y - self.witch.y, goal.x - self.witch.x)
        way += math.pi / 2 * ("Keep moving" in words and away < 18)
        east, north = (FULL_TILT * round(along(way)) * (away > 2) for along in (math.cos, math.sin))
        aim = round(goal.x * CENTIMETRES), round(goal.y * CENTIMETRES)
        return Intent(east, north, *aim, self.buttons(near=away < 3))

    def buttons(self, near):
        words = self.read.words.lower()
        held = sum(button for name, button in BUTTONS.items() if f"hold {name}" in words)
        tapped = sum(button for name, button in BUTTONS.items() if name in words) - held
        held |= Button.BLINK * ("[blink]" in words and self.sees_a_red_mark())
        ready = self.game.seconds_since(self.tapped_at) > TAP_EVERY_S and not self.reading
        if tapped and ready and (near or tapped != Button.USE):
            self.tapped_at = self.game.steps
            return held | tapped
        return held

    def sees_a_red_mark(self):
        soon = self.game.steps + steps_in(0.2)
        foes = (creature for creature in self.game.wary if creature.quarry is self.witch)
        return any(foe.activity is Activity.WIND_UP and foe.until < soon for foe in foes)

    def has_a_friend(self):
        return any(creature.state is State.HAPPY for creature in self.game.awake)


@pytest.mark.parametrize("seed", [2, 3, 4, 123])
def test_the_first_friend_is_won_within_a_minute_of_the_step_off(seed):
    player = Newcomer(seed)
    player.play_until(lambda: player.witch.on_ground, within=10)
    player.play_until(player.has_a_friend, within=60)


def test_the_screen_leads_her_through_every_lesson_and_on_to_wave_two():
    player = Newcomer(1)
    player.play_until(lambda: player.game.waves == 2, within=300)
    assert {*COURSE, "hurry", "kin"} <= set(player.teacher.taught)
    assert player.game.soundsystems[0].health == player.game.soundsystems[0].full_health
    assert player.silences < steps_in(1)


def said(glade, teacher):
    glade.wait(0.3)
    teacher.notice(glade.events, glade.game)
    glade.events = []
    return teacher.prompt


def test_a_night_taken_up_with_guards_posted_starts_no_lesson_again(glade):
    wolf = glade.add("wolf", state=State.LEASHED)
    staging.place_sigil(glade.game, glade.witch, wolf.x, wolf.y)
    teacher = teacher_who_taught(*TIPS)
    assert said(glade, teacher).name == "hurry"


def test_what_was_learnt_on_another_night_is_not_taught_again(glade):
    glade.add("hare", Level.BABY)
    glade.wait(2)
    assert said(glade, teacher_who_taught()).name == "invite"
    veteran = teacher_who_taught(*COURSE, *TIPS, "hurry")
    assert (said(glade, veteran).name, veteran.tone) == ("hurry", Tone.QUIET)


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
    "relics": lambda glade: staging.take_relic(glade.game, glade.witch, glade.game.relics[0]),
    "kin": Glade.land_wave,
}


@pytest.mark.parametrize("tip", MEETINGS)
def test_a_tip_waits_until_its_subject_is_met(glade, tip):
    teacher = teacher_who_taught(*COURSE, *TIPS.keys() - {tip})
    assert said(glade, teacher).name != tip
    MEETINGS[tip](glade)
    assert said(glade, teacher).name == tip


def test_a_bots_night_teaches_nothing_and_remembers_nothing(glade):
    teacher = Teacher(Preferences(), KnownDreams(), teaching=False)
    glade.tap(Button.BLINK)
    assert (said(glade, teacher), teacher.taught) == (None, ())


def test_she_is_told_why_hurry_does_nothing(glade):
    teacher = teacher_who_taught()
    glade.add("boar", state=State.ENRAGED, at=(60, 0))
    glade.step(hold=Button.HURRY)
    teacher.notice([], glade.game)
    assert teacher.prompt.name == "no-hurry"


def test_a_siege_calls_for_friends_who_are_not_kin_to_the_besiegers(glade):
    teacher = teacher_who_taught(*COURSE, *TIPS)
    glade.add("boar", Level.ADULT, at=(6, 0))
    glade.put_witch(-150, 0)
    stranger = glade.add("wolf", at=(-150, 100))
    glade.add("boar", state=State.LEASHED, at=(-150, 3))
    system = glade.land_wave()
    glade.until(lambda: system.health < system.full_health, within=20)
    assert said(glade, teacher).toward is stranger
    glade.add("hare", state=State.LEASHED, at=(-150, -3))
    assert said(glade, teacher).toward is system


def test_she_is_warned_of_the_last_native_before_it_is_in_reach(glade):
    legend = glade.add_legend(kin=False)
    glade.add(glade.area.species, state=State.HAPPY, at=(8, 0))
    prompt, warning = use_prompt(glade.game, glade.witch)
    assert (prompt, "last" in warning) == ("", True)
    glade.put_witch(6, 0)
    assert use_prompt(glade.game, glade.witch) == ("[use] leash", warning)
    glade.add_kin(legend)
    assert use_prompt(glade.game, glade.witch) == ("[use] leash", "")
