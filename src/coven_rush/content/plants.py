"""The genomes of trees and undergrowth, and the leaf stamps that they share."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.errors import Mistake
from coven_rush.content.reading import DATA, read_folder, suggest
from coven_rush.content.schema import Colour, Name, Record, Share

Metres = Annotated[float, Meta(gt=0, le=25)]
Proportion = Annotated[float, Meta(gt=0, le=3)]
Count = Annotated[int, Meta(ge=0, le=40)]
Stamp = Annotated[
    tuple[Annotated[str, Meta(pattern=r"^[ .=\-#+*]{1,15}$")], ...], Meta(min_length=1)
]
"""Rows of pixels. From dark to light the marks are = - # + *, and a dot is clear."""
Stamps = Annotated[tuple[Stamp, ...], Meta(min_length=1)]
Envelope = Literal["cone", "sphere", "dome", "flame", "even", "cup"]


class Ramp(Record):
    colours: tuple[Colour, Colour, Colour, Colour, Colour]
    """From the deepest shade to the brightest tip."""
    glow: Share = 0.0
    outlined: bool = True


class LeafStamps(Record):
    """A leaf as it points three ways. Those that point right are mirrored to point left."""

    spacing_px: Annotated[float, Meta(ge=1, le=12)]
    down: Stamp
    slant: Stamp
    side: Stamp


class Leaf(Record):
    near: LeafStamps
    far: LeafStamps
    """Seen from the treetops."""


class Ornament(Record):
    """Berries, blossom or caps."""

    ramp: Ramp
    near: Stamps
    far: Stamps
    count: Count = 1


class Wood(Record):
    ramp: Ramp
    bark: Literal["furrowed", "banded"]
    girth: Share
    """The trunk's radius over the tree's height."""
    fork: Share
    """How far up the tree the first bough leaves the trunk."""
    leader: Share
    """How far up the tree the trunk runs."""
    gnarl: Share
    lean: Share
    roots: Count
    twig_levels: Annotated[int, Meta(ge=0, le=3)] = 0
    moss: Ramp | None = None


class Crown(Record, tag_field="habit"):
    envelope: Envelope
    base: Share
    """How far up the plant the crown starts."""
    width: Proportion
    """Over the plant's height."""


class Bare(Crown, tag="bare"):
    count: Annotated[int, Meta(ge=3, le=9)]
    """Of the main boughs."""


class Blobs(Crown, tag="blobs"):
    ramp: Ramp
    leaf: Name
    count: Annotated[int, Meta(ge=3, le=9)]
    fullness: Proportion
    """At 1 the blobs just meet. Less opens gaps that show the boughs."""
    flatness: Proportion
    """A blob's width over its height."""
    tuft_m: Metres
    """The radius of the sprays of leaves that make up a blob."""
    weep: Share = 0.0
    """The length of hanging strands over the plant's height."""
    ornament: Ornament | None = None


class Tiers(Crown, tag="tiers"):
    ramp: Ramp
    count: Annotated[int, Meta(ge=3, le=12)]
    droop: Proportion
    """How far a bough falls over how far it reaches."""


class Stems(Record):
    """Blades, fronds or stalks that fan out from the ground."""

    ramp: Ramp
    count: Count
    length: Share
    """Of the longest, over the plant's height."""
    spread_m: Metres
    """The width of the patch that they rise from."""
    fan_rad: Annotated[float, Meta(ge=0, le=1.5)]
    curl_rad: Annotated[float, Meta(ge=0, le=3)]
    width_m: Metres
    leaflet_m: Annotated[float, Meta(ge=0, le=2)] = 0.0
    sways: bool = True
    head: Ornament | None = None


class Plant(Record):
    shortest_m: Metres
    tallest_m: Metres
    wood: Wood | None = None
    crown: Blobs | Tiers | Bare | None = None
    stems: tuple[Stems, ...] = ()


@cache
def leaves() -> dict[str, Leaf]:
    return read_folder(DATA / "plants" / "leaves", Leaf)


@cache
def plants() -> dict[str, Plant]:
    return read_folder(DATA / "plants", Plant)
