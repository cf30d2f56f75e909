"""Floors, which are the ground's textures: a few layers, laid in order over a base colour."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from coven_rush.content.art.ascii_sprites import check_marks
from coven_rush.content.base_record import Colour, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record, suggest
from coven_rush.content.packs import cached_for_packs, file_of, records_in
from coven_rush.content.user_error import UserError

FloorGrowth = Literal["lush", "plain", "worn"]
"""A floor's three variants, from its thickest cover to its barest."""
ShadeStep = Annotated[int, Meta(ge=-3, le=3)]
"""Steps lighter than a colour, or darker if negative."""

GROUND_MARKS = {"=": -2, "-": -1, "+": 1, "*": 2}
"""Marks that darken or lighten whatever lies beneath them, by so many steps."""
COLOUR_MARKS = {"0": -3, "1": -2, "2": -1, "3": 0, "4": 1, "5": 2, "6": 3}
ACCENT_MARKS = {"a": -2, "b": 0, "c": 2}


class FloorStamp(DataRecord):
    """A small drawing that a floor's layers print, such as a tuft or a pebble."""

    near: str
    """A strip of variants, as seen from the ground."""
    far: str | None = None
    """As seen from the treetops, unless it is too small to show from there."""

    def __post_init__(self) -> None:
        for strip in filter(None, (self.near, self.far)):
            check_marks(strip, "".join(GROUND_MARKS | COLOUR_MARKS | ACCENT_MARKS))


class MottleLayer(DataRecord, tag="mottle", tag_field="kind"):
    """Soft patches, such as swathes of grass, cushions of moss or puddles."""

    cover: dict[FloorGrowth, Fraction]
    stamp: ContentName
    """The brush that paints the patches, and so shapes their edges."""
    width_px: Annotated[int, Meta(ge=8, le=64)] = 18
    colour: Colour | None = None
    """Without a colour, the patches only darken or lighten what lies beneath."""
    step: ShadeStep = 0
    top_edge: ShadeStep = 0
    bottom_edge: ShadeStep = 0
    """A light top and a dark bottom raise a patch; the reverse sinks it."""


class ScatterLayer(DataRecord, tag="scatter", tag_field="kind"):
    """Small bunches of one stamp, spread evenly."""

    bunches: dict[FloorGrowth, Annotated[int, Meta(ge=0, le=400)]]
    """How many bunches lie on one tile."""
    stamp: ContentName
    colour: Colour | None = None
    """Without a colour, the stamps take the colour of the ground."""
    accent: Colour | None = None
    glow: Fraction = 0.0
    """How far the accent shines by itself, as embers and frost do."""
    bunch_size: Annotated[int, Meta(ge=1, le=12)] = 1
    """The most stamps in a bunch."""
    spacing_px: Annotated[int, Meta(ge=2, le=16)] = 6
    """The distance between the stamps of a bunch."""


class SlabLayer(DataRecord, tag="slabs", tag_field="kind"):
    """Flat plates with gaps between them, such as bedrock or dried mud."""

    cover: dict[FloorGrowth, Fraction]
    count: Annotated[int, Meta(ge=8, le=120)]
    """How many slabs lie on a tile that is wholly covered."""
    colour: Colour
    gap_px: Annotated[float, Meta(ge=0.5, le=8)]
    thickness_px: Annotated[int, Meta(ge=0, le=4)] = 1


class GroundColours(DataRecord):
    """The colour under the layers: beneath trees, in the open, and where it is trodden."""

    lush: Colour
    plain: Colour
    worn: Colour


class Floor(DataRecord):
    ground: GroundColours
    layers: Annotated[list[MottleLayer | ScatterLayer | SlabLayer], Meta(max_length=12)] = field(
        default_factory=list
    )
    """Laid in order. The three growths are the floor's variants, and meet in ragged patches."""
    contrast: Annotated[float, Meta(ge=0.02, le=0.25)] = 0.19
    """How much brighter each step is."""


@cache
def floor_stamps() -> dict[str, FloorStamp]:
    return read_record(DATA_FOLDER / "floor-stamps.toml", dict[ContentName, FloorStamp])


@cached_for_packs
def floors() -> dict[str, Floor]:
    records = records_in("floors", Floor)
    for name, floor in records.items():
        check_stamps(file_of("floors", name), floor)
    return records


def check_stamps(file: Path, floor: Floor) -> None:
    for layer in floor.layers:
        if not isinstance(layer, SlabLayer) and layer.stamp not in floor_stamps():
            advice = suggest(layer.stamp, list(floor_stamps()))
            raise UserError(f"{file}: layers: there is no stamp called {layer.stamp}. {advice}")
