"""The baked floor tiles: their colours, contrast and seams."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from coven_rush.art.floors.sheet import floor_sheet
from coven_rush.content.art.floors import MottleLayer, ScatterLayer, SlabLayer, check_stamps, floors
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.pose_names_and_counts import FLOOR_GROWTHS, FLOOR_TILE_PX
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey

LUMA = np.array([0.3, 0.55, 0.15, 0]) / 255


@cache
def baked(name, scale):
    return floor_sheet(floors()[name], scale)


def brightness(name, growth, scale=GROUND_SCALE):
    return baked(name, scale)[FrameKey(growth)].to_rgba() @ LUMA


def lawn_of(layer):
    return replace(floors()["lawn"], layers=[layer])


def test_every_area_has_a_floor_of_its_own():
    area_floors = [area.recipe.floor for area in area_types().values()]
    assert len(set(area_floors)) == len(area_floors)


def test_no_two_areas_floors_are_one_colour():
    def colours(name):
        tiles = baked(name, TREETOP_SCALE).values()
        return np.array([tile.to_rgba()[..., :3].mean(axis=(0, 1)) for tile in tiles])

    area_floors = {area.recipe.floor: colours(area.recipe.floor) for area in area_types().values()}
    for one, other in combinations(area_floors, 2):
        assert np.linalg.norm(area_floors[one] - area_floors[other], axis=1).max() > 16, (
            one,
            other,
        )


@pytest.mark.parametrize("scale", [GROUND_SCALE, TREETOP_SCALE])
def test_every_growth_fills_its_tile(scale):
    for name in floors():
        for growth in FLOOR_GROWTHS:
            index = baked(name, scale)[FrameKey(growth)].texels[..., 0]
            assert index.shape == (FLOOR_TILE_PX, FLOOR_TILE_PX)
            assert index.all()


def test_lush_ground_is_the_darkest():
    for name in floors():
        assert brightness(name, "lush").mean() < brightness(name, "plain").mean() - 0.02, name


def test_floors_have_low_contrast_and_lower_still_from_the_treetops():
    for name in floors():
        for growth in FLOOR_GROWTHS:
            far = brightness(name, growth, TREETOP_SCALE)
            assert far.std() < brightness(name, growth).std() < 0.095, (name, growth)


@pytest.mark.parametrize(
    "layer",
    [
        MottleLayer(cover={"plain": 0.4}, stamp="rounded", step=2),
        ScatterLayer(bunches={"plain": 300}, stamp="stone"),
        SlabLayer(cover={"plain": 1.0}, count=60, colour="#ffffff", gap_px=3),
    ],
    ids=["mottle", "scatter", "slabs"],
)
def test_a_layer_leaves_no_seam(layer):
    tile = floor_sheet(lawn_of(layer), GROUND_SCALE)[FrameKey("plain")].to_rgba() @ LUMA
    for lines in (tile, tile.T):
        jumps = np.abs(lines - np.roll(lines, 1, axis=0)).mean(axis=1)
        assert jumps[0] <= jumps[1:].max()


def test_a_floor_bakes_the_same_every_time():
    again = floor_sheet(floors()["slate"], GROUND_SCALE)
    for frame, tile in baked("slate", GROUND_SCALE).items():
        assert np.array_equal(tile.to_rgba(), again[frame].to_rgba())


def test_an_unknown_stamp_is_refused_by_name():
    with pytest.raises(UserError, match=r"lawn.toml: layers: .* clovr\. Did you mean clover"):
        check_stamps("lawn.toml", lawn_of(ScatterLayer(bunches={"plain": 1}, stamp="clovr")))


def test_only_the_accent_of_a_glowing_layer_glows():
    embers = ScatterLayer({"plain": 9}, "ember", colour="#202020", accent="#f0a030", glow=0.8)
    tile = floor_sheet(lawn_of(embers), GROUND_SCALE)[FrameKey("plain")]
    red, _, _, glow = tile.palette[tile.texels[..., 0]].reshape(-1, 4).T
    assert red[glow > 0].min() > 120 > red[glow == 0].min()
