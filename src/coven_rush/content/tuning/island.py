"""The knobs that shape an island, its home and its route. `data/tuning/island.toml` says why."""

from typing import Annotated, Literal

from msgspec import Meta

from coven_rush.content.base_record import ContentName, DataRecord, Fraction
from coven_rush.content.world.shores import check_shore

MOST_LAKES_PER_AREA = 4
MOST_ROCK_GROUPS = 100

IslandGap = Annotated[float, Meta(ge=0, le=200)]
IslandRadius = Annotated[float, Meta(ge=1, le=200)]
IslandDistance = Annotated[float, Meta(ge=0, le=10_000)]
CoastLength = Annotated[float, Meta(ge=1, le=600)]
RingCount = Annotated[int, Meta(ge=2, le=12)]
WedgeCount = Annotated[int, Meta(ge=4, le=60)]


class IslandTuning(DataRecord):
    areas: Annotated[int, Meta(ge=8, le=5_000)]
    area_width_m: Annotated[float, Meta(ge=80, le=1_000)]
    centre_gap_m: Annotated[float, Meta(ge=40, le=1_000)]
    border_wiggle_m: Annotated[float, Meta(ge=0, le=12)]
    coast_margin_m: IslandGap
    beach_width_m: IslandGap
    stone_clearing_radius_m: IslandRadius
    clearing_radius_min_m: IslandRadius
    clearing_radius_max_m: IslandRadius
    clearing_gap_m: IslandGap
    bushes_per_area: Annotated[int, Meta(ge=0, le=20)]
    stone_bush_share: Annotated[float, Meta(ge=0, le=0.5)]
    relics: Annotated[list[ContentName], Meta(max_length=32)]
    relic_gap_m: IslandDistance
    home_relic_inset_m: Annotated[float, Meta(ge=1, le=25)]


class CoastFeatureTuning(DataRecord):
    count: Annotated[int, Meta(ge=0, le=16)]
    length_m: CoastLength
    root_width_m: CoastLength
    tip_width_m: CoastLength


class CoastTuning(DataRecord):
    shaped: bool
    shore: ContentName
    stretch: Annotated[float, Meta(ge=1, le=5)]
    home_offset_share: Annotated[float, Meta(ge=0, le=0.7)]
    sides: Literal[0, 5, 6, 7, 8, 9]
    rounding_m: IslandRadius
    raggedness_m: Annotated[float, Meta(ge=0, le=60)]
    winding_m: Annotated[float, Meta(ge=0, le=50)]
    rock_groups: Annotated[int, Meta(ge=0, le=MOST_ROCK_GROUPS)]
    stone_shift_m: IslandGap
    flight_m: IslandGap
    headlands: CoastFeatureTuning
    inlets: CoastFeatureTuning
    bays: CoastFeatureTuning

    def __post_init__(self) -> None:
        check_shore(self.shore)


class HomeTuning(DataRecord):
    meadow_radius_m: IslandRadius
    floor_radius_m: IslandRadius
    ring_radius_m: IslandRadius
    ring_stones: Annotated[int, Meta(ge=2, le=48)]
    treehouse_north_m: IslandRadius
    treehouse_radius_m: IslandRadius
    bushes: Annotated[int, Meta(ge=0, le=8)]


class RouteTuning(DataRecord):
    lines: Annotated[int, Meta(ge=1, le=2)]
    rings_min: RingCount
    rings_max: RingCount
    wedges_inner: WedgeCount
    wedges_outer: WedgeCount
    lobe_chance: Fraction
    early_links: Annotated[int, Meta(ge=1, le=100)]
    early_link_max_m: IslandDistance
    fall_back_max_m: IslandDistance
    ring_clearance_m: IslandGap
    stone_berth_m: Annotated[float, Meta(ge=0, le=50)]
    uncrossed_share: Fraction
    crossings_max: Annotated[int, Meta(ge=0, le=20)]
    crossing_gap_m: IslandDistance
    crossing_lead: Annotated[int, Meta(ge=1, le=10)]


class LakeTuning(DataRecord):
    per_area: Annotated[int, Meta(ge=0, le=MOST_LAKES_PER_AREA)]
    frozen: bool
    radius_m: Annotated[float, Meta(ge=10, le=60)]
    bank_m: Annotated[float, Meta(ge=5, le=20)]
    swimmer_factor: Annotated[float, Meta(ge=1, le=2)]
    wader_share: Annotated[float, Meta(ge=0.3, le=1)]
