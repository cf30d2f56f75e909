"""Bringing a legend the creature that it dreams of, or the kin that it misses."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.fetch_creature import WantedCreature, fetch_creature, fetch_distance
from coven_rush.bots.tasks.sigils import offer_to_legend
from coven_rush.bots.tasks.travel import move_toward, witch_distance
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.legend import Legend

# No area has an adult at first, and too few have until about this wave.
ADULTS_FROM_WAVE: Final = 8
# A buff that doubles her letters is worth so many plain ones.
LETTERS_VALUE: Final = 4.0
# The journey that she expects of a dream that she has yet to go and see.
UNSEEN_DREAM_M: Final = 700.0
# For kin to come in by the borders.
KIN_ARRIVES_S: Final = 120.0
ANY_LEVEL: Final = [Level.BABY, Level.YOUNG, Level.ADULT]


def do_quest(context: BotContext, max_distance: float) -> BotTask | None:
    """The quest with the best buff for its journey, if that is worth the way.

    `max_distance` is how far she would go for a buff that gives no more letters.
    """
    game = context.game
    best: Legend | None = None
    for legend in game.legends.values():
        value = _buff_value(context, legend)
        journey = _quest_distance(context, legend, value)
        if journey is not None and journey / value < max_distance:
            best, max_distance = legend, journey / value
    if best is None:
        return None
    return (
        _fulfil_dream(context, best) if _dream_seen(context, best) else _scout_dream(context, best)
    )


def calm_legend(context: BotContext) -> BotTask | None:
    game = context.game
    for legend in troubled_legends(game):
        area = legend.creature.area
        assigned = area % len(game.witches) == context.witch.id
        if assigned and not context.memory.is_postponed(f"legend {area}"):
            kin = WantedCreature(game.island.areas[area].species, ANY_LEVEL, legend.bed)
            if fetch_distance(context, kin) is not None:
                return _bring_kin(context, legend, kin)
    return None


def _buff_value(context: BotContext, legend: Legend) -> float:
    """Late in the night there are more to invite than time to throw, so letters count most."""
    game = context.game
    gives = game.buffs[game.species[legend.creature.breed.species]].gives
    at_one = gives.throw_rate_gain + gives.extra_letters + gives.echoes
    at_a_crowd = gives.pierces + gives.bounces + gives.fan_pairs + gives.split_letters / 2.0
    return 1.0 + LETTERS_VALUE * (at_one + at_a_crowd / 2.0)


def _quest_distance(context: BotContext, legend: Legend, value: float) -> float | None:
    if legend.quest_done or not legend.sleeping:
        return None
    if not _dream_seen(context, legend):
        return witch_distance(context, legend.bed) + UNSEEN_DREAM_M if value > 1.0 else None
    if legend.dream.level is Level.ADULT and context.game.waves < ADULTS_FROM_WAVE:
        return None
    return fetch_distance(context, _dream_of(legend))


def _dream_seen(context: BotContext, legend: Legend) -> bool:
    return legend.creature.area in context.memory.dreams_seen


def _scout_dream(context: BotContext, legend: Legend) -> BotTask:
    while not _dream_seen(context, legend):
        move_toward(context, legend.bed)
        yield


def _dream_of(legend: Legend) -> WantedCreature:
    return WantedCreature(legend.dream.species, [legend.dream.level], legend.bed)


def _fulfil_dream(context: BotContext, legend: Legend) -> BotTask:
    dream = _dream_of(legend)
    yield from fetch_creature(context, dream)
    dreamt = dream.find_in(context, context.witch.stack)
    if dreamt is not None:
        yield from offer_to_legend(context, dreamt, legend)


def _bring_kin(context: BotContext, legend: Legend, kin: WantedCreature) -> BotTask:
    yield from fetch_creature(context, kin)
    found = kin.find_in(context, context.witch.stack)
    if found is not None:
        yield from offer_to_legend(context, found, legend)
        context.memory.postpone(f"legend {legend.creature.area}", KIN_ARRIVES_S)
