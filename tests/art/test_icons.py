"""The baked icons and sigils."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from coven_rush.art.icons import icon_sheet, sigil_sheet
from coven_rush.content.art.sigils import SigilRecord, sigils
from coven_rush.content.loading import to_record
from coven_rush.content.ui.icons import icons
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.gfx.sprite import FrameKey

ICONS = icon_sheet(icons())


def test_every_animation_has_all_its_frames():
    animations = {"letter": 8, "arrow": 16, "spark": 4, "puff": 4}
    animations |= {"relic": 6, "lob": 4, "orb": 4, "splat": 3, "dial": 25}
    animations |= {"heart-mending": 4, "dawn-star": 3, "map-speaker": 3}
    pairs = dict.fromkeys(["shot", "heart", "heart-half", "star", "sleep", "bubble"], 2)
    counts = Counter(frame.pose for frame in ICONS)
    assert {name: counts[name] for name in animations | pairs} == animations | pairs


@pytest.mark.parametrize("number", range(2))
def test_a_bubble_is_dark_where_its_sigil_goes(number):
    bubble = ICONS[FrameKey("bubble", number)]
    column, row = bubble.origin
    middle = bubble.to_rgba()[row - 4 : row + 5, column - 4 : column + 5]
    assert (middle[..., 3] == 255).all()
    assert middle[..., :3].mean(axis=-1).max() < 90


def test_the_pixel_is_one_white_pixel_at_its_origin():
    pixel = ICONS[FrameKey("pixel")]
    assert pixel.to_rgba().tolist() == [[[255, 255, 255, 255]]]
    assert pixel.origin == (0, 0)


def test_each_arrow_reaches_farther_ahead_than_behind():
    for heading in range(16):
        arrow = ICONS[FrameKey("arrow", heading)]
        rows, columns = np.nonzero((arrow.to_rgba() == 255).all(axis=-1))
        right, up = columns - arrow.origin[0], arrow.origin[1] - rows
        angle = math.tau * heading / 16
        ahead = right * math.cos(angle) + up * math.sin(angle)
        on_the_shaft = np.abs(up * math.cos(angle) - right * math.sin(angle)) < 0.6
        assert ahead[on_the_shaft].max() > 1 - ahead[on_the_shaft].min(), heading


def test_every_species_has_a_sigil_in_a_neon_of_its_own():
    species = {area.species.name for area in area_types().values()}
    assert set(sigil_sheet(sigils())) == {FrameKey(name) for name in species}
    assert len({sigil.neon for sigil in sigils().values()}) == len(species)


def test_no_two_sigils_are_alike():
    for (name, sigil), (other_name, other) in combinations(sigils().items(), 2):
        marks = zip("".join(sigil.rows), "".join(other.rows), strict=True)
        assert sum(ours != theirs for ours, theirs in marks) >= 16, (name, other_name)


def test_a_sigil_of_the_wrong_size_is_refused():
    with pytest.raises(UserError, match="9 pixels square"):
        to_record({"neon": "#ffffff", "glyph": "##\n##"}, SigilRecord, "sigils.toml")
