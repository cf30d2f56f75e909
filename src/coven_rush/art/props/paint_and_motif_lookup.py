"""The props' materials and motifs, by name."""

from dataclasses import replace
from functools import cache
from typing import TypeVar

from msgspec import structs

from coven_rush.art.material import Material, PaletteTone
from coven_rush.content.art.prop_basics import PaintRecord, PropMotif
from coven_rush.content.art.prop_catalogue import FOLDER, floor_colours, props
from coven_rush.content.base_record import to_hex
from coven_rush.content.loading import suggest
from coven_rush.content.user_error import UserError
from coven_rush.gfx.colour import mix

T = TypeVar("T")

PARTY_GLOWS = ("amber", "pink", "gold")
FLOOR_FRACTIONS = {"moss": 0.22, "grass": 0.25, "turf": 0.28, "mud": 0.65}
"""How far each paint is blended toward the floor's colour.

Not all the way: moss must still look alive on slate, and a mound stand out from its floor.
"""


def paint(name: str) -> Material:
    return material_of(name, paint_record(name))


def paint_record(name: str) -> PaintRecord:
    return _look_up(name, props().paints, "paint")


@cache
def material_of(name: str, record: PaintRecord) -> Material:
    fields = structs.asdict(record)
    del fields["surface"]
    return Material(name, **fields)


def floor_paints(floor: str) -> dict[str, PaintRecord]:
    """The paints of the ground, each taken some of the way to a floor's colours."""
    lush, worn = floor_colours(floor)
    paints = {}
    for name, fraction in FLOOR_FRACTIONS.items():
        ground = Material(floor, worn if name == "mud" else lush, contrast=0.7)
        blend = blend_materials(paint(name), ground, fraction)
        tones = {"colour": blend.colour, "shadow": blend.shadow, "light": blend.light}
        paints[name] = structs.replace(paint_record(name), **tones)
    return paints


def blend_materials(material: Material, toward: Material, fraction: float) -> Material:
    """Each tone of a material, taken a fraction of the way to the same tone of another."""
    own, other = material.tones(), toward.tones()
    shadow, mid, light = (
        to_hex(mix(own[tone], other[tone], fraction))
        for tone in (PaletteTone.SHADOW, PaletteTone.MID, PaletteTone.LIGHT)
    )
    return replace(material, shadow=shadow, colour=mid, light=light)


def motif(name: str) -> PropMotif:
    return _look_up(name, props().motifs, "motif")


def _look_up(name: str, known: dict[str, T], noun: str) -> T:
    if name not in known:
        raise UserError(f"{FOLDER}: there is no {noun} called {name}. {suggest(name, list(known))}")
    return known[name]
