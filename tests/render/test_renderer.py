"""Real frames from the real renderer, of scenes small enough to reason about."""

import re
from dataclasses import replace

import numpy as np
import pytest

from coven_rush.art.canvas import Canvas, PixelPattern
from coven_rush.art.material import Material
from coven_rush.art.stylise import TILE, stylise
from coven_rush.gfx import vertex_layouts
from coven_rush.gfx.atmosphere import Atmosphere
from coven_rush.gfx.draw_list import DrawList, Ground, Scene
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import concat_batches, sprite_batch
from coven_rush.gfx.vertex_writers import BassRingWriter, LightWriter, StrokeWriter, ZoneWriter
from coven_rush.gfx.viewport import Viewport
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.render.shader_inputs import SHADERS

VIEWPORT = Viewport(320, 180, pixel=1)
LEVEL = Projection(x=100.0, y=-50.0, scale=10, size=VIEWPORT.canvas_size)
BENT = Projection(x=100.0, y=-50.0, scale=10, size=VIEWPORT.canvas_size, bend=1 / 240, arch=0.0004)
DARK = (0.1, 0.1, 0.1)
CLEAR_NIGHT = Atmosphere(
    shade=(0.25, 0.3, 0.4),
    moonlight=DARK,
    night_sight=0.5,
    rim=DARK,
    mist=DARK,
    fog=DARK,
    fog_from=(100.0, -50.0),
    fog_start_m=500.0,
    fog_full_m=600.0,
    zenith=DARK,
    tilt_shift_px=0.0,
)
SWATCHES = {"grass": ("#407038", 0.0), "red": ("#ff0000", 1.0), "blue": ("#0000ff", 1.0)}
SWATCH_PX = 8


def one_row(writer, *fields, **options):
    writer.add(*fields, **options)
    return writer.batch()


def light_batch(place, colour, reach):
    return one_row(LightWriter(camera=(LEVEL.x, LEVEL.y)), place, colour, reach)


class RenderHarness:
    def __init__(self):
        self.sprites, key = SpriteRegistry(), SheetKey("test", "swatches")
        sheet = {}
        for name, (colour, glow) in SWATCHES.items():
            square = PixelPattern(
                ["#" * SWATCH_PX] * SWATCH_PX, {"#": Material(name, colour, glow)}
            )
            sheet[FrameKey(name)] = stylise(Canvas.from_pattern(square), TILE)
        self.sprites.add_sheet(key, sheet)
        self.grass, self.red, self.blue = (self.sprites.sprite_id(key, frame) for frame in sheet)
        self.renderer = Renderer(windowless_context(), self.sprites, low_quality=False)

    def render(
        self,
        projection=LEVEL,
        viewport=VIEWPORT,
        solids=(),
        strokes=(),
        zones=(),
        lights=(),
        hud=(),
        bass_rings=(),
    ):
        inland = np.array([[[0, 100, 255, 0]]], np.uint8)
        dry_and_pathless = np.array([[[255, 255, 0, 0]]], np.uint8)
        scene = Scene(
            baked_scale=10,
            opacity=1.0,
            ground=Ground(
                GroundMap(0.0, 0.0, 4.0, inland, dry_and_pathless),
                FloorTiles(np.full((1, 3), self.grass), sand=0, bank=0, beach_m=1.0),
            ),
            solids=concat_batches(solids, vertex_layouts.SPRITE),
            overlays=concat_batches([], vertex_layouts.SPRITE),
            strokes=concat_batches(strokes, vertex_layouts.STROKE),
            zones=concat_batches(zones, vertex_layouts.ZONE),
            lights=concat_batches(lights, vertex_layouts.LIGHT),
            bass_rings=concat_batches(bass_rings, vertex_layouts.BASS_RING),
        )
        projection = replace(projection, pixel=viewport.pixel)
        draw_list = DrawList(
            viewport,
            projection,
            CLEAR_NIGHT,
            0.0,
            [scene],
            concat_batches(hud, vertex_layouts.SPRITE),
        )
        return self.renderer.screenshot(draw_list).astype(int)


