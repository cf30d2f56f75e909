"""The knobs for the course of a night. `data/tuning/night.toml` gives the reason for each."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.field_types import (
    BodyRadius,
    Delay,
    Health,
    TuningDistance,
    TuningDuration,
)

Headcount = Annotated[int, Meta(ge=0, le=20)]
ActivationRange = Annotated[float, Meta(ge=10, le=5000)]
NewbornLevel = Literal["baby", "young", "adult"]
GatecrasherKindName = Literal["mixed", "swarm", "heavies", "wall", "raid"]


class BootTuning(DataRecord):
    cast_s: TuningDuration
    first_speaker_s: Delay
    ring_s: TuningDuration


class WaveTuning(DataRecord):
    interval_s: TuningDuration
    loss_penalty_s: Delay
    hurry_factor: Annotated[int, Meta(ge=1, le=1000)]
    gatecrashers_per_wave: Annotated[float, Meta(ge=0, le=20)]
    gatecrasher_delay_s: Delay
    gatecrasher_head_start: Headcount
    gatecrasher_kinds: Annotated[tuple[GatecrasherKindName, ...], Meta(min_length=1, max_length=20)]
    barging_kinds: Annotated[tuple[GatecrasherKindName, ...], Meta(max_length=20)]
    smallest_kind: Headcount
    shooter_delay_s: Delay
    raid_stones_back: Annotated[int, Meta(ge=1, le=100)]


class GrowthTuning(DataRecord):
    first_babies: Headcount
    first_young: Headcount
    creatures_per_wave: Annotated[float, Meta(ge=0, le=10)]
    newborn_levels: Annotated[tuple[NewbornLevel, ...], Meta(min_length=1, max_length=20)]


class SoundsystemTuning(DataRecord):
    health: Health
    home_health: Health
    radius_m: BodyRadius
    speaker_radius_m: BodyRadius
    dance_m: TuningDistance
    most_damage_per_s: Health
    satisfied_share: Fraction


class RecoveryTuning(DataRecord):
    enabled: bool
    siege_m: TuningDistance
    quiet_s: Delay
    mend_s: TuningDuration
    baby_home_s: Delay


class LeyLineTuning(DataRecord):
    links_per_pulse_link: Annotated[float, Meta(ge=1, le=100)]


class DawnTuning(DataRecord):
    last_wave: Annotated[int, Meta(ge=1, le=5000)]
    one_star_share: Fraction
    two_star_share: Fraction
    three_star_share: Fraction
    respite_share: Fraction


class AfterpartyTuning(DataRecord):
    ease_s: TuningDuration
    walk_home_factor: Annotated[float, Meta(ge=0.5, le=10)]


class FirstNightTuning(DataRecord):
    home_babies: Annotated[int, Meta(ge=0, le=8)]
    waits_for_guard: bool
    wait_at_s: TuningDuration
    spares_beginner: bool
    drop_wave: Annotated[int, Meta(ge=0, le=5000)]


class SteppingTuning(DataRecord):
    awake_m: ActivationRange
    out_of_sight_m: ActivationRange
    far_stride: Annotated[int, Meta(ge=1, le=8)]
