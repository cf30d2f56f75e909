"""What the state of the game does to the sound."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from support.audio_meters import band, decibels, during

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.live.music_effects import ListenerFilter
from coven_rush.audio.live.variable_speed import Resampler
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_state import Ending, MusicState

BLOCK = SAMPLE_RATE // 10
PARTY = MusicState(speakers=12, wave=3, next_wave_s=100)
# The pad alone is smooth enough for the least click to show.
PAD = MusicState(speakers=1)


def play(player, state, seconds, block=BLOCK):
    return np.concatenate(
        [player.play(state, block) for _ in range(round(seconds * SAMPLE_RATE / block))]
    )


@cache
def two_seconds_of(state):
    return play(MusicPlayer(123), state, 2)


def level_change_db(state, low_hz, high_hz, usual=PARTY):
    was, now = (decibels(band(two_seconds_of(each), low_hz, high_hz)) for each in (usual, state))
    return now - was


def beats_per_s(player, state):
    """Over the next hundredth of a second."""
    before = player.beat
    player.play(state, SAMPLE_RATE // 100)
    return (player.beat - before) * 100


def roughness(sound):
    return np.abs(np.diff(sound, 3, axis=0)).max()


def test_the_music_is_full_within_25_m_and_muffled_at_30_per_cent_from_260_m():
    assert np.array_equal(two_seconds_of(replace(PARTY, distance_m=25)), two_seconds_of(PARTY))
    half_way, far, lost = (replace(PARTY, distance_m=metres) for metres in (140, 260, np.inf))
    assert level_change_db(far, 40, 200) == pytest.approx(20 * np.log10(0.3), abs=0.3)
    assert level_change_db(far, 4000, 12_000) < level_change_db(half_way, 4000, 12_000) - 20 < -25
    assert np.array_equal(two_seconds_of(lost), two_seconds_of(far))


def test_a_knockout_muffles_the_music():
    out = replace(PARTY, knocked_out=True)
    assert level_change_db(out, 2000, 8000) < -25 < -6 < level_change_db(out, 40, 200)


def test_a_siege_adds_drums():
    added = two_seconds_of(replace(PARTY, siege=True)) - two_seconds_of(PARTY)
    assert decibels(added) > decibels(two_seconds_of(PARTY)) - 12


def test_damage_crackles_and_wobbles():
    damaged, player = replace(PAD, damage=1.0), MusicPlayer(123)
    assert roughness(two_seconds_of(damaged)) > 10 * roughness(two_seconds_of(PAD))
    speeds = [beats_per_s(player, damaged) for _ in range(130)]
    assert min(speeds) < 1.98 and max(speeds) > 2.02


def test_the_beat_keeps_time_even_in_silence_and_a_circle_halves_it():
    player = MusicPlayer(123)
    play(player, MusicState(), 2.2)
    assert (player.beat, beats_per_s(player, MusicState())) == pytest.approx((4.4, 2))
    play(player, MusicState(slowed=True), 1)
    assert beats_per_s(player, MusicState(slowed=True)) == pytest.approx(1)


def test_a_pause_is_silent_and_keeps_its_place():
    player = MusicPlayer(123)
    play(player, PAD, 1)
    assert not during(play(player, replace(PAD, paused=True), 2), 0.1, 2).any()
    assert player.beat == pytest.approx(2, abs=0.1)
    assert decibels(play(player, PAD, 0.3)) > -40


def test_a_pause_resamples_and_filters_nothing_once_it_has_faded(monkeypatch):
    player, paused = MusicPlayer(123), replace(PAD, paused=True)
    play(player, PAD, 1)
    play(player, paused, 0.1)
    monkeypatch.delattr(Resampler, "read")
    monkeypatch.delattr(ListenerFilter, "process")
    assert not play(player, paused, 1).any()


def test_music_turned_off_in_a_pause_is_not_heard_as_the_pause_ends():
    player = MusicPlayer(123)
    play(player, PAD, 1)
    play(player, replace(PAD, paused=True), 0.3)
    play(player, replace(PAD, paused=True, volume=0), 0.3)
    assert not play(player, replace(PAD, volume=0), 0.3).any()


def test_a_lost_party_slows_and_sinks_to_silence():
    player, over = MusicPlayer(123), replace(PAD, ending=Ending.PARTY_OVER, wind_down_s=2)
    before = play(player, PAD, 1)
    sinking = play(player, over, 1)
    assert (player.power, beats_per_s(player, over)) == pytest.approx((0.5, 1), abs=0.01)
    assert decibels(band(sinking, 90, 160)) > decibels(band(before, 90, 160)) + 15
    assert not during(play(player, over, 1.5), 1.1, 1.5).any()


def test_volume_is_a_plain_gain():
    assert np.allclose(two_seconds_of(replace(PAD, volume=0.25)), two_seconds_of(PAD) / 4)


def test_blocks_of_any_length_join_into_the_same_sound():
    assert np.abs(play(MusicPlayer(123), PARTY, 2, block=1225) - two_seconds_of(PARTY)).max() < 1e-4


def test_no_jump_in_the_state_makes_a_click():
    jumps = {"distance_m": 500, "knocked_out": True, "slowed": True, "paused": True, "volume": 0}
    player = MusicPlayer(123)
    sounds = [play(player, PAD, 0.5)]
    for field, value in jumps.items():
        sounds += [play(player, replace(PAD, **{field: value}), 0.3), play(player, PAD, 0.3)]
    assert roughness(np.concatenate(sounds)) < 2 * roughness(two_seconds_of(PAD))
