"""The knobs for legends. `data/tuning/legends.toml` gives the reason for each."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Record, Share
from coven_rush.content.tuning.creatures import Letters
from coven_rush.content.tuning.field_types import Delay, Duration, Radius


class LegendTuning(Record):
    dream_reach_areas: Annotated[int, Meta(ge=1, le=5)]
    look_s: Duration
    restless_s: Duration
    range_m: Annotated[float, Meta(ge=0, le=1000)]
    breather_s: Delay
    worn_out_s: Delay
    relic_radius_m: Radius
    party_letters: Letters
    party_ebb_delay_s: Delay
    party_ebb_per_s: Annotated[float, Meta(ge=0, le=1000)]
    slowness_factor: Annotated[int, Meta(ge=1, le=60)]
    siege_share: Share
    easy_dream_areas: Annotated[int, Meta(ge=1, le=30)]
