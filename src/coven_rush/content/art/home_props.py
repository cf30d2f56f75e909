"""The props of home and the party, which each have a generator of their own."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.prop_pieces import (
    Angle,
    Arrangement,
    Bulk,
    Offset,
    Ornament,
    Point,
    Rock,
    Size,
)
from coven_rush.content.schema import Name, Record


class Runestone(Record):
    slab: Rock
    rune: Name


class Bunch(Record):
    balloons: list[Ornament]


class MirrorBall(Record):
    radius_m: Size
    frames: Annotated[int, Meta(ge=1, le=16)]


class Dancefloor(Record):
    radius_m: Size
    tiled_radius_m: Size
    kerb_width_m: Size
    kerb_height_m: Size
    kerb_stones: Annotated[int, Meta(ge=12, le=120)]


class Cabinet(Record):
    face: Literal["scoop", "cone", "pair", "horn", "grin", "meter"]
    at: Point
    """The middle of its base."""
    size_m: Bulk
    paint: Name
    trim: Name
    breaks: bool = False
    """Goes askew and dark once the stack is damaged."""


class Trumpet(Record):
    throat: Point
    mouth: Point
    radius_m: Size
    breaks: bool = False


class Stack(Record):
    cabinets: list[Cabinet]
    trumpets: list[Trumpet]
    footing: Arrangement
    """What still stands when it is ruined."""
    finery: Arrangement
    sparks: list[Point]
    """Where it spits when damaged."""


class Roof(Record):
    at: Point
    size_m: Bulk
    paint: Name
    ridge_m: Offset = 0.0
    """With no ridge it is round, and comes to a point."""
    bend_m: Offset = 0.0
    """How far east its top leans."""
    arch_m: Offset = 0.0
    """How far the eaves lift at the front."""


class Storey(Record):
    shape: Literal["cabin", "turret"]
    at: Point
    size_m: Bulk
    roof: Roof
    """It and the windows are placed from the middle of the floor."""
    windows: list[Ornament]
    yaw_rad: Angle = 0.0
    lean_rad: Angle = 0.0


class Booth(Record):
    at: Point
    """Where the witch's feet go."""
    size_m: Bulk
    deck_width_m: Size
    desk_m: Bulk
    roof: Roof
    furnishing: Arrangement
    on_desk: Arrangement


class Clump(Record):
    at: tuple[Offset, Offset]
    """Metres right of and above the tree's foot, as the picture shows it."""
    radii_m: tuple[Size, Size]


class Crown(Record):
    leaves_of: Name
    """A broadleaved plant."""
    clumps: Annotated[list[Clump], Meta(min_length=1)]


class Treehouse(Record):
    tree: Arrangement
    crown: Crown
    storeys: list[Storey]
    booth: Booth
    stair: tuple[Point, Point]
    ladder: tuple[Point, Point]
    chimney: tuple[Point, Point]
    dressing: Arrangement


class Stones(Record):
    ring_stones: list[Runestone]
    runestones: list[Runestone]


class Decorations(Record):
    lanterns: list[Arrangement]
    bunches: list[Bunch]
    mirror_ball: MirrorBall


class Relic(Record):
    """A giant bottle. Heights run up its own axis from its base."""

    profile_m: Annotated[list[tuple[Offset, Size]], Meta(min_length=2)]
    """Heights from the base to the lip, each with the radius there."""
    stopper: Literal["cork", "ball"]
    lean_rad: Angle
    sunk_m: Size
    brim_full_m: Size
    """How far above the ground the drink comes."""
    label_m: Size
    """The height of the middle of its label."""
    faceted: bool = False


class Molehill(Record):
    size_m: Bulk
    clods: Annotated[int, Meta(ge=1, le=40)]
    frames: Annotated[int, Meta(ge=1, le=16)]
