"""Tries the function keys, odd windows and a folder that cannot be written to.

`app/test_application.py` runs it.
"""

import json
import os

import pygame
from PIL import Image
from support.desktop import wait_until
from support.offscreen_game import offscreen_game, post_taps

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.storage.folders import user_folder
from coven_rush.storage.settings_file import SettingsFile

ODD_WINDOWS = ((1, 1), (97, 701), (901, 133), (640, 360))


def tap(offscreen, names):
    for name in names.split():
        post_taps(name)
        offscreen.wait(0.1)


def only_file(pattern):
    (file,) = user_folder().glob(pattern)
    return file


def try_odd_windows(offscreen):
    for size in ODD_WINDOWS:
        pygame.Window.from_display_module().size = size
        offscreen.wait(0.2)
    assert pygame.display.get_window_size() == ODD_WINDOWS[-1]


def tune(offscreen):
    tap(offscreen, "f2 down down down down right")
    assert offscreen.game.tuning.waves.interval_s == 310
    tap(offscreen, "up up up up up enter f2")
    assert load_tuning(file=only_file("tunings/*")) == offscreen.game.tuning


def save_a_log_and_a_screenshot(offscreen):
    tap(offscreen, "f3 f4")
    log = json.loads(only_file("logs/performance-*").read_text())
    assert {"frame", "step", "bake"} <= log["median_and_worst_ms"].keys()
    assert "ready" in log["load_s"]
    post_taps("f12")
    offscreen.run_frame()
    with Image.open(only_file("screenshots/*")) as screenshot:
        assert screenshot.size == pygame.display.get_window_size()
        assert screenshot.entropy() > 5


def make_saving_fail(offscreen):
    tap(offscreen, "f11")
    wait_until(lambda: SettingsFile().settings.display.fullscreen, "the settings to be saved")
    (user_folder() / f"settings.toml.{os.getpid()}.unfinished").mkdir()
    (user_folder() / "logs").rename(user_folder() / "old-logs")
    (user_folder() / "logs").touch()
    steps = offscreen.game.steps
    tap(offscreen, "f11 f4")
    offscreen.wait(1.0)
    assert offscreen.game.steps > steps + 60
    assert SettingsFile().settings.display.fullscreen


if __name__ == "__main__":
    with offscreen_game() as offscreen:
        offscreen.wait_for_the_scroll()
        try_odd_windows(offscreen)
        tap(offscreen, "enter")
        offscreen.wait_for_event("cast")
        for menu_key in ("escape", "escape f2", "f2 m", "m"):
            tap(offscreen, menu_key)
            try_odd_windows(offscreen)
        for part in (tune, save_a_log_and_a_screenshot, make_saving_fail):
            part(offscreen)
