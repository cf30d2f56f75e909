"""The sea chart's art, on its smallest size, where room is tightest."""

from itertools import combinations

import numpy as np
import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from coven_rush.art.sea_chart.islands import chart_island
from coven_rush.art.sea_chart.sheet import chart_sheet
from coven_rush.content.art.sea_chart import IslandFeature, IslandPicture
from coven_rush.content.loading import to_record
from coven_rush.content.tour.islands import island_pictures
from coven_rush.content.user_error import UserError
from coven_rush.gfx.chart_sizes import CHART_SIZES, SEA_FRAMES
from coven_rush.gfx.sprite import FrameKey
from coven_rush.ui.sea_chart.layout import sea_chart_layout

SMALL = CHART_SIZES[-1]
FIRST = next(iter(island_pictures().values()))


@pytest.fixture(scope="module")
def sheet():
    return chart_sheet(SMALL, island_pictures())


def test_the_sea_moves_in_every_frame_and_the_paper_never_does(sheet):
    frames = [sheet[FrameKey("sea", frame)].to_rgba() for frame in range(SEA_FRAMES)]
    sea = np.s_[SMALL.margin : -SMALL.margin, SMALL.margin : -SMALL.margin]
    for one, other in combinations(frames, 2):
        moved = (one != other).any(axis=-1)
        assert 0 < moved[sea].sum() == moved.sum()


def pixels_of(mask, corner):
    return set(map(tuple, (np.argwhere(mask)[:, ::-1] + corner).tolist()))


@pytest.mark.parametrize(
    ("size", "canvas_size"),
    list(zip(CHART_SIZES, [(640, 360), (512, 384), (420, 240)], strict=True)),
)
def test_each_island_is_whole_and_lies_in_the_sea_with_its_plate_clear_of_the_rest(
    size, canvas_size
):
    layout, covered = sea_chart_layout(canvas_size), {}
    assert layout.size == size
    for name, picture in island_pictures().items():
        sprite, shore = chart_island(picture, size)
        drawn = sprite.texels[..., 0] > 0
        assert drawn[1:-1, 1:-1].sum() == drawn.sum()
        corner = np.subtract(size.to_pixel(picture.place), sprite.origin)
        land = np.argwhere(shore)[:, ::-1] + corner
        assert (land >= size.margin).all()
        assert (land < np.subtract((size.width, size.height), size.margin)).all()
        left, top, width, height = layout.plate_rect(name)
        plate = pixels_of(np.ones((height, width)), np.subtract((left, top), layout.chart[:2]))
        assert layout.chart.left < left < layout.chart.right - width
        covered[name] = pixels_of(drawn, corner) | plate
    assert [pair for pair in combinations(covered, 2) if covered[pair[0]] & covered[pair[1]]] == []


def test_each_island_lies_east_of_the_last_so_that_right_goes_right():
    across = [picture.place[0] for picture in island_pictures().values()]
    assert across == sorted(across)


def test_what_is_afloat_lies_off_the_coast_and_the_rest_on_land():
    def is_on_land(afloat):
        flowers = IslandFeature(
            stamp="flowers", colours=("#ff0000",) * 3, outlined=False, afloat=afloat
        )
        sprite, shore = chart_island(replace(FIRST, features=(flowers,)), SMALL)
        return shore[(sprite.to_rgba()[..., :3] == (255, 0, 0)).all(axis=-1)].tolist()

    assert set(is_on_land(afloat=False)) == {True}
    assert set(is_on_land(afloat=True)) == {False}


def test_the_outline_follows_its_seed():
    shores = [chart_island(replace(FIRST, outline_seed=seed), SMALL).shore for seed in (1, 1, 2)]
    assert (shores[0] == shores[1]).all()
    assert (shores[0] != shores[2]).any()


def test_a_misspelt_stamp_is_named():
    table = to_builtins(FIRST) | {"features": [{"stamp": "wilow"}]}
    with pytest.raises(UserError, match=r"no stamp wilow\. Did you mean willow"):
        to_record(table, IslandPicture, "island.toml")
