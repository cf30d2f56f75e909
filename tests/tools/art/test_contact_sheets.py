from types import SimpleNamespace

from support.baked_art import sheet

from coven_rush.content.world.areas import area_types
from coven_rush.tools.art.contact_sheets import contact_sheet

BAKER = SimpleNamespace(bake_sheets=lambda keys: {key: sheet(key) for key in keys})


def test_a_sheet_is_headed_by_the_feel_of_the_area_where_the_thing_stands():
    feel = area_types()["grassland"].recipe.layout.feel
    assert contact_sheet(BAKER, "barrow").note == f"grassland: {feel}"
    assert contact_sheet(BAKER, "molehill").note == "props"
