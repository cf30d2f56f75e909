"""The knobs of gusts, ice and vents. `data/tuning/twists.toml` says why."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.field_types import TuningDistance

MOST_VENTS_PER_AREA = 8
WIDEST_VENT_M = 12.0

WindSpeed = Annotated[float, Meta(ge=0, le=40)]
IceGrip = Annotated[float, Meta(ge=0.05, le=1)]
VentRadius = Annotated[float, Meta(ge=2, le=WIDEST_VENT_M)]


class GustTuning(DataRecord):
    enabled: bool
    warning_s: Annotated[float, Meta(ge=0.5, le=10)]
    blow_s: Annotated[float, Meta(ge=1, le=60)]
    calm_s: Annotated[float, Meta(ge=0, le=600)]
    ground_mps: WindSpeed
    air_mps: WindSpeed
    letter_mps: WindSpeed
    head_on_share: Fraction


class IceTuning(DataRecord):
    witch_grip_share: IceGrip
    glide_grip_share: IceGrip
    creature_grip_share: IceGrip
    skating_factor: Annotated[float, Meta(ge=1, le=2)]
    skid_mps_per_m: Annotated[float, Meta(ge=0, le=10)]


class VentTuning(DataRecord):
    per_area: Annotated[int, Meta(ge=0, le=MOST_VENTS_PER_AREA)]
    radius_m: VentRadius
    ring_width_m: Annotated[float, Meta(ge=0, le=60)]
    warning_s: Annotated[float, Meta(ge=0.5, le=10)]
    rest_s: Annotated[float, Meta(ge=2, le=600)]
    damage: Annotated[float, Meta(ge=0, le=1_000_000)]
    throw_m: TuningDistance
    landing_grace_s: Annotated[float, Meta(ge=0, le=10)]
