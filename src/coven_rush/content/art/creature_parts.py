"""The kit of parts for genomes: ears, tails, horns, wings and markings, and pixels for eyes."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, Fraction

ColourRole = Literal[
    "coat", "pale", "dark", "leg", "paw", "skin", "nose", "horn", "accent",
    "magic", "gleam", "flare", "moss", "leaf", "stone", "berry", "petal", "wood",
]  # fmt: skip
"""A colour by its place in a palette. Gleam, magic and flare glow, each more than the last."""
Socket = Literal[
    "head", "ear", "muzzle", "neck", "chest", "waist", "rump", "torso", "tail",
    "fore-foot", "hind-foot", "segment", "open-wing", "folded-wing", "arm", "perch", "ground",
]  # fmt: skip
"""Where a part goes. In its space x is forward, y outward, z up, and 1 the radius of its host."""
PartKind = Literal[
    "trim", "ears", "feelers", "horns", "antlers", "tusks", "beak", "jaws", "fangs", "hood",
    "feathers", "membrane", "scaled-wing", "shell", "spines", "plates", "lamp", "pincers",
    "flippers",
]  # fmt: skip
"""A body plan accepts a part by its kind. Trim is any marking, tuft, foot, tail or growth."""

KitOffset = Annotated[float, Meta(ge=-12, le=12)]
KitFactor = Annotated[float, Meta(ge=0.01, le=12)]
KitAngle = Annotated[float, Meta(ge=-6.3, le=6.3)]
CopyCount = Annotated[int, Meta(ge=1, le=200)]
KitPoint = tuple[KitOffset, KitOffset, KitOffset]
Extent = tuple[KitFactor, KitFactor, KitFactor]
KitJoint = tuple[KitOffset, KitOffset, KitOffset, KitFactor]
"""A point, and the radius there."""
StrokePoint = tuple[KitOffset, KitOffset, KitFactor]
"""A point of a brush stroke, across and up, and half the stroke's width there."""

ORIGIN = (0.0, 0.0, 0.0)
UNIT_SCALE = (1.0, 1.0, 1.0)


class CopyRow(DataRecord):
    """Copies, each moved, turned and scaled by one step from the last."""

    count: CopyCount = 1
    shift: KitPoint = ORIGIN
    yaw: KitAngle = 0.0
    pitch: KitAngle = 0.0
    roll: KitAngle = 0.0
    scale: KitFactor = 1.0


class CopyScatter(DataRecord):
    """Copies that stand upright on a cap of the host."""

    count: CopyCount
    towards: KitPoint = (0.0, 0.0, 1.0)
    reach: KitAngle = 1.0
    """Radians from the middle of the cap to its rim."""
    spin: KitAngle = 0.0
    """How far each is turned about its own upright from the last."""


class KitHinge(DataRecord):
    """The point about which a pincer's finger turns, and how far it has turned when wide open."""

    at: KitPoint
    yaw: KitAngle = 0.0
    pitch: KitAngle = 0.0
    roll: KitAngle = 0.0


class KitPiece(DataRecord):
    """A ball, a tapering strand through several joints, or a flat plate with corners."""

    joints: tuple[KitJoint, ...] = ()
    corners: tuple[KitPoint, ...] = ()
    colour: ColourRole = "coat"
    tip: ColourRole | None = None
    """The colour of a strand between its last two joints."""
    squash: Extent = UNIT_SCALE
    """Flattens a strand without moving its joints."""
    shade: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    curved: bool = False
    """A strand sweeps through its joints, rather than bending at them."""
    facets: Annotated[int, Meta(ge=3, le=8)] | None = None
    """Gives a strand flat sides, as stone and crystal have."""
    loose: bool = False
    """Blends with nothing else, so that every copy keeps its shape, and takes no markings."""
    paired: bool = False
    places: tuple[KitJoint, ...] = ()
    """Repeats the piece, with its row or scatter, at each of these points and at that size."""
    row: CopyRow = CopyRow()
    scatter: CopyScatter | None = None
    hinge: KitHinge | None = None
    """Only for a piece of an arm."""

    def __post_init__(self) -> None:
        if bool(self.joints) == bool(self.corners) or len(self.corners) in (1, 2):
            raise ValueError("give a piece either joints, or three corners or more")
        if self.curved and len(self.joints) < 3:
            raise ValueError("give a curved piece three joints or more")
        if (self.tip or self.facets) and len(self.joints) < 2:
            raise ValueError("give a piece with a tip or facets two joints or more")


class KitMarking(DataRecord):
    """Repaints one colour within an ellipsoid."""

    at: KitPoint
    radii: Extent
    colour: ColourRole
    over: ColourRole = "coat"
    paired: bool = False
    ragged: bool = False
    stripes: KitPoint | None = None
    """Stripes per unit of length, along each axis."""
    spots: KitFactor | None = None
    """Spots per unit of length."""
    cover: Fraction = 0.4
    """How much of the patch its stripes or spots fill."""
    strokes: tuple[Annotated[tuple[StrokePoint, ...], Meta(min_length=2)], ...] = ()
    """Paints only these curves, drawn right through the patch."""
    seen_from: Literal["side", "front", "above"] = "side"
    """A stroke's first figure runs forward if seen from the side, and outward from the front.

    From above, as on an open wing, its figures run forward and outward.
    """


class KitPart(DataRecord):
    socket: Socket
    kind: PartKind = "trim"
    pieces: tuple[KitPiece, ...] = ()
    patches: tuple[KitMarking, ...] = ()
    apart: bool = False
    """Does not blend into its host, and its markings paint only itself."""
    stiff: bool = False
    """A tail that keeps its shape and its heading when a pose curls the rest."""
    wraps: bool = False
    """Covers the belly too when the animal curls into a ball."""


PixelRows = Annotated[tuple[str, ...], Meta(min_length=1)]


class EyeDrawings(DataRecord):
    """The eyes' pixels for one size of face."""

    eyes: dict[ContentName, PixelRows]
    """By expression. Each row holds the near eye, a space and the far eye."""
