"""A season: how it recolours the ground and the scenery, and what it leaves lying on them."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colour, DataRecord, Fraction

SeasonRamp = tuple[Colour, Colour, Colour]
"""What the darkest, middle and lightest tones become."""
PatchSide = Annotated[float, Meta(ge=0.5, le=200)]
PatchSize = tuple[PatchSide, PatchSide]
"""From west to east, and from south to north."""

GREYS = ("#000000", "#808080", "#ffffff")


class SeasonColours(DataRecord):
    ramps: Annotated[tuple[SeasonRamp, ...], Meta(min_length=1, max_length=6)] = (GREYS,)
    """Each plant, or each patch of ground, takes one of them."""
    strength: Fraction = 0.0
    """How far its own colours give way."""


class SeasonCover(DataRecord):
    """What lies in patches on the ground and on top of things: snow, ash, puddles or blossom."""

    ramp: SeasonRamp = GREYS
    ground: Fraction = 0.0
    leaves: Fraction = 0.0
    wood: Fraction = 0.0
    """How much of each it covers."""
    patch_m: PatchSize = (6.0, 6.0)
    glow: Annotated[float, Meta(ge=0, le=0.45)] = 0.0
    """Keeps it bright in the shade, as a puddle that mirrors the sky is."""


class SeasonLitter(DataRecord):
    """Fallen petals or leaves, which gather in drifts."""

    colours: tuple[Colour, Colour, Colour] = GREYS
    share: Fraction = 0.0
    length_px: Annotated[float, Meta(ge=1, le=6)] = 3.0
    glow: Annotated[float, Meta(ge=0, le=0.45)] = 0.0


class SeasonCracks(DataRecord):
    """Thin glowing lines in the ground."""

    colour: Colour = "#000000"
    share: Fraction = 0.0


class Season(DataRecord):
    ground: SeasonColours = SeasonColours()
    leaves: SeasonColours = SeasonColours()
    wood: SeasonColours = SeasonColours()
    """All the scenery that is not leaves: bark, stone, roofs and props."""
    cover: SeasonCover = SeasonCover()
    litter: SeasonLitter = SeasonLitter()
    cracks: SeasonCracks = SeasonCracks()
