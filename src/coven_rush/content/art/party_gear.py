"""What creatures wear to the party, and the eyes that they share."""

from functools import cache

from coven_rush.content.art.genome_kit import EVEN, Extent, Joint, Overlays, Point
from coven_rush.content.loading import DATA, read_record, read_table, to_record
from coven_rush.content.schema import Colour, Colours, Name, Record, Share

COMMON = DATA / "genomes" / "common"
DYED = "dyed"
"""The ink that takes each wearer's own colour."""


class Ink(Record):
    colour: Colour
    glow: Share = 0.0


class Trinket(Record):
    """A ball, a tapering strand through several joints, or a flat plate with corners."""

    ink: Name = DYED
    joints: tuple[Joint, ...] = ()
    corners: tuple[Point, ...] = ()
    blunt: bool = False
    """A strand has flat ends."""
    paired: bool = False


class Garment(Record):
    pieces: tuple[Trinket, ...]
    flashes: bool = False
    """Its dye is a lamp, which changes colour on the beat."""


class Last(Record):
    """How every shoe is fitted to one kind of foot."""

    stretch: Extent = EVEN
    pieces: tuple[Trinket, ...] = ()
    """What shows of the foot."""


class Gear(Record):
    dyes: Colours
    glasses_share: Share
    inks: dict[Name, Ink]
    hats: dict[Name, Garment]
    glasses: dict[Name, Garment]
    """One lens of each pair."""
    shoes: dict[Name, Garment]
    lasts: dict[Name, Last]


@cache
def gear() -> Gear:
    return read_record(COMMON / "gear.toml", Gear)


@cache
def eyes_by_size() -> tuple[Overlays, ...]:
    path = COMMON / "overlays.toml"
    return tuple(to_record(read_table(path), dict[str, Overlays], path).values())
