"""Finding relics, and giving each to a legend that overlooks many of the stones to come."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.sigils import move_into_reach, offer_to_legend
from coven_rush.bots.tasks.travel import approach, witch_distance
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, circle, distance
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic

# One is always buried at home's edge, and a lap by these places brings all of that into view.
HOME_LAP: Final = circle(70.0, 6)
LAP_CORNER_M: Final = 35.0


def use_relic(context: BotContext) -> BotTask | None:
    carried = [sigil for sigil in context.witch.carried if isinstance(sigil, Relic)]
    if carried:
        ally = _best_ally(context)
        return None if ally is None else offer_to_legend(context, carried[0], ally)
    if context.witch.id == 0 and not context.memory.home_searched:
        return _search_home(context)
    free = [relic for relic in context.memory.relics if relic.free]
    if not free:
        return None
    return _dig_up(
        context, min(free, key=lambda relic: witch_distance(context, Point(relic.x, relic.y)))
    )


def _search_home(context: BotContext) -> BotTask:
    island, seen = context.game.island, context.memory.relics
    for corner in HOME_LAP:
        if all(island.area_at(relic.x, relic.y) != HOME for relic in seen):
            yield from approach(context, corner, LAP_CORNER_M)
    context.memory.home_searched = True


def _dig_up(context: BotContext, relic: Relic) -> BotTask:
    while relic.free:
        if move_into_reach(context, Point(relic.x, relic.y)):
            context.controller.tap(Button.USE)
        yield


def _best_ally(context: BotContext) -> Legend | None:
    game = context.game
    allies = [legend.bed for legend in game.legends.values() if legend.befriended]
    ahead = context.perception.stones_ahead(max(1, game.tuning.dawn.last_wave - game.waves))
    reach = game.tuning.legends.range_m
    best: Legend | None = None
    best_coverage = -1
    for area in ahead:
        legend = game.legends.get(area.id)
        if legend is not None and legend.sleeping and not legend.befriended:
            # Later stones are the harder to hold, so they count for more.
            coverage = sum(
                rank
                for rank, other in enumerate(ahead)
                if distance(other.stone, legend.bed) < reach
                and all(distance(other.stone, ally) >= reach for ally in allies)
            )
            if coverage > best_coverage:
                best, best_coverage = legend, coverage
    return best
