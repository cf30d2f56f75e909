"""The pipe from the game to the sound process."""

import multiprocessing
import sys
from contextlib import suppress
from queue import Empty

import pytest

from coven_rush.audio.messages import MAX_CACHED_VOICES, AudioMessage, SoundCue, VoiceKey
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.process.audio_ipc import AudioLink
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.sound_effects import effects
from coven_rush.content.ui.settings import Volumes


def nights_read(line):
    nights = []
    with suppress(Empty):
        while True:
            nights.append(line.receive(0)[0].night_id)
    return nights


def test_bulletins_are_dropped_while_none_is_read_and_then_the_fullest_gets_through():
    line = AudioLink(multiprocessing.get_context("spawn"))
    for night in range(1000):
        line.send(AudioMessage(night, 1, None, {}, Volumes()))
    nights = nights_read(line)
    assert nights == list(range(len(nights)))
    assert 10 < len(nights) < 1000

    company = tuple(VoiceKey(f"salamander-{number}", 1.5, 1) for number in range(MAX_CACHED_VOICES))
    cues = tuple(SoundCue(name, 0.1, 0.2) for name in effects())
    line.send(
        AudioMessage(7, 1, MusicState(), ambience_kit().areas["home"], Volumes(), company, cues)
    )
    assert nights_read(line) == [7]


@pytest.mark.skipif(sys.platform != "linux", reason="resizes a pipe")
def test_the_game_does_not_wait_on_a_pipe_that_is_smaller_than_usual():
    import fcntl

    line = AudioLink(multiprocessing.get_context("spawn"))
    fcntl.fcntl(line._writer.fileno(), fcntl.F_SETPIPE_SZ, 4096)
    for night in range(1000):
        line.send(AudioMessage(night, 1, None, {}, Volumes()))
    assert nights_read(line)[:3] == [0, 1, 2]
