"""Hints that lead the witch to a place, have her land, and then say what to do there."""

from math import hypot

from coven_rush.content.ui.hud_text_and_colours import lessons
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.use_button import Use, what_use_does
from coven_rush.ui.friends import friend_name
from coven_rush.ui.tutorial.hint import HasPosition, Hint, make_hint
from coven_rush.ui.tutorial.hint_context import HintContext

THROWING_M = 24.0
"""Within a letter's range, and mostly on screen."""
STONE_NEAR_M = 18.0
LANDING_M = 45.0
"""About as far as the witch glides on while she lands."""
HOVERING_MPS = 12.0
LEAVING_FACTOR = 1.35
"""She has left a place only when she is this many times as far off as she was on arriving."""


def go_to_hint(
    context: HintContext,
    name: str,
    goal: HasPosition,
    within_m: float,
    errand: Hint | None = None,
    /,
    **fields: object,
) -> Hint:
    """An `errand` says why she is going, in place of the entry's own words for the way."""
    there = make_hint(name, goal, **fields)
    if there.text == context.shown.text:
        within_m *= LEAVING_FACTOR
    if (
        context.witch.phase in (Phase.GROUND, Phase.LANDING)
        and context.distance_to(goal) <= within_m
    ):
        return there
    return travel_hint(context, errand or on_the_way_hint(name, goal, **fields), goal)


def on_the_way_hint(name: str, goal: HasPosition, /, **fields: object) -> Hint:
    lesson = lessons()[name]
    return Hint(name, lesson.on_the_way.format_map(fields), target=goal, icon=lesson.icon)


def travel_hint(context: HintContext, errand: Hint, goal: HasPosition) -> Hint:
    """The errand, pointing to its goal, or the call to land when she is over that."""
    landing = lessons()[errand.name].landing
    told = context.shown.text == landing
    within_m = LANDING_M * LEAVING_FACTOR if told else LANDING_M
    over_it = context.witch.phase is Phase.ALOFT and context.distance_to(goal) <= within_m
    if over_it and (told or _needs_telling_to_land(context)):
        errand = errand._replace(text=landing)
    return errand._replace(target=goal)


def _needs_telling_to_land(context: HintContext) -> bool:
    """Once she has had her lessons, only if she slows down. Passing over would flash the line."""
    if context.has_yet_to_learn("park"):
        return True
    witch = context.witch
    return hypot(witch.velocity_x, witch.velocity_y) < HOVERING_MPS


def put_down_hint(context: HintContext, name: str, wanted: list[Creature]) -> Hint:
    """Says what it takes for one press of *use* to put down one of the `wanted`, here."""
    game, witch = context.game, context.witch
    bottom = witch.carried[-1]
    if not isinstance(bottom, Creature) or bottom not in wanted:
        return make_hint("cycle-to", name=friend_name(game, wanted[-1]))
    use, _ = what_use_does(game, witch)
    return make_hint(name if use is Use.PLACE else "make-room", name=friend_name(game, bottom))
