"""Getting about: over the treetops when it is far, and along the ground when it is near."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.witch import Phase

# She rises for a place farther than the first, and lands within the second.
TAKE_OFF_M: Final = 75.0
TOUCH_DOWN_M: Final = 24.0


def witch_distance(context: BotContext, place: Point) -> float:
    return context.witch.distance_to(place.x, place.y)


def move_toward(context: BotContext, place: Point) -> None:
    """Sets the controller for a place. If her load drags her down on the way, she rises again."""
    phase = context.witch.phase
    flying = phase is Phase.RISING or phase is Phase.ALOFT
    context.controller.set_aloft(
        witch_distance(context, place) > (TOUCH_DOWN_M if flying else TAKE_OFF_M)
    )
    context.controller.go_to(place)


def approach(context: BotContext, place: Point, within: float) -> BotTask:
    """The task may end with her still aloft, free to look and fly on."""
    while witch_distance(context, place) > within:
        move_toward(context, place)
        yield
