"""Working the stack: taking a sigil, and putting down the one that is meant."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.travel import make_for, way_to
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.witch.use import Use, what_use_does

# Of her reach. Any farther and she might have left it when the tap lands, and place instead.
SURE_REACH_SHARE: Final = 0.8
# Of a circle's radius: well inside, so that a rune that must go to one side is inside too.
INSIDE_SHARE: Final = 0.6


def rune_of(creature: Creature) -> Point:
    """A happy creature's lies at its feet."""
    rune = creature.rune
    return Point(creature.x, creature.y) if rune is None else Point(rune.x, rune.y)


def reach_for(player: Player, place: Point) -> bool:
    """One glance's worth of getting there. True if a tap of *use* would reach it now."""
    make_for(player, place)
    near = way_to(player, place) < player.game.tuning.leash.reach_m * SURE_REACH_SHARE
    return near and player.witch.on_ground


def take(player: Player, creature: Creature) -> Errand:
    """Leashes a friend, or picks up her own rune."""
    while creature.about and (creature.state is State.HAPPY or creature.rune is not None):
        if creature.rune is not None and creature.witch != player.witch.id:
            return
        if reach_for(player, rune_of(creature)):
            use, whom = what_use_does(player.game, player.witch)
            # Whatever of her own lies in the way has to come up first.
            if whom is creature or use in (Use.HAT, Use.TAKE, Use.TAKE_RELIC):
                player.hands.tap(Button.USE)
        yield


def lower(player: Player, sigil: Creature | Relic) -> None:
    """One glance's worth of putting it down. Holding *use* places even beside another rune."""
    if player.witch.carried[-1] is not sigil:
        player.hands.tap(Button.CYCLE)
    elif player.witch.on_ground:
        player.hands.hold(Button.USE)


def put_down(player: Player, sigil: Creature | Relic, place: Point, within: float) -> Errand:
    while sigil in player.witch.carried:
        make_for(player, place)
        if way_to(player, place) < within:
            lower(player, sigil)
        yield


def offer(player: Player, sigil: Creature | Relic, legend: Legend) -> Errand:
    return put_down(player, sigil, legend.bed, legend.circle_radius * INSIDE_SHARE)
