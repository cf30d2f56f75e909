"""Getting about: over the treetops when it is far, and along the ground when it is near."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.witch import Phase

# She rises for a place farther than the first, and lands within the second.
TAKE_OFF_M: Final = 75.0
TOUCH_DOWN_M: Final = 24.0


def way_to(player: Player, place: Point) -> float:
    return player.witch.distance_to(place.x, place.y)


def make_for(player: Player, place: Point) -> None:
    """One glance's worth. If her load drags her down on the way, she rises again."""
    phase = player.witch.phase
    flying = phase is Phase.RISING or phase is Phase.ALOFT
    player.hands.be_aloft(way_to(player, place) > (TOUCH_DOWN_M if flying else TAKE_OFF_M))
    player.hands.go_to(place)


def draw_near(player: Player, place: Point, within: float) -> Errand:
    """It may end with her still aloft, free to look and fly on."""
    while way_to(player, place) > within:
        make_for(player, place)
        yield
