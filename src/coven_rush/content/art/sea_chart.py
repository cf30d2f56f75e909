"""What the sea chart is drawn from: its inks, its stamps, its ornaments and each island's look."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.art.ascii_sprites import AsciiSprite, check_marks, parse_strip
from coven_rush.content.base_record import Colour, Colours, ContentName, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record, suggest
from coven_rush.content.ui.icons import InkCharacter

FOLDER = DATA_FOLDER / "sea_chart"
OWN_MARKS = "123"
"""In a stamp, these take the colours of the feature that uses it, from dark to light."""

ChartPlace = tuple[Fraction, Fraction]
"""Across the sea and down it, from its top left."""
ThreeShades = tuple[Colour, Colour, Colour]
"""From dark to light."""
LandOffset = Annotated[float, Meta(ge=-1, le=1)]


class ChartStamps(DataRecord):
    outline: Colour
    inks: dict[InkCharacter, Colour]
    pictures: dict[ContentName, str]
    """Each is a strip of variants."""

    def __post_init__(self) -> None:
        for strip in self.pictures.values():
            check_marks(strip, OWN_MARKS + "".join(self.inks))

    def variants(self, name: str) -> list[AsciiSprite]:
        return parse_strip(self.pictures[name])


class LandPatch(DataRecord):
    """An oval on an island, in the island's own radii east and south of its middle."""

    at: tuple[LandOffset, LandOffset] = (0, 0)
    reach: tuple[Fraction, Fraction] = (1, 1)


class IslandFeature(LandPatch, kw_only=True):
    """Stamps that are spread over a patch. One alone stands in the middle of it."""

    stamp: ContentName
    number: Annotated[int, Meta(ge=1, le=60)] = 1
    """On the largest chart. A smaller one has fewer."""
    colours: ThreeShades | None = None
    """The island's own grass, if left out."""
    outlined: bool = True
    afloat: bool = False
    """Whether it lies on the water off the coast."""
    aloft_px: Annotated[int, Meta(ge=0, le=20)] = 0
    """How high it hangs over its shadow."""

    def __post_init__(self) -> None:
        if self.stamp not in (known := chart_stamps().pictures):
            raise ValueError(f"there is no stamp {self.stamp}. {suggest(self.stamp, list(known))}")


class IslandPicture(DataRecord):
    place: ChartPlace
    outline_seed: int
    grass: ThreeShades
    cliff: ThreeShades
    beach: Colour
    features: tuple[IslandFeature, ...]
    size: Annotated[float, Meta(ge=0.5, le=1)] = 1
    stretch: Annotated[float, Meta(ge=1, le=2)] = 1
    """Makes it this much longer from west to east, and as much narrower."""
    raggedness: Fraction = 0.3
    cliff_px: Annotated[int, Meta(ge=0, le=8)] = 4
    """On the largest chart."""
    lands: Annotated[tuple[LandPatch, ...], Meta(min_length=1)] = (LandPatch(),)
    """Those that do not touch are islets."""
    hills: tuple[LandPatch, ...] = ()
    lakes: tuple[LandPatch, ...] = ()
    lake_colours: ThreeShades | None = None
    """Water's, if left out."""


class ChartOrnament(DataRecord):
    """Something on the open sea."""

    kind: Literal["compass", "moon", "cloud", "swimmer"]
    place: ChartPlace
    stamps: tuple[ContentName, ...] = ()
    """A swimmer's parts, from left to right."""
    caption: tuple[str, ...] = ()
    """Its lines."""
    least_width_px: int = 0
    """A narrower chart has no room for it."""


class ChartInks(DataRecord):
    paper: Colours
    """From its scorched edge in."""
    pen: Colour
    deep: Colours
    """From the darkest water to the moon's glow."""
    shallows: Colours
    """From the beach out."""
    rhumb_line: Colour
    wave: ThreeShades
    lake: ThreeShades
    moon: ThreeShades
    cloud: ThreeShades
    brass: ThreeShades
    ribbon: ThreeShades
    planks: Colours
    plank_seam: Colour
    plank_grain: Colour


class ChartDesign(DataRecord):
    inks: ChartInks
    ornaments: tuple[ChartOrnament, ...]


@cache
def chart_stamps() -> ChartStamps:
    return read_record(FOLDER / "stamps.toml", ChartStamps)


@cache
def chart_design() -> ChartDesign:
    return read_record(FOLDER / "chart.toml", ChartDesign)
