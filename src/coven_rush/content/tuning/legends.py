"""The knobs for legends. `data/tuning/legends.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.base_record import DataRecord, Fraction
from coven_rush.content.tuning.creatures import LetterCount
from coven_rush.content.tuning.field_types import BodyRadius, Delay, TuningDuration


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
