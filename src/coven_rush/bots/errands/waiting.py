"""Having nothing to do."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.sigils import rune_of
from coven_rush.bots.perception import SIGHT_M
from coven_rush.rules.intent import Button

HOVER_S: Final = 1.0


def hover(player: Player) -> Errand:
    """She waits a moment: out of reach, unless it is quiet."""
    began_at = player.game.steps
    shelled = player.eyes.legend_in_range()
    while player.game.seconds_since(began_at) < HOVER_S:
        if shelled or player.eyes.threats() or not player.witch.on_ground:
            player.hands.be_aloft(True)
        yield


def hurry_on(player: Player) -> Errand | None:
    """Brings on the next wave, once she is healed and her guards are near their posts."""
    if player.witch.hits_left < player.game.tuning.hits.count:
        return None
    for guard in player.eyes.parked():
        post = rune_of(guard)
        if guard.distance_to(post.x, post.y) > SIGHT_M:
            return None
    return _hurry(player)


def _hurry(player: Player) -> Errand:
    for _ in hover(player):
        player.hands.hold(Button.HURRY)
        yield
