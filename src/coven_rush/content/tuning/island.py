"""The knobs that shape an island, its home and its route. `data/tuning/island.toml` says why."""

from typing import Annotated

from msgspec import Meta

from coven_rush.content.schema import Name, Record, Share

Gap = Annotated[float, Meta(ge=0, le=200)]
Radius = Annotated[float, Meta(ge=1, le=200)]
Distance = Annotated[float, Meta(ge=0, le=10_000)]
Rings = Annotated[int, Meta(ge=2, le=12)]
Wedges = Annotated[int, Meta(ge=4, le=60)]


class IslandTuning(Record):
    areas: Annotated[int, Meta(ge=32, le=5_000)]
    area_width_m: Annotated[float, Meta(ge=80, le=1_000)]
    centre_gap_m: Annotated[float, Meta(ge=40, le=1_000)]
    border_wiggle_m: Annotated[float, Meta(ge=0, le=12)]
    coast_margin_m: Gap
    beach_width_m: Gap
    stone_clearing_radius_m: Radius
    clearing_radius_min_m: Radius
    clearing_radius_max_m: Radius
    clearing_gap_m: Gap
    bushes_per_area: Annotated[int, Meta(ge=0, le=20)]
    relics: Annotated[list[Name], Meta(max_length=32)]
    relic_gap_m: Distance
    home_relic_inset_m: Annotated[float, Meta(ge=1, le=25)]


class HomeTuning(Record):
    meadow_radius_m: Radius
    floor_radius_m: Radius
    ring_radius_m: Radius
    ring_stones: Annotated[int, Meta(ge=2, le=48)]
    treehouse_north_m: Radius
    treehouse_radius_m: Radius


class RouteTuning(Record):
    rings_min: Rings
    rings_max: Rings
    wedges_inner: Wedges
    wedges_outer: Wedges
    lobe_chance: Share
    early_links: Annotated[int, Meta(ge=1, le=100)]
    early_link_max_m: Distance
    fall_back_max_m: Distance
    ring_clearance_m: Gap
    stone_berth_m: Annotated[float, Meta(ge=0, le=50)]
    uncrossed_share: Share
    crossings_max: Annotated[int, Meta(ge=0, le=20)]
    crossing_gap_m: Distance
    crossing_lead: Annotated[int, Meta(ge=1, le=10)]
