"""The knobs for legends and headliners. Their files in `data/tuning` give the reasons."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.creatures import LetterCount
from coven_rush.content.tuning.field_types import (
    BodyRadius,
    Delay,
    Health,
    TuningDuration,
    TuningLength,
)
from coven_rush.content.world.buffs import BuffGain

WaveNumbers = Annotated[tuple[Annotated[int, Meta(ge=1, le=5000)], ...], Meta(max_length=100)]


class LegendTuning(DataRecord):
    dream_reach_areas: Annotated[int, Meta(ge=1, le=5)]
    look_s: TuningDuration
    restless_s: TuningDuration
    range_m: Annotated[float, Meta(ge=0, le=1000)]
    breather_s: Delay
    worn_out_s: Delay
    relic_radius_m: BodyRadius
    party_letters: LetterCount
    party_ebb_delay_s: Delay
    party_ebb_per_s: Annotated[float, Meta(ge=0, le=1000)]
    slowness_factor: Annotated[int, Meta(ge=1, le=60)]
    siege_share: Fraction
    easy_dream_areas: Annotated[int, Meta(ge=1, le=30)]
    most_angry: Annotated[int, Meta(ge=0, le=5000)]


class HeadlinerTuning(DataRecord):
    waves: WaveNumbers
    march_m: TuningLength
    stand_off_m: TuningLength
    notice_m: TuningLength
    reach_m: TuningLength
    tether_m: TuningLength
    entrance_s: Delay
    reel_s: Delay
    recover_s: Delay
    pound_s: TuningDuration
    pound_damage: Health
    ruin_gain: BuffGain
    friend_damage: Annotated[float, Meta(ge=0, le=1000)]
    letters_factor: Annotated[float, Meta(ge=0.1, le=10)]
    later_gain: BuffGain
    opening_share: Annotated[float, Meta(ge=0.05, le=1)]
    wrong_answer_share: Fraction
    guard_damage_per_s: Health
    most_guard_s: Delay
    drop_s: Delay
    most_kin: Annotated[int, Meta(ge=0, le=50)]
    breather_waves: Annotated[int, Meta(ge=0, le=20)]
    breather_share: Fraction
    support_waves: WaveNumbers
    support_m: TuningLength
