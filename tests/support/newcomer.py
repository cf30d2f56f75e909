"""A player who knows nothing, and does only what the line at the foot of the screen says."""

import math

from support.advice_audit import AdviceAudit

from coven_rush.rules import scene_setup
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.intent import CENTIMETRES, FULL_TILT, Button, Intent
from coven_rush.rules.state.creature import Activity, State
from coven_rush.rules.state.witch import Phase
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
    "[drop]": Button.DROP,
}


class Newcomer:
    """Flies to each hint's target in a keyboard's eight directions, and presses the keys named.

    A new hint takes a while to read, and until then the last one is obeyed.
    """

    def __init__(self, game, taught=()):
        self.game = game
        self.witch = self.game.witches[0]
        self.audit = AdviceAudit(self.game, teaching=True)
        self.tutorial = self.audit.tutorial
        self.tutorial.mark_learnt(set(taught))
        self.obeyed = Hint("", "")
        self.reading_steps = 0
        self.tapped_at = NEVER
        self.knows_blink = "blink" in taught
        self.first_s = {}
        """When each kind of event first happened."""
        self.wave_of_first_drop = None
        self.longest_idle_s = 0.0
        """With no button down and nowhere to fly."""
        self._busy_at = game.steps
        if self.witch.phase is Phase.WAITING:
            scene_setup.cast_spell(self.game)

    def play_until(self, done, within):
        began = self.game.steps
        while not done():
            assert self.game.seconds_since(began) < within, self.tutorial.hint
            intent = self.intent()
            events = step(self.game, [intent._replace(choice=1)])
            self.audit.update(events)
            self.keep_score(intent, events)

    def keep_score(self, intent, events):
        game = self.game
        for event in events:
            self.first_s.setdefault(event.kind.value, game.seconds)
        if "drop" in self.first_s and self.wave_of_first_drop is None:
            self.wave_of_first_drop = game.waves
        if intent.buttons or intent.move_x or intent.move_y:
            self._busy_at = game.steps
        self.longest_idle_s = max(self.longest_idle_s, game.seconds_since(self._busy_at))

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
        return Intent(east, north, *aim, self.buttons(near=away < (12 if "[drop]" in text else 3)))

    def buttons(self, near):
        text = self.obeyed.text.lower().replace("keep holding", "hold")
        held = sum(button for name, button in BUTTONS.items() if f"hold {name}" in text)
        tapped = sum(button for name, button in BUTTONS.items() if name in text) - held
        if "to charge" in text or text.startswith("fly to"):
            tapped &= ~Button.DROP
        tapped |= Button.BLINK * text.startswith("press [blink]")
        self.knows_blink |= "[blink]" in text
        held |= Button.BLINK * (self.knows_blink and self.sees_a_red_mark())
        ready = self.game.seconds_since(self.tapped_at) > TAP_EVERY_S and not self.reading_steps
        if tapped and ready and (near or tapped not in (Button.USE, Button.DROP)):
            self.tapped_at = self.game.steps
            return held | tapped
        return held

    def sees_a_red_mark(self):
        soon = self.game.steps + steps_in(0.2)
        foes = (creature for creature in self.game.wary if creature.target is self.witch)
        return any(foe.activity is Activity.WIND_UP and foe.until < soon for foe in foes)

    def has_a_friend(self):
        return any(creature.state is State.HAPPY for creature in self.game.awake)
