from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw

from coven_rush.art.witch.sheet import witch_sheet
from coven_rush.content.errors import Mistake
from coven_rush.content.looks import Dye, Look, default_look
from coven_rush.content.reading import DATA, overlaid, read_table, to_record
from coven_rush.drawing.poses import LOST_HAT, WITCH_POSES, WITCH_SEEN_FROM_BEHIND
from coven_rush.drawing.sprite import GROUND_SCALE, Frame

ON_FOOT = ("stand", "cast", "dj", "knocked-out", LOST_HAT)
ALOFT_SCALE = 6


@pytest.fixture(scope="module")
def sheets():
    return {scale: witch_sheet(default_look(), scale) for scale in (GROUND_SCALE, ALOFT_SCALE)}


@pytest.fixture(params=[GROUND_SCALE, ALOFT_SCALE])
def sheet(request, sheets):
    return sheets[request.param]


def pixels_coloured(sprite, colour):
    wanted = list(bytes.fromhex(colour.removeprefix("#")))
    return (sprite.painted()[..., :3] == wanted).all(axis=-1).sum()


def test_every_promised_frame_is_baked(sheet):
    facing = {Frame(pose, n) for pose, count in WITCH_POSES.items() for n in range(count)}
    away = {frame._replace(away=True) for frame in facing if frame.pose in WITCH_SEEN_FROM_BEHIND}
    assert set(sheet) == facing | away | {Frame(LOST_HAT)}


def test_no_two_frames_are_alike(sheet):
    for one, other in combinations(sheet, 2):
        assert not np.array_equal(sheet[one].texels, sheet[other].texels), (one, other)


def test_the_crown_anchor_is_at_the_top_of_her_hat(sheet):
    for frame, sprite in sheet.items():
        assert 0 <= sprite.origin[1] + sprite.anchors["crown"][1] <= 3, frame


def test_only_a_broom_has_bristles_and_they_trail_behind(sheet):
    for frame, sprite in sheet.items():
        if frame.pose in ON_FOOT:
            assert "bristles" not in sprite.anchors
        else:
            assert sprite.anchors["bristles"][0] < 0, frame


def test_she_stands_about_44_pixels_tall(sheets):
    assert 42 <= sheets[GROUND_SCALE][Frame("stand")].origin[1] <= 46


def test_she_hovers_just_clear_of_the_ground(sheets):
    sprite = sheets[GROUND_SCALE][Frame("hover")]
    assert 1 <= sprite.origin[1] - len(sprite.texels) <= 4


def test_she_is_all_of_a_piece(sheet):
    for frame, sprite in sheet.items():
        drawn = sprite.texels[..., 0] > 0
        unreached = Image.fromarray(drawn).copy()
        row, column = np.argwhere(drawn)[0].tolist()
        ImageDraw.floodfill(unreached, (column, row), 0)
        assert unreached.getbbox() is None, frame


def test_her_eyes_show_unless_her_back_is_turned(sheet):
    for frame, sprite in sheet.items():
        lashes = pixels_coloured(sprite, default_look().face.lashes)
        if frame.pose in ("fly-north", LOST_HAT):
            assert lashes == 0
        elif not frame.away:
            assert lashes >= 4, frame


def test_bareheaded_she_has_the_same_frames_with_no_hat_in_them(sheets):
    hatted, look = sheets[ALOFT_SCALE], default_look()
    bare = witch_sheet(look.bareheaded(), ALOFT_SCALE)
    assert set(bare) == set(hatted) - {Frame(LOST_HAT)}
    for frame, sprite in bare.items():
        assert pixels_coloured(sprite, look.hat.band.colour) == 0, frame
        assert sprite.anchors["crown"][1] > hatted[frame].anchors["crown"][1], frame


def test_the_same_look_gives_the_same_bytes(sheets):
    for frame, sprite in witch_sheet(default_look(), ALOFT_SCALE).items():
        assert np.array_equal(sprite.texels, sheets[ALOFT_SCALE][frame].texels)


def test_another_look_gives_another_witch(sheets):
    look, green = default_look(), "#20c040"
    hat = replace(look.hat, brim=1.9, felt=Dye(green))
    hers = sheets[ALOFT_SCALE][Frame("stand")]
    other = witch_sheet(replace(look, hat=hat), ALOFT_SCALE)[Frame("stand")]
    assert other.texels.shape[1] > 1.5 * hers.texels.shape[1]
    assert pixels_coloured(other, green) > 20


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"hat": {"brim": 9.0}}, "hat.brim"),
        ({"broom": {"shape": "sofa"}}, "broom.shape"),
        ({"hair": {"dye": {"colour": "ginger"}}}, "hair.dye.colour"),
    ],
)
def test_a_bad_look_is_refused_by_name(change, named):
    table = overlaid(read_table(DATA / "witch.toml"), change)
    with pytest.raises(Mistake, match=named):
        to_record(table, Look, "witch.toml")
