"""Going back for her hat."""

from math import inf

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.sigils import reach_for
from coven_rush.bots.errands.travel import way_to
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.witch import Hat


def fetch_hat(player: Player, within: float = inf) -> Errand | None:
    witch = player.witch
    hat = Point(witch.hat_x, witch.hat_y)
    if witch.hat is not Hat.DROPPED or way_to(player, hat) > within or player.eyes.threats():
        return None
    return _fetch(player, hat)


def _fetch(player: Player, hat: Point) -> Errand:
    while player.witch.hat is Hat.DROPPED:
        if reach_for(player, hat):
            player.hands.tap(Button.USE)
        yield
