"""Leading her band round the berry bushes, so that it heals and grows."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.travel import way_to
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.breed import Level

# It waits by a bush for this long at most.
WAIT_S: Final = 8.0
BESIDE_M: Final = 4.0
# After a wait in vain, such as for a straggler.
RETRY_S: Final = 20.0


def feed_band(player: Player) -> Errand | None:
    """At the nearest ripe bush of the area that she is in, if all is quiet there."""
    game = player.game
    hungry = [
        creature
        for creature in player.witch.stack
        if creature in player.eyes.near
        and (creature.level < Level.ADULT or creature.health < creature.breed.health)
    ]
    if not hungry or player.eyes.threats() or player.memory.is_put_off("feeding"):
        return None
    area = game.island.areas[player.witch.area]
    ripe = [bush for bush in area.bushes if _ripe(player, bush)]
    return _feed(player, min(ripe, key=lambda bush: way_to(player, bush))) if ripe else None


def _feed(player: Player, bush: Point) -> Errand:
    while _ripe(player, bush) and way_to(player, bush) > BESIDE_M:
        # On foot, for the band does not eat while she is aloft.
        player.hands.be_aloft(False)
        player.hands.go_to(bush)
        yield
    arrived_at = player.game.steps
    while _ripe(player, bush):
        if player.game.seconds_since(arrived_at) > WAIT_S:
            player.memory.put_off("feeding", RETRY_S)
            return
        player.hands.be_aloft(False)
        yield


def _ripe(player: Player, bush: Point) -> bool:
    areas = player.game.island.areas
    return all(areas[bare.area].bushes[bare.bush] is not bush for bare in player.game.pickings)
