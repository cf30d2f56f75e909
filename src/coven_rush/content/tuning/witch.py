"""The knobs for the witch. `data/tuning/witch.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Record, Share
from coven_rush.content.tuning.field_types import (
    Delay,
    Distance,
    Duration,
    Length,
    Radius,
    Speed,
    SpeedShare,
)

Angle = Annotated[float, Meta(ge=0, le=180)]
Factor = Annotated[float, Meta(ge=0, le=10)]
Weight = Annotated[float, Meta(ge=0, le=100)]


class WitchTuning(Record):
    radius_m: Radius
    ground_speed_mps: Speed
    ground_response_s: Duration
    throwing_speed_share: Share
    air_speed_mps: Speed
    air_response_s: Duration
    rise_s: Duration
    land_s: Duration
    coast_m: Length


class BlinkTuning(Record):
    distance_m: Distance
    cooldown_s: Duration
    grace_s: Delay


class HitTuning(Record):
    count: Annotated[int, Meta(ge=1, le=99)]
    grace_s: Delay
    grounded_s: Delay
    regain_s: Duration
    farthest_throw_m: Distance


class KnockoutTuning(Record):
    shed_s: Duration
    shed_singly: Annotated[int, Meta(ge=0, le=1000)]
    sparkle_s: Duration
    shortest_s: Delay
    spared: bool


class LetterTuning(Record):
    interval_s: Duration
    speed_mps: Speed
    range_m: Length
    radius_m: Radius
    homing_cone_deg: Angle
    homing_deg_per_s: Annotated[float, Meta(ge=0, le=1800)]
    ebb_delay_s: Delay
    ebb_per_s: Annotated[float, Meta(ge=0, le=100)]


class LeashTuning(Record):
    length_m: Annotated[float, Meta(ge=2, le=200)]
    reach_m: Length
    rune_gap_m: Annotated[float, Meta(ge=0.5, le=20)]
    hold_s: Duration
    pace_share: SpeedShare
    least_pace_mps: Speed
    fight_m: Length
    body_reach_share: Share
    crowded_out_m: Distance


class LoadTuning(Record):
    slack_share: Annotated[float, Meta(ge=0, le=10)]
    baby_weight: Weight
    young_weight: Weight
    adult_weight: Weight
    legend_weight: Weight
    free_weight: Annotated[float, Meta(ge=0, le=10_000)]
    drag_factor: Factor
    drift_share: Share
    full_drift_load: Annotated[float, Meta(ge=0.1, le=1000)]
    rise_factor: Factor
    sink_per_s: Share
    most_sink_per_s: Share
    float_per_s: Share


class BuffTuning(Record):
    most_letters: Annotated[int, Meta(ge=8, le=1000)]
    trail_room_share: Share
    extra_spread_deg: Angle
    fan_spread_deg: Angle
    echo_s: Duration
    ring_throws: Annotated[int, Meta(ge=1, le=100)]
    volley_charge_s: Duration
    volley_arc_deg: Angle
    wait_s: Duration
    drop_spread_m: Distance
    orbit_m: Length
    orbit_lap_s: Duration
    orbit_refill_s: Duration
    bounce_m: Length
    split_spread_deg: Angle
    split_range_share: Share
    small_share: Share
    trail_s: Duration
    burst_s: Duration
    homing_cone_share: Share
    backward_cone_deg: Angle
