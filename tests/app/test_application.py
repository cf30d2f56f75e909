"""The whole game in an offscreen window, each night in a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest
from support.desktop import PATIENCE_S, private_home

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs SDL's offscreen driver")

STARTS_ON = """
from coven_rush.app.launch import open_application
with open_application({{"display.quality": "{setting}"}}) as app:
    assert app._renderer.low_quality is {low}
"""
MODULES_IN_PLAY = """
import os, sys
from pathlib import Path
from coven_rush.__main__ import main
from coven_rush.screens.night_screen import NightScreen
from coven_rush.screens.screen import Leave

def list_modules(*_, update=NightScreen.update):
    update(*_)
    Path(os.environ["COVEN_RUSH_HOME"]).with_name("modules.txt").write_text(" ".join(sys.modules))
    return Leave.QUIT

NightScreen.update = list_modules
sys.argv += ["--bot", "idle"]
main()
"""
SIGNAL_AS_OPENGL_LOADS = """
import ctypes.util, signal
from coven_rush.__main__ import main

def find_library(name, find=ctypes.util.find_library):
    if name == "EGL":
        signal.raise_signal(signal.{name})
    return find(name)

signal.signal(signal.SIGINT, signal.default_int_handler)
ctypes.util.find_library = find_library
main()
"""


def warnings_from(script, folder, **variables):
    tests = str(Path(__file__).parents[1])
    return run_offscreen(["-m", f"support.{script}"], folder, PYTHONPATH=tests, **variables)


def run_offscreen(arguments, folder, status=0, **variables):
    done = subprocess.run(
        [sys.executable, *arguments],
        env=private_home(folder) | {"SDL_VIDEODRIVER": "offscreen"} | variables,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE_S,
    )
    assert done.returncode == status, done.stderr
    return [line for line in done.stderr.splitlines() if line.startswith("coven-rush:")]


def test_a_pad_alone_plays_from_launch_to_the_first_wave_with_no_sound_device(tmp_path):
    (warning,) = warnings_from("gamepad_script", tmp_path, SDL_AUDIODRIVER="none_such")
    assert "no sound device" in warning


def test_the_function_keys_save_their_files_or_say_once_why_not(tmp_path):
    log, settings = sorted(warnings_from("keyboard_script", tmp_path))
    assert "settings could not be saved" in settings
    assert "log could not be saved" in log


def test_playing_imports_no_tool(tmp_path):
    run_offscreen(["-c", MODULES_IN_PLAY], tmp_path)
    modules = (tmp_path / "modules.txt").read_text().split()
    assert "coven_rush.screens.night_screen" in modules
    assert [name for name in modules if name.startswith("coven_rush.tools")] == []


@pytest.mark.parametrize(("setting", "low"), [("auto", True), ("high", False)])
def test_a_software_renderer_starts_on_low_quality_unless_told_otherwise(tmp_path, setting, low):
    script = STARTS_ON.format(setting=setting, low=low)
    assert run_offscreen(["-c", script], tmp_path, LIBGL_ALWAYS_SOFTWARE="1") == []


@pytest.mark.parametrize("arguments", [[], ["doctor"]])
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_request_to_quit_that_comes_as_opengl_loads_still_ends_it(
    tmp_path, arguments, name, status
):
    script = SIGNAL_AS_OPENGL_LOADS.format(name=name)
    assert run_offscreen(["-c", script, *arguments], tmp_path, status=status) == []
