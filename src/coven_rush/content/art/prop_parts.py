"""The parts that forest props and set pieces are composed of. A part's `kind` names its class."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.art.prop_basics import (
    BoxSize,
    Polyline,
    PropLength,
    PropOffset,
    PropPoint,
    Radians,
)
from coven_rush.content.base_record import ContentName, ContentNames, DataRecord, Fraction

PartCount = Annotated[int, Meta(ge=1, le=80)]
SmallCount = Annotated[int, Meta(ge=0, le=12)]
PartScale = Annotated[float, Meta(ge=0.1, le=4)]
FootprintSize = tuple[PropLength, PropLength]
"""Width and depth."""
VariedValues = Annotated[
    list[bool | int | float | str | Annotated[list[float], Meta(min_length=2, max_length=3)]],
    Meta(min_length=2, max_length=16),
]


def _hyphenated(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


class PropPart(DataRecord, kw_only=True, tag_field="kind", tag=_hyphenated):
    """A part is built round its own origin, then scaled, turned and moved to `at`."""

    at: PropPoint = (0.0, 0.0, 0.0)
    yaw_rad: Radians = 0.0
    """Anticlockwise, seen from above."""
    lean_rad: Radians = 0.0
    """Lifts its east end, so that its top leans west."""
    tip_rad: Radians = 0.0
    """Lifts its north side, so that its top leans toward the viewer."""
    scale: PartScale = 1.0
    stretch: tuple[PartScale, PartScale, PartScale] = (1.0, 1.0, 1.0)
    """Scales its width, depth and height apart."""
    seed: int = 0
    """A different seed changes whatever is random about the part."""
    mirrored: bool = False
    """Swaps its east and west, and the side that it stands on."""
    chance: Fraction = 1.0
    """The share of the variants that have it."""
    vary: dict[str, VariedValues] = field(default_factory=dict)
    """For any of its other keys: the two ends of a range, or some names to choose among."""


class Ball(PropPart):
    """An ellipsoid round its origin."""

    size_m: BoxSize
    paint: ContentName = "rock"
    melts: bool = False
    """Blends into the other balls that melt, like the swells of a hill."""


class Block(PropPart):
    """A box that stands on its origin."""

    size_m: BoxSize
    paint: ContentName = "rock"
    rounding_m: Fraction = 0.1


class Column(PropPart):
    height_m: PropLength
    radii_m: tuple[PropLength, PropLength]
    """At the foot and at the top."""
    paint: ContentName = "rock"


class Prism(PropPart):
    """A six-sided column with a flat top, as basalt makes."""

    height_m: PropLength
    radius_m: PropLength
    paint: ContentName = "dark-rock"


class Branch(PropPart):
    """A root, bough, pole or bone that curves through some points."""

    through: Polyline
    radii_m: tuple[PropLength, PropLength]
    paint: ContentName = "old-bark"


class Panel(PropPart):
    """A flat polygon: a sail, a sign, a doorway."""

    corners: Annotated[list[PropPoint], Meta(min_length=3, max_length=40)]
    paint: ContentName


class Stone(PropPart):
    """A boulder if its top is round, a crag in beds if it is ledged, and otherwise a slab."""

    size_m: BoxSize
    top: Literal["round", "slant", "peak", "flat", "ledged"] = "round"
    taper: Fraction = 0.25
    """How much narrower a crag is at the top."""
    paint: ContentName = "rock"


class Crystal(PropPart):
    height_m: PropLength
    radius_m: PropLength
    paint: ContentName = "amethyst"


class Log(PropPart):
    """A log that lies east and west, with its rings showing at each end."""

    length_m: PropLength
    radius_m: PropLength
    hollow: bool = False
    paint: ContentName = "old-bark"


class Stump(PropPart):
    height_m: PropLength
    radius_m: PropLength
    splinters_m: PropOffset = 0.0
    """How far the break stands above the top. With none, it was sawn."""
    roots: SmallCount = 5
    paint: ContentName = "old-bark"


class Toadstool(PropPart):
    height_m: PropLength
    radius_m: PropLength
    paint: ContentName = "red-cap"
    spots: SmallCount = 0


class Drawing(PropPart):
    """A motif, which faces the viewer and keeps its size in pixels."""

    motif: ContentName
    tint: ContentName = "amber"
    warms_m: PropLength | None = None
    """How far its light tints what is round it."""
    reach_m: PropLength = 0.9
    """The motif shows through solids that stand up to this far in front of it."""
    sways: bool = False
    """The tinted pixels, such as a flower's head, nod in the wind."""


