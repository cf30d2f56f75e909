"""The HUD's words, and the colours of its map.

In any words, `[use]` is that control's key, `<heart>` is an icon or a species' sigil, `{place}`
is a fact that the game fills in, and what stands between asterisks is picked out in gold.
"""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.loading import DATA, read_record
from coven_rush.content.schema import Colour, Record

FOLDER = DATA / "hud"

Ramp = tuple[Colour, Colour, Colour, Colour]
"""Border, shade, ground and light."""


class Lesson(Record):
    words: str
    on_the_way: str = ""
    """Said instead while she is still far from where it is to be done."""
    landing: str = "[rise] to land here"
    """Said instead when she is over the place."""
    unaimed: str = ""
    """Said instead when she has no pointer, and so aims at the nearest wild animal."""
    icon: str = "heart"
    """On the pointer that leads her there."""


class Story(Record):
    detail: str
    headline: str = ""
    """Only for the night's great moments."""


class MapInks(Record):
    woods: Annotated[tuple[Ramp, ...], Meta(min_length=1, max_length=16)]
    """A wild area takes the one whose ground is nearest in hue to its own floor."""
    party: Annotated[tuple[Ramp, ...], Meta(min_length=1, max_length=8)]
    """Dealt in turn along the route."""
    ruin: Ramp
    next: Ramp
    beach: Ramp
    sea: Ramp
    rim: Ramp
    route: Ramp
    """Its shade is the waves to come, its ground the party's trail, and its light the pulse's."""


@cache
def lessons() -> dict[str, Lesson]:
    return read_record(FOLDER / "lessons.toml", dict[str, Lesson])


@cache
def stories() -> dict[str, Story]:
    """By the name of the event that each tells of."""
    return read_record(FOLDER / "news.toml", dict[str, Story])


@cache
def map_inks() -> MapInks:
    return read_record(FOLDER / "map.toml", MapInks)
