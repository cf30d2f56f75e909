"""The blows of a headliner's patterns, whose whole paths a bot reads from their marks."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.bots.hazards import Hazard
from coven_rush.bots.perception import SIGHT_M
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import length
from coven_rush.rules.state.headliner import PatternBlow

# How far ahead a blow is followed, and the least time between two looks at it.
FOLLOW_S: Final = 1.2
LOOK_S: Final = 0.04
# Beyond the first, a blow needs no close look. Within the second, it has reached her.
NEAR_M: Final = 2.0
TOUCHING_M: Final = 1.1


class PatternHazard(Hazard):
    def __init__(self, blow: PatternBlow, now: int) -> None:
        super().__init__(blow.x, blow.y, blow.radius, max(0, blow.strikes_at - now) * STEP_S)
        self.blow = blow
        self.now = now
        self.hurts = blow.pattern.effect == "hit"
        self.until_s = min(FOLLOW_S, (blow.ends_at - now) * STEP_S)
        self.top_speed = blow.speed + abs(blow.turn) * blow.length

    def closest_approach(
        self, x: float, y: float, east: float, north: float
    ) -> tuple[float, float]:
        """The time is that of the first touch, since a wide blow hits long before it is nearest."""
        closing = 1.0 + self.top_speed + length(east, north)
        least, least_s, seconds = SIGHT_M, self.due_s, self.due_s
        while seconds <= self.until_s:
            step = self.now + seconds / STEP_S
            gap = self.blow.clearance(x + east * seconds, y + north * seconds, step)
            if gap < least:
                least_s = seconds if least > TOUCHING_M else least_s
                least = gap
            seconds += max(LOOK_S, (gap - NEAR_M) / closing)
        return least, least_s


def pattern_hazards(context: BotContext) -> list[Hazard]:
    game, witch = context.game, context.witch
    return [
        PatternHazard(blow, game.steps)
        for blow in game.pattern_blows
        if blow.pattern.effect != "summon"
        and context.reactions.noticed(blow.marked_at)
        and blow.clearance(witch.x, witch.y, game.steps) < SIGHT_M
    ]
