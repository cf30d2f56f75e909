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
from coven_rush.gfx.viewport import Viewport
from coven_rush.input.controls_snapshot import Controls, Gesture
from coven_rush.render.gl_context import windowless_context
from coven_rush.render.renderer import Renderer
from coven_rush.screens.screen import Leave
from coven_rush.tools.art.lab import preview_sprites
from coven_rush.tools.art.lab.hot_reload import HotReloader
from coven_rush.tools.art.lab.lab_screen import LabScreen
from coven_rush.tools.art.lab.preview_scene import atmosphere_of
from coven_rush.tools.art.lookup_by_name import Subject
from coven_rush.ui.painter import Painter
from coven_rush.ui.preferences import Preferences

VIEWPORT = Viewport(640, 360, pixel=1)
DOWN, UP, LEFT, RIGHT = Gesture.DOWN, Gesture.UP, Gesture.LEFT, Gesture.RIGHT


class InlineExecutor(Executor):
    def submit(self, job, *arguments):
        future = Future()
        try:
            future.set_result(job(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class LabDriver:
    def __init__(self, folder):
        self.sprites, self.reloader = (
            BakingRegistry(),
            HotReloader([folder], make_worker=InlineExecutor),
        )
        self.lab = LabScreen(
            Subject("creatures", "fox"), self.sprites, Preferences(), self.reloader
        )
        self.press()

    def press(self, *gestures):
        for controls in (Controls(gestures=gestures), Controls()):
            self.lab.update(1.0, controls, VIEWPORT)
        return self.lab.preview

    def draw(self):
        return self.sprites.complete(lambda: self.lab.draw(VIEWPORT))


@pytest.fixture
def fox(tmp_path, monkeypatch):
    """A copy of the fox's genome file, which the lab reads afresh for every preview."""
    for shared in (DATA_FOLDER / "genomes").iterdir():
        if shared.is_dir():
            shutil.copytree(shared, tmp_path / shared.name)
    monkeypatch.setattr(preview_sprites, "genomes", lambda: read_genomes(tmp_path))
    return Path(shutil.copy(DATA_FOLDER / "genomes" / "fox.toml", tmp_path))


def save(path, text):
    was_ns = path.stat().st_mtime_ns
    path.write_text(text)
    os.utime(path, ns=(was_ns, was_ns + 10**10))


def test_the_keys_turn_pose_and_evolve_a_creature(tmp_path):
    driver = LabDriver(tmp_path)
    adult = driver.lab.preview.frames[0]
    turned = driver.press(DOWN, DOWN, DOWN, LEFT).frames[0]
    assert turned.texels.shape[1] < adult.texels.shape[1]
    assert len(driver.press(DOWN, LEFT).frames[0].texels) < len(turned.texels)
    assert driver.press(UP, UP, RIGHT).request.pose == "walk"


def test_the_lab_says_that_a_creature_is_not_on_its_rig(tmp_path, monkeypatch):
    driver, written = LabDriver(tmp_path), []
    monkeypatch.setattr(Painter, "text", lambda _, text, *__, **___: written.append(text))
    driver.draw()
    assert any("not the rig" in text for text in written)


def test_every_kind_can_be_reached_and_esc_leaves(tmp_path):
    driver, seen = LabDriver(tmp_path), []
    for _ in range(4):
        seen.append(driver.press(RIGHT).request.family)
        assert driver.draw().scenes
    assert seen == ["trees", "props", "floors", "witches"]
    assert driver.lab.update(0.1, Controls(gestures=(Gesture.BACK,)), VIEWPORT) is Leave.BACK


def test_a_bad_save_is_explained_and_keeps_the_preview_until_it_is_fixed(fox):
    driver, good = LabDriver(fox.parent), fox.read_text()
    before, quiet_hud = driver.lab.preview, len(driver.draw().hud)
    save(fox, good.replace("chest =", "chets =", 1))
    assert driver.press() is before
    assert "fox.toml: unknown key body.chets. Did you mean chest?" in driver.reloader.error
    assert len(driver.draw().hud) > quiet_hud + 50
    save(fox, re.sub(r'coat = "#\w+"', 'coat = "#60c0f0"', good))
    assert [0x60, 0xC0, 0xF0, 0] in driver.press().frames[0].palette.tolist()
    assert not driver.reloader.error


def test_dawn_is_brighter_than_the_moon():
    moon, dawn = (atmosphere_of(AreaMood(), light) for light in ("moon", "dawn"))
    assert sum(dawn.shade + dawn.moonlight) > sum(moon.shade + moon.moonlight)


def test_the_real_renderer_lights_it_by_the_lamp_chosen(tmp_path):
    driver = LabDriver(tmp_path)
    renderer = Renderer(windowless_context(), driver.sprites, low_quality=True)
    by_lantern = renderer.screenshot(driver.draw())
    driver.press(*[UP] * 5, LEFT)
    by_moon = renderer.screenshot(driver.draw())
    warmth = [np.mean(image[120:240, 360:500, 0]) for image in (by_lantern, by_moon)]
    assert warmth[0] > 1.2 * warmth[1] > 0
