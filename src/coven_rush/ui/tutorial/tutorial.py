"""Chooses the one thing to say, and remembers what she has learnt."""

from collections.abc import Set

from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.ui.hud.message_cards import Tone
from coven_rush.ui.hud.news import DAWN_S
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.tutorial import lessons
from coven_rush.ui.tutorial.advice import advise, calm_a_legend
from coven_rush.ui.tutorial.hint import Prompt, distance_from, say
from coven_rush.ui.tutorial.tips import ANSWERS, LEARNT_BY, TIPS, refusal

LOOK_EVERY_STEPS = 15
TIP_S = 6.0
BETWEEN_TIPS_S = 4.0
ANSWER_S = 3.0
FIRST_FLIGHT_S = 1.5
WORTH_RISING_M = 70.0
ADVICE_S = 12.0
"""From the second wave, advice that she has not taken is dropped after this."""
DELIVERIES = ("grant-dream", "cycle-to")
SILENT_PHASES = (Phase.WAITING, Phase.CASTING, Phase.KNOCKED_OUT)


class Teacher:
    def __init__(self, preferences: Preferences, dreams: KnownDreams, *, teaching: bool) -> None:
        """Without `teaching`, as for a bot, only legends speak and nothing is remembered."""
        self.prompt: Prompt | None = None
        self.tone = Tone.QUIET
        self._preferences = preferences
        self._dreams = dreams
        self._teaching = teaching
        self._looked_at = NEVER
        self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, NEVER
        self._answer, self._answer_at = "", NEVER
        self._advice, self._advice_at = "", NEVER

    @property
    def taught(self) -> tuple[str, ...]:
        return self._preferences.settings.taught

    def learn(self, names: Set[str]) -> None:
        if self._teaching and (new := sorted(names - set(self.taught))):
            self._preferences.change("taught", (*self.taught, *new))

    def notice(
        self, events: list[Event], game: Game, witch: Witch, *, hidden: bool = False
    ) -> None:
        """`hidden` is whether something, such as the map, covers what it says."""
        for event in events:
            if event.kind in LEARNT_BY:
                self.learn({LEARNT_BY[event.kind]})
            elif event.kind in ANSWERS:
                self._answer, self._answer_at = ANSWERS[event.kind], game.steps
        if answer := refusal(game, witch):
            self._answer, self._answer_at = answer, game.steps
        if game.steps - self._looked_at >= LOOK_EVERY_STEPS:
            if self.prompt and self.prompt.name == self._tip and not hidden:
                self._tip_shown_s += game.seconds_since(self._looked_at)
            self._looked_at = game.steps
            self._dreams.look(game, witch)
            self.prompt, self.tone = self._choose(game, witch)

    def _choose(self, game: Game, witch: Witch) -> tuple[Prompt | None, Tone]:
        if not self._teaching:
            return legend_caption(game, witch), Tone.QUIET
        if game.party_over:
            return self._for_a_while(game, say("afterparty")), Tone.QUIET
        if witch.phase in SILENT_PHASES or game.seconds_since(game.dawn_at) < DAWN_S:
            return None, Tone.QUIET
        if game.seconds_since(game.dawn_at) < DAWN_S + ADVICE_S:
            return say("after-dawn"), Tone.QUIET
        self.learn(lessons.shown_by(game, witch))
        task, tone = self._task(game, witch)
        if game.seconds_since(self._answer_at) < ANSWER_S:
            return _aside(say(self._answer), task), Tone.LESSON
        if task and task.name == "invite-fighter" and lessons.face_hunter(game, witch):
            return task, tone
        if tip := self._running_tip(game, witch):
            return _aside(say(tip), task), Tone.LESSON
        # Once she has brought what it dreams of, the way to give it matters more.
        if (caption := legend_caption(game, witch)) and not (task and task.name in DELIVERIES):
            return _aside(caption, task), Tone.QUIET
        return task, tone

    def _task(self, game: Game, witch: Witch) -> tuple[Prompt | None, Tone]:
        just_off = game.seconds_since(game.stepped_off_at) < FIRST_FLIGHT_S
        new_to_it = "park" not in self.taught
        if witch.phase is Phase.AT_DECKS or (just_off and new_to_it):
            return say("move"), Tone.LESSON if new_to_it else Tone.QUIET
        # Her first friend is to be a baby, which is won before any hunter can knock her out.
        early = "invite" in self.taught and game.waves < lessons.LAST_WAVE
        if early and (hunt := lessons.face_hunter(game, witch)):
            return hunt, Tone.LESSON if new_to_it else Tone.QUIET
        if trouble := calm_a_legend(game, witch):
            return self._for_a_while(game, trouble), Tone.QUIET
        lesson = lessons.next_lesson(game, witch, self.taught)
        if lesson is None:
            advice = advise(game, witch, self._dreams.dreamers(game, witch))
            if advice.name == "hurry" and "hurry" not in self.taught:
                return advice, Tone.LESSON
            return None if game.hurrying else self._for_a_while(game, advice), Tone.QUIET
        far = lesson.toward and distance_from(witch, lesson.toward) > WORTH_RISING_M
        if far and witch.on_ground and "rise" not in self.taught:
            lesson = lesson._replace(name="rise", words=say("rise", icon=lesson.icon).words)
        return lesson, Tone.LESSON

    def _for_a_while(self, game: Game, advice: Prompt) -> Prompt | None:
        if advice.words != self._advice:
            self._advice, self._advice_at = advice.words, game.steps
        early = game.waves < lessons.LAST_WAVE and not game.party_over
        return advice if early or game.seconds_since(self._advice_at) < ADVICE_S else None

    def _running_tip(self, game: Game, witch: Witch) -> str:
        """A tip stays until she has done as it says or had time to read it."""
        if self._tip and (self._tip in self.taught or self._tip_shown_s > TIP_S):
            self.learn({self._tip})
            self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, game.steps
        if not self._tip and game.seconds_since(self._tip_ended_at) > BETWEEN_TIPS_S:
            untaught = (name for name in TIPS if name not in self.taught)
            timely = (name for name in untaught if TIPS[name].after in self.taught)
            self._tip = next((name for name in timely if TIPS[name].met(game, witch)), "")
        return self._tip


def _aside(prompt: Prompt, task: Prompt | None) -> Prompt:
    """Other words, while the pointer goes on showing the way."""
    return prompt._replace(toward=task.toward, icon=task.icon) if task else prompt
