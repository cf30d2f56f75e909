"""`Tutorial`, which chooses the one line to show and records the lessons that are learnt."""

from collections.abc import Set

from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import Event, EventKind
from coven_rush.rules.headliners.audience import facing_a_headliner
from coven_rush.rules.night.endings import DAWN_S
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.ui.hud.card_widget import CardStyle
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.night_queries import AFTER_DAWN_S, KnownDreams, is_first_night
from coven_rush.ui.preferences import Preferences
from coven_rush.ui.stone_forecasts import StoneForecasts
from coven_rush.ui.tutorial.directions import THROWING_M
from coven_rush.ui.tutorial.first_night import first_headliner_hint
from coven_rush.ui.tutorial.hint import Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.lessons import lessons_proved
from coven_rush.ui.tutorial.objective import HOME_CONCERN, Objective
from coven_rush.ui.tutorial.tips import FEEDBACK, LEARNT_BY, TIPS, refused_input_feedback

REFRESH_STEPS = 15
REFRESH_EVENTS = (EventKind.CYCLED, EventKind.SIGIL_PLACED, EventKind.DROP)
"""These refresh the line at once, or she might do what it says a second time."""
TIP_S = 6.0
BETWEEN_TIPS_S = 4.0
FEEDBACK_S = 3.0
FIRST_FLIGHT_S = 1.5
PARTY_ON_S = 12.0
FRIEND_DELIVERIES = ("grant-dream", "return-kin", "leave-kin", "cycle-to", "make-room")
RELIC_DELIVERIES = ("give-relic", "cycle-to-relic", "hold-to-give-relic")


