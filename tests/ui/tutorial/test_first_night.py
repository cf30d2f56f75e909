"""The first night's lessons, tried by a player who does only what the screen says."""

import math

import pytest
from support.advice_audit import AdviceAudit
from support.rules_scene import tuned

from coven_rush.content.world.rules_content import current_content
from coven_rush.rules import scene_setup
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.game_setup import new_game
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.step import step
from coven_rush.ui.tutorial.hint import Hint

READING_S = 1.5
TAP_EVERY_S = 2.0
BUTTONS = {
    "[throw]": Button.THROW,
    "[rise]": Button.RISE,
    "[use]": Button.USE,
    "[cycle]": Button.CYCLE,
    "[hurry]": Button.HURRY,
}
LESSONS = {"move", "rise", "invite", "leash", "feed", "park", "kin"}


class Newcomer:
    """Flies to each hint's target in a keyboard's eight directions, and presses the keys named.

    A new hint takes a while to read, and until then the last one is obeyed.
    """

    def __init__(self, seed, pace="classic"):
        self.game = new_game(seed, tuned(pace), current_content())
        self.witch = self.game.witches[0]
        self.audit = AdviceAudit(self.game, teaching=True)
        self.tutorial = self.audit.tutorial
        self.obeyed = Hint("", "")
        self.reading_steps = 0
        self.tapped_at = NEVER
        self.knows_blink = False
        scene_setup.cast_spell(self.game)

    def play_until(self, done, within):
        began = self.game.steps
        while not done():
            assert self.game.seconds_since(began) < within, self.tutorial.hint
            self.audit.update(step(self.game, [self.intent()]))

    def intent(self):
        shown = self.tutorial.hint
        self.reading_steps = (
            self.reading_steps + 1 if shown and shown.text != self.obeyed.text else 0
        )
        if shown and self.reading_steps in (0, steps_in(READING_S)):
            self.obeyed, self.reading_steps = shown, 0
        text, goal = self.obeyed.text, self.obeyed.target
        if goal is None:
            return Intent(FULL_TILT * ("[move]" in text), buttons=self.buttons(near=True))
        away = self.witch.distance_to(goal.x, goal.y)
        bearing = math.atan2(goal.y - self.witch.y, goal.x - self.witch.x)
        bearing += math.pi / 2 * ("Keep moving" in text and away < 18)
        east, north = (
            FULL_TILT * round(along(bearing)) * (away > 2) for along in (math.cos, math.sin)
        )
        aim = round(goal.x * CENTIMETRES), round(goal.y * CENTIMETRES)
        return Intent(east, north, *aim, self.buttons(near=away < 3))

    def buttons(self, near):
        text = self.obeyed.text.lower()
        held = sum(button for name, button in BUTTONS.items() if f"hold {name}" in text)
        tapped = sum(button for name, button in BUTTONS.items() if name in text) - held
        self.knows_blink |= "[blink]" in text
        held |= Button.BLINK * (self.knows_blink and self.sees_a_red_mark())
        ready = self.game.seconds_since(self.tapped_at) > TAP_EVERY_S and not self.reading_steps
        if tapped and ready and (near or tapped != Button.USE):
            self.tapped_at = self.game.steps
            return held | tapped
        return held

    def sees_a_red_mark(self):
        soon = self.game.steps + steps_in(0.2)
        foes = (creature for creature in self.game.wary if creature.target is self.witch)
        return any(foe.activity is Activity.WIND_UP and foe.until < soon for foe in foes)

    def has_a_friend(self):
        return any(creature.state is State.HAPPY for creature in self.game.awake)


@pytest.mark.parametrize("seed", [2, 3, 4, 123])
def test_the_first_friend_is_won_within_a_minute_of_the_step_off(seed):
    player = Newcomer(seed)
    player.play_until(lambda: player.witch.on_ground, within=10)
    player.play_until(player.has_a_friend, within=60)


def test_the_hints_lead_a_newcomer_through_every_lesson_and_on_to_wave_two():
    player = Newcomer(1)
    player.play_until(lambda: player.game.waves == 2, within=300)
    assert LESSONS.issubset(player.tutorial.taught)
    assert player.game.soundsystems[0].health == player.game.soundsystems[0].full_health
    assert player.audit.faults == []