class Cord(PropPart):
    """A line one pixel wide, which may carry motifs: a rope, bunting, a vine."""

    through: Polyline
    sag_m: PropOffset = 0.0
    paint: ContentName = "rope"
    motif: ContentName | None = None
    tints: ContentNames = ("ivy",)
    """The motifs take these tints in turn."""
    gap_m: Annotated[float, Meta(ge=0.3, le=10)] = 0.7
    stray_m: Fraction = 0.0
    """How far the motifs may lie from the line."""


class Web(PropPart):
    """A spider's web, with its hub at its origin."""

    moorings: Annotated[list[PropPoint], Meta(min_length=3, max_length=16)]
    """The points that the web hangs from, in order round the hub."""
    paint: ContentName = "silk"


class Patch(PropPart):
    """Ragged, level ground: a pool, mud, ashes."""

    size_m: FootprintSize
    paint: ContentName = "mud"
    bank: ContentName | None = None
    """The paint of a margin round it."""


class Bush(PropPart):
    """A clump of leaves round its origin."""

    size_m: BoxSize
    paint: ContentName = "leaf"
    blossom: ContentName | None = None


class Fern(PropPart):
    height_m: PropLength
    fronds: SmallCount = 7
    paint: ContentName = "fern"


class GreatTree(PropPart):
    height_m: PropLength
    radius_m: PropLength
    spread_m: PropLength
    """The width of its crown."""
    fork: Fraction = 0.45
    """How far up the boughs part."""
    boughs: SmallCount = 5
    roots: SmallCount = 6
    paint: ContentName = "old-bark"
    leaves: ContentName | None = None
    blossom: ContentName | None = None


class Punt(PropPart):
    """A boat with its bow to the east."""

    size_m: BoxSize
    bow: Literal["square", "pointed"] = "square"
    paint: ContentName = "timber"
    trim: ContentName = "timber"
    decay: Fraction = 0.0


class Jetty(PropPart):
    """Planks on posts, running east and west. With a hump and rails it is a bridge."""

    size_m: BoxSize
    hump_m: PropOffset = 0.0
    rails: bool = False
    paint: ContentName = "timber"
    decay: Fraction = 0.0


class Hut(PropPart):
    """A hut whose gable faces south. Doors and windows are parts of their own."""

    size_m: BoxSize
    """The size of the walls, up to the eaves."""
    roof_m: PropLength
    walls: Literal["logs", "boards"] = "boards"
    paint: ContentName = "timber"
    roof: ContentName = "thatch"


class ShingleRoof(PropPart):
    size_m: BoxSize
    paint: Literal["slate", "tile", "verdigris"] = "slate"
    ridge_m: PropOffset = 0.0
    """With no ridge it is round, and comes to a point."""


class Arch(PropPart):
    """An arch that spans east to west, built of wedges or of twisted strands."""

    span_m: PropLength
    height_m: PropLength
    thickness_m: PropLength
    strands: SmallCount = 0
    paint: ContentName = "rock"


class Wall(PropPart):
    """Dry stones, running east and west."""

    size_m: BoxSize
    decay: Fraction = 0.0
    paint: ContentName = "rock"


class Group(PropPart):
    """Parts that move as one."""

    of: "Parts"


class OneOf(Group):
    """Each variant has one of these parts."""


class Ring(Group):
    """Copies of some parts, taken in turn, round an ellipse. Each has its east side outward."""

    size_m: FootprintSize
    count: PartCount
    arc_turns: tuple[PropOffset, PropOffset] = (0.0, 1.0)
    """Where the arc starts and ends, in turns anticlockwise from east."""
    fill: Fraction = 0.0
    """How far toward the middle the copies may stray."""
    variety: Fraction = 0.25


class Heap(Group):
    """Copies of some parts, piled up with the largest lowest."""

    size_m: BoxSize
    count: PartCount
    tumble_rad: Radians = 0.2


AnyPart = (
    (Ball | Block | Column | Branch | Panel | Stone | Crystal | Prism)
    | (Log | Stump | Toadstool | Bush | Fern | GreatTree)
    | (Drawing | Cord | Web | Patch)
    | (Punt | Jetty | Hut | ShingleRoof | Arch | Wall)
    | (Group | Ring | Heap | OneOf)
)
Parts = Annotated[list[AnyPart], Meta(min_length=1, max_length=120)]


def walk_parts(parts: Iterable[PropPart], key: str) -> Iterator[tuple[str, PropPart]]:
    """Each part and those within it, with the key that leads to it."""
    for number, part in enumerate(parts):
        yield f"{key}[{number}]", part
        if isinstance(part, Group):
            yield from walk_parts(part.of, f"{key}[{number}].of")
