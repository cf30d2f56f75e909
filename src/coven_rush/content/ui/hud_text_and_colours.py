"""The HUD's text, and the colours of its map.

In any text, `[use]` is that control's key, `<heart>` is an icon or a species' sigil, `{place}`
is a value that the game fills in, and what stands between asterisks is picked out in gold.
"""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colour, DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record

FOLDER = DATA_FOLDER / "hud"

MapRamp = tuple[Colour, Colour, Colour, Colour]
"""Border, shade, ground and light."""


class Lesson(DataRecord):
    """The text of an objective, a lesson, a tip or a legend's caption."""

    words: str
    on_the_way: str = ""
    """Shown instead while the witch is still far from where the lesson is to be done."""
    landing: str = "Press [rise] to land here"
    """Shown instead when she is flying over that place."""
    unaimed: str = ""
    """Shown instead when the player has no pointer, and so aims at the nearest wild animal."""
    icon: str = "heart"
    """The icon on the arrow that leads her there."""


class NewsText(DataRecord):
    detail: str
    headline: str = ""
    """Only the night's most important events have one."""


class ForecastTexts(DataRecord):
    verdicts: dict[str, str]
    reasons: dict[str, str]


class BriefTexts(DataRecord):
    first_goal: str
    goal: str
    encore: str
    daily: str
    house_rule: str
    house_rules: str
    """Names them all, where there is no room to say what each does."""
    charm: str
    code: str


class FriendNames(DataRecord):
    names: Annotated[tuple[str, ...], Meta(min_length=1)]


class MapColours(DataRecord):
    woods: Annotated[tuple[MapRamp, ...], Meta(min_length=1, max_length=16)]
    """A wild area takes the ramp whose ground colour is nearest in hue to its own floor."""
    party: Annotated[tuple[MapRamp, ...], Meta(min_length=1, max_length=8)]
    """The party's areas take these in turn along the route."""
    ruin: MapRamp
    next: MapRamp
    beach: MapRamp
    sea: MapRamp
    lake: MapRamp
    ice: MapRamp
    vent: MapRamp
    route: MapRamp
    """The far waves, the next few, the party's trail, and the link that the pulse is on."""


@cache
def lessons() -> dict[str, Lesson]:
    return read_record(FOLDER / "lessons.toml", dict[str, Lesson])


@cache
def news_texts() -> dict[str, NewsText]:
    """The news texts, by the name of the event that each tells of."""
    return read_record(FOLDER / "news.toml", dict[str, NewsText])


@cache
def forecast_texts() -> ForecastTexts:
    return read_record(FOLDER / "forecast.toml", ForecastTexts)


@cache
def brief_texts() -> BriefTexts:
    return read_record(FOLDER / "night_brief.toml", BriefTexts)


@cache
def friend_names() -> tuple[str, ...]:
    return read_record(FOLDER / "friend_names.toml", FriendNames).names


@cache
def map_colours() -> MapColours:
    return read_record(FOLDER / "map.toml", MapColours)
