"""Where the edge pointers lead, and which few are shown."""

import math

import pytest
from support.hud_reader import HudReader, besiege_thirty

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.hud.alarms import alarm_pointers
from coven_rush.ui.hud.edge_layout import REACH_PX, EdgeTrack
from coven_rush.ui.hud.edge_pointers import EdgePointer, EdgePointers
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import FRIENDLY
from coven_rush.ui.widgets.menu_row import Rect


def test_the_wave_pointer_fades_in_when_the_boot_ends_and_points_at_the_pulse(scene):
    scene.put_witch(400, 0)
    hud_reader = HudReader(scene)
    assert hud_reader.positions("note") == []
    scene_setup.finish_boot(scene.game)
    hud_reader.run(0.3)
    assert hud_reader.quads_of("dial", 24)["opacity"][-1] == pytest.approx(0.5, abs=0.05)
    assert "theringisup" in hud_reader.text()
    hud_reader.run(6)
    pulse = ley_line.pulse_position(scene.game)
    ((right, up),) = hud_reader.positions("note")
    bearing = math.atan2((pulse.y - scene.witch.y) / 2, pulse.x - scene.witch.x)
    assert math.atan2(up, right) == pytest.approx(bearing, abs=0.06)


def test_a_heart_breaks_and_a_pointer_leads_to_her_hat(scene):
    hud_reader = HudReader(scene)
    assert len(hud_reader.quads_of("heart-half")) == 0
    for _ in range(3):
        hit_witch(scene.game, scene.witch)
    scene.put_witch(100, 0)
    hud_reader.run(0.3)
    ((right, up),) = hud_reader.positions("hat")
    assert (right < -250, up, len(hud_reader.quads_of("heart-half"))) == (True, 0, 1)


def test_a_restless_legend_has_an_alarm_that_shows_its_cure_and_a_caption_if_wanted(scene):
    legend = scene.add_legend("stag", kin=False)
    scene.look_away()
    assert HudReader(scene).positions("stag", sheet_keys.SIGILS) == []
    scene_setup.make_restless(scene.game, legend)
    scene.step()
    scene.events = []
    assert len(HudReader(scene).positions("stag", sheet_keys.SIGILS)) == 1
    assert "moans" not in HudReader(scene).text()
    assert "Thegreatstagmoans" in HudReader(scene, captions=True).text()


def badges_of(hud_reader):
    """Every round badge has one empty dial behind it."""
    return hud_reader.positions("dial") + hud_reader.positions("home-alarm")


def test_of_thirty_sieges_the_weakest_leads(scene):
    scene.put_witch(60, 0)
    besiege_thirty(scene)
    weakest = scene.game.soundsystems[17]
    weakest.health /= 10
    first = alarm_pointers(scene.game, scene.witch)[0]
    assert (first.place, first.fraction) == (weakest, pytest.approx(0.1))


@pytest.mark.parametrize("canvas_size", [(640, 360), (420, 240), (270, 480)])
def test_there_are_never_more_than_three_badges_and_all_are_at_the_edge(scene, canvas_size):
    besiege_thirty(scene)
    for species in ("stag", "wolf", "owl"):
        scene_setup.make_restless(scene.game, scene.add_legend(species, kin=False))
    scene.put_witch(900, 0, aloft=True)
    hud_reader, counts = HudReader(scene, canvas_size=canvas_size), set()
    for system in scene.game.soundsystems[:12]:
        # Each in turn becomes the weakest, so the badges keep changing hands.
        system.health, system.hit_at = system.health / 4, scene.game.steps
        for _ in range(4):
            hud_reader.run(0.1)
            badges = badges_of(hud_reader)
            counts.add(len(badges))
            for right, up in badges:
                inset = min(canvas_size[0] / 2 - abs(right), canvas_size[1] / 2 - abs(up))
                assert inset <= REACH_PX + 1
    assert max(counts) == 3


def test_an_attack_on_home_has_a_badge_of_its_own_however_many_sieges_there_are(scene):
    besiege_thirty(scene)
    scene.put_witch(900, 0, aloft=True)
    hud_reader = HudReader(scene)
    hud_reader.run(1)
    assert "HOME" not in hud_reader.text()
    batter(scene.game, scene.game.speakers[0], 1)
    hud_reader.run(1)
    assert "HOME" in hud_reader.text()
    assert len(hud_reader.quads_of("home-alarm")) + len(hud_reader.quads_of("home-alarm", 1)) == 1


@pytest.mark.parametrize("species", ["stag", "bear"])
def test_an_alarm_comes_before_an_angry_legends_first_blow_and_holds_between_the_rest(
    scene, species
):
    legend = scene.add_legend(species, kin=False)
    scene.look_away()
    while scene.land_wave().area != legend.creature.area:
        pass
    scene_setup.make_angry(scene.game, legend)
    scene.until(
        lambda: "speaker" in [alarm.icon for alarm in alarm_pointers(scene.game, scene.witch)],
        within=60,
    )
    assert not scene.emitted("soundsystem_hit")
    for _ in range(30):
        scene.wait(1)
        assert "speaker" in [alarm.icon for alarm in alarm_pointers(scene.game, scene.witch)]


def test_an_on_screen_marker_keeps_clear_of_the_clock_and_announcements():
    sprites, pointers, canvas_size = SpriteRegistry(), EdgePointers(), (640, 360)
    clock, announcement, painter = Rect(240, 0, 160, 38), Rect(200, 44, 240, 37), Painter(sprites)
    pointers.update(
        [EdgePointer("way", Point(0, 28), "heart", FRIENDLY, marks_on_screen=True)], 1.0
    )
    pointers.draw(
        painter,
        1.0,
        Projection(0, 0, 10, canvas_size),
        EdgeTrack(canvas_size, [clock, announcement]),
    )
    arrow_y, heart_y = painter.flush()["place"][:, 1]
    assert announcement.bottom + 5 < arrow_y < heart_y < announcement.bottom + 30


def test_places_on_the_screen_leave_the_badges_to_those_that_are_not():
    sprites, pointers = SpriteRegistry(), EdgePointers()
    places = [Point(east, 0) for east in (1, 2, 3, 200)]
    pointers.update([EdgePointer(str(place), place, "speaker", FRIENDLY) for place in places], 1.0)
    painter = Painter(sprites)
    pointers.draw(painter, 1.0, Projection(0, 0, 10, (640, 360)), EdgeTrack((640, 360), []))
    assert painter.flush()["place"][:, 0].min() > 580
