"""`Objective`, the one thing that matters most now, and the order in which things matter."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.legend import Mood
from coven_rush.ui.tutorial.advice import hat_hint, next_stone_hint, spare_time_hint
from coven_rush.ui.tutorial.fight_hints import fight_hint, hunter_hint
from coven_rush.ui.tutorial.first_night import first_night_hint
from coven_rush.ui.tutorial.hint import Hint
from coven_rush.ui.tutorial.hint_context import HintContext
from coven_rush.ui.tutorial.legend_hints import dream_hint, last_native_hint, troubled_legend_hint
from coven_rush.ui.tutorial.lessons import lesson_hint
from coven_rush.ui.tutorial.siege_hints import headliner_hint, home_hint, siege_hint
from coven_rush.ui.tutorial.twist_hints import early_twist_hint, twist_hint


class Concern(NamedTuple):
    hint: Callable[[HintContext], Hint | None]
    settle_s: float = 2.0
    """How long it must last before it displaces a lesser concern's line that is still true."""
    urgent: bool = False
    """Whether it keeps captions, and tips on other things, off the screen."""


HOME_CONCERN = Concern(home_hint, settle_s=0.0, urgent=True)
CONCERNS = (
    HOME_CONCERN,
    Concern(fight_hint, settle_s=0.25, urgent=True),
    Concern(hunter_hint, settle_s=0.75, urgent=True),
    Concern(headliner_hint, settle_s=0.0, urgent=True),
    Concern(siege_hint, urgent=True),
    Concern(partial(troubled_legend_hint, Mood.ANGRY)),
    Concern(last_native_hint),
    Concern(lesson_hint, settle_s=0.0),
    Concern(first_night_hint, settle_s=0.0),
    Concern(early_twist_hint),
    Concern(next_stone_hint),
    Concern(partial(troubled_legend_hint, Mood.RESTLESS)),
    Concern(dream_hint),
    Concern(twist_hint),
    Concern(hat_hint),
    Concern(spare_time_hint),
)
"""The most important first. The last always has a line."""


class Objective:
    """The line is made afresh at each update, so keeping to a concern never makes it false."""

    def __init__(self) -> None:
        self._hint = Hint("", "")
        self._concern: Concern | None = None
        self._rival: Concern | None = None
        self._rival_at = NEVER

    def update(self, context: HintContext) -> tuple[Concern, Hint]:
        context = context._replace(shown=self._hint)
        concern, hint = next((each, hint) for each in CONCERNS if (hint := each.hint(context)))
        if concern is not self._rival:
            self._rival, self._rival_at = concern, context.game.steps
        settled = context.game.seconds_since(self._rival_at) >= concern.settle_s
        last = self._concern
        if last and last is not concern and not settled and (held := last.hint(context)):
            concern, hint = last, held
        self._concern, self._hint = concern, hint
        return concern, hint
