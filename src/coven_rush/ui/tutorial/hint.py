"""One thing to say to her, and the place that it is about."""

from typing import NamedTuple, Protocol

from coven_rush.content.ui.hud import lessons
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.witch import Phase, Witch

LANDING_M = 45.0
"""About as far as she glides on while she comes down."""


class Place(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


class Prompt(NamedTuple):
    name: str
    words: str
    unaimed: str = ""
    """Other words, for a witch with no pointer."""
    toward: Place | None = None
    icon: str = ""


def say(name: str, toward: Place | None = None, /, **facts: object) -> Prompt:
    lesson = lessons()[name]
    words, unaimed = lesson.words.format_map(facts), lesson.unaimed.format_map(facts)
    return Prompt(name, words, unaimed, toward, lesson.icon)


def errand(name: str, witch: Witch, goal: Place, within_m: float, **facts: object) -> Prompt:
    """Leads her to a place, has her land, and then says what to do there."""
    away = witch.distance_to(goal.x, goal.y)
    there = say(name, goal, **facts)
    aloft = witch.phase in (Phase.RISING, Phase.ALOFT)
    if away > (max(LANDING_M, within_m) if aloft else within_m):
        words = lessons()[name].on_the_way.format_map(facts)
        return there._replace(words=words, unaimed="")
    return there._replace(words=lessons()[name].landing, unaimed="") if aloft else there


def delivery(
    name: str, witch: Witch, wanted: list[Creature], goal: Place, within_m: float, **facts: object
) -> Prompt:
    """An errand to put down one of some creatures, which must first be lowest in her stack."""
    there = witch.on_ground and distance_from(witch, goal) <= within_m
    if there and witch.carried[-1] not in wanted:
        return say("cycle-to", goal, **facts)._replace(icon=lessons()[name].icon)
    return errand(name, witch, goal, within_m, **facts)


def distance_from(witch: Witch, place: Place) -> float:
    return witch.distance_to(place.x, place.y)
