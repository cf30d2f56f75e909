"""Keeps the sounds of recent notes: dance music plays the same few over and over."""

from collections import OrderedDict, deque
from collections.abc import Iterable
from typing import NamedTuple

from coven_rush.audio.dsp.samples import Samples
from coven_rush.audio.key import hertz_of
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Bar, Note
from coven_rush.audio.synth.voice import sound_of
from coven_rush.content.audio.instruments import instruments
from coven_rush.content.audio.music import parts

MOST_BYTES = 44_000_000
"""A loop of the fullest section, and the drop that follows it. With less, notes are remade."""
BARS_REMEMBERED = 4
# Two brightnesses are enough to hear an accent, and few enough to keep.
ACCENT_VELOCITY = 0.82
SOFT_FORCE = 0.75


class Stroke(NamedTuple):
    """All that decides how a note sounds, loudness apart."""

    instrument: str
    pitch: int
    held_s: float
    force: float


class Rack:
    def __init__(self) -> None:
        self._sounds: OrderedDict[Stroke, Samples] = OrderedDict()
        self._bytes = 0
        self._ready: deque[Bar] = deque(maxlen=BARS_REMEMBERED)

    def sound(self, note: Note, bpm: int) -> Samples:
        stroke = _stroke(note, bpm)
        if stroke not in self._sounds:
            self._make(stroke)
        self._sounds.move_to_end(stroke)
        return self._sounds[stroke]

    def prepare(self, bars: Iterable[Bar], most_frames: int) -> None:
        """Makes some of the sounds that these bars lack, so that no one beat has to make many."""
        for bar in (bar for bar in bars if bar not in self._ready):
            for note in bar.notes:
                lacking = _stroke(note, bar.bpm) not in self._sounds
                # Asked for even if it is kept, so that it is the last to be forgotten.
                most_frames -= self.sound(note, bar.bpm).shape[-1] * lacking
                if most_frames <= 0:
                    return
            self._ready.append(bar)

    def _make(self, stroke: Stroke) -> None:
        instrument = instruments()[stroke.instrument]
        sound = sound_of(instrument, hertz_of(stroke.pitch), stroke.held_s, stroke.force)
        self._sounds[stroke] = sound
        self._bytes += sound.nbytes
        while self._bytes > MOST_BYTES:
            self._bytes -= self._sounds.popitem(last=False)[1].nbytes


def _stroke(note: Note, bpm: int) -> Stroke:
    name = parts()[note.part].instrument
    held_s = instruments()[name].ring_s or note.beats * SECONDS_PER_MINUTE / bpm
    force = 1.0 if note.velocity >= ACCENT_VELOCITY else SOFT_FORCE
    return Stroke(name, note.pitch, held_s, force)
