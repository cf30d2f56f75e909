"""What low quality keeps of the look, and that its cache of the land never shows."""

from dataclasses import replace

import numpy as np
import pytest

from coven_rush.gfx import vertex_layouts
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import DrawList, Ground, Scene
from coven_rush.gfx.ground_map import CURRENT_LEVELS, FILLS, FloorTiles, GroundMap, SeaLook
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import PALETTE_SIZE, FrameKey, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import concat_batches, sprite_batch
from coven_rush.gfx.viewport import Viewport
from coven_rush.render import renderer, scene_passes
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.land_cache import TILE_PX, LandCache

VIEWPORT = Viewport(320, 180, pixel=1)
BLACK = (0.0, 0.0, 0.0)
EVEN_LIGHT = Atmosphere(
    shade=(1.0, 1.0, 1.0),
    moonlight=BLACK,
    night_sight=0.0,
    rim=BLACK,
    mist=BLACK,
    fog=BLACK,
    fog_from=(0.0, 0.0),
    fog_start_m=500.0,
    fog_full_m=600.0,
    zenith=BLACK,
    tilt_shift_px=0.0,
)
ART = SheetKey("test", "low quality")
FLOOR, TREE = FrameKey("floor"), FrameKey("tree")
DARK, PALE, RED = 5, 6, 7
LOOSE_REGION = 4 * 1 + 3
CROWN, TRUNK = np.s_[:8, 2:10], np.s_[8:, 5:7]


def sprite_of(indices, sway=0):
    texels = np.full((*indices.shape, 4), 128, np.uint8)
    texels[..., 0], texels[..., 3] = indices, sway
    palette = np.zeros((PALETTE_SIZE, 4), np.uint8)
    palette[[DARK, PALE, RED]] = (20, 30, 40, 0), (140, 180, 220, 0), (255, 0, 0, 255)
    return Sprite(texels, palette, origin=(6, 16))


def sheet():
    speckles = np.random.default_rng(1).choice([DARK, PALE], (16, 16))
    tree, sway = np.zeros((2, 16, 12), np.uint8)
    tree[CROWN] = tree[TRUNK] = RED
    sway[CROWN] = LOOSE_REGION
    return {FLOOR: sprite_of(speckles), TREE: sprite_of(tree, sway)}


def ground_with_sea_to_the(side):
    cells = np.full((2, 2, 4), (0, 100, 255, 0), np.uint8)
    cells[:, ["west", "east"].index(side), 2] = 20
    dry_and_pathless = np.full((1, 1, 4), (255, 255, 0, 0), np.uint8)
    return GroundMap(-100.0, -100.0, 100.0, cells, dry_and_pathless)


SHORE = ground_with_sea_to_the("west")


class LowQualityHarness:
    def __init__(self):
        self.sprites = SpriteRegistry()
        self.sprites.add_sheet(ART, sheet())
        self.floor, self.tree = (self.sprites.sprite_id(ART, frame) for frame in (FLOOR, TREE))
        self.sea = SeaLook()
        self.renderer = renderer.Renderer(windowless_context(), self.sprites, low_quality=True)

    def render(self, camera=(40.0, 0.0), seconds=0.0, ground=SHORE, solids=(), tilt_shift_px=0.0):
        floors = FloorTiles(np.full((1, 3), self.floor), sand=0, bank=0, beach_m=8.0, sea=self.sea)
        scene = Scene(
            baked_scale=10,
            opacity=1.0,
            ground=ground and Ground(ground, floors),
            solids=concat_batches(solids, vertex_layouts.SPRITE),
            overlays=concat_batches([], vertex_layouts.SPRITE),
            strokes=concat_batches([], vertex_layouts.STROKE),
            zones=concat_batches([], vertex_layouts.ZONE),
            lights=concat_batches([], vertex_layouts.LIGHT),
        )
        projection = Projection(*camera, scale=10, size=VIEWPORT.canvas_size)
        atmosphere = EVEN_LIGHT._replace(tilt_shift_px=tilt_shift_px)
        no_hud = concat_batches([], vertex_layouts.SPRITE)
        draw_list = DrawList(VIEWPORT, projection, atmosphere, seconds, [scene], no_hud)
        return self.renderer.screenshot(draw_list).astype(int)


@pytest.fixture
def harness():
    return LowQualityHarness()


@pytest.fixture
def render_uncached(monkeypatch):
    def render(harness, **view):
        with monkeypatch.context() as patch:
            patch.setattr(scene_passes, "can_cache_land", lambda scene, projection: False)
            patch.setattr(scene_passes, "is_dry", lambda ground, bounds: False)
            return harness.render(**view)

    return render


@pytest.mark.parametrize("opacity", [1.0, 0.9])
def test_a_crown_sways_whole_by_a_pixel_and_its_trunk_stays(harness, opacity):
    tree = sprite_batch(harness.tree, (40, 0, 0), opacity=opacity)
    crowns, trunks = set(), set()
    for seconds in np.arange(0, 8, 0.4):
        red = harness.render(seconds=seconds, solids=[tree])[74:90, :, 0] > 200
        crowns.add((red[:8].nonzero()[1].min(), red[:8].sum()))
        trunks.add((red[8:].nonzero()[1].min(), red[8:].sum()))
    assert crowns == {(156, 64), (157, 64)}
    assert trunks == {(159, 16)}


