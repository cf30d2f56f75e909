"""Themes: what a party, its guests and the props round it take from their area."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from coven_rush.content.art.composed_props import Composition
from coven_rush.content.art.prop_catalogue import FOLDER, read_compositions
from coven_rush.content.art.prop_parts import Parts
from coven_rush.content.base_record import Colour, Colours, ContentName, ContentNames, Fraction

DEFAULT_THEME = "wood"
GUESTS_PER_THEME = 16
LANTERN_FRAMES = 3


class AreaTheme(Composition, kw_only=True):
    """Its `paints` colour a soundsystem's cabinets, and replace shared ones in a forest prop."""

    areas: ContentNames
    """The built-in area types that have it."""
    spreads: bool = False
    """On an island where it is the commonest theme, every area has it."""
    footing: Parts
    """What a soundsystem stands on, even in ruins."""
    flanks: Parts
    """What stands or grows beside a soundsystem, until it is ruined."""
    crest: Parts
    """What a soundsystem wears on top."""
    lantern: Parts
    """One pole of a party, which holds its strings 4.1 m up. Its variants stand in turn."""
    lights: Colours
    """What the lanterns shed, in turn."""
    pools: Colour
    """The light to either side of a soundsystem."""
    garlands: Annotated[dict[ContentName, Colours], Meta(min_length=2)]
    """The colours of each kind of garland that a party may hang."""
    guest_hues: Annotated[list[Fraction], Meta(min_length=1)]
    guest_outfits: Annotated[list[dict[str, Any]], Meta(min_length=1)]
    """Parts of a look, which the guests wear in turn over a seeded one. None may be a prize."""

    def part_lists(self) -> dict[str, Parts]:
        return {name: getattr(self, name) for name in ("footing", "flanks", "crest", "lantern")}


@cache
def area_themes() -> dict[str, AreaTheme]:
    return read_compositions(FOLDER / "themes", AreaTheme)
