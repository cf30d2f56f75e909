"""What the HUD's elements show, and that they do not overlap."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from support.hud_reader import IDLE, HudReader, besiege_thirty

from coven_rush.gfx import sheet_keys
from coven_rush.input.controls_snapshot import DEFAULT_CONTROL_NAMES, Controls, Gesture
from coven_rush.rules import scene_setup
from coven_rush.rules.intent import Button
from coven_rush.rules.night.endings import break_dawn
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.legend import Dream
from coven_rush.rules.witch.buffs import grant_buff
from coven_rush.ui.hud.edge_layout import BADGE_GAP_PX
from coven_rush.ui.hud.prompt_text import legend_caption
from coven_rush.ui.widgets.menu_row import Rect

CANVAS_SIZES = [(427, 240), (480, 270), (640, 360), (683, 384), (960, 540)]
MAP = Controls(gestures=(Gesture.MAP,))


@pytest.mark.parametrize("canvas_size", CANVAS_SIZES)
@pytest.mark.parametrize("controls", [IDLE, MAP], ids=["hud", "map"])
def test_on_the_busiest_night_no_glyph_is_clipped_or_written_over(scene, canvas_size, controls):
    for species in ("stag", "wolf", "owl"):
        scene_setup.make_restless(scene.game, scene.add_legend(species, kin=False))
    besiege_thirty(scene)
    for species in scene.game.buffs:
        grant_buff(scene.game, scene.witch, species)
    hud_reader = HudReader(scene, teaching=True, captions=True, canvas_size=canvas_size)
    hud_reader.run(1, controls)

    times_drawn = defaultdict(int)
    for quad in hud_reader.quads():
        key, frame_key, sprite = hud_reader.frames_by_id.get(quad["sprite"], (None, None, None))
        if key == sheet_keys.FONT:
            rows, columns = np.nonzero((sprite.to_rgba() == 255).all(axis=-1))
            left, top = quad["place"][:2] - sprite.origin
            for pixel in zip(columns + left, rows + top, strict=True):
                times_drawn[pixel] += 1
                assert Rect(0, 0, *canvas_size).contains(*pixel), frame_key
    assert max(times_drawn.values()) == 1
    for pair in combinations(hud_reader.quads_of("dial")["place"].tolist(), 2):
        assert math.dist(*pair) >= BADGE_GAP_PX - 2


def test_a_new_buff_says_what_it_does(scene):
    hud_reader = HudReader(scene)
    grant_buff(scene.game, scene.witch, "stag")
    hud_reader.run(0.5)
    assert "Letterspierceandflyon" in hud_reader.text()


def test_dawns_stars_pop_in_one_by_one(scene):
    scene.land_wave()
    break_dawn(scene.game)
    hud_reader, counts = HudReader(scene), []
    for _ in range(8):
        counts.append(len(hud_reader.quads_of("dawn-star")))
        hud_reader.run(0.5)
    assert (counts == sorted(counts), set(counts)) == (True, {0, 1, 2, 3})


def test_a_sleeping_legend_says_whom_it_wants_and_what_it_gives(scene):
    legend = scene.add_legend("stag")
    legend.dream = Dream("pine-marten", Level.ADULT)
    assert legend_caption(scene.game, scene.witch) is None
    scene.put_witch(*scene.from_bed(legend, 10))
    wants, gives = legend_caption(scene.game, scene.witch).text.splitlines()
    assert "an *adult pine marten*" in wants
    assert "pierce" in gives


def test_a_prompt_names_the_key_that_the_player_has_bound(scene):
    scene.add("hare", state=State.LEASHED)
    scene.tap(Button.USE)
    hud_reader = HudReader(scene)
    hud_reader.run(0.3, Controls(names=DEFAULT_CONTROL_NAMES | {"use": "É"}))
    assert "Étakeback" in hud_reader.text()


def test_a_stick_has_a_reticle_and_a_mouse_has_none(scene):
    hud_reader, aiming = HudReader(scene), Controls(aim=(1, 0), held=Button.THROW)
    hud_reader.run(0.1, replace(aiming, pointer=(0, 0)))
    assert hud_reader.positions("reticle") == []
    hud_reader.run(0.1, aiming)
    assert len(hud_reader.positions("reticle")) == 1


def test_the_announcement_of_a_lost_soundsystem_says_what_it_cost(scene):
    system = scene.land_wave()
    scene.game.events = []
    hud_reader = HudReader(scene)
    batter(scene.game, system, system.health)
    hud_reader.hud.handle_events(scene.game.events, hud_reader.frame_context(), IDLE)
    scene.game.events = []
    hud_reader.run(0.5)
    assert "countdownloses60s" in hud_reader.text()


def test_a_grey_dawn_says_whether_home_or_the_party_fell(scene):
    system = scene.land_wave()
    for fallen, text in ((scene.game.speakers, "speakerathome"), ([system], "Only0of1")):
        for each in fallen:
            each.health = 0.0
        break_dawn(scene.game)
        assert text in HudReader(scene).text()
