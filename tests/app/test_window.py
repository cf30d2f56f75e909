"""The installed game in a real window, played by key presses and clicks alone."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from support.desktop import (
    PATIENCE_S,
    WindowDriver,
    game_command,
    private_home,
    set_layout,
    wait_until,
    xvfb,
)

from coven_rush.content.loading import read_record
from coven_rush.content.ui.settings import Settings
from coven_rush.storage.nights.save_format import open_save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")

SEED = "123"
SHORT_WAITS = ["boot.first_speaker_s=0.5", "boot.ring_s=12", "waves.interval_s=40"]
FLAGS = ["--seed", SEED, "--quality=low", *(f"--set={knob}" for knob in SHORT_WAITS)]
WIDE_WINDOW = (1000, 400)
LEFT_OF_ITS_MIDDLE = (380, 200)
"""But right of the middle of the window that the game opens with."""
W_KEYCODE = 25
STEERING = f"""
import subprocess, pygame
from coven_rush.input.devices import InputDevices
from coven_rush.app.window import connect_to_display
from coven_rush.content.ui.settings import Settings
connect_to_display()
pygame.display.set_mode((99, 99))
devices, window = InputDevices(), pygame.display.get_wm_info()["window"]
subprocess.run(f"xdotool windowfocus --sync {{window}} keydown {W_KEYCODE}".split())
while not any((controls := devices.poll(Settings(), 1, 0.0)).move):
    pygame.time.wait(10)
print(controls.names["move"], controls.move)
"""
CONTEXT = """
import ctypes, pygame
from coven_rush.app.window import Window
window, flags = Window(), ctypes.c_int()
ctypes.CDLL("libGL.so.1").glGetIntegerv(0x821E, ctypes.byref(flags))  # GL_CONTEXT_FLAGS
sizes = (pygame.GL_RED_SIZE, pygame.GL_GREEN_SIZE, pygame.GL_BLUE_SIZE)
print("forward compatible:", flags.value & 1, "bits:", *map(pygame.display.gl_get_attribute, sizes))
"""


@pytest.fixture
def display():
    with xvfb() as name:
        yield name


def dress_and_cast(player):
    player.tap("Left Return Down Right Escape Escape")
    wait_until((player.home / "settings.toml").exists, "her look to be kept")
    assert read_record(player.home / "settings.toml", Settings).look != Settings().look
    player.tap_until("Return", "cast")


def fly_west_rise_and_land(player):
    with player.holding("q"):
        stepped_off = player.see("step_off")
        # So that she has had half a second of the game's time, however quick the machine.
        player.see("speaker_on")
    player.tap("space")
    assert player.see("rise")["at"][0] < stepped_off["at"][0] - 1
    player.tap("space")
    player.see("land")


def throw_in_a_resized_window(player):
    # Not to the very corner: with no window manager, SDL does not notice a first move to 0, 0.
    player.xdotool("windowmove", player.window, 0, 9, "windowsize", player.window, *WIDE_WINDOW)
    wait_until(lambda: player.picture()[:, -50:].std() > 5, "the picture to fill the window")
    player.point_at(*LEFT_OF_ITS_MIDDLE)
    with player.holding(button=1):
        thrown = player.see("letter_thrown")
    assert player.see("letter_fell")["at"][0] < thrown["at"][0]


def test_a_night_is_played_on_a_french_keyboard_to_its_first_wave_and_continued(display, tmp_path):
    set_layout(display, "fr")
    with closing(WindowDriver(display, tmp_path, *FLAGS)) as player:
        player.sit_down()
        assert player.xdotool("getwindowname", player.window).strip() == "Coven Rush"
        assert player.pointer_can_leave()
        dress_and_cast(player)
        fly_west_rise_and_land(player)
        throw_in_a_resized_window(player)
        assert not player.pointer_can_leave()
        with player.holding("h"):
            wave = player.see("wave")
        assert player.picture().std() > 10
        player.tap("Escape")
        wait_until(player.pointer_can_leave, "the pointer to be let go")
        player.quit_from_the_pause_menu()

    # The old screen may still show the last night, which would pass for the new window's picture.
    with xvfb() as fresh, closing(WindowDriver(fresh, tmp_path, *FLAGS)) as player:
        player.sit_down()
        assert player.picture().shape[1::-1] == WIDE_WINDOW
        player.tap("Return")
        assert player.tap_until("Shift_L", "blink")["t"] >= wave["t"]
        assert not player.events("cast")
        wait_until(lambda: not player.has_a_menu(), "the night to be shown")
        player.look_away()
        player.quit_from_the_pause_menu()


def test_closing_the_terminal_in_mid_night_saves(display, tmp_path):
    with closing(WindowDriver(display, tmp_path, *FLAGS)) as player:
        player.sit_down()
        player.tap_until("Return", "cast")
        with player.holding("a"):
            last_seen = player.see("step_off")
        for _ in ("the terminal", "its shell"):
            os.killpg(player.process.pid, signal.SIGHUP)
        assert player.process.wait(timeout=PATIENCE_S) == 128 + signal.SIGHUP
        saved_s = max(open_save(path).game.seconds for path in player.home.glob("saves/*.save"))
        assert round(saved_s, 2) >= round(last_seen["t"], 2) > 0.1
        assert not list(player.home.glob("logs/*"))


def test_the_context_is_forward_compatible_with_eight_bits_a_colour(display):
    on_it = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", CONTEXT]
    said = subprocess.check_output(command, env=on_it, text=True, timeout=PATIENCE_S)
    assert said.splitlines()[-1] == "forward compatible: 1 bits: 8 8 8"


@pytest.mark.parametrize(("layout", "named"), [("fr", "Z Q S D"), ("ru", "W A S D")])
def test_the_same_key_flies_north_and_is_named_by_the_layout(display, layout, named):
    set_layout(display, layout)
    on_it = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", STEERING]
    said = subprocess.check_output(command, env=on_it, text=True, timeout=PATIENCE_S)
    assert said.splitlines()[-1] == f"{named} (0, 1)"


def children_of(process):
    files = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [child for file in files for child in file.read_text().split()]


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


KILL = getattr(signal, "SIGKILL", 9)


@pytest.mark.parametrize(
    ("ending", "baking"),
    [(signal.SIGINT, True), (signal.SIGTERM, True), (KILL, True), (KILL, False)],
)
def test_no_worker_outlives_the_game(display, tmp_path, ending, baking):
    if baking:
        # A home of its own has an empty cache. Without bakers, the sound process is the worker.
        (tmp_path / "home").mkdir()
    with closing(WindowDriver(display, tmp_path, "--seed", SEED)) as player:
        wait_until(lambda: len(children_of(player.process)) > 1 + baking, "the workers")
        workers = children_of(player.process)
        player.process.send_signal(ending)
        player.process.wait(timeout=PATIENCE_S)
        wait_until(lambda: not any(map(is_running, workers)), "the workers to exit")
        assert "leaked" not in player.errors()


def complaint_of(environment, *words):
    done = subprocess.run(
        [*game_command(), *words], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    return done.stderr


def test_with_no_display_it_names_the_commands_that_need_none(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    complaint = complaint_of(
        {name: value for name, value in private_home(tmp_path).items() if name not in unset}
    )
    assert all(words in complaint for words in ("no display", "shot", "sim"))


@pytest.mark.parametrize("words", [(), ("shot", "home", "--out", "unwritten.png")])
def test_without_opengl_3_3_it_says_so(display, tmp_path, words):
    old_driver = private_home(tmp_path) | {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    assert "OpenGL 3.3 is not available" in complaint_of(old_driver, *words)
