"""The sea chart's art, on its smallest size, where room is tightest."""

from itertools import combinations

import numpy as np
import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from coven_rush.art.sea_chart.islands import chart_island
from coven_rush.art.sea_chart.sheet import chart_sheet
from coven_rush.content.art.sea_chart import IslandPicture
from coven_rush.content.loading import to_record
from coven_rush.content.tour.islands import island_pictures
from coven_rush.content.user_error import UserError
from coven_rush.gfx.chart_sizes import CHART_SIZES, SEA_FRAMES
from coven_rush.gfx.sprite import FrameKey

SMALL = CHART_SIZES[-1]
FIRST = next(iter(island_pictures().values()))
SERPENT_GREEN = (0x48, 0xD0, 0xA0)


@pytest.fixture(scope="module")
def sheet():
    return chart_sheet(SMALL, island_pictures())


def pixels_of(sprite, colour):
    return int((sprite.to_rgba()[..., :3] == colour).all(axis=-1).sum())


def test_the_sea_moves_in_every_frame_and_the_paper_never_does(sheet):
    frames = [sheet[FrameKey("sea", frame)].to_rgba() for frame in range(SEA_FRAMES)]
    sea = np.s_[SMALL.margin : -SMALL.margin, SMALL.margin : -SMALL.margin]
    for one, other in combinations(frames, 2):
        moved = (one != other).any(axis=-1)
        assert 0 < moved[sea].sum() == moved.sum()


@pytest.mark.parametrize("size", CHART_SIZES, ids=lambda size: size.name)
def test_each_island_is_whole_and_lies_in_the_sea_clear_of_the_others(size):
    lands = []
    for picture in island_pictures().values():
        sprite, shore = chart_island(picture, size)
        drawn = sprite.texels[..., 0] > 0
        assert drawn[1:-1, 1:-1].sum() == drawn.sum()
        land = np.argwhere(shore)[:, ::-1] - sprite.origin + size.to_pixel(picture.place)
        assert (land >= size.margin).all()
        assert (land < np.subtract((size.width, size.height), size.margin)).all()
        lands.append(set(map(tuple, land.tolist())))
    assert not any(one & other for one, other in combinations(lands, 2))


def test_the_outline_follows_its_seed():
    shores = [chart_island(replace(FIRST, outline_seed=seed), SMALL).shore for seed in (1, 1, 2)]
    assert (shores[0] == shores[1]).all()
    assert (shores[0] != shores[2]).any()


def test_an_island_displaces_the_ornament_that_it_lies_on(sheet):
    crowded = chart_sheet(SMALL, {"newcomer": replace(FIRST, place=(0.6, 0.25))})
    before, after = (pixels_of(each[FrameKey("sea")], SERPENT_GREEN) for each in (sheet, crowded))
    assert after < 20 < 200 < before


def test_a_misspelt_stamp_is_named():
    table = to_builtins(FIRST) | {"features": [{"stamp": "wilow"}]}
    with pytest.raises(UserError, match=r"no stamp wilow\. Did you mean willow"):
        to_record(table, IslandPicture, "island.toml")
