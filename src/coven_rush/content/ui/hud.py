"""The HUD's words, and the colours of its map.

In any words, `[use]` is that control's key, `<heart>` is an icon or a species' sigil, `{place}`
is a fact that the game fills in, and what stands between asterisks is picked out in gold.
"""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.loading import DATA_FOLDER, read_record
from coven_rush.content.schema import Colour, DataRecord

FOLDER = DATA_FOLDER / "hud"

MapRamp = tuple[Colour, Colour, Colour, Colour]
"""Border, shade, ground and light."""


class Lesson(DataRecord):
    words: str
    on_the_way: str = ""
    """Said instead while she is still far from where it is to be done."""
    landing: str = "[rise] to land here"
    """Said instead when she is over the place."""
    unaimed: str = ""
    """Said instead when she has no pointer, and so aims at the nearest wild animal."""
    icon: str = "heart"
    """On the pointer that leads her there."""


class NewsText(DataRecord):
    detail: str
    headline: str = ""
    """Only for the night's great moments."""


class MapColours(DataRecord):
    woods: Annotated[tuple[MapRamp, ...], Meta(min_length=1, max_length=16)]
    """A wild area takes the one whose ground is nearest in hue to its own floor."""
    party: Annotated[tuple[MapRamp, ...], Meta(min_length=1, max_length=8)]
    """Dealt in turn along the route."""
    ruin: MapRamp
    next: MapRamp
    beach: MapRamp
    sea: MapRamp
    rim: MapRamp
    route: MapRamp
    """Its shade is the waves to come, its ground the party's trail, and its light the pulse's."""


@cache
def lessons() -> dict[str, Lesson]:
    return read_record(FOLDER / "lessons.toml", dict[str, Lesson])


@cache
def news_texts() -> dict[str, NewsText]:
    """By the name of the event that each tells of."""
    return read_record(FOLDER / "news.toml", dict[str, NewsText])


@cache
def map_colours() -> MapColours:
    return read_record(FOLDER / "map.toml", MapColours)
