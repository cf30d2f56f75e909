from coven_rush.art import records
from coven_rush.content.art.plants import plants
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import GROUND_SCALE


def record_of(plant):
    return records.records_of(sheet_keys.plant(plant, GROUND_SCALE))[0]


def test_a_picked_bush_is_baked_from_the_berry_bush():
    assert record_of("picked-bush") is plants()["berry-bush"]


def test_any_other_picked_plant_is_baked_from_its_own_record(monkeypatch):
    oak = plants()["oak"]
    monkeypatch.setattr(records, "plants", lambda: {"picked-apple": oak})
    assert record_of("picked-apple") is oak
