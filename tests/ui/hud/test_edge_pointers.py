"""Where the edge pointers lead, and how alarms share them."""

import math

import pytest
from support.hud_reader import HudReader, besiege_thirty

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.rules import ley_line, scene_setup
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.witch.hits import hit_witch
from coven_rush.ui.hud.alarms import MAX_SIEGE_ALARMS, alarm_pointers
from coven_rush.ui.hud.edge_layout import EdgeTrack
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


def test_thirty_sieges_share_a_few_alarms_and_the_weakest_leads(scene):
    scene.put_witch(60, 0)
    besiege_thirty(scene)
    weakest = scene.game.soundsystems[17]
    weakest.health /= 10
    shown = alarm_pointers(scene.game, scene.witch)
    assert len(shown) <= MAX_SIEGE_ALARMS
    assert sum(int(alarm.label[1:] or 1) for alarm in shown) == 30
    assert (shown[0].place, shown[0].fraction) == (weakest, pytest.approx(0.1))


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


def test_the_last_legends_alarm_counts_those_that_have_none(scene):
    labels = []
    for species in ("stag", "wolf", "owl", "boar", "hare"):
        scene_setup.make_restless(scene.game, scene.add_legend(species, kin=False))
        labels.append(alarm_pointers(scene.game, scene.witch)[-1].label)
    assert labels == ["bring", "bring", "bring", "+1", "+2"]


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
        EdgeTrack(canvas_size, [clock], [announcement]),
    )
    arrow_y, heart_y = painter.flush()["place"][:, 1]
    assert announcement.bottom + 5 < arrow_y < heart_y < announcement.bottom + 30
