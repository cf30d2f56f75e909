"""The parts that forest props and set pieces are composed of. A part's `kind` names its class."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.prop_pieces import Angle, Bulk, Offset, Path, Point, Size
from coven_rush.content.schema import Name, Names, Record, Share

Count = Annotated[int, Meta(ge=1, le=80)]
Few = Annotated[int, Meta(ge=0, le=12)]
Spread = tuple[Size, Size]
"""Width and depth."""


def _hyphenated(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", name).lower()


class Part(Record, kw_only=True, tag_field="kind", tag=_hyphenated):
    """It is built round its own origin, then scaled, turned and moved to `at`."""

    at: Point = (0.0, 0.0, 0.0)
    yaw_rad: Angle = 0.0
    """Anticlockwise, seen from above."""
    lean_rad: Angle = 0.0
    """Lifts its east end, so that its top leans west."""
    tip_rad: Angle = 0.0
    """Lifts its north side, so that its top leans toward the viewer."""
    scale: Annotated[float, Meta(ge=0.1, le=4)] = 1.0
    seed: int = 0
    """Another number gives another roll of whatever is left to chance."""


class Ball(Part):
    """An ellipsoid round its origin."""

    size_m: Bulk
    paint: Name = "rock"
    melts: bool = False
    """Runs together with others that do, as the swells of a hill."""


class Block(Part):
    """A box that stands on its origin."""

    size_m: Bulk
    paint: Name = "rock"
    rounding_m: Share = 0.1


class Column(Part):
    height_m: Size
    radii_m: tuple[Size, Size]
    """At the foot and at the top."""
    paint: Name = "rock"


class Branch(Part):
    """A root, bough, pole or bone that curves through some points."""

    through: Path
    radii_m: tuple[Size, Size]
    paint: Name = "old-bark"


class Panel(Part):
    """A flat polygon: a sail, a sign, a doorway."""

    corners: Annotated[list[Point], Meta(min_length=3, max_length=40)]
    paint: Name


class Stone(Part):
    """A boulder if its top is round, a crag in beds if it is ledged, and otherwise a slab."""

    size_m: Bulk
    top: Literal["round", "slant", "peak", "flat", "ledged"] = "round"
    taper: Share = 0.25
    """How much narrower a crag is at the top."""
    paint: Name = "rock"


class Crystal(Part):
    height_m: Size
    radius_m: Size
    paint: Name = "amethyst"


class Log(Part):
    """It lies east and west, with its rings showing at each end."""

    length_m: Size
    radius_m: Size
    hollow: bool = False
    paint: Name = "old-bark"


class Stump(Part):
    height_m: Size
    radius_m: Size
    splinters_m: Offset = 0.0
    """How far the break stands above the top. With none, it was sawn."""
    roots: Few = 5
    paint: Name = "old-bark"


class Toadstool(Part):
    height_m: Size
    radius_m: Size
    paint: Name = "red-cap"
    spots: Few = 0


class Drawing(Part):
    """A motif, which faces the viewer and keeps its size in pixels."""

    motif: Name
    tint: Name = "amber"
    warms_m: Size | None = None
    """How far its light stains what is round it."""
    reach_m: Size = 0.9
    """It shows through solids that stand this far in front of it."""
    sways: bool = False
    """The wind nods whatever of it takes the tint, such as a flower's head."""


class Cord(Part):
    """A line one pixel wide, which may carry motifs: a rope, bunting, a vine."""

    through: Path
    sag_m: Offset = 0.0
    paint: Name = "rope"
    motif: Name | None = None
    tints: Names = ("ivy",)
    """Taken in turn by the motifs."""
    gap_m: Annotated[float, Meta(ge=0.3, le=10)] = 0.7
    stray_m: Share = 0.0
    """How far the motifs may lie from the line."""


class Web(Part):
    """Its hub is its origin."""

    moorings: Annotated[list[Point], Meta(min_length=3, max_length=16)]
    """In order round the hub."""
    paint: Name = "silk"


class Patch(Part):
    """Ragged, level ground: a pool, mud, ashes."""

    size_m: Spread
    paint: Name = "mud"
    bank: Name | None = None
    """The paint of a margin round it."""


class Bush(Part):
    """A clump of leaves round its origin."""

    size_m: Bulk
    paint: Name = "leaf"
    blossom: Name | None = None


class Fern(Part):
    height_m: Size
    fronds: Few = 7
    paint: Name = "fern"


class GreatTree(Part):
    height_m: Size
    radius_m: Size
    spread_m: Size
    """The width of its crown."""
    fork: Share = 0.45
    """How far up the boughs part."""
    boughs: Few = 5
    roots: Few = 6
    paint: Name = "old-bark"
    leaves: Name | None = None
    blossom: Name | None = None


class Punt(Part):
    """A boat with its bow to the east."""

    size_m: Bulk
    bow: Literal["square", "pointed"] = "square"
    paint: Name = "timber"
    trim: Name = "timber"
    decay: Share = 0.0


class Jetty(Part):
    """Planks on posts, running east and west. With a hump and rails it is a bridge."""

    size_m: Bulk
    hump_m: Offset = 0.0
    rails: bool = False
    paint: Name = "timber"
    decay: Share = 0.0


class Hut(Part):
    """Its gable faces south. Doors and windows are parts of their own."""

    size_m: Bulk
    """Up to the eaves."""
    roof_m: Size
    walls: Literal["logs", "boards"] = "boards"
    paint: Name = "timber"
    roof: Name = "thatch"


class ShingleRoof(Part):
    size_m: Bulk
    paint: Literal["slate", "tile", "verdigris"] = "slate"
    ridge_m: Offset = 0.0
    """With no ridge it is round, and comes to a point."""


class Arch(Part):
    """It spans east to west, built of wedges or of twisted strands."""

    span_m: Size
    height_m: Size
    thickness_m: Size
    strands: Few = 0
    paint: Name = "rock"


class Wall(Part):
    """Dry stones, running east and west."""

    size_m: Bulk
    decay: Share = 0.0
    paint: Name = "rock"


class Group(Part):
    """Parts that move as one."""

    of: "Parts"


class Ring(Group):
    """Copies of some parts, taken in turn, round an ellipse. Each has its east side outward."""

    size_m: Spread
    count: Count
    arc_turns: tuple[Offset, Offset] = (0.0, 1.0)
    """Anticlockwise from east."""
    fill: Share = 0.0
    """How far toward the middle they may stray."""
    variety: Share = 0.25


class Heap(Group):
    """Copies of some parts, piled up with the largest lowest."""

    size_m: Bulk
    count: Count
    tumble_rad: Angle = 0.2


AnyPart = (
    (Ball | Block | Column | Branch | Panel | Stone | Crystal)
    | (Log | Stump | Toadstool | Bush | Fern | GreatTree)
    | (Drawing | Cord | Web | Patch)
    | (Punt | Jetty | Hut | ShingleRoof | Arch | Wall)
    | (Group | Ring | Heap)
)
Parts = Annotated[list[AnyPart], Meta(min_length=1, max_length=120)]


def every_part(parts: Iterable[Part], key: str) -> Iterator[tuple[str, Part]]:
    """Each part and those within it, with the key that leads to it."""
    for number, part in enumerate(parts):
        yield f"{key}[{number}]", part
        if isinstance(part, Group):
            yield from every_part(part.of, f"{key}[{number}].of")
