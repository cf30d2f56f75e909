"""Tries the function keys, odd windows and a folder that takes no files.

`app/test_application.py` runs it.
"""

import json
import os

import pygame
from PIL import Image
from support.offscreen_game import post_taps, sitting

from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.storage.folders import user_folder
from coven_rush.storage.settings_file import SettingsFile

ODD_WINDOWS = ((1, 1), (97, 701), (901, 133), (640, 360))


def tap(seat, names):
    for name in names.split():
        post_taps(name)
        seat.wait(0.1)


def only(pattern):
    (file,) = user_folder().glob(pattern)
    return file


def try_odd_windows(seat):
    for size in ODD_WINDOWS:
        pygame.Window.from_display_module().size = size
        seat.wait(0.2)
    assert pygame.display.get_window_size() == ODD_WINDOWS[-1]


def tune(seat):
    tap(seat, "f2 down down down down right")
    assert seat.game.tuning.waves.interval_s == 310
    tap(seat, "up up up up up enter f2")
    assert load_tuning(file=only("tunings/*")) == seat.game.tuning


def keep_a_log_and_a_screenshot(seat):
    tap(seat, "f3 f4")
    log = json.loads(only("logs/performance-*").read_text())
    assert {"frame", "step", "bake"} <= log["median_and_worst_ms"].keys()
    assert "ready" in log["load_s"]
    post_taps("f12")
    seat.frame()
    with Image.open(only("screenshots/*")) as screenshot:
        assert screenshot.size == pygame.display.get_window_size()
        assert screenshot.entropy() > 5


def lose_the_disk(seat):
    tap(seat, "f11")
    assert SettingsFile().settings.display.fullscreen
    (user_folder() / f"settings.toml.{os.getpid()}.unfinished").mkdir()
    (user_folder() / "logs").rename(user_folder() / "old-logs")
    (user_folder() / "logs").touch()
    steps = seat.game.steps
    tap(seat, "f11 f4")
    seat.wait(1.0)
    assert seat.game.steps > steps + 60
    assert SettingsFile().settings.display.fullscreen


if __name__ == "__main__":
    with sitting() as first_sitting:
        first_sitting.wait_for_the_scroll()
        try_odd_windows(first_sitting)
        tap(first_sitting, "enter")
        first_sitting.see("cast")
        for menu_key in ("escape", "escape f2", "f2 m", "m"):
            tap(first_sitting, menu_key)
            try_odd_windows(first_sitting)
        for part in (tune, keep_a_log_and_a_screenshot, lose_the_disk):
            part(first_sitting)
