"""What creatures wear to the party, and the eyes that they share."""

from functools import cache

from coven_rush.content.art.creature_parts import (
    UNIT_SCALE,
    Extent,
    EyeDrawings,
    KitJoint,
    KitPoint,
)
from coven_rush.content.base_record import Colour, Colours, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record, read_table, to_record

COMMON_FOLDER = DATA_FOLDER / "genomes" / "common"
DYED = "dyed"
"""The ink that takes each wearer's own colour."""


class GearInk(DataRecord):
    colour: Colour
    glow: Fraction = 0.0


class GearPiece(DataRecord):
    """A ball, a tapering strand through several joints, or a flat plate with corners."""

    ink: ContentName = DYED
    joints: tuple[KitJoint, ...] = ()
    corners: tuple[KitPoint, ...] = ()
    blunt: bool = False
    """A strand has flat ends."""
    paired: bool = False


class Garment(DataRecord):
    """A hat, a lens or a shoe."""

    pieces: tuple[GearPiece, ...]
    flashes: bool = False
    """Its dye is a lamp, which changes colour on the beat."""


class ShoeFit(DataRecord):
    """How every shoe is fitted to one kind of foot."""

    stretch: Extent = UNIT_SCALE
    pieces: tuple[GearPiece, ...] = ()
    """The pieces of the foot that show outside the shoe."""


class Gear(DataRecord):
    dyes: Colours
    glasses_share: Fraction
    inks: dict[ContentName, GearInk]
    hats: dict[ContentName, Garment]
    glasses: dict[ContentName, Garment]
    """One lens of each pair."""
    shoes: dict[ContentName, Garment]
    lasts: dict[ContentName, ShoeFit]
    """By the kind of foot. A last is a shoemaker's model of a foot."""


@cache
def gear() -> Gear:
    return read_record(COMMON_FOLDER / "gear.toml", Gear)


@cache
def eyes_by_size() -> tuple[EyeDrawings, ...]:
    path = COMMON_FOLDER / "overlays.toml"
    return tuple(to_record(read_table(path), dict[str, EyeDrawings], path).values())
