"""Plays a bot's night, and holds every line that the HUD shows to its claim."""

from collections import Counter

from support.objective_claims import OBJECTIVE_CLAIMS, besieges, enraged
from support.remark_claims import REMARK_CLAIMS, use_does_as_prompted
from support.shown_hint import ShownHint, Trial, pattern_of
from support.tour_claims import TOUR_CLAIMS
from support.twist_claims import TWIST_CLAIMS

from coven_rush.content.ui.hud_text_and_colours import lessons
from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.step import step
from coven_rush.tools.bot_resuming import bots_for
from coven_rush.ui.hud.prompt_text import use_prompt
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.tutorial.hint import Hint
from coven_rush.ui.tutorial.hint_selection import Tutorial
from coven_rush.view.events_for_witch import events_for

CLAIMS = OBJECTIVE_CLAIMS | TOUR_CLAIMS | REMARK_CLAIMS | TWIST_CLAIMS
RECHECK_S = 5
WARNINGS = ("last-native", "relic-ends-dream")


class AdviceAudit:
    """A line is checked as it appears, and again every few seconds while it stays."""

    def __init__(self, game, *, teaching):
        self.game, self.witch = game, game.witches[-1]
        self.tutorial = Tutorial(Preferences(), KnownDreams(), StoneForecasts(), teaching=teaching)
        self.checked, self.faults = Counter(), []
        self.lines = []
        """Each line in turn, with the step at which it appeared."""
        self._checked_at, self._blank_steps = {}, 0

    def play(self, bot, seconds):
        game, bots = self.game, bots_for(self.game, bot)
        while game.seconds < seconds and not game.party_over:
            self.update(step(game, [each.intent(game) for each in bots]))
        return self

    def update(self, events):
        game, last = self.game, self.tutorial.hint
        self.tutorial.handle_events(events_for(game, self.witch, events), game, self.witch)
        hint = self.tutorial.hint
        self._check_there_is_one(hint)
        if hint is not last or (hint is None and game.steps % steps_in(1) == 0):
            self._check_line(hint)
            self._check_prompt()

    def _check_there_is_one(self, hint):
        game = self.game
        excused = (
            game.stepped_off_at == NEVER or game.party_over or facing_a_headliner(game, self.witch)
        )
        self._blank_steps = 0 if hint or excused else self._blank_steps + 1
        if self._blank_steps == steps_in(1):
            self.faults.append(("no line", game.seconds, ""))

    def _check_line(self, hint):
        game, text = self.game, hint.text if hint else ""
        if not self.lines or self.lines[-1][0] != text:
            self.lines.append((text, game.steps))
        if hint is None:
            return
        struck = any(game.seconds_since(speaker.hit_at) < 1 for speaker in game.speakers)
        if struck and any(besieges(one, {0}) for one in enraged(game)) and "Home" not in text:
            self.faults.append(("home is not named", game.seconds, text))
        if self._is_due("line", text):
            self.check(hint)

    def _check_prompt(self):
        text, warning, _ = use_prompt(self.game, self.witch)
        if self._is_due("prompt", text) and text:
            trial = Trial(self.game, self.witch)
            self._record("use", text, use_does_as_prompted(trial, text))
        if self._is_due("warning", warning) and warning:
            name = next(it for it in WARNINGS if pattern_of(lessons()[it].words).match(warning))
            self.check(Hint(name, warning))

    def check(self, hint):
        shown = ShownHint(self.game, self.witch, hint)
        for key in [shown.key, "home"] if shown.for_home else [shown.key]:
            self._record(key, hint.text, CLAIMS[key](shown))

    def _record(self, key, text, true):
        self.checked[key] += 1
        if not true:
            self.faults.append((key, self.game.seconds, text))

    def _is_due(self, slot, text):
        last_text, checked_at = self._checked_at.get(slot, ("", NEVER))
        due = text != last_text or self.game.seconds_since(checked_at) >= RECHECK_S
        if due:
            self._checked_at[slot] = text, self.game.steps
        return due
