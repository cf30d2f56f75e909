"""What every prop is made of: paints, pixel motifs and loose pieces.

Points are metres east, north and up.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.schema import Colour, Name, Record, Share

SHADING_MARKS = {"=": -2, "-": -1, "#": 0, "+": 1}
"""The marks of a motif that take its tint, and how many tones lighter each is."""
LARGEST_MOTIF_PX = 40

Offset = Annotated[float, Meta(ge=-40, le=40)]
Size = Annotated[float, Meta(ge=0.05, le=40)]
Angle = Annotated[float, Meta(ge=-3.2, le=3.2)]
Point = tuple[Offset, Offset, Offset]
Bulk = tuple[Size, Size, Size]
"""Width, depth and height."""
Path = Annotated[list[Point], Meta(min_length=2)]
Surface = Literal[
    "plain", "stone", "crystal", "bark", "timber", "thatch", "turf", "soil", "water", "cascade"
]


class Paint(Record):
    colour: Colour
    shadow: Colour | None = None
    light: Colour | None = None
    glow: Share = 0.0
    outlined: bool = True
    surface: Surface = "plain"
    """Its grain in a forest prop or set piece. Moss grows on stone, bark, timber and thatch."""


class Motif(Record):
    rows: str
    """A line of marks for each row of pixels. A full stop is clear."""
    far_rows: str = ""
    """As seen from the treetops, if it is seen at all."""
    inks: dict[str, Name] = field(default_factory=dict)
    flickers: bool = False
    """In a set piece that loops, whatever glows of it burns as a flame does."""

    def __post_init__(self) -> None:
        for rows in (self.rows.split(), self.far_rows.split()):
            if len({len(row) for row in rows}) > 1:
                raise ValueError("its rows must all be the same length")
            if rows and max(len(rows), len(rows[0])) > LARGEST_MOTIF_PX:
                raise ValueError(f"it must be at most {LARGEST_MOTIF_PX} marks wide and tall")
            if strays := set("".join(rows)) - {".", *SHADING_MARKS, *self.inks}:
                raise ValueError(f"the mark {min(strays)} needs an ink")


class Ornament(Record):
    motif: Name
    at: Point
    tint: Name | None = None
    pool_m: Size | None = None
    """How far it lights what is round it."""


class Limb(Record):
    """A trunk, root, bough or pole that curves through some points."""

    through: Path
    radii_m: tuple[Size, Size]
    paint: Name = "bark"


class Garland(Record):
    kind: Literal["bulbs", "bunting", "ivy"]
    through: Path
    sag_m: Offset = 0.0


class Rock(Record):
    size_m: Bulk
    at: Point = (0.0, 0.0, 0.0)
    lean_rad: Angle = 0.0
    top: Literal["round", "slant", "peak", "flat", "notched"] = "round"
    moss: Share = 0.4


class Arrangement(Record):
    """The loose pieces that make a small prop, or dress a large one."""

    limbs: tuple[Limb, ...] = ()
    rocks: tuple[Rock, ...] = ()
    garlands: tuple[Garland, ...] = ()
    ornaments: tuple[Ornament, ...] = ()
