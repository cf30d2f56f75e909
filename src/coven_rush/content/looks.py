"""A witch's genome: what she wears and rides, and the colour of each part."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from coven_rush.content.reading import DATA, read_record
from coven_rush.content.schema import Colour, Record

Size = Annotated[float, Meta(ge=0.5, le=2)]
"""Times the usual size of the part."""
Bend = Annotated[float, Meta(ge=0, le=2)]
"""Times the usual curve of the part: 0 is straight."""


class Dye(Record):
    """A colour. Its shadow and light are worked out from it unless they are given."""

    colour: Colour
    shadow: Colour | None = None
    light: Colour | None = None


class Hat(Record):
    shape: Literal["pointed", "none"]
    crown_height: Size
    brim: Size
    lean: Bend
    felt: Dye
    band: Dye


class Hair(Record):
    length: Size
    dye: Dye


class Face(Record):
    skin: Dye
    eyes: Colour
    glint: Colour
    lashes: Colour
    blush: Colour
    lips: Colour


class Outfit(Record):
    top: Dye
    bow: Dye
    skirt: Dye
    stockings: Dye
    stripes: Dye
    boots: Dye


class Cloak(Record):
    length: Size
    cloth: Dye
    lining: Dye


class Headphones(Record):
    cups: Dye
    lamps: Dye


class Broom(Record):
    shape: Literal["classic"]
    length: Size
    bend: Bend
    bristles: Size
    wood: Dye
    straw: Dye
    binding: Dye


class Look(Record):
    hat: Hat
    hair: Hair
    face: Face
    outfit: Outfit
    cloak: Cloak
    headphones: Headphones
    broom: Broom

    def bareheaded(self) -> "Look":
        return replace(self, hat=replace(self.hat, shape="none"))


@cache
def default_look() -> Look:
    return read_record(DATA / "witch.toml", Look)
