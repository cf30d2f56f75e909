"""When the map is painted, what its notes say, and whether it agrees with the rules."""

import numpy as np
import pytest
from support.hud_reader import HudReader
from support.rules_scene import RulesScene

from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.rules.intent import Button
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.legend import Dream
from coven_rush.ui.map import island_tiles
from coven_rush.ui.map.island_sprite import TILE_PX, party_colouring, sample_island
from coven_rush.ui.map.marker_kinds import MarkerKind
from coven_rush.ui.map.markers import night_markers
from coven_rush.ui.map.notes import TIMES, NotesTab
from coven_rush.ui.map.projection import MapProjection
from coven_rush.ui.night_queries import species_of
from coven_rush.ui.rich_text import display_name

MAP = Controls(gestures=(Gesture.MAP,))
FRAME_S = 1 / 60


def uploads_by_frame(hud_reader, frames=30):
    counts = []
    for _ in range(frames):
        hud_reader.run(FRAME_S)
        hud_reader.quads()
        counts.append(len(hud_reader.sprites.take_uploads()))
    return counts


def tiles_drawn(hud_reader):
    return int(
        (hud_reader.sprites.width[hud_reader.quads()["sprite"].astype(int)] == TILE_PX).sum()
    )


def test_the_island_is_painted_a_few_tiles_a_frame_and_again_only_when_the_party_changes(scene):
    hud_reader = HudReader(scene)
    assert sum(uploads_by_frame(hud_reader)) == 0
    hud_reader.run(FRAME_S, MAP)
    opening = uploads_by_frame(hud_reader)
    assert max(opening) == island_tiles.TILES_PER_FRAME
    assert sum(opening) == tiles_drawn(hud_reader)
    assert sum(uploads_by_frame(hud_reader)) == 0
    scene.land_wave()
    assert sum(uploads_by_frame(hud_reader, 60)) >= tiles_drawn(hud_reader)
    hud_reader.run(0.5, MAP)
    assert tiles_drawn(hud_reader) == 0


def test_a_long_pan_reuses_sprites_but_never_one_that_is_shown(scene, monkeypatch):
    monkeypatch.setattr(island_tiles, "SPARE_TILES", 0)
    hud_reader, tiles = HudReader(scene), island_tiles.IslandTiles(0)
    painter, sprites, colouring = (
        hud_reader.painter,
        hud_reader.sprites,
        party_colouring(scene.game),
    )
    shown = set()
    for step in range(12):
        projection = MapProjection(0, 2 * TILE_PX * step, 0)
        wanted = island_tiles.tiles_covering((2 * TILE_PX, 2 * TILE_PX), projection, colouring)
        while tiles.paint(scene.game.island, wanted):
            tiles.upload(painter)
            assert shown.isdisjoint(dict(sprites.take_uploads()))
        assert tiles.show(wanted)
        tiles.draw(painter, projection, 1.0)
        shown = set(painter.flush()["sprite"].tolist())
        assert len(shown) == 4
    assert len(sprites.baked) == 8


@pytest.mark.parametrize("metres_apart", [0.5, 4, 20])
def test_the_map_shows_the_island_that_the_rules_have(scene, metres_apart):
    island, span = scene.game.island, np.arange(-60, 61) * metres_apart
    eastings, northings = span + 90, 40 - span
    areas, inland = sample_island(island, eastings, northings)
    places = [(x, y) for y in northings.tolist() for x in eastings.tolist()]
    assert areas.ravel().tolist() == [island.area_at(*place) for place in places]
    assert inland.ravel() == pytest.approx([island.inland(*place) for place in places])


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
    assert f"2{TIMES}{species.replace(' ', '')}" in forecast


def test_a_dream_tells_what_is_wanted_and_its_prize_in_the_notes_and_when_pointed_at(scene):
    legend = scene.add_legend("stag")
    legend.dream = Dream("owl", Level.ADULT)
    scene.put_witch(*scene.from_bed(legend, 5))
    hud_reader, buff = HudReader(scene), scene.game.buffs["stag"]
    hud_reader.hud.dreams.seen.add(legend.creature.area)
    told = f"Bring an adult owl{buff.name}:{buff.says}".replace(" ", "")
    hud_reader.run(0.5, MAP)
    hud_reader.run(FRAME_S, Controls(pressed=Button.CYCLE))
    assert hud_reader.text().count(told) == 1
    markers = hud_reader.hud.map.open_map.markers
    (dream,) = (each for each in markers if each.marker.kind is MarkerKind.DREAM)
    assert dream.marker.sigil == "owl"
    hud_reader.run(FRAME_S, Controls(pointer=dream.at))
    assert hud_reader.text().count(told) == 2


def test_a_click_on_a_tab_shows_it(scene):
    hud_reader = HudReader(scene)
    hud_reader.run(0.5, MAP)
    notes = hud_reader.hud.map.open_map.notes
    last_tab = notes.bounds.right - 1, notes.bounds.top + 5
    hud_reader.run(FRAME_S, Controls(pointer=last_tab, gestures=(Gesture.CLICK,)))
    assert notes.tab is NotesTab.POWERS
    assert "Buffs" in hud_reader.text()


def test_the_island_begins_to_show_at_once_and_fills_in_from_the_middle(scene):
    hud_reader = HudReader(scene)
    hud_reader.run(FRAME_S, MAP)
    hud_reader.run(3 * FRAME_S)
    quads = hud_reader.quads()
    is_tile = hud_reader.sprites.width[quads["sprite"].astype(int)] == TILE_PX
    assert is_tile.sum() == 1 + island_tiles.TILES_PER_FRAME
    assert hud_reader.hud.map.open_map.markers
    centres = quads["place"][is_tile, :2] + TILE_PX / 2
    assert np.abs(centres - np.divide(hud_reader.canvas_size, 2)).max() < 1.5 * TILE_PX


@pytest.mark.parametrize("headlined", [True, False])
def test_the_next_waves_headliner_is_among_those_who_will_attack(headlined):
    scene = RulesScene(f"headliners.waves=[{1 if headlined else 2}]", pace="rush")
    legend = scene.add_legend(next(iter(scene.game.acts)), kin=False)
    hud_reader = HudReader(scene)
    hud_reader.run(0.5, MAP)
    text = hud_reader.text()
    title = scene.game.acts[species_of(scene.game, legend.creature)].title.replace(" ", "")
    assert (f"Willattack:{title}" in text, "Nobodywill" in text) == (headlined, not headlined)


def marked(scene, kind):
    markers = night_markers(scene.game, scene.witch, [], None)
    return [each for each in markers if each.marker.kind is kind]


def test_a_home_that_has_fallen_is_marked_so(scene):
    scene.land_wave()
    assert [each.marker.health_px for each in marked(scene, MarkerKind.HOME)] == [None]
    for speaker in scene.game.speakers:
        batter(scene.game, speaker, speaker.health)
    (home,) = marked(scene, MarkerKind.HOME)
    assert (home.marker.health_px, home.caption) == (0, "*Home* has fallen silent")


def test_no_wave_is_marked_on_its_route_when_dawn_comes_next():
    scene = RulesScene("dawn.last_wave=2")
    pulses = []
    for _ in range(2):
        scene.land_wave()
        pulses.append(len(marked(scene, MarkerKind.PULSE)))
    assert pulses == [1, 0]
