"""The real process, on SDL's dummy and disk drivers."""

import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest
from support.desktop import wait_until

from coven_rush.audio.process import supervisor
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.audio.process.supervisor import STOPPED
from coven_rush.ui.preferences import Preferences

GAME = """
import sys
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.ui.preferences import Preferences

sound = AudioClient(Preferences(), print)
sound.update_at_home(1)
print("scipy" in sys.modules, flush=True)
input()
"""

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and named pipes")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def sound(warnings):
    with closing(AudioClient(Preferences(), warnings.append)) as sound:
        yield sound


@pytest.fixture
def beat(sound, scene):
    """Plays a frame of a night, and gives the beat that is heard, or 0."""
    scene.land_wave()

    def beat():
        pulse = sound.update(scene.game, scene.witch, [], paused=False, ticked=False)
        return pulse.beat if pulse else 0

    return beat


@pytest.fixture
def tape(monkeypatch, tmp_path):
    """The file that stands for the device."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device" / "tape.raw"))
    return tmp_path / "device" / "tape.raw"


def sound_pid(sound):
    process, _ = sound._supervisor._running
    return process.pid


def test_with_no_device_it_says_so_once_and_plays_when_one_appears(
    sound, beat, tape, warnings, capfd
):
    wait_until(lambda: sound.update_at_home(1) or warnings, "the warning")
    waiting = sound_pid(sound)
    sound.update_at_home(1, ["dress"])
    assert not beat()

    tape.parent.mkdir()
    wait_until(lambda: beat() > 1, "the beat")
    assert sound_pid(sound) == waiting, "looking for a device starts no process"
    # Windows lets nobody read the file while the device has it.
    sound.close()
    assert any(tape.read_bytes())
    assert warnings == ["There is no sound device, so the game plays on in silence."]
    assert capfd.readouterr().err == ""


@needs_posix
def test_sound_comes_back_after_its_device_goes(beat, tape, warnings):
    tape.parent.mkdir()
    os.mkfifo(tape)
    with subprocess.Popen(["cat", tape], stdout=subprocess.DEVNULL) as sound_server:
        try:
            wait_until(beat, "the beat")
            assert not warnings
        finally:
            sound_server.kill()
    tape.unlink()
    wait_until(lambda: not beat() and warnings, "the warning")
    wait_until(lambda: beat() > 1, "the beat again")
    assert any(tape.read_bytes())
    assert warnings == [STOPPED]


@needs_posix
def test_it_ignores_the_terminal_and_is_replaced_if_it_stops_answering(
    sound, beat, warnings, monkeypatch
):
    wait_until(beat, "the beat")
    first, heard = sound_pid(sound), beat()
    os.kill(first, signal.SIGINT)
    os.kill(first, signal.SIGHUP)
    wait_until(lambda: beat() > heard + 2 or warnings, "the next beats")
    assert not warnings

    os.kill(first, signal.SIGSTOP)
    for _ in range(1000):
        sound.update_at_home(1, ["dress"])
    with monkeypatch.context() as impatient:
        impatient.setattr(supervisor, "SILENCE_LIMIT_S", 0.2)
        wait_until(lambda: not beat() and warnings, "the warning")
    wait_until(beat, "the beat again")
    assert sound_pid(sound) != first
    assert warnings == [STOPPED]


def test_the_game_loads_no_scipy_and_is_not_outlived():
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], env=environment, **pipes) as game:
        assert game.stdout.readline().strip() == b"False"
        game.kill()
        # The pipes stay open for as long as any process that inherited them lives.
        game.communicate(timeout=120)
