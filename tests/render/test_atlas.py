"""The atlas: packing, growing, and applying a style to what it holds."""

import numpy as np
import pytest

from coven_rush.gfx.sprite import Sprite
from coven_rush.gfx.sprite_restyling import apply_style
from coven_rush.render.atlas import PAGE_PX, Atlas
from coven_rush.render.atlas_packer import ShelfPacker
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.palette_table import FIRST_ROWS
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait


@pytest.fixture(scope="module")
def wolf():
    return draw_portrait(CreatureJob("wolf", "adult"))


@pytest.fixture(scope="module")
def context():
    return windowless_context()


def read_back(atlas, number):
    """The sprite as the shaders would find it, in a frame that draws only it."""
    atlas.page_in(np.array([number]))
    entry = np.frombuffer(atlas.entries.read(), np.float32).reshape(-1, 8)[number]
    left, top, width, height, *origin, page, row = entry.astype(int)
    pages = np.frombuffer(atlas.pages.read(), np.uint8).reshape(-1, PAGE_PX, PAGE_PX, 4)
    palette = np.frombuffer(atlas.palettes.read(), np.uint8).reshape(-1, 256, 4)[row]
    return Sprite(pages[page, top : top + height, left : left + width], palette, origin), row


def solid_sprite(width, height, index):
    palette = np.zeros((256, 4), np.uint8)
    palette[1, :2] = divmod(index, 256)
    return Sprite(np.full((height, width, 4), 1 + index % 255, np.uint8), palette, (0, 0))


def test_a_change_of_style_reaches_what_is_there_and_what_comes_later(context, wolf):
    atlas = Atlas(context, large_pages=1)
    atlas.add(1, wolf)
    atlas.set_style("ref")
    atlas.add(2, wolf)
    for number in (1, 2):
        assert np.array_equal(
            read_back(atlas, number)[0].to_rgba(), apply_style(wolf, "ref").to_rgba()
        )
    atlas.set_style("bold")
    assert np.array_equal(read_back(atlas, 1)[0].to_rgba(), wolf.to_rgba())


def test_a_sprite_baked_again_and_again_takes_no_more_space_or_palette_rows(context, wolf):
    atlas = Atlas(context, large_pages=1)
    atlas.add(1, wolf)
    atlas.add(2, wolf)
    for version in range(600):
        latest = solid_sprite(100 + version % 37, 100 + version % 11, version)
        atlas.add(2, latest)
        atlas.page_in(np.array([1, 2]))
    found, row = read_back(atlas, 2)
    assert (atlas.pages.layers, row) == (2, 1)
    assert np.array_equal(found.texels, latest.texels)
    assert np.array_equal(read_back(atlas, 1)[0].to_rgba(), wolf.to_rgba())


def test_a_small_sprite_baked_again_and_again_takes_no_more_space(context):
    atlas = Atlas(context, large_pages=1)
    for version in range(PAGE_PX):
        atlas.add(0, solid_sprite(1100 + version % 7, 1, version))
    assert atlas.pages.layers == 2


def test_a_full_atlas_grows_and_loses_nothing(context):
    atlas = Atlas(context, large_pages=1)
    for number in (1, 2):
        atlas.add(number, solid_sprite(1100, 1100, number))
    atlas.page_in(np.array([1, 2]))
    assert atlas.pages.layers == 3
    assert [np.unique(read_back(atlas, number)[0].texels) for number in (1, 2)] == [2, 3]


def test_small_sprites_that_outgrow_their_page_get_another(context):
    atlas = Atlas(context, large_pages=1)
    atlas.add(0, solid_sprite(300, 200, 7))
    read_back(atlas, 0)
    for number in range(1, 600):
        atlas.add(number, solid_sprite(1100, 1, number))
    assert atlas.pages.layers == 3
    assert [np.unique(read_back(atlas, number)[0].texels) for number in (0, 1, 599)] == [8, 2, 90]


@pytest.mark.parametrize("style", ["bold", "ref"])
def test_large_sprites_take_turns_on_a_page_and_leave_small_ones_alone(context, style):
    rng, atlas = np.random.default_rng(0), Atlas(context, large_pages=1)
    sizes = [(20, 30), (1100, 1100), (1000, 1500), (1900, 1200)]
    palette = rng.integers(256, size=(256, 4), dtype=np.uint8)
    sprites = [
        Sprite(rng.integers(9, size=(*size, 4), dtype=np.uint8), palette, (0, 0)) for size in sizes
    ]
    for number, sprite in enumerate(sprites):
        atlas.add(number, sprite)
    atlas.page_in(np.array([1]))
    atlas.set_style(style)
    for number in (1, 2, 3, 1, 0):
        expected = apply_style(sprites[number], style).texels
        assert np.array_equal(read_back(atlas, number)[0].texels, expected)
    assert atlas.pages.layers == 2


def test_a_sprite_that_splits_a_page_is_moved_before_the_atlas_grows(context):
    atlas = Atlas(context, large_pages=1)
    for number, height in enumerate((900, 200, 1500)):
        atlas.add(number, solid_sprite(100, height, number))
    for frame in ([0], [0, 1], [1, 2]):
        atlas.page_in(np.array(frame))
    assert atlas.pages.layers == 2
    assert [np.unique(read_back(atlas, number)[0].texels) for number in (1, 2)] == [2, 3]


def test_a_large_sprite_has_its_size_before_it_is_drawn(context):
    atlas = Atlas(context, large_pages=1)
    atlas.add(0, solid_sprite(300, 200, 1))
    assert np.frombuffer(atlas.entries.read(), np.float32)[2:4].tolist() == [300, 200]


def test_the_palettes_grow_and_lose_nothing(context):
    atlas = Atlas(context, large_pages=1)
    for number in range(FIRST_ROWS + 1):
        atlas.add(number, solid_sprite(1, 1, number))
    for number in (5, FIRST_ROWS):
        assert np.array_equal(
            read_back(atlas, number)[0].palette, solid_sprite(1, 1, number).palette
        )


def test_no_two_sprites_on_the_shelves_ever_overlap():
    rng, packer, allocated = np.random.default_rng(0), ShelfPacker(128, pages=[0]), {}
    pages = 1
    for number, width, height in rng.integers(1, 40, (2000, 3)).tolist():
        if number in allocated:
            packer.free(allocated[number][0])
        while not (slot := packer.allocate(width, height)):
            packer.add_page(pages)
            pages += 1
        allocated[number] = slot, height
    cover = np.zeros((pages, 128, 128), int)
    for (shelf, left, width), height in allocated.values():
        cover[shelf.page, shelf.top : shelf.top + height, left : left + width] += 1
    assert cover.max() == 1
    assert cover.sum() == sum(place.width * height for place, height in allocated.values())
