"""The witch's bedroom: its walls, floor, furniture and decorations, and the game's title.

Positions are metres east and north of the middle of the floor. Only the north and west walls
stand, and the room is seen from its south-east corner.
"""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.prop_basics import (
    PaintRecord,
    Polyline,
    PropLength,
    PropMotif,
    PropOffset,
    PropPoint,
    Radians,
)
from coven_rush.content.art.prop_parts import FootprintSize, Parts
from coven_rush.content.base_record import (
    Colour,
    Colours,
    ContentName,
    ContentNames,
    DataRecord,
    Fraction,
    pattern_constraint,
)
from coven_rush.content.loading import DATA_FOLDER, read_folder, read_record
from coven_rush.content.ui.font import font

FOLDER = DATA_FOLDER / "bedroom"

SEA_CHART, GUEST_BOOK = "sea-chart", "guest-book"
"""The furniture that can be clicked."""

FloorPoint = tuple[PropOffset, PropOffset]


class BedroomLamp(DataRecord):
    colour: Colour
    at: PropPoint
    reach_m: PropLength
    strength: Annotated[float, Meta(ge=0, le=4)] = 1.0
    flicker: Fraction = 0.0
    halo: bool = False


class Furnishing(DataRecord):
    """A piece of furniture, built round its origin facing south, then turned and moved to `at`."""

    at: FloorPoint
    parts: Parts
    faces: Literal["south", "east"] = "south"
    footprint_m: FootprintSize | None = None
    """The width and depth of the floor that it shades, and that the witch walks round."""
    frames: tuple[Parts, ...] = ()
    """The moving parts. Each frame is drawn in turn, together with `parts`."""
    lamp: BedroomLamp | None = None
    """The lamp's position is measured from `at`, and is not turned with the furniture."""
    clickable: Polyline | None = None
    """Points round the part that can be clicked, measured as the lamp's position is."""

    @property
    def frame_count(self) -> int:
        return max(1, len(self.frames))

    @property
    def half_footprint_m(self) -> tuple[float, float]:
        """Half the footprint's size to the east and to the north, once the furniture is turned."""
        width, depth = self.footprint_m or (0.0, 0.0)
        return (width / 2, depth / 2) if self.faces == "south" else (depth / 2, width / 2)


class Keepsake(DataRecord):
    """What she brings home from an island. It is built round its foot, facing the viewer."""

    parts: Parts


class StandingSpot(DataRecord):
    """A place in the bedroom that the witch walks to."""

    at: FloorPoint
    pose: ContentName = "stand"
    faces: Literal["left", "right"] = "right"
    items: tuple[str, ...] = ()
    """The items of her look that she changes here. With none, she comes here to potter."""


class LetterBanner(DataRecord):
    """Bunting, with a letter on each flag."""

    words: Annotated[
        str, pattern_constraint(r"^[A-Z]+$", "capital letters from A to Z, with no spaces")
    ]
    ends: tuple[PropPoint, PropPoint]
    sag_m: PropOffset


class FairyLights(DataRecord):
    strings: list[Polyline]
    """The strings light up in this order."""
    sag_m: PropOffset
    gap_m: PropLength
    colours: Colours


class Room(DataRecord):
    side_m: Annotated[int, Meta(ge=8, le=24)]
    """A wall has one plank to the metre."""
    wall_m: PropLength
    floorboards: ContentNames
    wall_planks: ContentNames
    sky: Colours
    """The sky's colours, from the top of the screen to the bottom."""
    woods: Colours
    """The colour of each row of distant trees, from the farthest."""
    flags: Colours
    swatches: Colours
    """The colours that the witch creator offers for everything but skin."""
    skin_swatches: Colours
    banners: list[LetterBanner]
    fairy_lights: FairyLights
    lamps: list[BedroomLamp]
    moonbeam: tuple[PropPoint, PropPoint]
    """The middle of the window, and the middle of the patch of moonlight."""
    broom_at: FloorPoint
    """Where the broom floats while the witch is not on it."""
    keepsake_places: list[PropPoint]
    """Where each island's keepsake stands, in the order of the Tour."""
    spots: dict[ContentName, StandingSpot]


class RoomDecor(DataRecord):
    """Decorations fixed to the room. A wall's are built facing south from its foot's middle."""

    north_wall: Parts
    west_wall: Parts
    mess: Parts
    """The rug, and what has been dropped on the floor."""
    underside: Parts
    canopy: Parts


class BedroomPalette(DataRecord):
    paints: dict[ContentName, PaintRecord]
    motifs: dict[ContentName, PropMotif]


class Lettering(DataRecord):
    """Brush strokes, filled with bands of colour."""

    bands: Colours
    """The colours, from the top of the lettering to its bottom."""
    strokes: list[Annotated[list[tuple[float, float, float]], Meta(min_length=2)]]
    """A brush passes through each point: right, up and its radius."""


class TitleRecord(DataRecord):
    units_per_m: PropLength
    slant_rad: Radians
    rim: Colour
    depth: Colour
    """The colour of the side of each letter."""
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
def keepsakes() -> dict[str, Keepsake]:
    """By the name of the island."""
    return read_folder(FOLDER / "keepsakes", Keepsake)


@cache
def room_decor() -> RoomDecor:
    return read_record(FOLDER / "dressing.toml", RoomDecor)


@cache
def palette() -> BedroomPalette:
    return read_record(FOLDER / "paints.toml", BedroomPalette)


@cache
def title() -> TitleRecord:
    return read_record(FOLDER / "title.toml", TitleRecord)


def bedroom_records() -> list[object]:
    """Every record that the bedroom's sheets are baked from."""
    return [room(), furniture(), keepsakes(), room_decor(), palette(), title(), font()]
