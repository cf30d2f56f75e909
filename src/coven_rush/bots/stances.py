"""Where a bot stands to throw at a creature, and how it answers an opening."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.rules.maths import direction
from coven_rush.rules.state.creature import Activity, Creature

# Of the gap that counts as closing in, so that a swerve does not take her out of it.
CLOSE_FRACTION: Final = 0.65
# To get behind a creature she keeps this near, where the way round is short.
BEHIND_GAP_M: Final = 8.0
# She is well behind it once it faces this squarely away from her, as a cosine.
FACING_AWAY: Final = 0.5
# How much room she still gives to her hunters while she presses in.
PRESSING_WARINESS: Final = 0.3


class Stance:
    """How she circles a creature."""

    def __init__(self, gap_m: float, wariness: float = 1.0, brisk: bool = False) -> None:
        self.gap_m = gap_m
        self.wariness = wariness  # Of the usual push away from her hunters.
        self.brisk = brisk  # Whether she goes at full speed even with nobody after her.


def opening_seen(context: BotContext, creature: Creature) -> bool:
    opened_at = creature.until - creature.breed.weapon.opening
    return creature.activity is Activity.OPEN and context.reactions.noticed(opened_at)


def inviting_stance(context: BotContext, guest: Creature) -> Stance:
    if opening_seen(context, guest):
        return answering_stance(context, guest, guest.breed.weapon.answer, wariness=1.0)
    return Stance(context.skill.throwing_gap_m)


def answering_stance(
    context: BotContext, creature: Creature, answer: str, wariness: float
) -> Stance:
    """A sidestep is made by dodging, and a pack is broken or waited out by her choice of target."""
    if answer == "close-in":
        return Stance(context.game.tuning.openings.close_m * CLOSE_FRACTION, wariness)
    if answer == "get-behind":
        return Stance(BEHIND_GAP_M, wariness, brisk=_turn_toward_tail(context, creature))
    return Stance(context.skill.throwing_gap_m, brisk=answer == "keep-moving")


def _turn_toward_tail(context: BotContext, creature: Creature) -> bool:
    """Has her circle the short way to its back. False if she is there already."""
    witch = context.witch
    in_x, in_y = direction(creature.x - witch.x, creature.y - witch.y)
    if in_x * creature.heading_x + in_y * creature.heading_y >= FACING_AWAY:
        return False
    toward_head = in_x * creature.heading_y - in_y * creature.heading_x
    context.orbit_direction = -1.0 if toward_head > 0.0 else 1.0
    return True
