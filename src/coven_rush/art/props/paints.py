"""The props' materials and motifs, by name."""

from dataclasses import replace
from functools import cache
from typing import TypeVar

from msgspec import structs

from coven_rush.art.material import Material, Tone
from coven_rush.content.art.colours import written
from coven_rush.content.art.prop_pieces import Motif, Paint
from coven_rush.content.art.props import FOLDER, floor_colours, props
from coven_rush.content.errors import Mistake
from coven_rush.content.loading import suggest
from coven_rush.gfx.colour import mix

T = TypeVar("T")

PARTY_GLOWS = ("amber", "pink", "gold")
FLOOR_SHARES = {"moss": 0.22, "grass": 0.25, "turf": 0.28, "mud": 0.65}
"""Not the whole way: moss must still look alive on slate, and a mound stand out from its floor."""


def paint(name: str) -> Material:
    return material_of(name, paint_record(name))


def paint_record(name: str) -> Paint:
    return _named(name, props().paints, "paint")


@cache
def material_of(name: str, record: Paint) -> Material:
    looks = structs.asdict(record)
    del looks["surface"]
    return Material(name, **looks)


def floor_paints(floor: str) -> dict[str, Paint]:
    """The paints of the ground, each taken some of the way to a floor's colours."""
    lush, worn = floor_colours(floor)
    paints = {}
    for name, share in FLOOR_SHARES.items():
        ground = Material(floor, worn if name == "mud" else lush, contrast=0.7)
        blend = tinged(paint(name), ground, share)
        tones = {"colour": blend.colour, "shadow": blend.shadow, "light": blend.light}
        paints[name] = structs.replace(paint_record(name), **tones)
    return paints


def tinged(material: Material, toward: Material, share: float) -> Material:
    """Each tone of a material, taken a share of the way to the same tone of another."""
    own, other = material.tones(), toward.tones()
    shadow, mid, light = (
        written(mix(own[tone], other[tone], share)) for tone in (Tone.SHADOW, Tone.MID, Tone.LIGHT)
    )
    return replace(material, shadow=shadow, colour=mid, light=light)


def motif(name: str) -> Motif:
    return _named(name, props().motifs, "motif")


def _named(name: str, known: dict[str, T], noun: str) -> T:
    if name not in known:
        raise Mistake(f"{FOLDER}: there is no {noun} called {name}. {suggest(name, list(known))}")
    return known[name]
