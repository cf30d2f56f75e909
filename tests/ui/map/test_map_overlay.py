"""When the map is painted, and whether it agrees with the rules."""

import numpy as np
import pytest
from support.hud_reader import HudReader
from support.rules_scene import RulesScene

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.ui.map import side_panels
from coven_rush.ui.map.island_sprite import sample_island
from coven_rush.ui.map.map_overlay import map_sheet_key
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.rich_text import display_name

MAP = Controls(gestures=(Gesture.MAP,))


def test_the_map_opens_and_shuts_and_is_painted_only_when_the_party_changes(scene):
    hud_reader, key = HudReader(scene), map_sheet_key(scene.witch)

    def paintings():
        hud_reader.run(0.5)
        shown = len(hud_reader.quads_of(key.name, sheet=key))
        return shown, len(hud_reader.sprites.take_uploads())

    assert paintings() == (0, 0)
    hud_reader.run(0.02, MAP)
    assert [paintings(), paintings()] == [(1, 1), (1, 0)]
    scene.land_wave()
    assert paintings() == (1, 1)
    hud_reader.run(0.02, MAP)
    assert paintings() == (0, 0)


def test_the_map_shows_the_island_that_the_rules_have(scene):
    island = scene.game.island
    projection = MapProjection.fit(island, 201)
    down, right = np.mgrid[-65:66:5, -65:66:5]
    x, y = projection.to_metres(right, down)
    areas, inland = sample_island(island, x, y)
    places = list(zip(x.flat, y.flat, strict=True))
    assert areas.ravel().tolist() == [island.area_at(*place) for place in places]
    assert inland.ravel() == pytest.approx([island.inland(*place) for place in places])
    assert projection.to_pixels(places).T.tolist() == [
        right.ravel().tolist(),
        down.ravel().tolist(),
    ]


def test_the_map_says_who_will_gatecrash_the_next_wave():
    scene = RulesScene(
        "waves.gatecrashers_per_wave=1", "waves.interval_s=10", "waves.gatecrasher_delay_s=0"
    )
    scene.look_away()
    scene.land_wave()
    hud_reader = HudReader(scene)
    hud_reader.run(0.5, MAP)
    forecast, before = hud_reader.text(), len(scene.game.creatures)
    scene.wait(10)
    first, _ = scene.game.creatures[before:]
    species = display_name(scene.game.species[first.breed.species])
    assert f"2{side_panels.TIMES}{species.replace(' ', '')}" in forecast
