"""The medley of the Tour's ending, and the clock by which a screen follows it."""

from itertools import groupby

import numpy as np
import pytest
from support.audio_meters import band, decibels, during

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.medley_clock import MedleyClock
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.musical_key import medley_key
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.medley_score import medley_bars, medley_seconds
from coven_rush.audio.score.melody_writer import written_tune
from coven_rush.content.audio.harmony import modes
from coven_rush.content.audio.music_styles import music_style, parts
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.tools.offscreen import SilentAudioClient
from coven_rush.ui.preferences import Preferences


def test_each_island_plays_its_own_tune_at_its_own_tempo_over_one_tonic():
    for name, island in tour_islands().items():
        style = music_style(island.music)
        (mode,) = style.harmony.modes
        opening = [bar for bar in medley_bars() if bar.island == name][1]
        bar = compose(0, opening.position)
        lead = next(note.part for note in bar.notes if parts()[note.part].role == "tune")
        heard = [(note.pitch - medley_key().root) % 12 for note in bar.notes if note.part == lead]
        written = written_tune(style.signature)[0]
        assert heard == [modes()[mode].scale[note.degree % 7] for note in written]
        assert bar.bpm == style.arc.first_bpm


def test_effects_are_in_key_throughout():
    key = medley_key()
    pitches = np.array([key.pitch(degree) for degree in key.pentatonic])
    assert all(np.isin(pitches - key.root, mode.scale).all() for mode in modes().values())


def test_with_no_sound_a_screen_still_follows_the_islands_to_the_finale_and_round_again():
    sound = SilentAudioClient(Preferences(), print)
    seconds = script_for("medley", load_tuning("rush")).seconds
    assert 90 <= seconds == medley_seconds() <= 120
    places = [sound.play_medley(0.1) for _ in range(round(seconds * 10) + 10)]
    turns = [(island, list(turn)) for island, turn in groupby(places, lambda place: place.island)]
    assert [island for island, _ in turns] == [*tour_islands(), None, "hazel-holm"]
    for _, turn in turns[:-1]:
        progress = [place.progress for place in turn]
        assert progress == sorted(progress) and progress[0] < 0.02 and 0.98 < progress[-1] < 1
    assert (places[0].laps, places[-1].laps) == (0, 1)
    sound.update_at_home(1)
    assert sound.play_medley(0).beat == 0


def test_the_clock_waits_for_sound_that_starts_late_and_then_keeps_to_it():
    clock = MedleyClock()
    assert clock.update(3, None).beat == 6
    player = MusicPlayer(0)
    player.play(MusicState(medley_bar=clock.bar), SAMPLE_RATE // 4)
    assert player.beat == pytest.approx(4.5)
    assert [clock.update(1, BeatPosition(beat, 2)).beat for beat in (4.5, 6.5)] == [6, 6.5]


def test_the_finale_joins_the_start_with_no_gap():
    last = medley_bars()[-1].position
    join_s = 4 * 60 / last.bpm
    state = MusicState(medley_bar=len(medley_bars()) - 1)
    sound = MusicPlayer(0).play(state, round((join_s + 0.5) * SAMPLE_RATE))
    before, after = during(sound, join_s - 0.5, join_s), during(sound, join_s, join_s + 0.5)
    assert decibels(after) == pytest.approx(decibels(before), abs=6)
    top = band(sound, 17_000, 21_000)
    assert np.abs(during(top, join_s - 0.005, join_s + 0.005)).max() < 0.01
