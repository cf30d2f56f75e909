"""The client with a real sound process, on SDL's dummy and disk drivers."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing
from math import inf

import pytest
from support.desktop import wait_until

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.messages import MAX_CUES
from coven_rush.audio.process import audio_ipc, supervisor
from coven_rush.audio.process.audio_client import MENU_TICK, AudioClient
from coven_rush.audio.process.audio_ipc import AudioLink
from coven_rush.audio.process.supervisor import STOPPED
from coven_rush.ui.preferences import Preferences

GAME = """
import sys
from coven_rush.audio.process.audio_client import AudioClient
from coven_rush.ui.preferences import Preferences

client = AudioClient(Preferences(), print)
client.update_at_home(1)
print("coven_rush.audio.synth" in sys.modules, flush=True)
input()
"""

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and named pipes")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def client(warnings):
    with closing(AudioClient(Preferences(), warnings.append)) as client:
        yield client


@pytest.fixture
def link(client, monkeypatch):
    """The client's link, with the test at its other end in place of a sound process."""
    link = AudioLink(multiprocessing.get_context("spawn"))
    monkeypatch.setattr(client._supervisor, "update", lambda: link)
    return link


@pytest.fixture
def beat(client, scene):
    """Plays a frame of a night, and gives the beat that is heard, or 0."""
    scene.land_wave()

    def beat():
        position = client.update(scene.game, scene.witch, [], paused=False, ticked=False)
        return position.beat if position else 0

    return beat


@pytest.fixture
def device_file(monkeypatch, tmp_path):
    """The file that stands for the device."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device" / "sound.raw"))
    return tmp_path / "device" / "sound.raw"


def sound_pid(client):
    process, _ = client._supervisor._running
    return process.pid


def test_with_no_device_the_game_says_so_once_and_plays_when_one_appears(
    client, beat, device_file, warnings, capfd
):
    wait_until(lambda: client.update_at_home(1) or warnings, "the warning")
    waiting = sound_pid(client)
    client.update_at_home(1, ["dress"])
    assert not beat()

    device_file.parent.mkdir()
    wait_until(lambda: beat() > 1, "the beat")
    assert sound_pid(client) == waiting, "looking for a device starts no process"
    # Windows lets nobody read the file while the device has it.
    client.close()
    assert any(device_file.read_bytes())
    assert warnings == ["There is no sound device, so the game plays on in silence."]
    assert capfd.readouterr().err == ""


@needs_posix
def test_sound_comes_back_after_its_device_goes(beat, device_file, warnings):
    device_file.parent.mkdir()
    os.mkfifo(device_file)
    with subprocess.Popen(["cat", device_file], stdout=subprocess.DEVNULL) as sound_server:
        try:
            wait_until(beat, "the beat")
            assert not warnings
        finally:
            sound_server.kill()
    device_file.unlink()
    wait_until(lambda: not beat() and warnings, "the warning")
    wait_until(lambda: beat() > 1, "the beat again")
    assert any(device_file.read_bytes())
    assert warnings == [STOPPED]


@needs_posix
def test_the_process_ignores_the_terminal_and_is_replaced_if_it_stops_answering(
    client, beat, warnings, monkeypatch
):
    wait_until(beat, "the beat")
    first, heard = sound_pid(client), beat()
    os.kill(first, signal.SIGINT)
    os.kill(first, signal.SIGHUP)
    wait_until(lambda: beat() > heard + 2 or warnings, "the next beats")
    assert not warnings

    os.kill(first, signal.SIGSTOP)
    for _ in range(1000):
        client.update_at_home(1, ["dress"])
    with monkeypatch.context() as patch:
        patch.setattr(supervisor, "SILENCE_LIMIT_S", 0.2)
        wait_until(lambda: not beat() and warnings, "the warning")
    wait_until(beat, "the beat again")
    assert sound_pid(client) != first
    assert warnings == [STOPPED]


def test_a_flood_of_cues_is_cut_short_so_that_its_message_still_goes(client, link):
    client.update_at_home(1, ["dress"] * 1000, ticked=True)
    message, _ = link.receive(0)
    assert (len(message.cues), message.cues[-1]) == (MAX_CUES, MENU_TICK)


def test_the_medley_keeps_to_the_beat_that_is_heard(client, link, monkeypatch):
    assert client.play_medley(0).beat == 0
    message, sent_s = link.receive(0)
    assert message.music_state.medley_bar == 0
    monkeypatch.setattr(audio_ipc, "STALE_BEAT_S", inf)
    link.publish_beat(message.night_id, BeatPosition(2.5, 0.0), sent_s)
    assert client.play_medley(0)[:2] == (2.5, "hazel-holm")


def test_the_game_loads_no_synthesiser_and_is_not_outlived():
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], env=environment, **pipes) as game:
        assert game.stdout.readline().strip() == b"False"
        game.kill()
        # The pipes stay open for as long as any process that inherited them lives.
        game.communicate(timeout=120)