class Tutorial:
    def __init__(
        self,
        preferences: Preferences,
        dreams: KnownDreams,
        forecasts: StoneForecasts,
        *,
        teaching: bool,
    ) -> None:
        """Without `teaching`, as for a bot, no lesson or tip is given and nothing is recorded."""
        self.hint: Hint | None = None
        self.style = CardStyle.QUIET
        self._preferences = preferences
        self._dreams = dreams
        self._forecasts = forecasts
        self._teaching = teaching
        self._objective = Objective()
        self._refreshed_at = NEVER
        self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, NEVER
        self._feedback, self._feedback_at = "", NEVER
        self._held = 0

    @property
    def taught(self) -> tuple[str, ...]:
        return self._preferences.settings.taught

    def mark_learnt(self, names: Set[str]) -> None:
        if self._teaching and (new := sorted(names - set(self.taught))):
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
            elif event.kind is EventKind.DROP_REFUSED and "hype" not in self.taught:
                # Her meter now asks for more hype, so it is time to say what that is.
                self._tip, self._tip_shown_s = "hype", 0.0
        pressed, self._held = witch.held & ~self._held, witch.held
        if feedback := refused_input_feedback(game, witch, pressed):
            self._feedback, self._feedback_at = feedback, game.steps
        # Each witch has her own interval, so that a coven's lines are not all made in one frame.
        due = game.steps - self._refreshed_at >= REFRESH_STEPS + witch.id
        # Until a drop strikes, it is not known whether anyone will dance.
        in_a_breath = game.steps < witch.dropped_at
        if not in_a_breath and (due or any(event.kind in REFRESH_EVENTS for event in events)):
            if self.hint and self.hint.name == self._tip and not hidden:
                self._tip_shown_s += game.seconds_since(self._refreshed_at)
            self._refreshed_at = game.steps
            self._dreams.update(game, witch)
            self.hint, self.style = self._choose_hint(game, witch)

    def _choose_hint(self, game: Game, witch: Witch) -> tuple[Hint | None, CardStyle]:
        if game.party_over:
            return None, CardStyle.QUIET
        if witch.phase in (Phase.WAITING, Phase.CASTING):
            return None, CardStyle.QUIET
        # After the first night, a headliner's meter says enough. A card would cover its marks.
        if facing_a_headliner(game, witch):
            return first_headliner_hint(game, witch), CardStyle.LESSON
        if game.seconds_since(game.dawn_at) < AFTER_DAWN_S and game.stars > 0:
            return make_hint("night-won"), CardStyle.LESSON
        if self._teaching:
            self.mark_learnt(lessons_proved(game, witch))
            self._retire_tip(game)
        taught = self.taught if self._teaching else None
        dreamers = self._dreams.dreamers(game, witch)
        concern, task = self._objective.update(
            HintContext(game, witch, self._forecasts.notes, dreamers, taught)
        )
        if concern is HOME_CONCERN:
            return task, CardStyle.WARNING
        if witch.phase is Phase.KNOCKED_OUT:
            return make_hint("knocked-out"), CardStyle.LESSON
        # The Tour's tips come thick and fast, and must not hide a button that she is to press.
        busy = game.tour is not None and any(key in task.text for key in ("[use]", "[throw]"))
        urgent = concern.urgent or busy
        if self._teaching and (teaching := self._teaching_hint(game, witch, urgent=urgent)):
            return _with_task_target(teaching, task), CardStyle.LESSON
        if not concern.urgent:
            if self._teaching and game.seconds_since(game.dawn_at) < DAWN_S + PARTY_ON_S:
                return make_hint("after-dawn"), CardStyle.QUIET
            has_captions = not is_first_night(game) and not _is_at_hand(task, witch)
            if has_captions and (caption := legend_caption(game, witch)):
                return _with_task_target(caption, task), CardStyle.OFFER
        # Only a solid card can be read over the party's lights.
        return task, CardStyle.LESSON

    def _teaching_hint(self, game: Game, witch: Witch, *, urgent: bool) -> Hint | None:
        """What takes the objective's place for a moment, for a player."""
        if witch.phase is Phase.AT_DECKS and witch.hit_at == NEVER:
            return make_hint("move")
        # An attack that she can see is its own explanation of why she cannot hurry.
        needless = urgent and self._feedback == "no-hurry"
        if game.seconds_since(self._feedback_at) < FEEDBACK_S and not needless:
            return make_hint(self._feedback)
        if tip := self._current_tip(game, witch, urgent=urgent):
            return make_hint(tip)
        just_off = game.seconds_since(game.stepped_off_at) < FIRST_FLIGHT_S
        return make_hint("move") if just_off and "park" not in self.taught else None

    def _retire_tip(self, game: Game) -> None:
        """A tip stays until the player has done as it says or had time to read it."""
        if self._tip and (self._tip in self.taught or self._tip_shown_s > TIP_S):
            self.mark_learnt({self._tip})
            self._tip, self._tip_shown_s, self._tip_ended_at = "", 0.0, game.steps

    def _current_tip(self, game: Game, witch: Witch, *, urgent: bool) -> str:
        if self._tip and urgent and not TIPS[self._tip].on_fighting:
            self._tip, self._tip_shown_s = "", 0.0
        if not self._tip and game.seconds_since(self._tip_ended_at) > BETWEEN_TIPS_S:
            for name, tip in TIPS.items():
                due = name not in self.taught and tip.after in self.taught
                due = due and (not is_first_night(game) or tip.on_first_night(game))
                if due and (tip.on_fighting or not urgent) and tip.triggered(game, witch):
                    self._tip = name
                    break
        return self._tip


def _is_at_hand(task: Hint, witch: Witch) -> bool:
    """What she is to do on the spot comes before a legend's caption, which would never go."""
    if task.target is None:
        return task.name in FRIEND_DELIVERIES + RELIC_DELIVERIES
    return witch.distance_to(task.target.x, task.target.y) <= THROWING_M


def _with_task_target(hint: Hint, task: Hint) -> Hint:
    """Gives a hint the task's target, so that the edge pointer goes on showing the way."""
    return hint._replace(target=task.target, icon=task.icon)