@pytest.fixture(scope="module")
def harness():
    return RenderHarness()


def red_in(image):
    return (image[..., 0] > 200) & (image[..., 2] < 120)


def centre_of(mask):
    rows, columns = np.nonzero(mask)
    return columns.mean() + 0.5, rows.mean() + 0.5


@pytest.mark.parametrize("projection", [LEVEL, BENT])
@pytest.mark.parametrize("place", [(100, -50, 0), (110, -41, 1), (88, -58, 3)])
def test_the_shaders_put_things_where_the_projection_says(harness, projection, place):
    right, up = projection.to_canvas(*np.array(place, float))
    # A sprite's foot and its height are each rounded to a pixel.
    expected = pytest.approx((160 + right, 90 - up), abs=1)
    sprite = harness.render(projection, solids=[sprite_batch(harness.red, place)])
    dot = harness.render(
        projection, strokes=[one_row(StrokeWriter(), place, place, (1, 0, 0), width=7, nearer=9)]
    )
    assert red_in(sprite).sum() == SWATCH_PX**2
    assert centre_of(red_in(sprite)) == expected
    assert centre_of(red_in(dot)) == expected


@pytest.mark.parametrize("projection", [LEVEL, BENT])
def test_a_zone_covers_the_ground_that_it_names_and_no_more(harness, projection):
    lane = one_row(ZoneWriter(), (96, -56), (104, -56), 3.0, (1, 0, 0), fill=1.0, edge=0.0)
    rows, columns = np.nonzero(red_in(harness.render(projection, zones=[lane])))
    x, y = np.transpose(
        [projection.to_ground(c - 159.5, 89.5 - r) for r, c in zip(rows, columns, strict=True)]
    )
    assert (x.min(), x.max(), y.min(), y.max()) == pytest.approx((93, 107, -59, -53), abs=0.25)


def test_the_southern_of_two_sprites_hides_the_other_in_either_order(harness):
    pair = [sprite_batch(harness.red, (100, -50.01, 0)), sprite_batch(harness.blue, (100, -50, 0))]
    for solids in (pair, pair[::-1]):
        assert red_in(harness.render(solids=solids)).sum() == SWATCH_PX**2


def test_the_scene_slides_by_single_screen_pixels_while_the_hud_stays(harness):
    viewport = Viewport(960, 540, pixel=3)

    def left_edge(camera_x, **drawn):
        projection = Projection(camera_x, -50.0, 10, viewport.canvas_size)
        return np.nonzero(red_in(harness.render(projection, viewport, **drawn)))[1].min()

    cameras = [100.0 + (third + 0.5) / 30 for third in range(5)]
    edges = [left_edge(x, solids=[sprite_batch(harness.red, (100, -50, 0))]) for x in cameras]
    assert np.diff(edges).tolist() == [-1] * 4
    assert {left_edge(x, hud=[sprite_batch(harness.red, (10, 10, 0))]) for x in cameras} == {18}


@pytest.mark.parametrize("stretch", [(1, 1), (-1, 1), (9, 3), (0.5, -4)])
def test_a_hud_sprite_shows_whole_wherever_it_lies_among_the_hud_tiles(harness, stretch):
    viewport = Viewport(333, 201, pixel=2)
    projection = replace(LEVEL, size=viewport.canvas_size)
    area = abs(stretch[0] * stretch[1]) * (SWATCH_PX * viewport.pixel) ** 2
    for step in range(0, 18, 3):
        sprite = sprite_batch(harness.red, (60 + step, 40 + step, 0), stretch=stretch, nudge=(5, 2))
        assert red_in(harness.render(projection, viewport, hud=[sprite])).sum() == area


