"""Bringing a legend the creature that it dreams of, or the kin that it misses."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.fetching import Wanted, fetch, journey_for
from coven_rush.bots.errands.sigils import offer
from coven_rush.bots.errands.travel import make_for, way_to
from coven_rush.rules.legends.moods import troubled_legends
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.legend import Legend

# No area has an adult at first, and too few have until about this wave.
ADULTS_FROM_WAVE: Final = 8
# A buff that doubles her letters is worth so many plain ones.
LETTERS_PRIZE: Final = 4.0
# The journey that she expects of a dream that she has yet to go and see.
UNSEEN_DREAM_M: Final = 700.0
# For kin to come in by the borders.
KIN_ARRIVES_S: Final = 120.0
ANY_LEVEL: Final = [Level.BABY, Level.YOUNG, Level.ADULT]


def do_quest(player: Player, farthest: float) -> Errand | None:
    """The quest with the best buff for its journey, if that is worth the way.

    `farthest` is how far she would go for a buff that gives no more letters.
    """
    game = player.game
    best: Legend | None = None
    for legend in game.legends.values():
        prize = _prize(player, legend)
        journey = _quest_journey(player, legend, prize)
        if journey is not None and journey / prize < farthest:
            best, farthest = legend, journey / prize
    if best is None:
        return None
    return _fulfil(player, best) if _dream_seen(player, best) else _go_and_see(player, best)


def calm_legend(player: Player) -> Errand | None:
    game = player.game
    for legend in troubled_legends(game):
        area = legend.creature.area
        hers = area % len(game.witches) == player.witch.id
        if hers and not player.memory.is_put_off(f"legend {area}"):
            kin = Wanted(game.island.areas[area].species, ANY_LEVEL, legend.bed)
            if journey_for(player, kin) is not None:
                return _bring_kin(player, legend, kin)
    return None


def _prize(player: Player, legend: Legend) -> float:
    """Late in the night there are more to invite than time to throw, so letters count most."""
    game = player.game
    gives = game.buffs[game.species[legend.creature.breed.species]].gives
    at_one = gives.throw_rate_gain + gives.extra_letters + gives.echoes
    at_a_crowd = gives.pierces + gives.bounces + gives.fan_pairs + gives.split_letters / 2.0
    return 1.0 + LETTERS_PRIZE * (at_one + at_a_crowd / 2.0)


def _quest_journey(player: Player, legend: Legend, prize: float) -> float | None:
    if legend.quest_done or not legend.sleeping:
        return None
    if not _dream_seen(player, legend):
        return way_to(player, legend.bed) + UNSEEN_DREAM_M if prize > 1.0 else None
    if legend.dream.level is Level.ADULT and player.game.waves < ADULTS_FROM_WAVE:
        return None
    return journey_for(player, _dream_of(legend))


def _dream_seen(player: Player, legend: Legend) -> bool:
    return legend.creature.area in player.memory.dreams_seen


def _go_and_see(player: Player, legend: Legend) -> Errand:
    while not _dream_seen(player, legend):
        make_for(player, legend.bed)
        yield


def _dream_of(legend: Legend) -> Wanted:
    return Wanted(legend.dream.species, [legend.dream.level], legend.bed)


def _fulfil(player: Player, legend: Legend) -> Errand:
    dream = _dream_of(legend)
    yield from fetch(player, dream)
    dreamt = dream.among(player, player.witch.stack)
    if dreamt is not None:
        yield from offer(player, dreamt, legend)


def _bring_kin(player: Player, legend: Legend, kin: Wanted) -> Errand:
    yield from fetch(player, kin)
    found = kin.among(player, player.witch.stack)
    if found is not None:
        yield from offer(player, found, legend)
        player.memory.put_off(f"legend {legend.creature.area}", KIN_ARRIVES_S)
