"""Keeps the sounds of recent notes: dance music plays the same few over and over."""

from collections import OrderedDict, deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.samples import PCM_MAX, to_pcm
from coven_rush.audio.musical_key import pitch_to_hertz
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Bar, Note
from coven_rush.audio.synth.note_synthesis import render_note
from coven_rush.content.audio.music_styles import instruments, parts

MAX_BYTES = 15_000_000
"""Holds most sections' loops with the drop after them. In the fullest, some notes are remade."""
BARS_REMEMBERED = 6
# Two brightnesses are enough to hear an accent, and few enough to keep.
ACCENT_VELOCITY = 0.82
SOFT_FORCE = 0.75


class NoteKey(NamedTuple):
    """All that decides how a note sounds, loudness apart."""

    instrument: str
    pitch: int
    held_s: float
    force: float


class CachedNote(NamedTuple):
    pcm: NDArray[np.int16]
    """One channel or two. It peaks at full scale, so that a quiet note keeps all sixteen bits."""
    gain: float
    """Turns `pcm` back into the note's samples."""


class NoteCache:
    def __init__(self) -> None:
        self._sounds: OrderedDict[NoteKey, CachedNote] = OrderedDict()
        self._bytes = 0
        self._ready: deque[Bar] = deque(maxlen=BARS_REMEMBERED)

    def get(self, note: Note, bpm: int) -> CachedNote:
        key = _note_key(note, bpm)
        if key not in self._sounds:
            self._render(key)
        self._sounds.move_to_end(key)
        return self._sounds[key]

    def prerender(self, bars: Iterable[Bar], max_frames: int) -> None:
        """Makes some of the sounds that these bars lack, so that no one beat has to make many."""
        for bar in (bar for bar in bars if bar not in self._ready):
            for note in bar.notes:
                missing = _note_key(note, bar.bpm) not in self._sounds
                # Asked for even if it is cached, so that it is the last to be evicted.
                max_frames -= self.get(note, bar.bpm).pcm.shape[-1] * missing
                if max_frames <= 0:
                    return
            self._ready.append(bar)

    def _render(self, key: NoteKey) -> None:
        instrument = instruments()[key.instrument]
        sound = render_note(instrument, pitch_to_hertz(key.pitch), key.held_s, key.force)
        if np.array_equal(*sound):
            sound = sound[:1]
        peak = float(np.abs(sound).max()) or 1.0
        cached = self._sounds[key] = CachedNote(to_pcm(sound / peak), peak / PCM_MAX)
        self._bytes += cached.pcm.nbytes
        while self._bytes > MAX_BYTES:
            self._bytes -= self._sounds.popitem(last=False)[1].pcm.nbytes


def _note_key(note: Note, bpm: int) -> NoteKey:
    name = parts()[note.part].instrument
    held_s = instruments()[name].ring_s or note.beats * SECONDS_PER_MINUTE / bpm
    force = 1.0 if note.velocity >= ACCENT_VELOCITY else SOFT_FORCE
    return NoteKey(name, note.pitch, held_s, force)
