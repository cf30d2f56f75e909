"""`Tutorial`, which chooses the one hint to show and records the lessons that are learnt."""

from collections.abc import Set

from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.night.endings import DAWN_S
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.ui.hud.card_widget import CardStyle
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.night_queries import KnownDreams
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.tutorial import lessons
from coven_rush.ui.tutorial.advice import calm_legend_hint, next_advice
from coven_rush.ui.tutorial.hint import Hint, distance_from, make_hint
from coven_rush.ui.tutorial.tips import FEEDBACK, LEARNT_BY, TIPS, refused_input_feedback

REFRESH_STEPS = 15
TIP_S = 6.0
BETWEEN_TIPS_S = 4.0
FEEDBACK_S = 3.0
FIRST_FLIGHT_S = 1.5
WORTH_RISING_M = 70.0
ADVICE_S = 12.0
"""From the second wave, advice that the player has not taken is dropped after this long."""
DELIVERIES = ("grant-dream", "cycle-to")
SILENT_PHASES = (Phase.WAITING, Phase.CASTING, Phase.KNOCKED_OUT)


class Tutorial:
    def __init__(
        self,
        preferences: Preferences,
        dreams: KnownDreams,
        forecasts: StoneForecasts,
        *,
        teaching: bool,
    ) -> None:
        """Without `teaching`, as for a bot, only legends' captions show and nothing is recorded."""
        self.hint: Hint | None = None
        self.style = CardStyle.QUIET
        self._preferences = preferences
        self._dreams = dreams
        self._forecasts = forecasts
        self._enabled = teaching
        self._refreshed_at = NEVER
        self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, NEVER
        self._feedback, self._feedback_at = "", NEVER
        self._advice, self._advice_at = "", NEVER

    @property
    def taught(self) -> tuple[str, ...]:
        return self._preferences.settings.taught

    def mark_learnt(self, names: Set[str]) -> None:
        if self._enabled and (new := sorted(names - set(self.taught))):
            self._preferences.set("taught", (*self.taught, *new))

    def handle_events(
        self, events: list[Event], game: Game, witch: Witch, *, hidden: bool = False
    ) -> None:
        """`hidden` is whether something, such as the map, covers the hint."""
        self._forecasts.update(events, game)
        for event in events:
            if event.kind in LEARNT_BY:
                self.mark_learnt({LEARNT_BY[event.kind]})
            elif event.kind in FEEDBACK:
                self._feedback, self._feedback_at = FEEDBACK[event.kind], game.steps
        if feedback := refused_input_feedback(game, witch):
            self._feedback, self._feedback_at = feedback, game.steps
        if game.steps - self._refreshed_at >= REFRESH_STEPS:
            if self.hint and self.hint.name == self._tip and not hidden:
                self._tip_shown_s += game.seconds_since(self._refreshed_at)
            self._refreshed_at = game.steps
            self._dreams.update(game, witch)
            self.hint, self.style = self._choose_hint(game, witch)

    def _choose_hint(self, game: Game, witch: Witch) -> tuple[Hint | None, CardStyle]:
        if not self._enabled:
            return legend_caption(game, witch), CardStyle.QUIET
        if game.party_over:
            return self._unless_expired(game, make_hint("afterparty")), CardStyle.QUIET
        if witch.phase in SILENT_PHASES or game.seconds_since(game.dawn_at) < DAWN_S:
            return None, CardStyle.QUIET
        if game.seconds_since(game.dawn_at) < DAWN_S + ADVICE_S:
            return make_hint("after-dawn"), CardStyle.QUIET
        self.mark_learnt(lessons.lessons_proved(game, witch))
        task, style = self._task_hint(game, witch)
        if game.seconds_since(self._feedback_at) < FEEDBACK_S:
            return _with_task_target(make_hint(self._feedback), task), CardStyle.LESSON
        # Its meter says what to do, and a card on top of that would cover her and its marks.
        if facing_a_headliner(game, witch):
            return None, CardStyle.QUIET
        hunted = task and task.name == "invite-fighter" and lessons.hunter_hint(game, witch)
        if tip := self._current_tip(game, witch, hunted=bool(hunted)):
            return _with_task_target(make_hint(tip), task), CardStyle.LESSON
        if hunted:
            return task, style
        # Once the witch has brought what a legend dreams of, how to give it matters more.
        if (caption := legend_caption(game, witch)) and not (task and task.name in DELIVERIES):
            return _with_task_target(caption, task), CardStyle.QUIET
        return task, style

    def _task_hint(self, game: Game, witch: Witch) -> tuple[Hint | None, CardStyle]:
        just_off = game.seconds_since(game.stepped_off_at) < FIRST_FLIGHT_S
        is_beginner = "park" not in self.taught
        if witch.phase is Phase.AT_DECKS or (just_off and is_beginner):
            return make_hint("move"), CardStyle.LESSON if is_beginner else CardStyle.QUIET
        # Her first friend is to be a baby, which is won before any hunter can knock her out.
        early = "invite" in self.taught and game.waves < lessons.LAST_WAVE
        if early and (hunt := lessons.hunter_hint(game, witch)):
            return hunt, CardStyle.LESSON if is_beginner else CardStyle.QUIET
        if legend_hint := calm_legend_hint(game, witch):
            return self._unless_expired(game, legend_hint), CardStyle.QUIET
        lesson = lessons.next_lesson(game, witch, self.taught)
        if lesson is None:
            dreamers = self._dreams.dreamers(game, witch)
            advice = next_advice(game, witch, dreamers, self._forecasts.notes)
            if advice.name == "hurry" and "hurry" not in self.taught:
                return advice, CardStyle.LESSON
            return None if game.hurrying else self._unless_expired(game, advice), CardStyle.QUIET
        far = lesson.target and distance_from(witch, lesson.target) > WORTH_RISING_M
        if far and witch.on_ground and "rise" not in self.taught:
            lesson = lesson._replace(name="rise", text=make_hint("rise", icon=lesson.icon).text)
        return lesson, CardStyle.LESSON

    def _unless_expired(self, game: Game, advice: Hint) -> Hint | None:
        if advice.text != self._advice:
            self._advice, self._advice_at = advice.text, game.steps
        early = game.waves < lessons.LAST_WAVE and not game.party_over
        return advice if early or game.seconds_since(self._advice_at) < ADVICE_S else None

    def _current_tip(self, game: Game, witch: Witch, *, hunted: bool) -> str:
        """A tip stays until the player has done as it says or had time to read it.

        While a wild animal hunts her, only the tips on how to win it are shown.
        """
        if self._tip and (self._tip in self.taught or self._tip_shown_s > TIP_S):
            self.mark_learnt({self._tip})
            self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, game.steps
        free = not self._tip and game.seconds_since(self._tip_ended_at) > BETWEEN_TIPS_S
        for name, tip in TIPS.items():
            if name == self._tip:
                break
            due = name not in self.taught and tip.after in self.taught
            may_show = tip.urgent or (free and (tip.in_a_hunt or not hunted))
            if due and may_show and tip.triggered(game, witch):
                self._tip, self._tip_shown_s = name, 0.0
                break
        return "" if self._tip and hunted and not TIPS[self._tip].in_a_hunt else self._tip


def _with_task_target(hint: Hint, task: Hint | None) -> Hint:
    """Gives a hint the task's target, so that the edge pointer goes on showing the way."""
    return hint._replace(target=task.target, icon=task.icon) if task else hint
