"""`HintContext`, all that a hint is chosen from."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.witch import Witch
from coven_rush.ui.stone_forecasts import ForecastNote
from coven_rush.ui.tutorial.hint import HasPosition, Hint

SHOWN_TARGET_SHARE = 0.5
SHOWN_TARGET_LEAD_M = 15.0
"""The target that is shown counts as so much nearer, so that two alike never take turns."""


class HintContext(NamedTuple):
    game: Game
    witch: Witch
    forecasts: Sequence[ForecastNote] = ()
    dreamers: Sequence[Legend] = ()
    """The legends whose dreams she knows, nearest first."""
    taught: Collection[str] | None = None
    """The lessons learnt, or None if nobody is being taught."""
    shown: Hint = Hint("", "")
    """The last objective. It wins a close call, so that the line is steady."""

    def has_yet_to_learn(self, lesson: str) -> bool:
        return self.taught is not None and lesson not in self.taught

    def distance_to(self, place: HasPosition) -> float:
        return self.witch.distance_to(place.x, place.y)

    def effort_m(self, place: HasPosition) -> float:
        """The distance by which to choose among places."""
        away = self.distance_to(place)
        if place is self.shown.target:
            return away * SHOWN_TARGET_SHARE - SHOWN_TARGET_LEAD_M
        return away
