"""What every prop is made of: paints, pixel motifs and loose pieces.

Points are metres east, north and up.
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction

SHADING_MARKS = {"=": -2, "-": -1, "#": 0, "+": 1}
"""The marks of a motif that take its tint, and how many tones lighter each is."""
MAX_MOTIF_PX = 40

PropOffset = Annotated[float, Meta(ge=-40, le=40)]
PropLength = Annotated[float, Meta(ge=0.05, le=40)]
Radians = Annotated[float, Meta(ge=-3.2, le=3.2)]
PropPoint = tuple[PropOffset, PropOffset, PropOffset]
BoxSize = tuple[PropLength, PropLength, PropLength]
"""Width, depth and height."""
Polyline = Annotated[list[PropPoint], Meta(min_length=2)]
SurfaceKind = Literal[
    "plain",
    "stone",
    "crystal",
    "bark",
    "timber",
    "thatch",
    "turf",
    "soil",
    "drift",
    "water",
    "cascade",
]


class PaintRecord(DataRecord):
    """A material: its colours, its glow and its grain."""

    colour: Colour
    shadow: Colour | None = None
    light: Colour | None = None
    glow: Fraction = 0.0
    outlined: bool = True
    surface: SurfaceKind = "plain"
    """Its grain in a forest prop or set piece. Moss grows on stone, bark, timber and thatch."""


class PropMotif(DataRecord):
    """A small pixel drawing that is placed on a prop, such as a flame or a rune."""

    rows: str
    """A line of marks for each row of pixels. A full stop is clear."""
    far_rows: str = ""
    """As seen from the treetops, if it is seen at all."""
    inks: dict[str, ContentName] = field(default_factory=dict)
    flickers: bool = False
    """In a set piece that loops, the motif's glowing pixels flicker like a flame."""
    lettering: bool = False
    """It reads the right way round even in a part that is `mirrored`."""

    def __post_init__(self) -> None:
        for rows in (self.rows.split(), self.far_rows.split()):
            if len({len(row) for row in rows}) > 1:
                raise ValueError("its rows must all be the same length")
            if rows and max(len(rows), len(rows[0])) > MAX_MOTIF_PX:
                raise ValueError(f"it must be at most {MAX_MOTIF_PX} marks wide and tall")
            if strays := set("".join(rows)) - {".", *SHADING_MARKS, *self.inks}:
                raise ValueError(f"the mark {min(strays)} needs an ink")


class PropOrnament(DataRecord):
    """A motif, placed at a point on a prop."""

    motif: ContentName
    at: PropPoint
    tint: ContentName | None = None
    pool_m: PropLength | None = None
    """How far it lights what is round it."""


class LimbRecord(DataRecord):
    """A trunk, root, bough or pole that curves through some points."""

    through: Polyline
    radii_m: tuple[PropLength, PropLength]
    paint: ContentName = "bark"


class Garland(DataRecord):
    kind: Literal["bulbs", "bunting", "ivy"]
    through: Polyline
    sag_m: PropOffset = 0.0


class Rock(DataRecord):
    size_m: BoxSize
    at: PropPoint = (0.0, 0.0, 0.0)
    lean_rad: Radians = 0.0
    top: Literal["round", "slant", "peak", "flat", "notched"] = "round"
    moss: Fraction = 0.4


class Arrangement(DataRecord):
    """The loose pieces that make a small prop, or dress a large one."""

    limbs: tuple[LimbRecord, ...] = ()
    rocks: tuple[Rock, ...] = ()
    garlands: tuple[Garland, ...] = ()
    ornaments: tuple[PropOrnament, ...] = ()
