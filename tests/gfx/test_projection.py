import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coven_rush.gfx.projection import Projection
from coven_rush.gfx.viewport import Viewport

GROUND = Projection(x=40.0, y=-7.0, scale=10, size=(640, 360))
ALOFT = Projection(x=40.0, y=-7.0, scale=4, size=(640, 360), bend=1 / 360, arch=0.0002)


@pytest.mark.parametrize("projection", [GROUND, ALOFT])
@given(east=st.floats(-80, 80), north=st.floats(-80, 80))
def test_a_place_on_the_ground_comes_back_from_the_canvas(projection, east, north):
    place = (projection.x + east, projection.y + north)
    right, up = projection.to_canvas(*place)
    assert projection.to_ground(right, up) == pytest.approx(place, abs=1e-6)


@pytest.mark.parametrize("projection", [GROUND, ALOFT])
def test_the_bounds_hold_every_tree_that_shows(projection):
    height_m = 20.0
    x, y = np.random.default_rng(0).uniform(-400, 400, (2, 200_000))
    to_canvas = np.vectorize(projection.to_canvas)
    right, foot = to_canvas(x, y)
    _, top = to_canvas(x, y, height_m)
    horizon_y = projection.y + projection.horizon / projection.scale * 2
    _, horizon = to_canvas(x, horizon_y)
    sunk = (y > horizon_y) & (top < horizon)
    shows = (np.abs(right) < 320) & (top > -180) & (foot < 180) & ~sunk
    assert shows.sum() > 1000
    assert all(map(projection.bounds(height=height_m).contains, x[shows], y[shows]))


def test_a_thing_that_is_underground_has_the_bounds_of_a_flat_one():
    assert ALOFT.bounds(height=-3.0).north == ALOFT.bounds().north


@pytest.mark.parametrize(
    ("window", "pixel"),
    [((1280, 720), 2), ((1366, 768), 2), ((1920, 1080), 3), ((3840, 2160), 6), ((1, 1), 1)],
)
def test_the_art_pixel_brings_the_canvas_nearest_360_high(window, pixel):
    assert Viewport.fit(*window).pixel == pixel


def test_the_canvas_is_never_larger_than_960_by_540():
    assert Viewport.fit(1920, 1080, pixel=1).canvas_size == (960, 540)
    assert Viewport.fit(5120, 720).canvas_size[0] <= 960


def test_half_a_screen_is_still_wide_enough_for_the_hud():
    assert Viewport.fit(960, 1040).canvas_size == (480, 520)
