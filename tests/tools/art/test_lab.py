"""The lab with no window, drawing in this process."""

import os
import re
import shutil
from concurrent.futures import Executor, Future
from pathlib import Path

import numpy as np
import pytest
from support.baked_art import BakingRegistry

from coven_rush.content.art.genomes import read_genomes
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.world.area_recipes import AreaMood
from coven_rush.gfx.projection import Viewport
from coven_rush.input.controls import Controls, Gesture
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.screens.screen import Leave
from coven_rush.tools.art.lab import preview_request
from coven_rush.tools.art.lab.hot_reload import HotReloader
from coven_rush.tools.art.lab.lab_screen import LabScreen
from coven_rush.tools.art.lab.preview_scene import atmosphere_of
from coven_rush.tools.art.lookup_by_name import Subject
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences

SCREEN = Viewport(640, 360, pixel=1)
DOWN, UP, LEFT, RIGHT = Gesture.DOWN, Gesture.UP, Gesture.LEFT, Gesture.RIGHT


class AtOnce(Executor):
    def submit(self, job, *arguments):
        order = Future()
        try:
            order.set_result(job(*arguments))
        except Exception as error:
            order.set_exception(error)
        return order


class Artist:
    def __init__(self, folder):
        self.book, self.kiln = BakingRegistry(), HotReloader([folder], make_worker=AtOnce)
        self.lab = LabScreen(Subject("creatures", "fox"), self.book, Preferences(), self.kiln)
        self.press()

    def press(self, *gestures):
        for controls in (Controls(gestures=gestures), Controls()):
            self.lab.update(1.0, controls, SCREEN)
        return self.lab.preview

    def frame(self):
        return self.book.complete(lambda: self.lab.draw(SCREEN))


@pytest.fixture
def fox(tmp_path, monkeypatch):
    """A copy of its file, which the lab reads afresh at every drawing."""
    for shared in (DATA_FOLDER / "genomes").iterdir():
        if shared.is_dir():
            shutil.copytree(shared, tmp_path / shared.name)
    monkeypatch.setattr(preview_request, "genomes", lambda: read_genomes(tmp_path))
    return Path(shutil.copy(DATA_FOLDER / "genomes" / "fox.toml", tmp_path))


def save(path, text):
    was_ns = path.stat().st_mtime_ns
    path.write_text(text)
    os.utime(path, ns=(was_ns, was_ns + 10**10))


def test_the_keys_turn_pose_and_evolve_a_creature(tmp_path):
    artist = Artist(tmp_path)
    adult = artist.lab.preview.frames[0]
    turned = artist.press(DOWN, DOWN, DOWN, LEFT).frames[0]
    assert turned.texels.shape[1] < adult.texels.shape[1]
    assert len(artist.press(DOWN, LEFT).frames[0].texels) < len(turned.texels)
    assert artist.press(UP, UP, RIGHT).request.pose == "walk"


def test_the_lab_says_that_a_creature_is_not_on_its_rig(tmp_path, monkeypatch):
    artist, written = Artist(tmp_path), []
    monkeypatch.setattr(Painter, "text", lambda _, words, *__, **___: written.append(words))
    artist.frame()
    assert any("not the rig" in words for words in written)


def test_every_kind_can_be_reached_and_esc_leaves(tmp_path):
    artist, seen = Artist(tmp_path), []
    for _ in range(4):
        seen.append(artist.press(RIGHT).request.family)
        assert artist.frame().scenes
    assert seen == ["trees", "props", "floors", "witches"]
    assert artist.lab.update(0.1, Controls(gestures=(Gesture.BACK,)), SCREEN) is Leave.BACK


def test_a_bad_save_is_explained_and_keeps_the_picture_until_it_is_mended(fox):
    artist, good = Artist(fox.parent), fox.read_text()
    before, quiet_hud = artist.lab.preview, len(artist.frame().hud)
    save(fox, good.replace("chest =", "chets =", 1))
    assert artist.press() is before
    assert "fox.toml: unknown key body.chets. Did you mean chest?" in artist.kiln.error
    assert len(artist.frame().hud) > quiet_hud + 50
    save(fox, re.sub(r'coat = "#\w+"', 'coat = "#60c0f0"', good))
    assert [0x60, 0xC0, 0xF0, 0] in artist.press().frames[0].palette.tolist()
    assert not artist.kiln.error


def test_dawn_is_brighter_than_the_moon():
    moon, dawn = (atmosphere_of(AreaMood(), light) for light in ("moon", "dawn"))
    assert sum(dawn.shade + dawn.moonlight) > sum(moon.shade + moon.moonlight)


def test_the_real_renderer_lights_it_by_the_lamp_chosen(tmp_path):
    artist = Artist(tmp_path)
    renderer = Renderer(windowless_context(), artist.book, low_quality=True)
    by_lantern = renderer.screenshot(artist.frame())
    artist.press(*[UP] * 5, LEFT)
    by_moon = renderer.screenshot(artist.frame())
    warmth = [np.mean(picture[120:240, 360:500, 0]) for picture in (by_lantern, by_moon)]
    assert warmth[0] > 1.2 * warmth[1] > 0
