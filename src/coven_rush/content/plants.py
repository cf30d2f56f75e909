"""The genomes of trees and undergrowth, and the leaf stamps that they share."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.reading import DATA, read_folder, suggest
from coven_rush.content.schema import Colour, Name, Record, Share

STAMP_PX = 15
"""The most that a stamp may measure each way."""

Metres = Annotated[float, Meta(gt=0, le=25)]
Proportion = Annotated[float, Meta(ge=0.2, le=3)]
Count = Annotated[int, Meta(ge=1, le=40)]
BlobCount = Annotated[int, Meta(ge=3, le=9)]
StampRow = Annotated[str, Meta(pattern=r"^[.=\-#+*]+$", max_length=STAMP_PX)]
"""From dark to light the marks are = - # + *, and a dot is clear."""
Stamp = Annotated[tuple[StampRow, ...], Meta(min_length=1, max_length=STAMP_PX)]
Stamps = Annotated[tuple[Stamp, ...], Meta(min_length=1)]
Envelope = Literal["cone", "sphere", "dome", "flame", "even", "cup"]


class Ramp(Record):
    colours: tuple[Colour, Colour, Colour, Colour, Colour]
    """From the deepest shade to the brightest tip."""
    glow: Share = 0.0
    outlined: bool = True


class LeafStamps(Record):
    """A leaf as it points three ways. The other five are these, mirrored."""

    spacing_px: Annotated[float, Meta(ge=1, le=12)]
    down: Stamp
    slant: Stamp
    side: Stamp


class Leaf(Record):
    near: LeafStamps
    far: LeafStamps
    """Seen from the treetops."""


class Ornament(Record):
    """A berry, flower or cap, in a few drawings for each view."""

    ramp: Ramp
    near: Stamps
    far: Stamps


class Fruit(Ornament):
    count: Count


class Ivy(Record):
    ramp: Ramp
    leaf: Name
    climb: Share
    """How far up the trunk it may get. Each tree bears its own amount, or none."""

    def __post_init__(self) -> None:
        _check_leaf(self.leaf)


class Wood(Record):
    ramp: Ramp
    bark: Literal["furrowed", "banded"]
    girth: Annotated[float, Meta(ge=0.01, le=0.15)]
    """The trunk's radius over the tree's height."""
    fork: Share
    """How far up the tree the first bough may leave the trunk."""
    leader: Annotated[float, Meta(ge=0.2, le=1)]
    """How far up the tree the trunk runs."""
    gnarl: Share
    lean: Annotated[float, Meta(ge=0, le=0.3)]
    """The most that the top strays to one side, over the tree's height."""
    roots: Count
    twig_levels: Annotated[int, Meta(ge=0, le=3)] = 0
    moss: Ramp | None = None
    ivy: Ivy | None = None

    def __post_init__(self) -> None:
        if self.fork >= self.leader:
            raise ValueError("fork must be less than leader, or no bough can leave the trunk")


class Crown(Record, tag_field="habit"):
    envelope: Envelope
    base: Annotated[float, Meta(ge=0, le=0.8)]
    """How far up the plant the crown starts."""
    width: Annotated[float, Meta(ge=0.2, le=2)]
    """Over the plant's height."""


class Bare(Crown, tag="bare"):
    count: BlobCount
    """Of the main boughs."""


class Blobs(Crown, tag="blobs"):
    ramp: Ramp
    leaf: Name
    count: BlobCount
    fullness: Proportion
    """At 1 the blobs just meet. Less opens gaps that show the boughs."""
    flatness: Proportion
    """A blob's width over its height."""
    tuft_m: Metres
    """The radius of the tufts that make up a blob."""
    loose_leaves: Annotated[float, Meta(ge=0, le=6)] = 0.0
    """To a tuft. They catch the light singly, and dapple the crown."""
    weep: Share = 0.0
    """The length of hanging strands over the crown's height."""
    fruit: Fruit | None = None

    def __post_init__(self) -> None:
        _check_leaf(self.leaf)


class Tiers(Crown, tag="tiers"):
    ramp: Ramp
    count: Annotated[int, Meta(ge=3, le=12)]
    droop: Share
    """How far a bough falls over how far it reaches."""


class Stems(Record):
    """Blades, fronds or stalks that fan out from the ground."""

    ramp: Ramp
    count: Count
    length: Annotated[float, Meta(ge=0.02, le=1)]
    """Of the longest, over the plant's height."""
    spread_m: Metres
    """The width of the patch that they rise from."""
    fan_rad: Annotated[float, Meta(ge=0, le=1.5)]
    """The tilt of the outermost at its foot."""
    curl_rad: Annotated[float, Meta(ge=0, le=3)]
    """How much more it tilts by its tip."""
    width_m: Annotated[float, Meta(ge=0, le=0.3)] = 0.0
    """Beyond the one pixel that every stem has."""
    leaflet_m: Annotated[float, Meta(ge=0, le=2)] = 0.0
    sways: bool = True
    head: Ornament | None = None


class Plant(Record):
    shortest_m: Metres
    tallest_m: Metres
    wood: Wood | None = None
    crown: Bare | Blobs | Tiers | None = None
    stems: tuple[Stems, ...] = ()

    def __post_init__(self) -> None:
        if self.shortest_m >= self.tallest_m:
            raise ValueError("shortest_m must be less than tallest_m")
        if not (self.crown or self.stems):
            raise ValueError("a plant needs a crown or stems")
        if isinstance(self.crown, Bare | Tiers) and not self.wood:
            raise ValueError("a bare or tiered crown needs wood to grow on")


@cache
def leaves() -> dict[str, Leaf]:
    return read_folder(DATA / "plants" / "leaves", Leaf)


@cache
def plants() -> dict[str, Plant]:
    return read_folder(DATA / "plants", Plant)


def _check_leaf(name: str) -> None:
    if name not in leaves():
        raise ValueError(f"there is no leaf {name}. {suggest(name, list(leaves())).rstrip('.')}")
