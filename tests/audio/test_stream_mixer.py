"""The unbroken stream of music and night sounds, as the game's messages change it."""

from dataclasses import replace

import numpy as np
from support.audio_meters import decibels

from coven_rush.audio.dsp.limiter import CEILING_DB
from coven_rush.audio.dsp.samples import SAMPLE_RATE, db_to_gain
from coven_rush.audio.effects.voice_limiter import HEADROOM
from coven_rush.audio.messages import AudioMessage
from coven_rush.audio.music_scripts import MusicScript
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.offline_render import render_music
from coven_rush.audio.stream_mixer import OUTPUT_GAIN, StreamMixer
from coven_rush.content.audio.ambience import ambience_kit
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.ui.player_settings import Volumes

BEDROOM = AudioMessage(0, 123, None, ambience_kit().areas["home"], Volumes(master=1))
PARTY = replace(BEDROOM, night_id=1, music_state=MusicState(speakers=12, wave=3, next_wave_s=100))


def settled_level_db(mixer, message):
    """The stream's level once the music has started and any fade has ended."""
    while message.music_state and mixer.play(message).night_id != message.night_id:
        pass
    return decibels(np.concatenate([mixer.play(message).sound for _ in range(8)][3:]))


def test_the_music_and_the_effects_together_cannot_clip():
    assert OUTPUT_GAIN * db_to_gain(CEILING_DB) + HEADROOM < 1


def test_the_music_comes_with_a_night_obeys_the_pause_and_the_volumes_and_goes():
    mixer = StreamMixer(BEDROOM)
    forest = settled_level_db(mixer, BEDROOM)
    assert -50 < forest < settled_level_db(mixer, PARTY) - 10
    assert (
        settled_level_db(mixer, replace(PARTY, music_state=replace(PARTY.music_state, paused=True)))
        < -120
    )
    assert (
        mixer.play(replace(PARTY, music_state=replace(PARTY.music_state, paused=True))).beats_per_s
        == 0
    )
    assert -60 < settled_level_db(mixer, replace(PARTY, volumes=Volumes(music=0))) < forest + 3
    assert settled_level_db(mixer, replace(PARTY, volumes=Volumes(music=0, ambience=0))) < -120
    assert settled_level_db(mixer, replace(PARTY, volumes=Volumes(master=0))) < -120
    assert settled_level_db(mixer, replace(PARTY, night_id=2)) > forest + 10
    assert settled_level_db(mixer, BEDROOM) < forest + 8


def test_a_recorded_afterparty_sinks_into_the_night_sounds():
    tuning = load_tuning("classic", None, ["afterparty.ease_s=0.5"])
    sound = np.concatenate(list(render_music(1, MusicScript(tuning, 10, 2, lost_after_s=0.2), 2)))
    assert -45 < decibels(sound[-SAMPLE_RATE:]) < -28
