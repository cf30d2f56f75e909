"""The table of generators: each row is whole, and names the records of its sheets."""

from importlib import import_module

import pytest

from coven_rush.assets import generators
from coven_rush.assets.generators import GENERATORS, all_sheet_keys, records_of
from coven_rush.content.art.plants import plants
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE


def record_of(plant):
    return records_of(sheet_keys.plant(plant, GROUND_SCALE))[0]


def test_the_art_checks_list_covers_every_registered_kind():
    assert {key.kind for key in all_sheet_keys()} == set(GENERATORS)


@pytest.mark.parametrize("kind", GENERATORS)
def test_a_row_names_a_function_and_lists_sheets_of_its_own_kind(kind):
    row = GENERATORS[kind]
    assert callable(getattr(import_module(row.module), row.function))
    assert {key.kind for key in row.all_keys()} == {kind}


def test_a_picked_bush_is_baked_from_the_berry_bush():
    assert record_of("picked-bush") is plants()["berry-bush"]


def test_any_other_picked_plant_is_baked_from_its_own_record(monkeypatch):
    oak = plants()["oak"]
    monkeypatch.setattr(generators, "plants", lambda: {"picked-apple": oak})
    assert record_of("picked-apple") is oak
