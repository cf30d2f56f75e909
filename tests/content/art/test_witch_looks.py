"""Encoding, checking and generating the witches' looks."""

import colorsys
import hashlib
from typing import get_args

import msgspec
import pytest

from coven_rush.content.art.random_look_generator import party_look, random_look, seeded_look
from coven_rush.content.art.witch_looks import (
    FreeBroomKind,
    FreeHatShape,
    HatLook,
    Look,
    decode_look,
    encode_look,
)
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.user_error import UserError
from coven_rush.gfx.colour import rgb

SEEDS = range(200)


def hsv(colour):
    return colorsys.rgb_to_hsv(*rgb(colour))


def test_a_name_holds_only_what_differs_from_the_default_look():
    assert encode_look(Look()) == "{}"
    assert encode_look(Look(hat=HatLook(shape="crown"))) == '{"hat":{"shape":"crown"}}'


def test_the_defaults_that_stored_looks_depend_on_have_not_changed():
    assert hashlib.sha256(msgspec.json.encode(Look())).hexdigest()[:12] == "7687cdc45f36"


@pytest.mark.parametrize("make_look", [seeded_look, party_look, random_look])
def test_a_generated_look_is_in_range_and_comes_back_from_its_name(make_look):
    for seed in SEEDS:
        assert decode_look(encode_look(make_look(seed))) == make_look(seed)


def test_a_seeded_witch_has_a_broom_and_a_dark_pointed_hat_with_a_glowing_band():
    for look in map(seeded_look, SEEDS):
        assert look.broom.kind in ("classic", "curled-tip")
        assert (look.hat.shape, look.hat.band) == ("pointed", "glowing")
        assert hsv(look.hat.colour)[2] < 0.6


def test_a_seeded_witchs_clothes_keep_to_one_hue():
    for look in map(seeded_look, SEEDS):
        for cloth in (look.cloak.colour, look.outfit.top_colour, look.outfit.bottom_colour):
            assert abs((hsv(cloth)[0] - hsv(look.hat.colour)[0] + 0.5) % 1 - 0.5) < 0.1


def test_party_witches_can_have_wide_brims_and_long_cloaks():
    guests = [party_look(seed) for seed in SEEDS]
    assert 1.8 < max(guest.hat.brim for guest in guests) <= 1.9
    assert 1.65 < max(guest.cloak.length for guest in guests) <= 1.75


def test_random_looks_use_every_hat_and_every_broom_that_is_free_or_won():
    won = [Prize("hat", "antlers"), Prize("broom", "comet"), Prize("charm", "acorn-cup")]
    looks = [random_look(seed, won) for seed in SEEDS]
    assert {look.hat.shape for look in looks} == {*get_args(FreeHatShape), "antlers"}
    assert {look.broom.kind for look in looks} == {*get_args(FreeBroomKind), "comet"}


def test_a_seed_gives_the_witch_that_it_always_has():
    looks = [make(seed) for make in (seeded_look, party_look, random_look) for seed in SEEDS]
    assert hashlib.sha256(msgspec.json.encode(looks)).hexdigest()[:12] == "31f7211347ae"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ('{"hat":{"brim":9}}', "hat.brim must be a number from 0.5 to 2"),
        ('{"broom":{"kind":"sofa"}}', "broom.kind"),
        ('{"hair":{"colour":"ginger"}}', "hair.colour"),
        ('{"hair":{"color":"#ffffff"}}', "Did you mean colour"),
        ("purple", "Write one as"),
    ],
)
def test_a_bad_look_is_refused_by_name(name, message):
    with pytest.raises(UserError, match=message):
        decode_look(name)
