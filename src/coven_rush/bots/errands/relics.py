"""Finding relics, and giving each to a legend that overlooks many of the stones to come."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.sigils import offer, reach_for
from coven_rush.bots.errands.travel import draw_near, way_to
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point, circle, distance
from coven_rush.rules.island.land import HOME
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic

# One is always buried at home's edge, and a lap by these places brings all of that into view.
HOME_LAP: Final = circle(70.0, 6)
LAP_CORNER_M: Final = 35.0


def use_relic(player: Player) -> Errand | None:
    carried = [sigil for sigil in player.witch.carried if isinstance(sigil, Relic)]
    if carried:
        ally = _best_ally(player)
        return None if ally is None else offer(player, carried[0], ally)
    if player.witch.id == 0 and not player.memory.home_searched:
        return _search_home(player)
    free = [relic for relic in player.memory.relics if relic.free]
    if not free:
        return None
    return _dig_up(player, min(free, key=lambda relic: way_to(player, Point(relic.x, relic.y))))


def _search_home(player: Player) -> Errand:
    island, seen = player.game.island, player.memory.relics
    for corner in HOME_LAP:
        if all(island.area_at(relic.x, relic.y) != HOME for relic in seen):
            yield from draw_near(player, corner, LAP_CORNER_M)
    player.memory.home_searched = True


def _dig_up(player: Player, relic: Relic) -> Errand:
    while relic.free:
        if reach_for(player, Point(relic.x, relic.y)):
            player.hands.tap(Button.USE)
        yield


def _best_ally(player: Player) -> Legend | None:
    game = player.game
    allies = [legend.bed for legend in game.legends.values() if legend.befriended]
    ahead = player.eyes.stones_ahead(max(1, game.tuning.dawn.last_wave - game.waves))
    reach = game.tuning.legends.range_m
    best: Legend | None = None
    most = -1
    for area in ahead:
        legend = game.legends.get(area.id)
        if legend is not None and legend.sleeping and not legend.befriended:
            # Later stones are the harder to hold, so they count for more.
            cover = sum(
                rank
                for rank, other in enumerate(ahead)
                if distance(other.stone, legend.bed) < reach
                and all(distance(other.stone, ally) >= reach for ally in allies)
            )
            if cover > most:
                best, most = legend, cover
    return best
