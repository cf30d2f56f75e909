"""The genomes of trees and undergrowth."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.plant_stamps import (
    OrnamentScatter,
    PlantCount,
    PlantOrnament,
    PlantRamp,
    check_leaf,
)
from coven_rush.content.art.tree_crowns import (
    BareCrown,
    BlobCrown,
    CapCrown,
    CrystalCrown,
    FrondCrown,
    PlantMetres,
    ShelfCrown,
    TierCrown,
)
from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.packs import cached_for_packs, records_in

Bark = Literal["furrowed", "twisted", "smooth", "banded", "ringed", "flaking"]


class Ivy(DataRecord):
    """A climber on the trunk."""

    ramp: PlantRamp
    leaf: ContentName
    climb: Fraction
    """How far up the trunk it may get. Each tree bears its own amount, or none."""

    def __post_init__(self) -> None:
        check_leaf(self.leaf)


class Wood(DataRecord):
    """Trunk, roots and boughs, and what lives on them."""

    ramp: PlantRamp
    girth: Annotated[float, Meta(ge=0.008, le=0.15)]
    """A trunk's radius, as a fraction of the tree's height."""
    fork: Fraction
    """How far up the tree the first bough may leave the trunk."""
    leader: Annotated[float, Meta(ge=0.2, le=1)]
    """How far up the tree the trunk runs."""
    bark: Bark = "furrowed"
    gnarl: Annotated[float, Meta(ge=0, le=2)] = 0.5
    """How crooked the limbs are."""
    lean: Annotated[float, Meta(ge=0, le=0.3)] = 0.08
    """The most that the top strays to one side, as a fraction of the tree's height."""
    trunks: Annotated[int, Meta(ge=1, le=7)] = 1
    """Several trunks fan out from one base, as those of a coppiced tree do."""
    roots: Annotated[int, Meta(ge=0, le=8)] = 4
    twig_levels: Annotated[int, Meta(ge=0, le=3)] = 0
    """How many times the boughs branch again."""
    sprigs: Annotated[int, Meta(ge=0, le=6)] = 0
    """The most low boughs that sprout under the crown."""
    markings: PlantRamp | None = None
    """The colours of the bark's furrows, rings or flakes. By default, a shade of the bark."""
    snapped: PlantRamp | None = None
    """The colours of the heartwood. Giving them makes every limb end in splinters."""
    moss: PlantRamp | None = None
    ivy: Ivy | None = None
    growths: Annotated[tuple[OrnamentScatter, ...], Meta(max_length=4)] = ()
    """Bracket fungi, knots and holes on the trunk."""

    def __post_init__(self) -> None:
        if self.fork >= self.leader:
            raise ValueError("fork must be less than leader, or no bough can leave the trunk")


class Stems(DataRecord):
    """Blades, fronds or stalks that fan out from the ground."""

    ramp: PlantRamp
    count: PlantCount
    spread_m: PlantMetres
    """The width of the patch that they rise from."""
    length: Annotated[float, Meta(ge=0.02, le=1)] = 1.0
    """The length of the longest stem, as a fraction of the plant's height."""
    fan_rad: Annotated[float, Meta(ge=0, le=1.5)] = 0.3
    """The tilt of the outermost stem at its foot."""
    curl_rad: Annotated[float, Meta(ge=0, le=3)] = 0.0
    """How much more that stem tilts by its tip."""
    width_m: Annotated[float, Meta(ge=0, le=0.3)] = 0.0
    """Added to the one pixel of width that every stem has."""
    leaflet_m: Annotated[float, Meta(ge=0, le=2)] = 0.0
    """The length of the longest leaflet along a stem. Leaflets make it a frond."""
    sways: bool = True
    head: PlantOrnament | None = None


class GroundScatter(OrnamentScatter):
    """Things that lie flat round the foot: pads on a pond, or windfalls."""

    spread_m: PlantMetres
    """The width of the patch that they lie in."""


class Plant(DataRecord):
    """A file in `plants/`. Its individuals are spread evenly between the two heights."""

    shortest_m: PlantMetres
    tallest_m: PlantMetres
    wood: Wood | None = None
    crown: (
        BareCrown | BlobCrown | ShelfCrown | TierCrown | FrondCrown | CapCrown | CrystalCrown | None
    ) = None
    strewn: Annotated[tuple[GroundScatter, ...], Meta(max_length=4)] = ()
    stems: Annotated[tuple[Stems, ...], Meta(max_length=6)] = ()

    def __post_init__(self) -> None:
        if self.shortest_m >= self.tallest_m:
            raise ValueError("shortest_m must be less than tallest_m")
        if not (self.crown or self.stems or self.strewn):
            raise ValueError("a plant needs a crown, stems or something strewn")
        if self.crown and not self.wood and not isinstance(self.crown, BlobCrown):
            raise ValueError("only a crown of blobs can do without wood to grow on")


@cached_for_packs
def plants() -> dict[str, Plant]:
    return records_in("plants", Plant)
