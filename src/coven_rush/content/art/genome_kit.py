"""The kit that genomes draw on: ears, tails, horns, wings and markings, and pixels for eyes."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.schema import Name, Record, Share

Role = Literal[
    "coat", "pale", "dark", "leg", "paw", "skin", "nose", "horn", "accent",
    "magic", "gleam", "flare", "moss", "leaf", "stone", "berry", "petal", "wood",
]  # fmt: skip
"""A colour by its place in a palette. Gleam, magic and flare glow, each more than the last."""
Socket = Literal[
    "head", "ear", "muzzle", "neck", "chest", "waist", "rump", "torso", "tail",
    "fore-foot", "hind-foot", "segment", "open-wing", "folded-wing", "perch", "ground",
]  # fmt: skip
"""Where a part goes. In its space x is forward, y outward, z up, and 1 the radius of its host."""
Kind = Literal[
    "trim", "ears", "feelers", "horns", "antlers", "tusks", "beak", "jaws", "fangs", "hood",
    "feathers", "membrane", "scaled-wing", "shell", "spines", "plates", "lamp",
]  # fmt: skip
"""What a body plan knows a part by. Trim is any marking, tuft, foot, tail or growth."""

Offset = Annotated[float, Meta(ge=-12, le=12)]
Factor = Annotated[float, Meta(ge=0.01, le=12)]
Angle = Annotated[float, Meta(ge=-6.3, le=6.3)]
Count = Annotated[int, Meta(ge=1, le=200)]
Point = tuple[Offset, Offset, Offset]
Extent = tuple[Factor, Factor, Factor]
Joint = tuple[Offset, Offset, Offset, Factor]
"""A point, and the radius there."""
Dab = tuple[Offset, Offset, Factor]
"""A point of a brush stroke, across and up, and half the stroke's width there."""

ORIGIN = (0.0, 0.0, 0.0)
EVEN = (1.0, 1.0, 1.0)


class Row(Record):
    """Copies, each moved, turned and scaled by one step from the last."""

    count: Count = 1
    shift: Point = ORIGIN
    yaw: Angle = 0.0
    pitch: Angle = 0.0
    roll: Angle = 0.0
    scale: Factor = 1.0


class Scatter(Record):
    """Copies that stand upright on a cap of the host."""

    count: Count
    towards: Point = (0.0, 0.0, 1.0)
    reach: Angle = 1.0
    """Radians from the middle of the cap to its rim."""
    spin: Angle = 0.0
    """How far each is turned about its own upright from the last."""


class Piece(Record):
    """A ball, a tapering strand through several joints, or a flat plate with corners."""

    joints: tuple[Joint, ...] = ()
    corners: tuple[Point, ...] = ()
    colour: Role = "coat"
    tip: Role | None = None
    """The colour of a strand between its last two joints."""
    squash: Extent = EVEN
    """Flattens a strand without moving its joints."""
    shade: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    curved: bool = False
    """A strand sweeps through its joints, rather than bending at them."""
    facets: Annotated[int, Meta(ge=3, le=8)] | None = None
    """Gives a strand flat sides, as stone and crystal have."""
    loose: bool = False
    """Melts into nothing, so that every copy keeps its own shape, and takes no patches."""
    paired: bool = False
    places: tuple[Joint, ...] = ()
    """Repeats the piece, with its row or scatter, at each of these points and at that size."""
    row: Row = Row()
    scatter: Scatter | None = None

    def __post_init__(self) -> None:
        if bool(self.joints) == bool(self.corners) or len(self.corners) in (1, 2):
            raise ValueError("give a piece either joints, or three corners or more")
        if self.curved and len(self.joints) < 3:
            raise ValueError("give a curved piece three joints or more")
        if (self.tip or self.facets) and len(self.joints) < 2:
            raise ValueError("give a piece with a tip or facets two joints or more")


class Patch(Record):
    """Repaints one colour within an ellipsoid."""

    at: Point
    radii: Extent
    colour: Role
    over: Role = "coat"
    paired: bool = False
    ragged: bool = False
    stripes: Point | None = None
    """Stripes to a unit along each axis."""
    spots: Factor | None = None
    """Spots to a unit."""
    cover: Share = 0.4
    """How much of the patch its stripes or spots fill."""
    strokes: tuple[Annotated[tuple[Dab, ...], Meta(min_length=2)], ...] = ()
    """Paints only these curves, drawn right through the patch."""
    seen_from: Literal["side", "front"] = "side"
    """A stroke's first figure runs forward if seen from the side, and outward from the front."""


class Part(Record):
    socket: Socket
    kind: Kind = "trim"
    pieces: tuple[Piece, ...] = ()
    patches: tuple[Patch, ...] = ()
    apart: bool = False
    """Does not melt into its host, and keeps its patches to itself."""
    stiff: bool = False
    """A tail that keeps its shape and its heading when a pose curls the rest."""
    wraps: bool = False
    """Covers the belly too when the animal curls into a ball."""


Pixels = Annotated[tuple[str, ...], Meta(min_length=1)]


class Overlays(Record):
    """The pixels for one size of face."""

    eyes: dict[Name, Pixels]
    """By expression. Each row holds the near eye, a space and the far eye."""
