from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from support.audio_meters import is_in_key

from coven_rush.audio.music_scripts import script_for
from coven_rush.audio.music_state import Ending, MusicState
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.score.chords import voice_chords
from coven_rush.audio.score.composer import compose, hook_for
from coven_rush.audio.score.next_bar_selection import ScorePosition, section_start, wave_sections
from coven_rush.audio.score.score_cursor import Conductor
from coven_rush.content.audio import validation
from coven_rush.content.audio.harmony import DEFAULT_STYLE, modes
from coven_rush.content.audio.music_styles import music_style, parts
from coven_rush.content.tuning.tuning import load_tuning
from coven_rush.content.user_error import UserError
from coven_rush.content.validation import validate_content

SEED = 123
SECTIONS = music_style(DEFAULT_STYLE).sections


def conducted(state_at, seconds):
    """Each beat, with its time and its ScorePosition."""
    conductor, now = Conductor(SEED, state_at(0)), 0.0
    while now < seconds:
        beat = conductor.next_beat(state_at(now + 1e-6))
        yield now, beat, conductor.position
        now += 60 / beat.bar.bpm


def countdown(lands_at):
    return lambda now: MusicState(
        12, wave=3 + (now >= lands_at), next_wave_s=(lands_at - now) % 300
    )


def test_a_name_in_the_style_that_leads_nowhere_is_refused(monkeypatch):
    others = {name: part for name, part in parts().items() if name != "organ-bass"}
    monkeypatch.setattr(validation, "parts", lambda: others)
    with pytest.raises(UserError, match=r"free-night\.toml: there is no part called organ-bass"):
        validate_content()


@pytest.mark.parametrize("section", SECTIONS)
def test_every_note_is_in_key_and_on_the_swung_grid(section):
    seed = list(SECTIONS).index(section)
    key, swing = key_for(seed), SECTIONS[section].swing
    for bar in range(0, 90, 5):
        notes = compose(seed, ScorePosition(section, 1, 120, bar=bar, layers=12, siege=True)).notes
        assert all(is_in_key(note.pitch, key) for note in notes)
        assert {round(note.at * 4 % 2, 6) for note in notes} <= {0, round(1 + swing, 6)}


def test_seeds_give_different_keys_and_tunes():
    assert len({hook_for(seed) for seed in range(20)}) == 20
    assert len({key_for(seed) for seed in range(20)}) >= 8


@pytest.mark.parametrize("seed", range(20))
def test_a_hook_repeats_its_motif_then_lifts_it_and_can_be_sung(seed):
    hook = hook_for(seed)
    motif, question, answer, climax = hook[0], hook[1], hook[3], hook[6]
    assert hook[2] == hook[4] == motif
    assert question != answer
    lifts = {high.degree - low.degree for low, high in zip(motif, climax, strict=True)}
    assert len(lifts) == 1 and lifts.pop() > 0
    pitches = [key_for(seed).pitch(note.degree) for line in hook for note in line]
    assert max(pitches) - min(pitches) <= 17


def test_the_hook_returns_on_other_instruments():
    rhythm = [note.step for note in hook_for(SEED)[0]]
    lead_parts = set()
    for section in set(wave_sections(SEED, DEFAULT_STYLE)):
        notes = compose(SEED, ScorePosition(section, 1, 120, passage="drop")).notes
        tune = [note for note in notes if parts()[note.part].role == "tune"]
        assert [int(note.at * 4) for note in tune] == rhythm
        lead_parts.add(tune[0].part)
    assert len(lead_parts) >= 5


def test_no_voice_of_a_chord_leaps():
    for key in {key_for(seed).mode: key_for(seed) for seed in range(9)}.values():
        for loop in modes()[key.mode].loops["home"]:
            chords = voice_chords(key, loop, "seventh")
            for was, to in pairwise((*chords, chords[0])):
                assert max(abs(b - a) for a, b in zip(was, to, strict=True)) <= 5


@pytest.mark.parametrize("seed", range(6))
def test_a_tune_never_leans_on_the_semitone_over_a_chords_note(seed):
    for bar in range(8):
        notes = compose(seed, ScorePosition("deep-house", 3, 120, bar=bar, passage="drop")).notes
        chord = {note.pitch % 12 for note in notes if parts()[note.part].role == "chord"}
        held = [note for note in notes if parts()[note.part].role == "tune" and note.beats > 0.6]
        assert held and not any((note.pitch - 1) % 12 in chord for note in held)


@pytest.mark.parametrize("last_wave", [10, 30, 100])
def test_the_night_quickens_through_many_sections_to_a_finale(last_wave):
    positions = [
        section_start(SEED, MusicState(12, wave, last_wave=last_wave))
        for wave in range(1, last_wave + 1)
    ]
    tempos = [position.bpm for position in positions]
    assert (tempos[0], tempos[-1], sorted(tempos)) == (120, 140, tempos)
    assert len({position.section for position in positions}) >= 6
    assert positions[-1].section == "finale"


@pytest.mark.parametrize("scene", ["boot", "wave:10", "dawn"])
def test_on_classic_no_eight_bars_repeat_for_over_a_minute(scene):
    script = script_for(scene, load_tuning("classic"))
    bars = [
        {(note.part, note.at, note.pitch) for note in beat.bar.notes}
        for _, beat, _ in conducted(script.state_at, 300)
        if beat.number == 0
    ]
    repeats = (bar == earlier for earlier, bar in zip(bars, bars[8:], strict=False))
    longest = max((len(list(run)) for same, run in groupby(repeats) if same), default=0)
    assert (8 + longest) * 2 <= 60


@pytest.mark.parametrize("lands_at", [30.1, 30.6, 31.1, 31.6])
def test_a_build_ends_on_a_bar_line_and_the_drop_is_on_the_next_beat(lands_at):
    beats = list(conducted(countdown(lands_at), 33))
    (drop,) = [number for number, (_, beat, _) in enumerate(beats) if beat.cuts_in]
    assert 0 <= beats[drop][0] - lands_at < 0.5
    _, last_beat, last_position = beats[drop - 1]
    assert (last_beat.number, last_position.bars_to_drop, last_beat.rise[1]) == (
        3,
        1,
        pytest.approx(1),
    )


def test_a_build_loops_while_its_wave_is_late_and_is_dropped_if_it_moves_away():
    def stalled(now):
        return MusicState(12, wave=3, next_wave_s=1.0 if now < 30 else 200.0)

    building = [now for now, _, position in conducted(stalled, 40) if position.bars_to_drop]
    assert building == [beat / 2 for beat in range(4, 60)]


def test_a_wave_that_comes_early_still_drops_on_the_next_beat():
    def hurried(now):
        return MusicState(12, wave=3 + (now > 5.2), next_wave_s=200.0)

    assert [now for now, beat, _ in conducted(hurried, 8) if beat.cuts_in] == [5.5]


def test_the_twelfth_layer_is_heard_before_the_countdown_takes_over():
    script = script_for("boot", load_tuning("rush"))
    positions = [position for _, _, position in conducted(script.state_at, script.seconds)]
    assert any(position.section == "boot" and position.layers == 12 for position in positions)
    assert positions[-1].section == "countdown"


def test_dawn_cuts_in_once_and_never_builds_again():
    last = MusicState(12, wave=30, next_wave_s=0.0)
    beats = list(conducted(lambda now: replace(last, ending=Ending.DAWN) if now > 1 else last, 20))
    assert sum(beat.cuts_in for _, beat, _ in beats) == 1
    assert {(position.section, position.bars_to_drop) for now, _, position in beats if now > 1} == {
        ("dawn", None)
    }
