"""The baked font, at both of its sizes."""

import string

import numpy as np
import pytest

from coven_rush.art.font import font_sheet
from coven_rush.content.loading import to_record
from coven_rush.content.ui.font import GlyphStrip, font
from coven_rush.content.user_error import UserError
from coven_rush.gfx.sprite import FrameKey

LATIN_1 = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100))))
SIGNS = "·²°£§\N{MULTIPLICATION SIGN}…←↑→↓□"
TYPESET = "\u2018\u2019“”„«»\u2039\u203a\u2013—•¡¿÷œŒ€™©½¼¾"
CHARACTERS = string.ascii_letters + string.digits + string.punctuation + LATIN_1 + SIGNS + TYPESET
SHEET = font_sheet(font())


def ink_of(character, size=0):
    """The rows and columns of a glyph's white pixels, measured from its origin."""
    glyph = SHEET[FrameKey(character, size)]
    rows, columns = np.nonzero((glyph.to_rgba() == 255).all(axis=-1))
    return rows - glyph.origin[1], columns - glyph.origin[0]


def test_every_printable_character_has_a_glyph_of_its_own_in_both_sizes():
    for size in (0, 1):
        shapes = {np.array(ink_of(character, size)).tobytes() for character in CHARACTERS}
        assert len(shapes) == len(CHARACTERS)


@pytest.mark.parametrize(("size", "height"), [(0, 7), (1, 14)])
def test_capitals_and_digits_run_from_the_origin_to_the_baseline(size, height):
    for character in string.ascii_uppercase.replace("Q", "") + string.digits:
        rows, _ = ink_of(character, size)
        assert (rows.min(), rows.max()) == (0, height - 1), character


@pytest.mark.parametrize(("accented", "plain"), ["ée", "ÅA", "çc", "ÑN"])
def test_an_accent_leaves_its_letter_where_it_was(accented, plain):
    assert set(zip(*ink_of(accented), strict=True)) > set(zip(*ink_of(plain), strict=True))


def test_all_digits_have_one_width():
    assert len({font().advance(digit) for digit in string.digits}) == 1


@pytest.mark.parametrize("size", [0, 1])
def test_ink_leaves_room_for_the_next_glyphs_outline(size):
    for character in CHARACTERS:
        _, columns = ink_of(character, size)
        assert columns.min() >= 0
        assert columns.max() + 1 < font().advance(character) * (size + 1), character


def test_the_display_size_smooths_diagonals_and_keeps_corners_square():
    def growth(character):
        return len(ink_of(character, 1)[0]) / len(ink_of(character, 0)[0])

    assert growth("H") == 4
    assert growth("X") > 4


@pytest.mark.parametrize(
    ("pixels", "message"),
    [("## #\n# #", "row 2"), ("## x", "mark x"), ("##", "each of ab"), ("", "empty")],
)
def test_a_badly_drawn_strip_is_refused(pixels, message):
    with pytest.raises(UserError, match=message):
        to_record({"characters": "ab", "pixels": pixels}, GlyphStrip, "font.toml")
