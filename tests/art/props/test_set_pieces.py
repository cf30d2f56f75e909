"""The baked sheets of set pieces, and the checks on their records."""

from functools import cache

import numpy as np
import pytest

from coven_rush.art.props.bake_from_parts import set_piece_sheet
from coven_rush.art.props.sheet import prop_sheet
from coven_rush.content.art.composed_props import SetPiece
from coven_rush.content.art.prop_catalogue import prop_records, props, read_compositions
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, FrameKey

GROUND, STAND = FrameKey("ground"), FrameKey("stand")
WELL = """
size_m = [6, 6, 3]
parts = [
    { kind = "patch", size_m = [6, 6], paint = "water", bank = "mud" },
    { kind = "ring", size_m = [3, 3], count = 6, of = [{ kind = "stone", size_m = [1, 1, 2] }] },
]
"""


@cache
def from_the_treetops(name, floor="mud"):
    return prop_sheet(f"{name}/{floor}", TREETOP_SCALE)


def read_piece(folder, text):
    (folder / "well.toml").write_text(text)
    return read_compositions(folder, SetPiece)["well"]


def filled(sprite):
    return sprite.texels[..., 0] > 0


def test_there_is_a_set_piece_for_every_area():
    pieces = [area.recipe.set_piece for area in area_types().values()]
    assert sorted(pieces) == sorted(props().set_pieces)


@pytest.mark.parametrize("name", props().set_pieces)
def test_a_set_piece_is_six_to_twelve_metres_across_as_its_record_says(name):
    claimed = props().set_pieces[name].size_m[0]
    seen = from_the_treetops(name)[STAND].texels.shape[1] / TREETOP_SCALE
    assert 6 <= claimed <= 12
    assert seen == pytest.approx(claimed, abs=1.5)


@pytest.mark.parametrize("name", props().set_pieces)
def test_a_set_piece_shows_a_light_from_the_treetops(name):
    sprite = from_the_treetops(name)[STAND]
    assert props().set_pieces[name].light
    assert (sprite.palette[sprite.texels[..., 0], 3] > 80).any()


def test_a_set_piece_takes_its_colours_from_the_floor_but_keeps_its_shape():
    muddy, slaty = (from_the_treetops("barrow", floor)[STAND] for floor in ("mud", "slate"))
    assert np.array_equal(filled(muddy), filled(slaty))
    assert not np.array_equal(muddy.to_rgba(), slaty.to_rgba())


def test_a_pool_lies_underfoot_while_the_stones_in_it_stand(tmp_path):
    sheet = set_piece_sheet(read_piece(tmp_path, WELL), "mud", GROUND_SCALE)
    ground, stand = filled(sheet[GROUND]), filled(sheet[STAND])
    assert len(ground) < len(stand)
    assert not (ground & stand[-len(ground) :]).any()
    assert ground.any(axis=0).sum() > 55
    assert 30 < stand.any(axis=0).sum() < 50


def test_a_pieces_own_paint_comes_before_the_shared_one(tmp_path):
    piece = read_piece(tmp_path, WELL + 'paints.water = { colour = "#ff0000" }')
    image = set_piece_sheet(piece, "mud", GROUND_SCALE)[GROUND].to_rgba()
    assert (image == (255, 0, 0, 255)).all(axis=-1).sum() > 100


def test_a_set_piece_that_fills_its_canvas_to_the_edge_still_bakes(tmp_path):
    text = 'size_m = [8, 8, 4]\nparts = [{ kind = "block", size_m = [8, 8, 4], rounding_m = 0 }]'
    sheet = set_piece_sheet(read_piece(tmp_path, text), "mud", GROUND_SCALE)
    assert filled(sheet[STAND]).shape[1] == 82


def test_a_set_piece_that_is_wholly_buried_still_bakes(tmp_path):
    text = 'size_m = [6, 6, 1]\nparts = [{ kind = "ball", size_m = [1, 1, 1], at = [0, 0, -5] }]'
    sheet = set_piece_sheet(read_piece(tmp_path, text), "mud", GROUND_SCALE)
    assert sum(filled(sprite).sum() for sprite in sheet.values()) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"water"', '"watter"', r"parts\[0\]\.paint: .* watter\. Did you mean water"),
        ("[1, 1, 2] }", '[1, 1, 2], paint = "rok" }', r"parts\[1\]\.of\[0\]\.paint: .* rock"),
        ('"patch"', '"puddle"', r"parts\[0\]\.kind.*puddle"),
        ("count = 6", "count = 600", r"parts\[1\]\.count"),
        ("count = 6", "count = 6, scale = 4, at = [9, 0, 0]", r"parts\[1\]: it reaches over"),
    ],
)
def test_a_bad_set_piece_is_refused_with_its_file_and_key(tmp_path, right, wrong, message):
    with pytest.raises(UserError, match=rf"well\.toml: {message}"):
        read_piece(tmp_path, WELL.replace(right, wrong))


def test_rings_within_rings_are_refused_before_they_hold_up_the_bake(tmp_path):
    stone = '{ kind = "stone", size_m = [1, 1, 2] }'
    ring = f'{{ kind = "ring", size_m = [1, 1], count = 80, of = [{stone}] }}'
    with pytest.raises(UserError, match="Lower a count"):
        read_piece(tmp_path, WELL.replace(stone, ring).replace("count = 6,", "count = 80,"))


def test_more_paints_than_a_sprite_holds_are_refused(tmp_path):
    tints = list(props().paints)[:60]
    cord = f'{{ kind = "cord", through = [[0, 0, 0], [9, 0, 0]], tints = {tints} }}'
    with pytest.raises(UserError, match="or fewer"):
        read_piece(tmp_path, f"size_m = [6, 6, 1]\nparts = [{cord}]")


def test_a_sheet_depends_on_its_own_piece_and_floor_alone():
    pieces = props().set_pieces
    assert pieces["dam"] in prop_records("dam/mud")
    assert prop_records("dam/mud") != prop_records("dam/slate")
    for other in ("jetty/mud", "boulder", "treehouse"):
        assert repr(pieces["dam"]) not in repr(prop_records(other))
