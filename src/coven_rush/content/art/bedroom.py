"""Her bedroom: its shell, furniture, decorations and title.

Places are metres east and north of the middle of the floor. The north and west walls stand, and
the room is seen from its south-east corner.
"""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.prop_parts import Parts, Spread
from coven_rush.content.art.prop_pieces import Angle, Motif, Offset, Paint, Path, Point, Size
from coven_rush.content.loading import DATA, read_folder, read_record
from coven_rush.content.schema import Colour, Colours, Name, Names, Record, Share, matching
from coven_rush.content.ui.font import font

FOLDER = DATA / "bedroom"

Place = tuple[Offset, Offset]


class Lamp(Record):
    colour: Colour
    at: Point
    reach_m: Size
    strength: Annotated[float, Meta(ge=0, le=4)] = 1.0
    flicker: Share = 0.0
    halo: bool = False


class Furnishing(Record):
    """It is built round its own origin and facing south, then turned and moved to `at`."""

    at: Place
    parts: Parts
    faces: Literal["south", "east"] = "south"
    footprint_m: Spread | None = None
    """The floor that it shades and that she walks round: its width and depth."""
    frames: tuple[Parts, ...] = ()
    """What moves. Each is shown in turn with the parts."""
    lamp: Lamp | None = None
    """Its place is from `at`, and is not turned."""

    @property
    def frame_count(self) -> int:
        return max(1, len(self.frames))

    @property
    def half_footprint_m(self) -> tuple[float, float]:
        """East and north, once it has been turned."""
        width, depth = self.footprint_m or (0.0, 0.0)
        return (width / 2, depth / 2) if self.faces == "south" else (depth / 2, width / 2)


class Spot(Record):
    """Somewhere that she goes."""

    at: Place
    pose: Name = "stand"
    faces: Literal["left", "right"] = "right"
    items: tuple[str, ...] = ()
    """The items of her look that she changes here. With none, she comes here to potter."""


class Banner(Record):
    """Bunting, with a letter on each flag."""

    words: Annotated[str, matching(r"^[A-Z]+$", "capital letters from A to Z, with no spaces")]
    ends: tuple[Point, Point]
    sag_m: Offset


class FairyLights(Record):
    strings: list[Path]
    """They come on in this order."""
    sag_m: Offset
    gap_m: Size
    colours: Colours


class Room(Record):
    side_m: Annotated[int, Meta(ge=8, le=24)]
    """A wall has one plank to the metre."""
    wall_m: Size
    floorboards: Names
    wall_planks: Names
    sky: Colours
    """From the top of the picture to the bottom."""
    woods: Colours
    """Each rank of far trees, from the farthest."""
    flags: Colours
    swatches: Colours
    """What the creator offers for any colour but her skin's."""
    skin_swatches: Colours
    banners: list[Banner]
    fairy_lights: FairyLights
    lamps: list[Lamp]
    moonbeam: tuple[Point, Point]
    """The middle of the window, and of the patch that the moon makes."""
    broom_at: Place
    """Where it floats while she is not on it."""
    spots: dict[Name, Spot]


class Dressing(Record):
    """What is fixed to the shell. A wall's things are built facing south from its foot's middle."""

    north_wall: Parts
    west_wall: Parts
    mess: Parts
    """The rug, and what has been dropped on the floor."""
    underside: Parts
    canopy: Parts


class Palette(Record):
    paints: dict[Name, Paint]
    motifs: dict[Name, Motif]


class Lettering(Record):
    bands: Colours
    """From its top to its bottom."""
    strokes: list[Annotated[list[tuple[float, float, float]], Meta(min_length=2)]]
    """A brush passes through each point: right, up and its radius."""


class Title(Record):
    units_per_m: Size
    slant_rad: Angle
    rim: Colour
    depth: Colour
    """Of the side of each letter."""
    layers: list[Lettering]
    note: Lettering
    """The music note on the scroll, one unit high."""


@cache
def room() -> Room:
    return read_record(FOLDER / "room.toml", Room)


@cache
def furniture() -> dict[str, Furnishing]:
    return read_folder(FOLDER / "furniture", Furnishing)


@cache
def dressing() -> Dressing:
    return read_record(FOLDER / "dressing.toml", Dressing)


@cache
def palette() -> Palette:
    return read_record(FOLDER / "paints.toml", Palette)


@cache
def title() -> Title:
    return read_record(FOLDER / "title.toml", Title)


def bedroom_records() -> list[object]:
    """All that its sheets are baked from."""
    return [room(), furniture(), dressing(), palette(), title(), font()]
