"""The whole game in an unseen window, each night in a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest
from desktop import private_home

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs SDL's offscreen driver")


def warnings_from(script, folder, **variables):
    done = subprocess.run(
        [sys.executable, Path(__file__).parents[1] / script],
        env=private_home(folder) | {"SDL_VIDEODRIVER": "offscreen"} | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return [line for line in done.stderr.splitlines() if line.startswith("coven-rush:")]


def test_a_pad_alone_plays_from_launch_to_the_first_wave_with_no_sound_device(tmp_path):
    (warning,) = warnings_from("pad_night.py", tmp_path, SDL_AUDIODRIVER="none_such")
    assert "no sound device" in warning


def test_the_function_keys_keep_their_files_or_say_once_why_not(tmp_path):
    settings, log = warnings_from("keyboard_night.py", tmp_path)
    assert "settings could not be saved" in settings
    assert "log could not be saved" in log
