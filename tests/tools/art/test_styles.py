"""The ref style, and the atlas that applies it."""

import numpy as np
import pytest
from support.baked_art import sheet

from coven_rush.art.material import Material, palette_of
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import Sprite
from coven_rush.gfx.sprite_styles import (
    LIGHT,
    LINE,
    MID,
    SHADOW,
    TONES,
    apply_style,
    styled_palette,
    styled_texels,
)
from coven_rush.render.atlas import PAGE_PX, Atlas
from coven_rush.render.atlas_packer import ShelfPacker
from coven_rush.render.gl_context import windowless_context
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait


@pytest.fixture(scope="module")
def wolf():
    return draw_portrait(CreatureJob("wolf", "adult"))


@pytest.fixture(scope="module")
def context():
    return windowless_context()


def read_back(atlas, number):
    """The sprite as the shaders would find it."""
    entry = np.frombuffer(atlas.entries.read(), np.float32).reshape(-1, 8)[number]
    left, top, width, height, *origin, page, row = entry.astype(int)
    pages = np.frombuffer(atlas.pages.read(), np.uint8).reshape(-1, PAGE_PX, PAGE_PX, 4)
    palette = np.frombuffer(atlas.palettes.read(), np.uint8).reshape(-1, 256, 4)[row]
    return Sprite(pages[page, top : top + height, left : left + width], palette, origin), row


def solid_sprite(width, height, index):
    palette = np.zeros((256, 4), np.uint8)
    palette[1, :2] = divmod(index, 256)
    return Sprite(np.full((height, width, 4), 1 + index % 255, np.uint8), palette, (0, 0))


def test_ref_has_one_family_of_tones_a_cream_light_and_a_black_line():
    row = styled_palette(palette_of([Material("coat", "#4080c0")]), "ref")[TONES:, :3].astype(float)
    assert np.ptp(row[SHADOW] / row[MID]) < 0.02
    assert row[LIGHT, 0] > row[MID, 0] + 50
    assert row[LINE].max() < 20


def test_ref_spreads_the_light_and_keeps_the_shape(wolf):
    bold, ref = (apply_style(wolf, style).texels[..., 0] for style in ("bold", "ref"))
    assert np.array_equal(bold, wolf.texels[..., 0])
    assert np.array_equal(bold // TONES, ref // TONES)
    assert (ref % TONES == LIGHT).sum() > 1.2 * (bold % TONES == LIGHT).sum()


def two_parts(turn, lower_rows=6, columns=8):
    """One material over another, whose normal is turned from the first's."""
    texels = np.zeros((7 + lower_rows + 1, columns + 2, 4), np.uint8)
    texels[1:7, 1:-1] = (TONES + MID, 128, 128, 0)
    texels[7:-1, 1:-1] = (2 * TONES + MID, 128, 128 - turn, 0)
    return texels


def line_pixels(texels):
    index = styled_texels(texels, "ref")[..., 0]
    return np.argwhere((index > 0) & (index % TONES == LINE)).tolist()


def test_ref_draws_a_line_where_two_parts_meet_at_a_crease():
    line = [[6, column] for column in range(1, 9)]
    assert line_pixels(two_parts(turn=40)) == line
    assert line_pixels(two_parts(turn=40).swapaxes(0, 1)) == [place[::-1] for place in line]


def test_ref_draws_no_line_on_a_marking_a_thin_part_or_a_floor():
    assert not line_pixels(two_parts(turn=5))
    assert not line_pixels(two_parts(turn=40, lower_rows=1))
    assert not line_pixels(two_parts(turn=40, columns=2))
    assert not line_pixels(two_parts(turn=40)[1:-1, 1:-1])


@pytest.mark.parametrize("key", [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS])
def test_ref_changes_only_the_outlines_of_lettering_and_icons(key):
    for sprite in sheet(key).values():
        face = sprite.texels[..., 0] % TONES == MID
        assert np.array_equal(apply_style(sprite, "ref").to_rgba()[face], sprite.to_rgba()[face])


def test_a_change_of_style_reaches_what_is_there_and_what_comes_later(context, wolf):
    atlas = Atlas(context, pages=1)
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
    atlas = Atlas(context, pages=1)
    atlas.add(1, wolf)
    atlas.add(2, wolf)
    for version in range(600):
        latest = solid_sprite(100 + version % 37, 100 + version % 11, version)
        atlas.add(2, latest)
    found, row = read_back(atlas, 2)
    assert (atlas.pages.layers, row) == (1, 1)
    assert np.array_equal(found.texels, latest.texels)
    assert np.array_equal(read_back(atlas, 1)[0].to_rgba(), wolf.to_rgba())


def test_a_full_atlas_grows_and_loses_nothing(context):
    atlas = Atlas(context, pages=1)
    for number in (1, 2):
        atlas.add(number, solid_sprite(1100, 1100, number))
    assert atlas.pages.layers == 2
    assert [np.unique(read_back(atlas, number)[0].texels) for number in (1, 2)] == [2, 3]


def test_no_two_sprites_on_the_shelves_ever_overlap():
    rng, packer, allocated = np.random.default_rng(0), ShelfPacker(128), {}
    for number, width, height in rng.integers(1, 40, (2000, 3)).tolist():
        if number in allocated:
            packer.free(allocated[number][0])
        allocated[number] = packer.allocate(width, height), height
    cover = np.zeros((packer.pages, 128, 128), int)
    for (shelf, left, width), height in allocated.values():
        cover[shelf.page, shelf.top : shelf.top + height, left : left + width] += 1
    assert cover.max() == 1
    assert cover.sum() == sum(place.width * height for place, height in allocated.values())
