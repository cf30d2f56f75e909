from functools import cache

import pytest
from msgspec import ValidationError, convert, to_builtins
from support.islands import island_for

from coven_rush.rules.island.geometry import circle, distance
from coven_rush.storage.nights.stored_island import StoredIsland, island_from, stored_island

SMALL = ("island.areas=18", 'island.relics=["amber", "ruby"]', "route.uncrossed_share=1")
SEEDS = range(4)


@cache
def fens(seed):
    return island_for(seed, *SMALL, "lakes.per_area=2")


def wet_share(island, centre, radius):
    ring = circle(radius, 36)
    return sum(island.in_lake(centre.x + at.x, centre.y + at.y) for at in ring) / len(ring)


def test_lakes_change_nothing_else_on_an_island():
    wet, dry = fens(0), island_for(0, *SMALL)
    assert (wet.areas, wet.route, wet.relics, dry.lakes) == (dry.areas, dry.route, dry.relics, [])


@pytest.mark.parametrize("seed", SEEDS)
def test_what_must_be_dry_is_dry(seed):
    island = fens(seed)
    dry = [(relic.at, 3) for relic in island.relics] + [(island.treehouse, 20)]
    for area in island.areas:
        dry += [(area.stone, area.stone_clearing_radius - 1), (area.clearing, area.clearing_radius)]
        dry += [(bush, 3) for bush in area.bushes]
    assert [place for place, radius in dry if wet_share(island, place, radius)] == []
    for lake in island.lakes:
        for at, reach in zip(circle(1, len(lake.shore)), lake.shore, strict=True):
            x, y = lake.centre.x + at.x * reach, lake.centre.y + at.y * reach
            assert island.inland(x, y) > island.beach_width


@pytest.mark.parametrize("seed", SEEDS)
def test_water_lies_where_sieges_are_fought(seed):
    island = fens(seed)
    shares = [wet_share(island, area.stone, 28) for area in island.areas[1:]]
    assert min(shares) > 0
    assert 0.25 < sum(shares) / len(shares) < 0.6


def test_a_stored_island_keeps_its_lakes():
    planned = fens(0)
    opened = island_from(convert(to_builtins(stored_island(planned)), StoredIsland))
    assert len(opened.lakes) == len(planned.lakes) > 18
    for before, after in zip(planned.lakes, opened.lakes, strict=True):
        assert (distance(before.centre, after.centre), before.shore) == (0, after.shore)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda lakes: lakes.extend(lakes * 3), "lakes for each area"),
        (lambda lakes: lakes[0].update(shore=[1e9] * 48), "shore"),
        (lambda lakes: lakes[0].update(shore=[30.0]), "shore"),
    ],
)
def test_impossible_lakes_are_refused(damage, complaint):
    stored = to_builtins(stored_island(fens(0)))
    damage(stored["lakes"])
    with pytest.raises(ValidationError, match=complaint):
        convert(stored, StoredIsland)
