import numpy as np
from support.audio_meters import decibels, during

from coven_rush.audio.score.notes import Bar, Beat, Note
from coven_rush.audio.synth import note_cache
from coven_rush.audio.synth.note_synthesis import render_note
from coven_rush.audio.synth.synthesiser import Synthesiser
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.audio.music_styles import instruments, music_style, parts

KICK = Note("four", at=1, beats=0.25, pitch=33, velocity=1)
SUB = Note("sub", at=0, beats=4, pitch=33, velocity=1)


def bar_of(*notes, bpm=120):
    return Bar(notes, bpm, openness=(1, 1), rise=(0, 0))


def played(*beats):
    synthesiser = Synthesiser(music_style(DEFAULT_STYLE).bus, slowest_bpm=120)
    return np.concatenate([synthesiser.play(beat) for beat in beats], axis=1).T


def two_beats(*notes):
    return played(Beat(bar_of(*notes), 0), Beat(bar_of(*notes), 1))


def test_every_instrument_starts_and_ends_on_silence():
    for name, instrument in instruments().items():
        sound = render_note(instrument, 220, held_s=0.1)
        assert np.abs(sound).max() > 0.02, name
        assert np.abs(sound[:, [0, -1]]).max() < 1e-4, name


def test_the_bass_gives_way_to_the_kick_and_is_back_by_the_off_beat():
    alone, under_kick = two_beats(SUB), two_beats(SUB, KICK) - two_beats(KICK)
    assert decibels(during(under_kick, 0.51, 0.6)) < decibels(during(alone, 0.51, 0.6)) - 10
    assert decibels(during(under_kick, 0.75, 0.85)) > decibels(during(alone, 0.75, 0.85)) - 1


def test_a_drop_stops_what_was_sounding_without_a_click():
    sound = played(Beat(bar_of(SUB), 0), Beat(bar_of(bpm=140), 0, cuts_in=True))
    assert decibels(during(sound, 0.6, 0.9)) < -70
    steps = np.abs(np.diff(sound, axis=0))
    assert during(steps, 0.49, 0.6).max() <= during(steps, 0, 0.49).max()


def test_the_note_cache_forgets_its_oldest_sound_when_it_is_full(monkeypatch):
    monkeypatch.setattr(
        note_cache, "MAX_BYTES", 2 * note_cache.NoteCache().get(KICK, 120).pcm.nbytes
    )
    sounds = note_cache.NoteCache()
    first = sounds.get(KICK, 120)
    assert sounds.get(KICK, 120) is first
    for pitch in (34, 35):
        sounds.get(KICK._replace(pitch=pitch), 120)
    assert sounds.get(KICK, 120) is not first


def test_a_cached_note_is_within_sixteen_bits_of_the_rendered_one():
    one_for_each_instrument = {part.instrument: (name, part) for name, part in parts().items()}
    for name, part in one_for_each_instrument.values():
        cached = note_cache.NoteCache().get(KICK._replace(part=name, pitch=57, velocity=1), 120)
        instrument = instruments()[part.instrument]
        sound = render_note(instrument, 220.0, instrument.ring_s or KICK.beats / 2)
        assert np.abs(cached.pcm * cached.gain - sound).max() < np.abs(sound).max() / 2**15, name
