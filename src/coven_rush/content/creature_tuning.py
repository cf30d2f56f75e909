"""The knobs for creatures. `data/tuning/creatures.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Record
from coven_rush.content.units import Delay, Distance, Duration, Health, Length, SpeedShare

Letters = Annotated[int, Meta(ge=1, le=1000)]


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


class FightTuning(Record):
    notice_m: Length
    enraged_notice_m: Distance
    give_up_m: Distance
    march_share: SpeedShare
    dazed_s: Duration
