from pathlib import Path

import pytest

from coven_rush.content.packs import use_packs
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.session.night_spec import NightSpec

ORCHARD = Path(__file__).parents[2] / "examples" / "cider-orchard"


@pytest.fixture(autouse=True)
def no_packs_afterwards():
    yield
    use_packs([])


def test_a_night_has_its_specs_packs_and_not_those_of_the_night_before():
    plain = NightSpec(1, load_tuning())
    assert "raccoon" in NightSpec(1, load_tuning(), packs=(ORCHARD,)).new_game().species
    assert "raccoon" not in plain.new_game().species
