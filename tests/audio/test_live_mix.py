"""What the state of the game does to the sound."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.audio_meters import band, decibels, during

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.live.distance_filter import ListenerFilter
from coven_rush.audio.live.variable_speed import Resampler
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_state import Ending, MusicState

BLOCK = SAMPLE_RATE // 10
PARTY = MusicState(speakers=12, wave=3, next_wave_s=100)
# The pad alone is smooth enough for the least click to show.
PAD = MusicState(speakers=1)


def hear(players, mix, seconds, block=BLOCK):
    return np.concatenate(
        [players.play(mix, block) for _ in range(round(seconds * SAMPLE_RATE / block))]
    )


@cache
def heard(mix):
    return hear(MusicPlayer(123), mix, 2)


def change(mix, low_hz, high_hz, usual=PARTY):
    was, now = (decibels(band(heard(each), low_hz, high_hz)) for each in (usual, mix))
    return now - was


def beats_per_s(players, mix):
    """Over the next hundredth of a second."""
    before = players.beat
    players.play(mix, SAMPLE_RATE // 100)
    return (players.beat - before) * 100


def roughness(sound):
    return np.abs(np.diff(sound, 3, axis=0)).max()


def test_it_is_full_within_25_m_and_muffled_at_30_per_cent_from_260_m():
    assert np.array_equal(heard(replace(PARTY, distance_m=25)), heard(PARTY))
    half_way, far, lost = (replace(PARTY, distance_m=metres) for metres in (140, 260, np.inf))
    assert change(far, 40, 200) == pytest.approx(20 * np.log10(0.3), abs=0.3)
    assert change(far, 4000, 12_000) < change(half_way, 4000, 12_000) - 20 < -25
    assert np.array_equal(heard(lost), heard(far))


def test_a_knockout_muffles_it():
    out = replace(PARTY, knocked_out=True)
    assert change(out, 2000, 8000) < -25 < -6 < change(out, 40, 200)


def test_a_siege_adds_drums():
    added = heard(replace(PARTY, siege=True)) - heard(PARTY)
    assert decibels(added) > decibels(heard(PARTY)) - 12


def test_damage_crackles_and_wobbles():
    damaged, players = replace(PAD, damage=1.0), MusicPlayer(123)
    assert roughness(heard(damaged)) > 10 * roughness(heard(PAD))
    speeds = [beats_per_s(players, damaged) for _ in range(130)]
    assert min(speeds) < 1.98 and max(speeds) > 2.02


def test_the_beat_keeps_time_even_in_silence_and_a_circle_halves_it():
    players = MusicPlayer(123)
    hear(players, MusicState(), 2.2)
    assert (players.beat, beats_per_s(players, MusicState())) == pytest.approx((4.4, 2))
    hear(players, MusicState(slowed=True), 1)
    assert beats_per_s(players, MusicState(slowed=True)) == pytest.approx(1)


def test_a_pause_is_silent_and_keeps_its_place():
    players = MusicPlayer(123)
    hear(players, PAD, 1)
    assert not during(hear(players, replace(PAD, paused=True), 2), 0.1, 2).any()
    assert players.beat == pytest.approx(2, abs=0.1)
    assert decibels(hear(players, PAD, 0.3)) > -40


def test_a_pause_turns_and_filters_nothing_once_it_has_faded(monkeypatch):
    players, paused = MusicPlayer(123), replace(PAD, paused=True)
    hear(players, PAD, 1)
    hear(players, paused, 0.1)
    monkeypatch.delattr(Resampler, "read")
    monkeypatch.delattr(ListenerFilter, "process")
    assert not hear(players, paused, 1).any()


def test_music_turned_off_in_a_pause_is_not_heard_as_the_pause_ends():
    players = MusicPlayer(123)
    hear(players, PAD, 1)
    hear(players, replace(PAD, paused=True), 0.3)
    hear(players, replace(PAD, paused=True, volume=0), 0.3)
    assert not hear(players, replace(PAD, volume=0), 0.3).any()


def test_a_lost_party_slows_and_sinks_to_silence():
    players, over = MusicPlayer(123), replace(PAD, ending=Ending.PARTY_OVER, wind_down_s=2)
    before = hear(players, PAD, 1)
    sinking = hear(players, over, 1)
    assert (players.power, beats_per_s(players, over)) == pytest.approx((0.5, 1), abs=0.01)
    assert decibels(band(sinking, 90, 160)) > decibels(band(before, 90, 160)) + 15
    assert not during(hear(players, over, 1.5), 1.1, 1.5).any()


def test_volume_is_a_plain_gain():
    assert np.allclose(heard(replace(PAD, volume=0.25)), heard(PAD) / 4)


def test_blocks_of_any_length_join_into_the_same_sound():
    assert np.abs(hear(MusicPlayer(123), PARTY, 2, block=1225) - heard(PARTY)).max() < 1e-4


def test_no_jump_in_the_mix_makes_a_click():
    jumps = {"distance_m": 500, "knocked_out": True, "slowed": True, "paused": True, "volume": 0}
    players = MusicPlayer(123)
    sounds = [hear(players, PAD, 0.5)]
    for field, value in jumps.items():
        sounds += [hear(players, replace(PAD, **{field: value}), 0.3), hear(players, PAD, 0.3)]
    assert roughness(np.concatenate(sounds)) < 2 * roughness(heard(PAD))
