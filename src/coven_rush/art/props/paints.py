"""The props' materials and motifs, by name."""

from dataclasses import replace
from functools import cache
from typing import TypeVar

from msgspec.structs import asdict

from coven_rush.art.material import Material, Tone
from coven_rush.content.errors import Mistake
from coven_rush.content.props import FOLDER, Motif, props
from coven_rush.content.reading import suggest
from coven_rush.drawing.colour import mix

T = TypeVar("T")

PARTY_GLOWS = ("amber", "pink", "gold")


@cache
def paint(name: str) -> Material:
    return Material(name, **asdict(_named(name, props().paints, "paint")))


def tinged(material: Material, toward: Material, share: float) -> Material:
    """Each tone of a material, taken a share of the way to the same tone of another."""
    own, other = material.tones(), toward.tones()
    shadow, mid, light = (
        "#" + bytes(round(255 * channel) for channel in mix(own[tone], other[tone], share)).hex()
        for tone in (Tone.SHADOW, Tone.MID, Tone.LIGHT)
    )
    return replace(material, shadow=shadow, colour=mid, light=light)


def motif(name: str) -> Motif:
    return _named(name, props().motifs, "motif")


def _named(name: str, known: dict[str, T], noun: str) -> T:
    if name not in known:
        raise Mistake(f"{FOLDER}: there is no {noun} called {name}. {suggest(name, list(known))}")
    return known[name]
