"""The props' materials and motifs, by name."""

from functools import cache
from typing import TypeVar

from msgspec.structs import asdict

from coven_rush.art.material import Material
from coven_rush.content.errors import Mistake
from coven_rush.content.props import FOLDER, Motif, props
from coven_rush.content.reading import suggest

T = TypeVar("T")

PARTY_GLOWS = ("amber", "pink", "gold")


@cache
def paint(name: str) -> Material:
    return Material(name, **asdict(_named(name, props().paints, "paint")))


def motif(name: str) -> Motif:
    return _named(name, props().motifs, "motif")


def _named(name: str, known: dict[str, T], noun: str) -> T:
    if name not in known:
        raise Mistake(f"{FOLDER}: there is no {noun} called {name}. {suggest(name, list(known))}")
    return known[name]
