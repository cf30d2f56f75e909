"""Working the stack: taking a sigil, and putting down the one that is meant."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.tasks.travel import move_toward, witch_distance
from coven_rush.rules.intent import Button
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.relic import Relic
from coven_rush.rules.witch.use_button import Use, what_use_does

# Of her reach. Any farther and she might have left it when the tap lands, and place instead.
SAFE_REACH_FRACTION: Final = 0.8
# Of a circle's radius: well inside, so that a rune that must go to one side is inside too.
INSIDE_FRACTION: Final = 0.6


def rune_position(creature: Creature) -> Point:
    """Where a creature's rune is. A happy creature's lies at its feet."""
    rune = creature.rune
    return Point(creature.x, creature.y) if rune is None else Point(rune.x, rune.y)


def move_into_reach(context: BotContext, place: Point) -> bool:
    """Heads for a place. True if a tap of *use* would reach it now."""
    move_toward(context, place)
    near = witch_distance(context, place) < context.game.tuning.leash.reach_m * SAFE_REACH_FRACTION
    return near and context.witch.on_ground


def pick_up(context: BotContext, creature: Creature) -> BotTask:
    """Leashes a friend, or picks up her own rune."""
    while creature.about and (creature.state is State.HAPPY or creature.rune is not None):
        if creature.rune is not None and creature.witch != context.witch.id:
            return
        if move_into_reach(context, rune_position(creature)):
            use, whom = what_use_does(context.game, context.witch)
            # Whatever of her own lies in the way has to come up first.
            if whom is creature or use in (Use.HAT, Use.TAKE, Use.TAKE_RELIC):
                context.controller.tap(Button.USE)
        yield


def put_down_step(context: BotContext, sigil: Creature | Relic) -> None:
    """Cycles toward a sigil or, once it is lowest, holds *use*, which places even by a rune."""
    if context.witch.carried[-1] is not sigil:
        context.controller.tap(Button.CYCLE)
    elif context.witch.on_ground:
        context.controller.hold(Button.USE)


def put_down(context: BotContext, sigil: Creature | Relic, place: Point, within: float) -> BotTask:
    while sigil in context.witch.carried:
        move_toward(context, place)
        if witch_distance(context, place) < within:
            put_down_step(context, sigil)
        yield


def offer_to_legend(context: BotContext, sigil: Creature | Relic, legend: Legend) -> BotTask:
    return put_down(context, sigil, legend.bed, legend.circle_radius * INSIDE_FRACTION)
