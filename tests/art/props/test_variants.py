"""The variants of a composition: chance, choice, ranges, mirroring and colourways."""

import numpy as np
import pytest

from coven_rush.art.props.bake_from_parts import set_piece_sheet
from coven_rush.content.art.composed_props import SET_PIECE_FAMILY, SetPiece
from coven_rush.content.art.prop_catalogue import read_compositions
from coven_rush.content.art.prop_variants import Variant
from coven_rush.content.user_error import UserError
from coven_rush.gfx.sprite import TREETOP_SCALE, FrameKey

FAMILY = [Variant(number, SET_PIECE_FAMILY) for number in range(SET_PIECE_FAMILY)]
POST = 'kind = "column", height_m = 3, radii_m = [0.5, 0.5]'


def piece_of(folder, part, heading=""):
    (folder / "post.toml").write_text(f"size_m = [6, 6, 3]\n{heading}\nparts = [{{ {part} }}]")
    return read_compositions(folder, SetPiece)["post"]


def test_a_piece_that_leaves_nothing_to_chance_has_one_variant(tmp_path):
    assert piece_of(tmp_path, POST).family_size == 1
    assert piece_of(tmp_path, f"{POST}, chance = 0.9").family_size == SET_PIECE_FAMILY


def test_the_first_variant_is_as_written_and_the_rest_share_out_a_range(tmp_path):
    (post,) = piece_of(tmp_path, f"{POST}, vary = {{ height_m = [10, 17] }}").parts
    first, *rest = (variant.of(post, "post").height_m for variant in FAMILY)
    assert first == 3
    assert sorted(int(height) for height in rest) == list(range(10, 17))


def test_chances_and_choices_are_dealt_evenly(tmp_path):
    choices = ", ".join(f"{{ {POST}, seed = {seed} }}" for seed in range(4))
    (part,) = piece_of(tmp_path, f'kind = "one-of", chance = 0.3, of = [{choices}]').parts
    assert sum(variant.has(part, "post") for variant in FAMILY) in (2, 3)
    chosen = [each.seed for variant in FAMILY for each in variant.of(part, "post").of]
    assert sorted(chosen) == [0, 0, 1, 1, 2, 2, 3, 3]


def test_the_light_follows_the_picture_when_it_is_mirrored_or_recoloured(tmp_path):
    heading = """
    mirrors = true
    moss = 0
    light = { colour = "#ffffff", reach_m = 5, at = [3, 0, 1] }
    colourways = [{ swaps = { rock = "red-cap" }, light = "#ff0000" }]
    """
    piece, seen = piece_of(tmp_path, f"{POST}, at = [3, 0, 0]", heading), set()
    for variant in FAMILY:
        sprite = set_piece_sheet(piece, "mud", TREETOP_SCALE, variant.number)[FrameKey("stand")]
        red, _, blue, _ = np.sum(sprite.to_rgba(), axis=(0, 1))
        light = piece.light_of(variant)
        assert (sprite.origin[0] < 0) == (light.at[0] > 0)
        assert (red > blue) == (light.colour == "#ff0000")
        seen.add(light)
    assert len(seen) == 4


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("hight_m = [1, 2]", r"vary\.hight_m: .*Did you mean height_m"),
        ("height_m = [1, 2, 3]", r"vary\.height_m: give the two ends"),
        ("height_m = [1, 99]", r"vary\.height_m: .*40"),
        ("height_m = [1, 30]", r"parts\[0\]: it reaches over"),
        ('paint = ["rock", "rok"]', r"vary\.paint: .*Did you mean rock"),
    ],
)
def test_a_bad_range_is_refused_with_its_key(tmp_path, vary, message):
    with pytest.raises(UserError, match=message):
        piece_of(tmp_path, f"{POST}, vary = {{ {vary} }}")
