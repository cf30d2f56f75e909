"""How the ref style changes a sprite's palette and texels."""

import numpy as np
import pytest
from support.baked_art import sheet

from coven_rush.art.material import Material, palette_of
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_restyling import (
    LIGHT,
    LINE,
    MID,
    SHADOW,
    TONES,
    apply_style,
    styled_palette,
    styled_texels,
)
from coven_rush.tools.art.portrait_jobs import CreatureJob, draw_portrait


@pytest.fixture(scope="module")
def wolf():
    return draw_portrait(CreatureJob("wolf", "adult"))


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
