"""Every animal in a drop's ring is thrown up as it passes, and then bounces on the beat."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import arch
from coven_rush.rules.state.bass_drop import FADE_STEPS
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.view.drops.timing import SPREAD_S, seconds_since_passed
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext

THROWN_M: Final = 2.0
THROWN_S: Final = 0.42
BOUNCE_M: Final = 0.55
BOUNCING_S: Final = FADE_STEPS * STEP_S - SPREAD_S
"""Even at the rim, a bounce is over before the game forgets the drop."""
SETTLE_S: Final = 0.3


def seconds_in_bass(frame: FrameContext, creature: Creature) -> float:
    """Since a full drop's ring passed it, or negative if it is not bouncing to one."""
    if creature.level is Level.LEGEND or not creature.about or creature.attacking:
        return -1.0
    for drop in frame.game.drops:
        if drop.full:
            age_s = seconds_since_passed(frame, drop, creature.x, creature.y)
            if 0.0 <= age_s < BOUNCING_S:
                return age_s
    return -1.0


def hop_height_m(frame: FrameContext, creature: Creature, in_bass_s: float) -> float:
    bounce_m = BOUNCE_M * arch(frame.beat % 1.0)
    if in_bass_s < 0.0:
        return bounce_m
    if in_bass_s < THROWN_S:
        return THROWN_M * arch(in_bass_s / THROWN_S)
    bounce_m *= smoothstep(in_bass_s, THROWN_S, THROWN_S + SETTLE_S)
    if creature.activity is Activity.ENTRANCED:
        return bounce_m
    return bounce_m * smoothstep(in_bass_s, BOUNCING_S, BOUNCING_S - SETTLE_S)
