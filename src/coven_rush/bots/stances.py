"""Where a bot stands to throw at a creature, and how it answers an opening."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import Activity, Creature

# Of the gap that counts as closing in, so that a swerve does not take her out of it.
CLOSE_FRACTION: Final = 0.65
# To get behind a creature she darts past it, to this far from its tail.
BEHIND_GAP_M: Final = 7.0
# How much room she still gives to her hunters while she presses in.
PRESSING_WARINESS: Final = 0.3


class ThrowingStance:
    """How she circles a creature."""

    def __init__(self, gap_m: float, wariness: float = 1.0, brisk: bool = False) -> None:
        self.gap_m = gap_m
        self.wariness = wariness  # Of the usual push away from her hunters.
        self.brisk = brisk  # Whether she goes at full speed even with nobody after her.
        self.post: Point | None = None  # A place that she makes for, in place of circling.


def opening_seen(context: BotContext, creature: Creature) -> bool:
    opened_at = creature.until - creature.breed.weapon.opening
    return creature.activity is Activity.OPEN and context.reactions.noticed(opened_at)


def inviting_stance(context: BotContext, guest: Creature) -> ThrowingStance:
    if opening_seen(context, guest):
        return answering_stance(context, guest, guest.breed.weapon.answer, wariness=1.0)
    return ThrowingStance(context.skill.throwing_gap_m)


def answering_stance(
    context: BotContext, creature: Creature, answer: str, wariness: float
) -> ThrowingStance:
    """A sidestep is made by dodging, and a pack is broken or waited out by her choice of target."""
    if answer == "close-in":
        return ThrowingStance(context.game.tuning.openings.close_m * CLOSE_FRACTION, wariness)
    if answer == "get-behind":
        stance, back = ThrowingStance(BEHIND_GAP_M, wariness), creature.radius + BEHIND_GAP_M
        stance.post = Point(
            creature.x - creature.heading_x * back, creature.y - creature.heading_y * back
        )
        return stance
    return ThrowingStance(context.skill.throwing_gap_m, brisk=answer == "keep-moving")
