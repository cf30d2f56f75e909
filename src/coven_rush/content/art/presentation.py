"""The camera, the night's colours and the party's."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.loading import DATA, read_record
from coven_rush.content.schema import Colour, Colours, Record, Share

Amount = Annotated[float, Meta(gt=0, le=1000)]


class CameraStyle(Record):
    spring_per_s: Amount
    lead_s: Amount
    aim_share: Share
    flying_height_m: Amount
    horizon_share: Annotated[float, Meta(gt=0, le=1)]
    arch_share: Share


class Hour(Record):
    night_sight: Share
    fill: Share
    rim: Colour
    fog: Colour
    zenith: Colour


class Dawn(Hour):
    shade: Colour
    sunlight: Colour
    sun: Share
    """How much of it shows."""


class MoonStyle(Record):
    colour: Colour
    strange_colours: Colours
    strange_share: Share
    waves_to_a_month: Amount
    new_light: Amount
    full_light: Amount


class Vantage(Record):
    moonbeams: Share
    fog_start_m: Amount
    fog_full_m: Amount
    tilt_shift_px: Amount


class CanopyStyle(Record):
    faded_opacity: Share
    witch_margin_px: Amount
    creature_margin_px: Amount
    fade_px: Amount
    fight_m: Amount


class PartyStyle(Record):
    colours: Annotated[tuple[Colour, ...], Meta(min_length=2)]
    """The first is also the party's trail, and the second the pulse."""
    tile_colours: Colours
    ley_line: Colour
    witch_light: Colour
    beats_per_minute: Amount
    darkness_mps: Amount
    darkness_gain_mps2: Amount
    under_siege_s: Amount


class Presentation(Record):
    camera: CameraStyle
    night: Hour
    dawn: Dawn
    grey_dawn: Dawn
    moon: MoonStyle
    ground: Vantage
    aloft: Vantage
    canopy: CanopyStyle
    party: PartyStyle


@cache
def presentation() -> Presentation:
    return read_record(DATA / "presentation.toml", Presentation)
