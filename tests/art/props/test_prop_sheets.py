"""The baked sheets of home's props and the forest's."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.props.sheet import prop_sheet
from coven_rush.content.art.prop_basics import PropMotif
from coven_rush.content.art.prop_catalogue import props
from coven_rush.content.loading import to_record
from coven_rush.content.user_error import UserError
from coven_rush.gfx.pose_names_and_counts import RELIC_POSES
from coven_rush.gfx.sprite import GROUND_SCALE, PITCH, TREETOP_SCALE, FrameKey

SCALES = (GROUND_SCALE, TREETOP_SCALE)
STACK = {"whole": 2, "damaged": 2, "ruined": 1}
POSES = {
    "treehouse": {"back": 1, "front": 1},
    "dancefloor": {"base": 1, "tile": 1},
    "ring-stone": {"stone": 3},
    "runestone": {"dark": 3, "lit": 3},
    "speaker": STACK,
    "soundsystem": STACK,
    "lantern": {"stand": 3},
    "balloons": {"stand": 3},
    "mirror-ball": {"spin": 4},
    "relic": dict.fromkeys(RELIC_POSES, 1),
    "dug-relic": dict.fromkeys(RELIC_POSES, 1),
    "molehill": {"stand": 3},
    "snow-mound": {"stand": 3},
    "vent": {"scar": 2, "glow": 2, "rim": 2, "fountain": 14},
}

baked = cache(prop_sheet)


def sprite_of(name, pose, number=0, scale=GROUND_SCALE):
    return baked(name, scale)[FrameKey(pose, number)]


def glow_of(sprite):
    return sprite.palette[sprite.texels[..., 0], 3]


def shining_pixels(sprite):
    return int((glow_of(sprite) == 255).sum())


def alpha_at(sprite, right, down):
    column, row = sprite.origin[0] + right, sprite.origin[1] + down
    height, width = sprite.texels.shape[:2]
    return sprite.to_rgba()[row, column, 3] if 0 <= row < height and 0 <= column < width else 0


@pytest.mark.parametrize(
    ("name", "scale"),
    [*product(POSES, SCALES), *product(props().forest, [TREETOP_SCALE])],
)
def test_a_prop_has_its_frames_and_no_two_are_alike(name, scale):
    poses = POSES.get(name) or {"stand": props().forest[name].frames_aloft}
    if (name, scale) == ("soundsystem", TREETOP_SCALE):
        poses = dict.fromkeys(poses, 1)
    sheet = baked(name, scale)
    assert set(sheet) == {FrameKey(pose, n) for pose, count in poses.items() for n in range(count)}
    for one, other in combinations(sheet.values(), 2):
        assert not np.array_equal(one.to_rgba(), other.to_rgba())


@pytest.mark.parametrize("name", ["treehouse", "soundsystem", "boulder", "dam/mud"])
def test_baking_again_gives_the_same_bytes(name):
    for frame, again in prop_sheet(name, TREETOP_SCALE).items():
        first = baked(name, TREETOP_SCALE)[frame]
        assert np.array_equal(again.texels, first.texels)
        assert np.array_equal(again.palette, first.palette)


def test_the_desk_hides_the_witchs_legs_and_no_more():
    right, feet = sprite_of("treehouse", "back").anchors["dj"]
    front = sprite_of("treehouse", "front")
    assert all(alpha_at(front, right, feet - up) for up in range(8))
    assert not any(alpha_at(front, right, feet - up) for up in range(16, 48))


@pytest.mark.parametrize("scale", SCALES)
def test_a_lit_tile_is_grey_and_shines_all_over(scale):
    tile = sprite_of("dancefloor", "tile", scale=scale)
    red, green, blue, _ = np.moveaxis(tile.to_rgba(), -1, 0)
    assert red.shape == (scale, 2 * scale)
    assert tile.origin == (scale, scale // 2)
    assert (red == green).all() and (green == blue).all()
    assert (glow_of(tile) == 255).all()


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize(("east", "north"), [(0, 0), (5, 3), (-4, -4), (0, -5)])
def test_a_lit_tiles_grout_falls_on_the_dark_ones(scale, east, north):
    base, tile = (sprite_of("dancefloor", pose, scale=scale) for pose in ("base", "tile"))
    left = base.origin[0] + 2 * scale * east - tile.origin[0]
    top = base.origin[1] - scale * north - tile.origin[1]
    under = base.to_rgba()[top : top + scale, left : left + 2 * scale, 2]
    over = tile.to_rgba()[..., 2]
    assert np.array_equal(under == under.min(), over == over.min())


@pytest.mark.parametrize("number", range(3))
def test_lighting_a_runestone_changes_its_rune_but_not_its_shape(number):
    dark, lit = (sprite_of("runestone", pose, number) for pose in ("dark", "lit"))
    assert dark.origin == lit.origin
    assert np.array_equal(dark.to_rgba()[..., 3], lit.to_rgba()[..., 3])
    assert shining_pixels(dark) == 0 < shining_pixels(lit)


@pytest.mark.parametrize("name", ["speaker", "soundsystem"])
def test_a_ruin_is_low_and_nearly_dark(name):
    whole, ruined = sprite_of(name, "whole"), sprite_of(name, "ruined")
    assert ruined.origin[1] < 0.75 * whole.origin[1]
    assert shining_pixels(ruined) < shining_pixels(whole) / 4


@pytest.mark.parametrize("name", ["boulder", "standing-stone", "log"])
def test_wild_props_do_not_shine(name):
    assert not any(shining_pixels(sprite) for sprite in baked(name, GROUND_SCALE).values())


@pytest.mark.parametrize("name", props().forest)
def test_a_forest_prop_is_as_wide_as_its_record_claims(name):
    widest = max(sprite.texels.shape[1] for sprite in baked(name, GROUND_SCALE).values())
    assert widest / GROUND_SCALE == pytest.approx(props().forest[name].size_m[0], abs=1.0)


def test_standing_stones_are_about_as_tall_as_the_witch():
    for stone in baked("standing-stone", GROUND_SCALE).values():
        assert 3.4 <= stone.origin[1] / GROUND_SCALE / np.cos(PITCH) <= 5.3


def test_only_the_flames_of_a_campfire_move():
    first, *others = baked("campfire", GROUND_SCALE).values()
    hearth = slice(-8, None)
    assert all(np.array_equal(first.to_rgba()[hearth], s.to_rgba()[hearth]) for s in others)


@pytest.mark.parametrize("pose", RELIC_POSES)
def test_a_relic_is_about_five_metres_tall_and_glows(pose):
    relic = sprite_of("relic", pose)
    assert 4.5 <= relic.origin[1] / GROUND_SCALE <= 6
    assert (glow_of(relic) > 0).sum() > 400


@pytest.mark.parametrize("pose", RELIC_POSES)
def test_a_relic_that_is_dug_up_stands_straight_over_its_foot(pose):
    bottle = sprite_of("dug-relic", pose)
    stopper = np.flatnonzero(bottle.texels[1, :, 0])
    assert stopper.mean() == pytest.approx(bottle.origin[0], abs=1)


def test_an_unknown_prop_is_refused_with_the_nearest_name():
    with pytest.raises(UserError, match="Did you mean treehouse"):
        prop_sheet("tree-house", GROUND_SCALE)


def test_an_unknown_paint_is_refused_with_the_nearest_name():
    with pytest.raises(UserError, match=r"no paint called ambre\. Did you mean amber"):
        PropModel(GROUND_SCALE).add_motif("bulb", np.zeros(3), "ambre")


@pytest.mark.parametrize(
    ("rows", "message"), [("## #", "same length"), ("#q ##", "the mark q needs an ink")]
)
def test_a_badly_drawn_motif_is_refused(rows, message):
    with pytest.raises(UserError, match=message):
        to_record({"rows": rows}, PropMotif, "motifs.toml")
