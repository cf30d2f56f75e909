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
from coven_rush.content.ui.player_settings import Settings
from coven_rush.storage.nights.save_format import open_save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")

SEED = "123"
SHORT_WAITS = ["boot.first_speaker_s=0.5", "boot.ring_s=12", "waves.interval_s=40"]
FLAGS = ["--seed", SEED, "--quality=low", *(f"--set={setting}" for setting in SHORT_WAITS)]
ONE_WAVE = ["--set=boot.ring_s=2", "--set=waves.interval_s=2", "--set=dawn.last_wave=1"]
WIDE_WINDOW = (1000, 400)
LEFT_OF_ITS_MIDDLE = (380, 200)
"""Left of the wide window's middle, but right of the middle of the game's first window."""
W_KEYCODE = 25
STEERING = f"""
import subprocess, pygame
from coven_rush.input.devices import InputDevices
from coven_rush.app.window import connect_to_display
from coven_rush.content.ui.player_settings import Settings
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


def dress_and_cast(game):
    game.tap("Left Return Down Right Escape Escape")
    wait_until((game.home / "settings.toml").exists, "her look to be saved")
    assert read_record(game.home / "settings.toml", Settings).look != Settings().look
    game.tap_until("Return", "cast")


def fly_west_rise_and_land(game):
    with game.holding("q"):
        stepped_off = game.wait_for_event("step_off")
        # So that she has had half a second of the game's time, however quick the machine.
        game.wait_for_event("speaker_on")
    game.tap("space")
    assert game.wait_for_event("rise")["at"][0] < stepped_off["at"][0] - 1
    game.tap("space")
    game.wait_for_event("land")


def throw_in_a_resized_window(game):
    # Not to the very corner: with no window manager, SDL does not notice a first move to 0, 0.
    game.xdotool("windowmove", game.window, 0, 9, "windowsize", game.window, *WIDE_WINDOW)
    wait_until(lambda: game.screenshot()[:, -50:].std() > 5, "the picture to fill the window")
    game.point_at(*LEFT_OF_ITS_MIDDLE)
    with game.holding(button=1):
        thrown = game.wait_for_event("letter_thrown")
    assert game.wait_for_event("letter_fell")["at"][0] < thrown["at"][0]


def test_a_night_is_played_on_a_french_keyboard_to_its_first_wave_and_continued(display, tmp_path):
    set_layout(display, "fr")
    with closing(WindowDriver(display, tmp_path, *FLAGS)) as game:
        game.wait_and_focus()
        assert game.xdotool("getwindowname", game.window).strip() == "Coven Rush"
        assert game.pointer_can_leave()
        dress_and_cast(game)
        fly_west_rise_and_land(game)
        throw_in_a_resized_window(game)
        assert not game.pointer_can_leave()
        with game.holding("h"):
            wave = game.wait_for_event("wave")
        assert game.screenshot().std() > 10
        game.tap("Escape")
        wait_until(game.pointer_can_leave, "the pointer to be let go")
        game.quit_from_the_pause_menu()

    # The old screen may still show the last night, which would pass for the new window's picture.
    with xvfb() as fresh, closing(WindowDriver(fresh, tmp_path, *FLAGS)) as game:
        game.wait_and_focus()
        assert game.screenshot().shape[1::-1] == WIDE_WINDOW
        game.tap("Return")
        assert game.tap_until("Shift_L", "blink")["t"] >= wave["t"]
        assert not game.events("cast")
        wait_until(lambda: not game.shows_a_menu(), "the night to be shown")
        game.unfocus()
        game.quit_from_the_pause_menu()


def play_to_the_results(game):
    dawns = len(game.events("dawn"))
    with game.holding("a"):
        game.wait_for_event("step_off", after=dawns)
    game.wait_for_event("dawn", after=dawns)
    wait_until(game.pointer_can_leave, "the results to be ready")


def test_the_results_start_the_same_night_again_and_then_a_new_island(display, tmp_path):
    with closing(WindowDriver(display, tmp_path, *FLAGS, *ONE_WAVE)) as game:
        game.wait_and_focus()
        game.tap_until("Return", "cast")
        for casts, keys in enumerate(("Return", "Right Return"), start=1):
            play_to_the_results(game)
            game.tap(keys)
            game.wait_for_event("cast", after=casts)
        game.tap("Escape")
        game.quit_from_the_pause_menu()
        latest = [path for path in game.home.glob("saves/*.save") if "previous" not in path.stem]
    saved = [open_save(path).game for path in latest]
    nights = sorted((each.island.seed == int(SEED), each.outcome.value) for each in saved)
    assert nights == [(False, "running"), (True, "dawn"), (True, "dawn")]


def test_a_newcomer_starts_on_the_tour_and_closing_the_terminal_saves_it(display, tmp_path):
    with closing(WindowDriver(display, tmp_path, "--quality=low")) as game:
        game.wait_and_focus()
        game.tap_until("Return", "cast")
        with game.holding("a"):
            last_seen = game.wait_for_event("step_off")
        for _ in ("the terminal", "its shell"):
            os.killpg(game.process.pid, signal.SIGHUP)
        assert game.process.wait(timeout=PATIENCE_S) == 128 + signal.SIGHUP
        saved = [open_save(path).game for path in game.home.glob("saves/*.save")]
        assert round(max(each.seconds for each in saved), 2) >= round(last_seen["t"], 2) > 0.1
        assert {each.tour.island for each in saved} == {"hazel-holm"}
        assert not list(game.home.glob("logs/*"))


def test_the_context_is_forward_compatible_with_eight_bits_a_colour(display):
    environment = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", CONTEXT]
    output = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE_S)
    assert output.splitlines()[-1] == "forward compatible: 1 bits: 8 8 8"


@pytest.mark.parametrize(("layout", "named"), [("fr", "Z Q S D"), ("ru", "W A S D")])
def test_the_same_key_flies_north_and_is_named_by_the_layout(display, layout, named):
    set_layout(display, layout)
    environment = os.environ | {"DISPLAY": display}
    command = [sys.executable, "-c", STEERING]
    output = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE_S)
    assert output.splitlines()[-1] == f"{named} (0, 1)"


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
        # A home of its own has an empty cache. Otherwise the only worker is the sound process.
        (tmp_path / "home").mkdir()
    with closing(WindowDriver(display, tmp_path, "--seed", SEED)) as game:
        wait_until(lambda: len(children_of(game.process)) > 1 + baking, "the workers")
        workers = children_of(game.process)
        game.process.send_signal(ending)
        game.process.wait(timeout=PATIENCE_S)
        wait_until(lambda: not any(map(is_running, workers)), "the workers to exit")
        assert "leaked" not in game.errors()


def error_from(environment, *arguments):
    done = subprocess.run(
        [*game_command(), *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert done.stderr.count("\n") == 1
    return done.stderr


def test_with_no_display_it_names_the_commands_that_need_none(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    error = error_from(
        {name: value for name, value in private_home(tmp_path).items() if name not in unset}
    )
    assert all(text in error for text in ("no display", "shot", "sim"))


@pytest.mark.parametrize("arguments", [(), ("shot", "home", "--out", "unwritten.png")])
def test_without_opengl_3_3_it_says_so(display, tmp_path, arguments):
    old_driver = private_home(tmp_path) | {"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    assert "OpenGL 3.3 is not available" in error_from(old_driver, *arguments)
