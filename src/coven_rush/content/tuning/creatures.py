"""The knobs for creatures. `data/tuning/creatures.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Record, Share
from coven_rush.content.tuning.field_types import (
    Delay,
    Distance,
    Duration,
    Health,
    Length,
    Radius,
    SpeedShare,
)

Letters = Annotated[int, Meta(ge=1, le=1000)]
Spread = Annotated[float, Meta(ge=1, le=3)]


class LevelTuning(Record):
    health: Health
    damage_per_s: Annotated[float, Meta(ge=0, le=10_000)]
    size: Annotated[float, Meta(ge=0.1, le=10)]


class LevelsTuning(Record):
    baby: LevelTuning
    young: LevelTuning
    adult: LevelTuning
    legend: LevelTuning


class MeterTuning(Record):
    baby_letters: Letters
    young_letters: Letters
    adult_letters: Letters


class BerryTuning(Record):
    to_level: Annotated[int, Meta(ge=1, le=100)]
    reach_m: Radius
    detour_m: Distance
    regrow_s: Duration


class TravelTuning(Record):
    pace_factor: Annotated[float, Meta(ge=0.5, le=5)]
    clearance_m: Annotated[float, Meta(ge=0, le=100)]


class RoamingTuning(Record):
    range_m: Annotated[float, Meta(ge=5, le=50)]
    amble_share: SpeedShare
    shortest_rest_s: Delay
    longest_rest_s: Delay
    response_s: Annotated[float, Meta(ge=0.02, le=2)]
    shy_m: Distance
    skitter_m: Annotated[float, Meta(ge=0, le=30)]
    skitter_gap_s: Delay
    joy_s: Delay
    berries: BerryTuning
    travel: TravelTuning


class SpacingTuning(Record):
    room_factor: Spread
    north_factor: Spread
    runestone_m: Radius


class TraitTuning(Record):
    flier_share: Share
    armoured_share: Share
    swarm_factor: Annotated[float, Meta(ge=1, le=10)]
    sidestep_m: Radius
    sidestep_gap_s: Delay


class PosseTuning(Record):
    leave_factor: Spread
    linger_s: Delay


class FightTuning(Record):
    notice_m: Length
    enraged_notice_m: Distance
    give_up_m: Distance
    march_share: SpeedShare
    dazed_s: Duration
    slime_s: Annotated[float, Meta(ge=0.1, le=60)]
    spacing: SpacingTuning
    traits: TraitTuning
    posse: PosseTuning
    bystander_share: Share
