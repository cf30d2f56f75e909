"""The kinds of crown that a plant can have: blobs of leaves, a conifer's tiers, and others."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.plant_stamps import (
    OrnamentScatter,
    PlantCount,
    PlantOrnament,
    PlantRamp,
    check_leaf,
)
from coven_rush.content.base_record import ContentName, DataRecord, Fraction

PlantMetres = Annotated[float, Meta(ge=0.1, le=25)]
Proportion = Annotated[float, Meta(ge=0.2, le=3)]
BlobCount = Annotated[int, Meta(ge=3, le=9)]
CrownShape = Literal[
    "cone", "sphere", "dome", "flame", "even", "cup", "egg", "waisted", "mound", "box"
]


class Vines(DataRecord):
    """Creepers, lichen or threads that hang from under a crown."""

    ramp: PlantRamp
    count: PlantCount
    length: Fraction
    """The length of the longest vine, as a fraction of its height above the ground."""
    width_m: Annotated[float, Meta(ge=0, le=0.6)] = 0.0
    """A vine's width to each side at the top, from where it tapers as a beard does."""
    leaf: ContentName | None = None
    """With no leaf, each vine is bare."""
    tip: PlantOrnament | None = None

    def __post_init__(self) -> None:
        if self.leaf:
            check_leaf(self.leaf)


class CrownRecord(DataRecord, tag_field="habit", kw_only=True):
    """The base of every crown. The key `habit` says which of the kinds below a crown is."""

    base: Annotated[float, Meta(ge=0, le=0.8)]
    """How far up the plant the crown starts."""
    width: Annotated[float, Meta(ge=0.2, le=2.5)]
    """The crown's width, as a multiple of the plant's height."""
    envelope: CrownShape = "sphere"
    """The outline that it fills."""
    vines: Vines | None = None


class BareCrown(CrownRecord, tag="bare", kw_only=True):
    """Boughs with nothing on them."""

    count: BlobCount
    """The number of main boughs."""


class ColouredCrown(CrownRecord, kw_only=True):
    ramp: PlantRamp
    hue_spread_deg: Annotated[float, Meta(ge=0, le=90)] = 12.0
    """How far apart in hue its individuals lie, so that a wood of one kind is not one colour."""


class BlobCrown(ColouredCrown, tag="blobs", kw_only=True):
    """Masses of leaves, heaped into the envelope."""

    leaf: ContentName
    count: BlobCount
    fullness: Proportion = 1.05
    """At 1 the blobs just meet. Less opens gaps that show the boughs."""
    flatness: Annotated[float, Meta(ge=0.4, le=6)] = 1.3
    """A blob's width over its height."""
    tuft_m: PlantMetres = 1.0
    """The radius of the tufts that make up a blob."""
    tuft_flatness: Proportion = 1.5
    droop: Annotated[float, Meta(ge=-1, le=1)] = 0.4
    """Leaves hang at 1, and reach for the sky at -1."""
    loose_leaves: Annotated[float, Meta(ge=0, le=6)] = 1.0
    """Per tuft. They catch the light singly, and dapple the crown."""
    shoots: Annotated[int, Meta(ge=0, le=6)] = 0
    """Per blob. They stick out, and make the outline shaggy."""
    weep: Fraction = 0.0
    """The length of hanging strands, as a fraction of the crown's height."""
    fruit: OrnamentScatter | None = None
    """Berries, blossom or catkins."""

    def __post_init__(self) -> None:
        check_leaf(self.leaf)


class ShelfCrown(BlobCrown, tag="shelves", kw_only=True):
    """Blobs held out level, to left and right by turns, as a cedar's are."""


class TierCrown(ColouredCrown, tag="tiers", kw_only=True):
    """A conifer's whorls of boughs."""

    count: Annotated[int, Meta(ge=3, le=12)]
    droop: Fraction = 0.4
    """How far a bough falls, as a fraction of how far it reaches."""
    fullness: Proportion = 1.0
    """Less than 1 thins the boughs, until the trunk shows between them."""
    snow: PlantRamp | None = None
    """The colours of a pillow of snow that lies along every bough."""


class FrondCrown(ColouredCrown, tag="fronds", kw_only=True):
    """A parasol on top of the trunk."""

    count: PlantCount
    skirt: PlantRamp | None = None
    """The colours of the dead fronds that hang beneath."""


class CapCrown(ColouredCrown, tag="caps", kw_only=True):
    """A toadstool's cap on the trunk, and a smaller on each bough."""

    count: BlobCount
    gills: PlantRamp
    spots: PlantRamp


class CrystalCrown(ColouredCrown, tag="crystals", kw_only=True):
    """A burst of shards on each bough."""

    count: BlobCount
    heart: PlantRamp
    """The colours of the small shards in the middle of a burst."""