def test_a_crowd_of_amber_lights_on_grass_is_neither_burnt_out_nor_lime(harness):
    crowd = [light_batch((100, -50, 3), (1.0, 0.65, 0.25), 20.0)] * 40
    red, green, blue = harness.render(lights=crowd)[90, 160]
    assert 250 > red > green + 15 > blue + 30


def test_lights_past_the_sixteenth_still_shine(harness):
    elsewhere = [light_batch((0, 0, 3), (1, 1, 1), 5.0)] * 16
    unlit = harness.render(lights=elsewhere)[90, 160, 0]
    lit = harness.render(lights=[*elsewhere, light_batch((100, -50, 2), (1, 0.6, 0.3), 12.0)])[
        90, 160, 0
    ]
    assert lit > 2 * unlit


def test_low_quality_draws_the_same_lit_scene_and_switching_back_restores_high(harness):
    faded_tree = sprite_batch(harness.grass, (104, -50, 0), opacity=0.5)
    scene = {
        "solids": [sprite_batch(harness.red, (96, -50, 0)), faded_tree],
        "lights": [light_batch((100, -50, 2), (1, 0.6, 0.3), 12.0)],
    }
    high = harness.render(**scene)
    harness.renderer.low_quality = True
    low = harness.render(**scene)
    harness.renderer.low_quality = False
    assert 0 < np.abs(low - high).mean() < 4
    assert centre_of(red_in(low)) == centre_of(red_in(high))
    assert (harness.render(**scene) == high).all()


def test_a_thicket_of_faded_trees_veils_no_more_than_one_does(harness):
    witch = sprite_batch(harness.red, (100, -50, 0))
    trees = [
        sprite_batch(harness.grass, (100, -50.01 - n / 1000, 0), opacity=0.2) for n in range(5)
    ]
    behind_one = harness.render(solids=[witch, trees[0]])[90, 160, 0]
    assert 190 < behind_one < 250
    assert harness.render(solids=[witch, *trees])[90, 160, 0] == pytest.approx(behind_one, abs=2)


def test_nothing_shows_through_the_ground_from_past_the_horizon(harness):
    beyond = (100, -50 + 44, 0)
    line = one_row(StrokeWriter(), beyond, beyond, (1, 0, 0), width=7, nearer=vertex_layouts.ON_TOP)
    assert not red_in(
        harness.render(BENT, solids=[sprite_batch(harness.red, beyond)], strokes=[line])
    ).any()


def test_a_window_of_one_pixel_is_drawn(harness):
    projection = Projection(100.0, -50.0, 10, (1, 1))
    image = harness.render(
        projection, Viewport(1, 1, 1), solids=[sprite_batch(harness.red, (100, -50, 0))]
    )
    assert red_in(image).all()


def test_the_shaders_use_nothing_that_a_strict_core_profile_refuses():
    sources = {path.name: path.read_text() for path in SHADERS.glob("*.glsl")}
    legacy = re.compile(r"\b(texture2D|gl_FragColor|gl_FragData|varying|attribute)\b")
    assert len(sources) > 10
    assert [name for name, source in sources.items() if legacy.search(source)] == []


def test_a_ring_of_bass_leans_what_it_passes_outward_and_nothing_far_off(harness):
    post = sprite_batch(harness.blue, (LEVEL.x, LEVEL.y, 0.0), stretch=(1, 4))

    def top_of_post(ring_east_m=None):
        rings = BassRingWriter()
        if ring_east_m is not None:
            rings.add((LEVEL.x + ring_east_m, LEVEL.y), 16.0, 0.2, strength=1.0)
        image = harness.render(solids=[post], bass_rings=[rings.batch()])
        rows, columns = np.nonzero((image[..., 2] > 200) & (image[..., 1] < 60))
        return columns[rows == rows.min()].mean()

    upright = top_of_post()
    assert top_of_post(8.0) + 2 < upright < top_of_post(-8.0) - 2
    assert top_of_post(60.0) == upright