def test_the_top_and_bottom_blur_and_the_middle_stays_sharp(harness):
    plain, shifted = harness.render(), harness.render(tilt_shift_px=3.0)

    def contrast(image, rows):
        return np.abs(np.diff(image[rows], axis=1)).mean()

    for rows in (np.s_[:10], np.s_[-10:]):
        assert contrast(shifted, rows) < 0.5 * contrast(plain, rows)
        assert shifted[rows].mean() == pytest.approx(plain[rows].mean(), rel=0.05)
    assert (shifted[40:140] == plain[40:140]).all()


def test_cached_land_follows_the_camera_the_tide_and_the_map(harness, render_uncached):
    flight = [(-10.0, 3.0), (-8.7, 1.9), (-1.0, -9.0), (6.5, 20.0), (-10.0, 3.0), (70.0, -60.0)]
    views = [{"camera": camera, "seconds": 1.7 * n} for n, camera in enumerate(flight)]
    views.append({"camera": flight[-1], "ground": ground_with_sea_to_the("east")})
    for view in views:
        assert (harness.render(**view) == render_uncached(harness, **view)).all()


def test_a_cliff_hangs_south_of_the_coast_and_leaves_the_cached_land_alone(
    harness, render_uncached
):
    cells = np.full((2, 2, 4), (0, 100, 255, 0), np.uint8)
    cells[0, :, 2] = 0
    at_full_height = np.full((1, 1, 4), (255, 255, 0, 255), np.uint8)
    view = {"camera": (0.0, 0.0), "ground": GroundMap(-100.0, -100.0, 100.0, cells, at_full_height)}
    harness.sea = SeaLook(cliff_m=5.0, cliff_shade=(0.5, 0.0, 0.0), cliff_light=(1.0, 0.0, 0.0))
    image = harness.render(**view)
    assert (image == render_uncached(harness, **view)).all()
    red, green, _ = np.moveaxis(image, -1, 0)
    face_rows = np.flatnonzero((red > 2 * green + 40).mean(axis=1) > 0.5)
    assert face_rows.min() == pytest.approx(len(image) / 2, abs=6)
    assert len(face_rows) == pytest.approx(5.0 * 10 * 0.87, rel=0.4)


def test_only_the_land_that_scrolls_into_view_is_drawn():
    cache = LandCache(windowless_context(), (4 * TILE_PX, 2 * TILE_PX))
    ground = Ground(SHORE, FloorTiles(np.zeros((1, 3), int), sand=0, bank=0, beach_m=8.0))
    cameras = [(0, 0), (0, 0), (TILE_PX, 0)]
    assert [len(cache.take_missing_tiles(ground, 10, each)) for each in cameras] == [15, 0, 3]


def test_a_scene_with_no_ground_shows_nothing_of_the_frame_before(harness):
    before = harness.render(ground=None)
    harness.render(solids=[sprite_batch(harness.tree, (40, 0, 0))])
    assert (harness.render(ground=None) == before).all()


def test_no_water_is_lost_as_it_comes_into_view(harness, render_uncached):
    inland = np.full((8, 8, 4), (0, 100, 255, 0), np.uint8)
    detail = np.full((32, 32, 4), (255, 255, 0, 0), np.uint8)
    detail[15:17, 15:17, 0] = 0
    pond = GroundMap(-64.0, -64.0, 16.0, inland, detail)
    for metres in range(-26, 27, 4):
        for camera in ((metres, 0), (0, metres)):
            view = {"camera": camera, "ground": pond}
            assert (harness.render(**view) == render_uncached(harness, **view)).all()


def test_a_floor_that_arrives_late_replaces_the_cached_land(harness, render_uncached):
    before = harness.render()
    floor = sheet()[FLOOR]
    harness.sprites.add_sheet(ART, {FLOOR: replace(floor, palette=floor.palette // 2)})
    after = harness.render()
    assert after.mean() < 0.7 * before.mean()
    assert (after == render_uncached(harness)).all()


def test_a_new_style_replaces_the_cached_land(harness, render_uncached):
    before = harness.render()
    harness.renderer.set_style("ref")
    after = harness.render()
    assert (after != before).any()
    assert (after == render_uncached(harness)).all()


def pool_of(fill):
    inland = np.full((2, 2, 4), (0, 100, 255, 0), np.uint8)
    under_water = np.full((1, 1, 4), (60, 255, FILLS.index(fill) * CURRENT_LEVELS, 0), np.uint8)
    return GroundMap(-100.0, -100.0, 100.0, inland, under_water)


def test_each_fill_has_its_own_look_and_lava_crawls_and_is_never_red(harness):
    water, brine, lava = (harness.render(ground=pool_of(fill)) for fill in FILLS)
    assert brine.mean() > water.mean() + 10
    red, green, blue = lava[lava[..., 0] > 150][:, :3].T
    assert 0.05 < len(red) / lava[..., 0].size < 0.5
    assert (green > 0.45 * red).all()
    assert (blue < green).all()
    assert (harness.render(ground=pool_of("lava"), seconds=2.0) != lava).mean() > 0.1
