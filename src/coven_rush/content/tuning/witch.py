"""The knobs for the witch. `data/tuning/witch.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.field_types import (
    BodyRadius,
    Delay,
    Speed,
    SpeedFraction,
    TuningDistance,
    TuningDuration,
    TuningLength,
)

Degrees = Annotated[float, Meta(ge=0, le=180)]
LoadFactor = Annotated[float, Meta(ge=0, le=10)]
Weight = Annotated[float, Meta(ge=0, le=100)]


class WitchTuning(DataRecord):
    radius_m: BodyRadius
    ground_speed_mps: Speed
    ground_response_s: TuningDuration
    throwing_speed_share: Fraction
    air_speed_mps: Speed
    air_response_s: TuningDuration
    rise_s: TuningDuration
    land_s: TuningDuration
    coast_m: TuningLength


class BlinkTuning(DataRecord):
    distance_m: TuningDistance
    cooldown_s: TuningDuration
    grace_s: Delay


class HitTuning(DataRecord):
    count: Annotated[int, Meta(ge=1, le=99)]
    grace_s: Delay
    grounded_s: Delay
    regain_s: TuningDuration
    farthest_throw_m: TuningDistance


class KnockoutTuning(DataRecord):
    shed_s: TuningDuration
    shed_singly: Annotated[int, Meta(ge=0, le=1000)]
    sparkle_s: TuningDuration
    shortest_s: Delay
    spared: bool


class LetterTuning(DataRecord):
    interval_s: TuningDuration
    speed_mps: Speed
    range_m: TuningLength
    radius_m: BodyRadius
    homing_cone_deg: Degrees
    homing_deg_per_s: Annotated[float, Meta(ge=0, le=1800)]
    wild_factor: Annotated[float, Meta(ge=0.1, le=100)]
    ebb_delay_s: Delay
    ebb_per_s: Annotated[float, Meta(ge=0, le=100)]


class LeashTuning(DataRecord):
    length_m: Annotated[float, Meta(ge=2, le=200)]
    reach_m: TuningLength
    rune_gap_m: Annotated[float, Meta(ge=0.5, le=20)]
    hold_s: TuningDuration
    pace_share: SpeedFraction
    least_pace_mps: Speed
    fight_m: TuningLength
    body_reach_share: Fraction
    crowded_out_m: TuningDistance


class LoadTuning(DataRecord):
    slack_share: Annotated[float, Meta(ge=0, le=10)]
    baby_weight: Weight
    young_weight: Weight
    adult_weight: Weight
    legend_weight: Weight
    free_weight: Annotated[float, Meta(ge=0, le=10_000)]
    drag_factor: LoadFactor
    drift_share: Fraction
    full_drift_load: Annotated[float, Meta(ge=0.1, le=1000)]
    rise_factor: LoadFactor
    sink_per_s: Fraction
    most_sink_per_s: Fraction
    float_per_s: Fraction


class BuffTuning(DataRecord):
    most_letters: Annotated[int, Meta(ge=8, le=1000)]
    trail_room_share: Fraction
    extra_spread_deg: Degrees
    fan_spread_deg: Degrees
    echo_s: TuningDuration
    ring_throws: Annotated[int, Meta(ge=1, le=100)]
    volley_charge_s: TuningDuration
    volley_arc_deg: Degrees
    wait_s: TuningDuration
    drop_spread_m: TuningDistance
    orbit_m: TuningLength
    orbit_lap_s: TuningDuration
    orbit_refill_s: TuningDuration
    bounce_m: TuningLength
    split_spread_deg: Degrees
    split_range_share: Fraction
    small_share: Fraction
    copy_share: Fraction
    trail_s: TuningDuration
    burst_s: TuningDuration
    homing_cone_share: Fraction
    backward_cone_deg: Degrees
