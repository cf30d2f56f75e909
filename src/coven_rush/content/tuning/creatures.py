"""The knobs for creatures. `data/tuning/creatures.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.field_types import (
    BodyRadius,
    Delay,
    Health,
    SpeedFraction,
    TuningDistance,
    TuningDuration,
    TuningLength,
)

LetterCount = Annotated[int, Meta(ge=1, le=1000)]
SpacingFactor = Annotated[float, Meta(ge=1, le=3)]


class LevelTuning(DataRecord):
    health: Health
    damage_per_s: Annotated[float, Meta(ge=0, le=10_000)]
    size: Annotated[float, Meta(ge=0.1, le=10)]


class LevelsTuning(DataRecord):
    baby: LevelTuning
    young: LevelTuning
    adult: LevelTuning
    legend: LevelTuning


class MeterTuning(DataRecord):
    baby_letters: LetterCount
    young_letters: LetterCount
    adult_letters: LetterCount


class BerryTuning(DataRecord):
    to_level: Annotated[int, Meta(ge=1, le=100)]
    reach_m: BodyRadius
    detour_m: TuningDistance
    regrow_s: TuningDuration
    wild_per_wave: Annotated[float, Meta(ge=0, le=10)]
    wild_regrow_s: TuningDuration


class TravelTuning(DataRecord):
    pace_factor: Annotated[float, Meta(ge=0.5, le=5)]
    clearance_m: Annotated[float, Meta(ge=0, le=100)]


class RoamingTuning(DataRecord):
    range_m: Annotated[float, Meta(ge=5, le=50)]
    amble_share: SpeedFraction
    shortest_rest_s: Delay
    longest_rest_s: Delay
    response_s: Annotated[float, Meta(ge=0.02, le=2)]
    shy_m: TuningDistance
    skitter_m: Annotated[float, Meta(ge=0, le=30)]
    skitter_gap_s: Delay
    joy_s: Delay
    berries: BerryTuning
    travel: TravelTuning


class SpacingTuning(DataRecord):
    room_factor: SpacingFactor
    north_factor: SpacingFactor
    runestone_m: BodyRadius


class TraitTuning(DataRecord):
    flier_share: Fraction
    armoured_share: Fraction
    swarm_factor: Annotated[float, Meta(ge=1, le=10)]
    sidestep_m: BodyRadius
    sidestep_gap_s: Delay


class PosseTuning(DataRecord):
    leave_factor: SpacingFactor
    linger_s: Delay


class FightTuning(DataRecord):
    notice_m: TuningLength
    enraged_notice_m: TuningDistance
    give_up_m: TuningDistance
    march_share: SpeedFraction
    dazed_s: TuningDuration
    slime_s: Annotated[float, Meta(ge=0.1, le=60)]
    spacing: SpacingTuning
    traits: TraitTuning
    posse: PosseTuning
    bystander_share: Fraction
