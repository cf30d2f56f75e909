"""`Hint`, a tutorial message and the place that it points to, and the functions that make one."""

from typing import NamedTuple, Protocol

from coven_rush.content.ui.hud_text_and_colours import lessons
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.ui.friends import friend_name

LANDING_M = 45.0
"""About as far as the witch glides on while she lands."""


class HasPosition(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Hint(NamedTuple):
    name: str
    text: str
    no_pointer_text: str = ""
    """Replaces `text`, if it is not empty, for a player who has no mouse pointer."""
    target: HasPosition | None = None
    icon: str = ""


def make_hint(name: str, target: HasPosition | None = None, /, **fields: object) -> Hint:
    """The entry of `lessons.toml` with this name, with its `{fields}` filled in."""
    lesson = lessons()[name]
    text, no_pointer_text = lesson.words.format_map(fields), lesson.unaimed.format_map(fields)
    return Hint(name, text, no_pointer_text, target, lesson.icon)


def go_to_hint(
    name: str, witch: Witch, goal: HasPosition, within_m: float, **fields: object
) -> Hint:
    """A hint that leads the witch to a place, has her land, and then says what to do there."""
    away = witch.distance_to(goal.x, goal.y)
    there = make_hint(name, goal, **fields)
    aloft = witch.phase in (Phase.RISING, Phase.ALOFT)
    if away > (max(LANDING_M, within_m) if aloft else within_m):
        text = lessons()[name].on_the_way.format_map(fields)
        return there._replace(text=text, no_pointer_text="")
    return there._replace(text=lessons()[name].landing, no_pointer_text="") if aloft else there


def delivery_hint(
    name: str,
    game: Game,
    witch: Witch,
    wanted: list[Creature],
    goal: HasPosition,
    within_m: float,
    **fields: object,
) -> Hint:
    """A hint to put down a `wanted` creature at `goal`, first cycling it to the stack's bottom."""
    there = witch.on_ground and distance_from(witch, goal) <= within_m
    if there and witch.carried[-1] not in wanted:
        fields["name"] = friend_name(game, wanted[-1])
        return make_hint("cycle-to", goal, **fields)._replace(icon=lessons()[name].icon)
    return go_to_hint(name, witch, goal, within_m, **fields)


def distance_from(witch: Witch, place: HasPosition) -> float:
    return witch.distance_to(place.x, place.y)
