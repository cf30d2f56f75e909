"""The colours and small drawings that plants are painted with: leaves, berries and flowers."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colour, DataRecord, Fraction, pattern_constraint
from coven_rush.content.loading import DATA_FOLDER, read_folder, suggest

STAMP_PX = 15
"""The most that a stamp may measure each way."""

PlantCount = Annotated[int, Meta(ge=1, le=40)]
StampRow = Annotated[
    str,
    pattern_constraint(r"^[.=\-#+*]+$", "a row of the marks . = - # + and *"),
    Meta(max_length=STAMP_PX),
]
"""From dark to light the marks are = - # + *, and a dot is clear."""
PlantStamp = Annotated[tuple[StampRow, ...], Meta(min_length=1, max_length=STAMP_PX)]
PlantStamps = Annotated[tuple[PlantStamp, ...], Meta(min_length=1)]


class PlantRamp(DataRecord):
    """The five colours that one part of a plant is painted in."""

    colours: tuple[Colour, Colour, Colour, Colour, Colour]
    """From the deepest shade to the brightest tip."""
    glow: Fraction = 0.0
    """Only for magical plants. Above about 0.45 the glow blooms."""
    outlined: bool = True


class LeafStamps(DataRecord):
    """A leaf drawn pointing three ways. The other five directions are these, mirrored."""

    spacing_px: Annotated[float, Meta(ge=1, le=12)]
    down: PlantStamp
    slant: PlantStamp
    side: PlantStamp


class LeafRecord(DataRecord):
    """A file in `leaves/`, which any plant may name."""

    near: LeafStamps
    far: LeafStamps
    """Seen from the treetops."""


class PlantOrnament(DataRecord):
    """A berry, flower or cap, in a few drawings for each view."""

    ramp: PlantRamp
    near: PlantStamps
    far: PlantStamps


class OrnamentScatter(PlantOrnament):
    """An ornament, and how many copies of it to scatter."""

    count: PlantCount


@cache
def leaves() -> dict[str, LeafRecord]:
    return read_folder(DATA_FOLDER / "plants" / "leaves", LeafRecord)


def check_leaf(name: str) -> None:
    if name not in leaves():
        raise ValueError(f"there is no leaf {name}. {suggest(name, list(leaves())).rstrip('.')}")
