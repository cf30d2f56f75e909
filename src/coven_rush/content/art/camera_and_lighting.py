"""Settings for the camera and the lighting. `data/presentation.toml` explains them."""

from functools import cache
from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import Colour, Colours, DataRecord, Fraction
from coven_rush.content.loading import DATA_FOLDER, read_record

PositiveAmount = Annotated[float, Meta(gt=0, le=1000)]


class CameraStyle(DataRecord):
    spring_per_s: PositiveAmount
    lead_s: PositiveAmount
    aim_share: Fraction
    flying_height_m: PositiveAmount
    horizon_share: Annotated[float, Meta(gt=0, le=1)]
    arch_share: Fraction


class SkyStyle(DataRecord):
    night_sight: Fraction
    fill: Fraction
    rim: Colour
    fog: Colour
    zenith: Colour


class DawnStyle(SkyStyle):
    shade: Colour
    sunlight: Colour
    sun: Fraction
    """How much of the sun shows through the clouds."""


class MoonStyle(DataRecord):
    colour: Colour
    strange_colours: Colours
    strange_share: Fraction
    waves_to_a_month: PositiveAmount
    new_light: PositiveAmount
    full_light: PositiveAmount


class AltitudeStyle(DataRecord):
    """Moonbeams, fog and blur, for either the ground view or the treetop view."""

    moonbeams: Fraction
    fog_start_m: PositiveAmount
    fog_full_m: PositiveAmount
    tilt_shift_px: PositiveAmount


class CanopyStyle(DataRecord):
    """How trees fade when they would hide the witch or a creature."""

    faded_opacity: Fraction
    witch_margin_px: PositiveAmount
    creature_margin_px: PositiveAmount
    headliner_margin_px: PositiveAmount
    fade_px: PositiveAmount
    fight_m: PositiveAmount


class PartyStyle(DataRecord):
    colours: Annotated[tuple[Colour, ...], Meta(min_length=2)]
    """The first also colours the party's trail, and the second the ley line's pulse."""
    tile_colours: Colours
    ley_line: Colour
    second_ley_line: Colour
    witch_light: Colour
    beats_per_minute: PositiveAmount
    darkness_mps: PositiveAmount
    darkness_gain_mps2: PositiveAmount
    under_siege_s: PositiveAmount


class Presentation(DataRecord):
    camera: CameraStyle
    night: SkyStyle
    dawn: DawnStyle
    grey_dawn: DawnStyle
    moon: MoonStyle
    ground: AltitudeStyle
    aloft: AltitudeStyle
    canopy: CanopyStyle
    party: PartyStyle


@cache
def presentation() -> Presentation:
    return read_record(DATA_FOLDER / "presentation.toml", Presentation)
