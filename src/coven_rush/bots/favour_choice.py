"""Choosing a favour by what its modifiers do, by the build so far, and by the night's tastes."""

from typing import Final

from coven_rush.bots.bot_context import BotContext
from coven_rush.content.world.buffs import Modifiers
from coven_rush.content.world.favour_worths import ModifierWorth, favour_worths
from coven_rush.rules.favours.offers import holds
from coven_rush.rules.random_streams import random_stream

# Each night a bot likes each theme by a factor in this range.
LEAST_TASTE: Final = 0.5
MOST_TASTE: Final = 1.5
# In a theme's worth, for each favour of hers that has it.
BUILD_GAIN: Final = 0.1
# For a favour that takes no new slot, and for one that brings a duet within reach.
NO_SLOT_FACTOR: Final = 1.3
PARTNER_FACTOR: Final = 1.5
TREAT_WORTH: Final = 0.1
LEASH_THEME: Final = "leash"


def choose_favour(context: BotContext) -> None:
    if not context.perception.offer_seen():
        return
    worths = [favour_worth(context, name) for name in context.witch.offer]
    best, whim = max(worths), context.skill.whim
    ratings = [(1.0 - whim) * worth + whim * best * context.rng.fraction() for worth in worths]
    context.controller.choose(1 + ratings.index(max(ratings)))


def favour_worth(context: BotContext, name: str) -> float:
    game, witch = context.game, context.witch
    favour = game.favours[name]
    if favour.treat is not None:
        return TREAT_WORTH
    caps = game.tuning.buff_caps
    before, after = witch.modifiers.values(), witch.modifiers.plus(favour.gives, caps).values()
    worth = 0.0
    for known, held, gained, cap in zip(_worths(), before, after, caps.values(), strict=True):
        if gained > held:
            worth += known.worth * (gained - held) / cap * _liking(context, known.theme)
    if name in witch.favours or not favour.takes_slot:
        return worth * NO_SLOT_FACTOR
    return worth * PARTNER_FACTOR if _completes_duet(context, name) else worth


def _worths() -> list[ModifierWorth]:
    """In the order of `Modifiers.values`."""
    return [favour_worths()[field] for field in Modifiers.__struct_fields__]


def _liking(context: BotContext, theme: str) -> float:
    if theme == LEASH_THEME and not context.skill.leashes:
        return 0.0
    game, witch = context.game, context.witch
    tastes = random_stream(game.island.seed, f"bot/{witch.id}/taste/{theme}")
    held = [name for name in witch.favours if _has_theme(game.favours[name].gives, theme)]
    return tastes.between(LEAST_TASTE, MOST_TASTE) * (1.0 + BUILD_GAIN * len(held))


def _has_theme(gives: Modifiers, theme: str) -> bool:
    pairs = zip(_worths(), gives.values(), strict=True)
    return any(known.theme == theme and added > 0 for known, added in pairs)


def _completes_duet(context: BotContext, name: str) -> bool:
    return any(
        name in duet.parents and any(holds(context.witch, parent) for parent in duet.parents)
        for duet in context.game.favours.values()
    )
