"""Each island's own music, and what the seed changes in it."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from support.audio_meters import is_in_key, loudness, pitch_classes
from support.tempos import fastest_bpm

from coven_rush.audio.dsp.samples import SAMPLE_RATE
from coven_rush.audio.game_sounds.mix_from_game import music_state_of
from coven_rush.audio.messages import AudioMessage
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_state import MusicState, ThemeStage, ThemeState
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.melody_writer import written_tune
from coven_rush.audio.score.next_bar_selection import ScorePosition, section_start, wave_sections
from coven_rush.content.audio import music_styles
from coven_rush.content.audio.harmony import DEFAULT_STYLE, modes
from coven_rush.content.audio.music import themes
from coven_rush.content.audio.music_styles import music_style, parts, style_names
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.ui.player_settings import Volumes
from coven_rush.content.user_error import UserError

SEED = 123
ISLAND_STYLES = [island.music for island in tour_islands().values()]
FIFTH = 7


@cache
def notes_of(seed, state, bars=2):
    start = section_start(seed, state)
    return [note for bar in range(bars) for note in compose(seed, replace(start, bar=bar)).notes]


def first_wave(style):
    return notes_of(SEED, MusicState(12, wave=1, style=style))


def overlap(one, other):
    return len(one & other) / len(one | other)


def test_no_two_islands_share_a_tempo_a_scale_a_groove_or_a_band():
    def instruments(style):
        return {parts()[note.part].instrument for note in first_wave(style)}

    def groove(style):
        played = ((parts()[note.part].role, note.at) for note in first_wave(style))
        return {(role, at) for role, at in played if role in ("kick", "bass", "chord")}

    for one, other in combinations(ISLAND_STYLES, 2):
        slower, faster = sorted(
            (music_style(one).arc, music_style(other).arc), key=lambda arc: arc.first_bpm
        )
        assert slower.last_bpm < faster.first_bpm
        assert key_for(SEED, one).scale != key_for(SEED, other).scale
        assert overlap(instruments(one), instruments(other)) < 0.25, (one, other)
        assert overlap(groove(one), groove(other)) < 0.5, (one, other)


def test_no_tempo_makes_the_lights_flash_three_times_a_second():
    assert fastest_bpm() / 60 < 3


def test_a_night_and_its_effects_take_the_islands_style(scene):
    assert music_state_of(scene.game, scene.witch).style == DEFAULT_STYLE
    scene.game.tour = TourNight("emberhold")
    state = music_state_of(scene.game, scene.witch)
    assert AudioMessage(1, SEED, state, {}, Volumes()).key.mode == "phrygian-dominant"


@pytest.mark.parametrize("style", ISLAND_STYLES)
def test_an_islands_party_is_loud_clean_and_in_key(style):
    party = MusicPlayer(SEED).play(MusicState(12, wave=1, style=style), 2 * SAMPLE_RATE)
    assert loudness(party) == pytest.approx(-16, abs=1.5)
    assert np.abs(party).max() < 10 ** (-1 / 20)
    assert np.abs(party.mean(axis=0)).max() < 1e-3
    assert pitch_classes(party)[is_in_key(np.arange(12), key_for(SEED, style))].sum() > 0.9


@pytest.mark.parametrize("style", ISLAND_STYLES)
def test_every_section_keeps_to_the_islands_scale(style):
    key = key_for(SEED, style)
    for section in music_style(style).sections:
        for bar in (0, 7, 17):
            position = ScorePosition(section, 1, 120, bar=bar, layers=12, siege=True, style=style)
            pitches = np.array([note.pitch for note in compose(SEED, position).notes])
            assert is_in_key(pitches, key).all()


@pytest.mark.parametrize("style", ISLAND_STYLES)
def test_a_signature_tune_is_played_as_written_on_every_seed(style):
    written = written_tune(music_style(style).signature)
    for seed in (1, 2):
        notes, key = notes_of(seed, MusicState(12, wave=1, style=style), 8), key_for(seed, style)
        lead = next(note.part for note in notes if parts()[note.part].role == "tune")
        assert [note.pitch for note in notes if note.part == lead] == [
            key.pitch(note.degree, parts()[lead].octave) for bar in written for note in bar
        ]


def test_the_jig_is_in_triplets():
    notes = [note for note in first_wave("shanty-jig") if not parts()[note.part].strum_beats]
    assert {round(note.at % 1 * 3, 6) for note in notes} == {0, 1, 2}


def test_no_chord_of_a_loop_or_of_an_islands_theme_is_diminished_or_augmented():
    for island in tour_islands().values():
        key = key_for(SEED, island.music)
        mode = modes()[key.mode]
        loops = [(key, loop) for mood in mode.loops.values() for loop in mood]
        loops.append((key, music_style(island.music).signature.loop))
        loops.append((key.relative(mode.minor_tonic), themes()[island.headliner].loop))
        for counted_in, loop in loops:
            assert {counted_in.pitch(root + 4) - counted_in.pitch(root) for root in loop} == {FIFTH}


@pytest.mark.parametrize("island", tour_islands().values(), ids=lambda island: island.headliner)
def test_a_headliner_keeps_its_riff_over_its_islands_band(island):
    state = MusicState(
        12, 1, theme=ThemeState(island.headliner, ThemeStage.FIGHT), style=island.music
    )
    style, notes = music_style(island.music), notes_of(SEED, state)
    playing = {note.part for note in notes}
    assert playing >= set(themes()[island.headliner].desks["lead"])
    assert playing >= set(style.sections["finale"].desks["kick"])
    assert section_start(SEED, state).bpm == style.arc.last_bpm
    assert is_in_key(np.array([note.pitch for note in notes]), key_for(SEED, island.music)).all()


@pytest.mark.parametrize("style", style_names())
def test_seeds_order_the_same_sections_differently_and_all_end_on_the_finale(style):
    orders = {wave_sections(seed, style) for seed in range(12)}
    assert len(orders) >= 4
    assert len({tuple(sorted(order)) for order in orders}) == 1
    for order in orders:
        assert order[-1] == "finale"
        assert all(one != then or then == "finale" for one, then in pairwise(order))


@pytest.mark.parametrize("style", style_names())
def test_even_the_same_section_has_other_parts_and_rhythms_on_another_seed(style):
    position = ScorePosition(wave_sections(0, style)[2], 12, 120, style=style)
    bars = [compose(seed, position).notes for seed in range(5)]
    assert len({frozenset(note.part for note in notes) for notes in bars}) >= 3
    backing = [[note for note in notes if parts()[note.part].role != "tune"] for notes in bars]
    assert len({frozenset((note.part, note.at) for note in notes) for notes in backing}) >= 4


def test_a_part_may_not_take_a_name_from_another_file(monkeypatch):
    monkeypatch.setattr(music_styles, "style_names", lambda: ["dub", "dub"])
    with pytest.raises(UserError, match=r"dub\.toml: another file has the part"):
        parts.__wrapped__()
