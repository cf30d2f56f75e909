"""Plays the score a beat at a time, so that any beat can be a drop."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coven_rush.audio.dsp.envelopes import fade_in
from coven_rush.audio.dsp.samples import Samples, db_to_gain, frames_in, pan_gains
from coven_rush.audio.score.notes import Beat, Note
from coven_rush.audio.synth.mix_bus import MixBus, beat_frames
from coven_rush.audio.synth.note_cache import NoteCache
from coven_rush.content.audio.music_styles import BusStyle, parts

DAMPING_S = 0.015


class ActiveNote(NamedTuple):
    part: str
    sound: Samples | NDArray[np.int16]
    """What is still to be heard of it."""
    gains: Samples
    start: int = 0


class Synthesiser:
    def __init__(self, bus: BusStyle, slowest_bpm: int) -> None:
        self.note_cache = NoteCache()
        self._bus = MixBus(bus, slowest_bpm)
        self._ringing: list[ActiveNote] = []

    def play(self, beat: Beat) -> Samples:
        frames = beat_frames(beat.bar.bpm)
        ringing = [_fade_out(old) for old in self._ringing] if beat.cuts_in else self._ringing
        started = [self._start_note(note, beat.bar.bpm) for note in beat.notes]
        names = sorted({active.part for active in ringing + started})
        stems = np.zeros((len(names), 2, frames), np.float32)
        self._ringing = []
        for part, sound, gains, start in ringing + started:
            now, later = sound[:, : frames - start], sound[:, frames - start :]
            stems[names.index(part), :, start : start + now.shape[-1]] += now * gains
            if later.size:
                self._ringing.append(ActiveNote(part, later, gains))
        kicks = [new.start for new in started if parts()[new.part].role == "kick"]
        return self._bus.mix(beat, names, stems, kicks)

    def _start_note(self, note: Note, bpm: int) -> ActiveNote:
        part, cached = parts()[note.part], self.note_cache.get(note, bpm)
        gains = pan_gains(part.pan) * (db_to_gain(part.level_db) * note.velocity * cached.gain)
        start = int(note.at % 1 * beat_frames(bpm))
        return ActiveNote(note.part, cached.pcm, gains, start)


def _fade_out(old: ActiveNote) -> ActiveNote:
    last = old.sound[:, : frames_in(DAMPING_S)]
    return old._replace(sound=last * fade_in(last.shape[-1])[::-1])
