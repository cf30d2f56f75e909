"""The knobs for what favours do. `data/tuning/favours.toml` gives their reasons."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.drop import RingShare
from coven_rush.content.tuning.field_types import TuningDistance, TuningDuration


class FavourEffectTuning(DataRecord):
    trail_gap_s: TuningDuration
    trail_share: RingShare
    bassline_gap_s: TuningDuration
    bassline_share: RingShare
    relay_gap_s: TuningDuration
    relay_share: RingShare
    surf_speed_gain: Fraction
    dive_hype_share: Fraction
    cheer_m: TuningDistance
    rescue_hype_share: Fraction
    campfire_m: TuningDistance
    summon_m: TuningDistance
    defence_m: TuningDistance
    thump_s: TuningDuration
    laser_damage_per_s: Annotated[float, Meta(ge=0, le=1000)]
    front_row_m: TuningDistance
    glitter_m: TuningDistance
    glitter_share: Fraction
    glitter_letter_factor: Annotated[float, Meta(ge=1, le=10)]
    outburst_m: TuningDistance
