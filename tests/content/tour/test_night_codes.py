from datetime import date

import pytest

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.daily import daily_night
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import (
    TOP_ENCORE,
    Kit,
    NightChoice,
    prize_favours,
    tour_night,
)
from coven_rush.content.tour.night_codes import DIGITS, night_code, read_night_code
from coven_rush.content.user_error import UserError
from coven_rush.content.world.areas import area_types
from coven_rush.content.world.seeds import MAX_SEED

KIT = Kit("owl", "honey-pot", ("bassline", "mirror-ball"))
FENS = NightChoice(654321, tour_night("the-fens", KIT, encore=3))
FENS_CODE = "46BZ-S339-ET3M-AFVY"


def every_kind_of_night():
    species = [kind.species.name for kind in area_types().values()]
    kits = [Kit(), Kit(favours=prize_favours())]
    kits += [Kit(plus_one=name) for name in species]
    kits += [Kit(charm=name) for name in charms()]
    kits += [Kit(favours=(name,)) for name in prize_favours()]
    kinds = ["classic", "rush", *(tour_night("amberwood", kit) for kit in kits)]
    kinds += [tour_night(island, KIT, TOP_ENCORE) for island in tour_islands()]
    nights = [NightChoice(seed, kind) for kind in kinds for seed in (0, 999_999, MAX_SEED)]
    return [*nights, daily_night(date(2027, 10, 31)), daily_night(date.max)]


def test_every_night_comes_back_from_its_code():
    for night in every_kind_of_night():
        assert read_night_code(night_code(night)) == night


def test_a_code_that_has_been_shared_keeps_its_meaning():
    assert read_night_code(FENS_CODE) == FENS
    assert read_night_code("3R6P-BBA") == NightChoice(123456, "rush")


@pytest.mark.parametrize(
    "typed",
    [
        FENS_CODE.lower(),
        FENS_CODE.replace("-", ""),
        FENS_CODE.replace("-", "  "),
        " ".join(FENS_CODE),
        f"\ufeff\t“{FENS_CODE.replace('-', chr(0x2013))}”.\r\n",
        FENS_CODE.replace("0", "o").replace("1", "l"),
        "".join(chr(ord(character) + 0xFEE0) for character in FENS_CODE),
    ],
)
def test_case_spacing_and_look_alike_letters_do_not_matter(typed):
    assert read_night_code(typed) == FENS


def test_any_one_wrong_digit_or_swapped_pair_is_called_mistyped():
    code = FENS_CODE.replace("-", "")
    places = range(len(code))
    slips = {code[:at] + digit + code[at + 1 :] for at in places for digit in DIGITS}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places[:-1]}
    slips |= {code[:at] + code[at + 1 :] for at in places}
    for slip in slips - {code}:
        with pytest.raises(UserError, match="mistyped"):
            read_night_code(slip)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("", "empty"), (" - ", "empty"), ("3R6P-UBA", "has U in it"), ("7" * 10**6, "too long")],
    ids=["nothing", "a dash", "a stray letter", "a million digits"],
)
def test_other_slips_are_named(typed, message):
    with pytest.raises(UserError, match=message):
        read_night_code(typed)
