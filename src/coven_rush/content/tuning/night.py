"""The knobs for the course of a night. `data/tuning/night.toml` gives the reason for each."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.schema import Record, Share
from coven_rush.content.tuning.field_types import Delay, Distance, Duration, Health, Radius

Headcount = Annotated[int, Meta(ge=0, le=20)]
Horizon = Annotated[float, Meta(ge=10, le=5000)]
Newborn = Literal["baby", "young", "adult"]


class BootTuning(Record):
    cast_s: Duration
    first_speaker_s: Delay
    ring_s: Duration


class WaveTuning(Record):
    interval_s: Duration
    loss_penalty_s: Delay
    hurry_factor: Annotated[int, Meta(ge=1, le=1000)]
    gatecrashers_per_wave: Annotated[float, Meta(ge=0, le=20)]
    gatecrasher_delay_s: Delay
    gatecrasher_head_start: Headcount


class GrowthTuning(Record):
    first_babies: Headcount
    first_young: Headcount
    creatures_per_wave: Annotated[float, Meta(ge=0, le=10)]
    newborn_levels: Annotated[tuple[Newborn, ...], Meta(min_length=1, max_length=20)]


class SoundsystemTuning(Record):
    health: Health
    home_health: Health
    radius_m: Radius
    speaker_radius_m: Radius
    dance_m: Distance
    most_damage_per_s: Health


class LeyLineTuning(Record):
    links_per_pulse_link: Annotated[float, Meta(ge=1, le=100)]


class DawnTuning(Record):
    last_wave: Annotated[int, Meta(ge=1, le=5000)]
    one_star_share: Share
    two_star_share: Share
    three_star_share: Share
    respite_share: Share


class AfterpartyTuning(Record):
    ease_s: Duration
    walk_home_factor: Annotated[float, Meta(ge=0.5, le=10)]


class SteppingTuning(Record):
    awake_m: Horizon
    out_of_sight_m: Horizon
    far_stride: Annotated[int, Meta(ge=1, le=8)]
