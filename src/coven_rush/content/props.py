"""The props' paints, pixel motifs and layouts. Points are metres east, north and up."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.reading import DATA, read_table, to_record
from coven_rush.content.schema import Colour, Name, Record, Share

FOLDER = DATA / "props"
SHADING_MARKS = {"=": -2, "-": -1, "#": 0, "+": 1}
"""The marks of a motif that take its tint, and how many tones lighter each is."""

Offset = Annotated[float, Meta(ge=-40, le=40)]
Size = Annotated[float, Meta(ge=0.05, le=40)]
Angle = Annotated[float, Meta(ge=-3.2, le=3.2)]
Point = tuple[Offset, Offset, Offset]
Bulk = tuple[Size, Size, Size]
"""Width, depth and height."""
Path = Annotated[list[Point], Meta(min_length=2)]


class Paint(Record):
    colour: Colour
    shadow: Colour | None = None
    light: Colour | None = None
    glow: Share = 0.0
    outlined: bool = True


class Motif(Record):
    rows: str
    """A line of marks for each row of pixels. A full stop is clear."""
    far_rows: str = ""
    """As seen from the treetops, if it is seen at all."""
    inks: dict[str, Name] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for drawing in (self.rows, self.far_rows):
            if len({len(row) for row in drawing.split()}) > 1:
                raise ValueError("its rows must all be the same length")
            if strays := set("".join(drawing.split())) - {".", *SHADING_MARKS, *self.inks}:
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


class Runestone(Record):
    slab: Rock
    rune: Name


class Log(Record):
    ends: tuple[Point, Point]
    """The second shows its rings."""
    radius_m: Size
    hollow: bool = False
    dressing: Arrangement = Arrangement()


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
    standing_stones: list[Arrangement]
    boulders: list[Arrangement]
    logs: list[Log]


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


class Props(Record):
    """Each field is the file of that name."""

    paints: dict[Name, Paint]
    motifs: dict[Name, Motif]
    treehouse: Treehouse
    dancefloor: Dancefloor
    speaker: Stack
    soundsystem: Stack
    stones: Stones
    decorations: Decorations
    relics: dict[Name, Relic]
    molehill: Molehill


@cache
def props() -> Props:
    tables = {path.stem: read_table(path) for path in FOLDER.glob("*.toml")}
    return to_record(tables, Props, FOLDER)
