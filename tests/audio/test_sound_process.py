"""The real process, on SDL's dummy and disk drivers."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from desktop import wait_until

from coven_rush.app.sound import Sound
from coven_rush.drawing.book import SpriteBook
from coven_rush.play.night import Night
from coven_rush.ui.preferences import Preferences

GAME = """
import sys
from coven_rush.app.sound import Sound
from coven_rush.ui.preferences import Preferences

sound = Sound(Preferences(), print)
sound.stay_home(1)
print("scipy" in sys.modules, flush=True)
input()
"""


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def sound(warnings):
    with closing(Sound(Preferences(), warnings.append)) as sound:
        yield sound


def test_with_no_device_it_says_so_once(sound, warnings, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none_such")
    wait_until(lambda: sound.stay_home(1) or warnings, "the warning")
    sound.stay_home(1, ["dress"])
    assert warnings == ["There is no sound device, so the game plays on in silence."]
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_it_plays_through_ctrl_c_and_the_game_plays_through_its_death(
    sound, warnings, glade, monkeypatch, tmp_path
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape := tmp_path / "tape.raw"))
    glade.land_wave()
    night = Night(glade.game, SpriteBook())

    def beat():
        sound.follow(night, [])
        return night.metronome.heard.beat if night.metronome.heard else 0

    wait_until(lambda: beat() > 1, "the beat")
    assert any(tape.read_bytes())
    os.kill(sound._process.pid, signal.SIGINT)
    wait_until(lambda: beat() > 2 or warnings, "the next beat")
    assert not warnings

    os.kill(sound._process.pid, signal.SIGSTOP)
    for _ in range(1000):
        sound.stay_home(1, ["dress"])

    os.kill(sound._process.pid, signal.SIGKILL)
    wait_until(lambda: not beat() and warnings, "the warning")
    beat()
    assert warnings == ["The sound has stopped, so the game plays on in silence."]
    assert night.metronome.heard is None


def test_the_game_loads_no_scipy_and_is_not_outlived():
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], env=environment, **pipes) as game:
        assert game.stdout.readline().strip() == b"False"
        game.kill()
        # The pipes stay open for as long as any process that inherited them lives.
        game.communicate(timeout=120)
