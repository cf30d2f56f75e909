"""The pipe from the game to the sound process."""

import multiprocessing
import sys
from contextlib import suppress
from queue import Empty

import pytest

from coven_rush.audio.messages import MAX_CACHED_VOICES, MAX_CUES, AudioMessage, SoundCue, VoiceKey
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.process.audio_ipc import AudioLink
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.audio.sound_effects import effects
from coven_rush.content.ui.player_settings import Volumes


def night_ids_read(link):
    night_ids = []
    with suppress(Empty):
        while True:
            night_ids.append(link.receive(0)[0].night_id)
    return night_ids


def test_messages_are_dropped_while_none_is_read_and_then_the_fullest_gets_through():
    link = AudioLink(multiprocessing.get_context("spawn"))
    for night_id in range(1000):
        link.send(AudioMessage(night_id, 1, None, {}, Volumes()))
    night_ids = night_ids_read(link)
    assert night_ids == list(range(len(night_ids)))
    assert 10 < len(night_ids) < 1000

    voices = tuple(VoiceKey(f"salamander-{number}", 1.5, 1) for number in range(MAX_CACHED_VOICES))
    longest_names = sorted(effects(), key=len)[-MAX_CUES:]
    cues = tuple(SoundCue(name, 0.1, 0.2, 3, VoiceKey(name, 1.5, 1)) for name in longest_names)
    link.send(
        AudioMessage(7, 1, MusicState(), ambience_kit().areas["home"], Volumes(), voices, cues)
    )
    assert night_ids_read(link) == [7]


@pytest.mark.skipif(sys.platform != "linux", reason="resizes a pipe")
def test_the_game_does_not_wait_on_a_pipe_that_is_smaller_than_usual():
    import fcntl

    link = AudioLink(multiprocessing.get_context("spawn"))
    fcntl.fcntl(link._writer.fileno(), fcntl.F_SETPIPE_SZ, 4096)
    for night_id in range(1000):
        link.send(AudioMessage(night_id, 1, None, {}, Volumes()))
    assert night_ids_read(link)[:3] == [0, 1, 2]
