"""The knobs for the drop, favours and openings. `data/tuning/drop.toml` gives their reasons."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.field_types import (
    Delay,
    TuningDistance,
    TuningDuration,
    TuningLength,
)

Buzz = Annotated[float, Meta(ge=0, le=1000)]
OfferWeight = Annotated[float, Meta(ge=0.01, le=1000)]
FavourRank = Annotated[int, Meta(ge=1, le=3)]
RingShare = Annotated[float, Meta(gt=0, lt=1)]
"""A ring of full strength is a drop, and would set off more rings."""


class DropTuning(DataRecord):
    enabled: bool
    throw_hype_share: Fraction
    close_call_hype_share: Fraction
    close_call_m: TuningDistance
    breath_s: TuningDuration
    radius_m: TuningLength
    trance_s: TuningDuration
    heal_share: Fraction
    echo_s: TuningDuration
    small_share: RingShare
    hush_m: TuningDistance
    mob_size: Annotated[int, Meta(ge=1, le=1000)]
    mob_per_guard: Annotated[int, Meta(ge=0, le=1000)]


class FavourTuning(DataRecord):
    enabled: bool
    slots: Annotated[int, Meta(ge=1, le=12)]
    top_rank: FavourRank
    quest_rank: FavourRank
    grace_s: Delay
    first_level_buzz: Annotated[float, Meta(ge=0.1, le=1000)]
    second_level_buzz: Annotated[float, Meta(ge=0.1, le=1000)]
    level_step_buzz: Buzz
    baby_buzz: Buzz
    young_buzz: Buzz
    adult_buzz: Buzz
    siege_buzz: Buzz
    quest_buzz: Buzz
    headliner_buzz: Buzz
    buzz_per_s: Fraction
    hurried_buzz_per_s: Fraction
    buff_weight: OfferWeight
    held_weight: OfferWeight
    partner_weight: OfferWeight
    duet_weight: OfferWeight


class OpeningTuning(DataRecord):
    enabled: bool
    letter_factor: Annotated[float, Meta(ge=1, le=10)]
    close_m: TuningLength
    behind_deg: Annotated[float, Meta(ge=0, le=180)]
    moving_share: Fraction
    pack_m: TuningDistance
