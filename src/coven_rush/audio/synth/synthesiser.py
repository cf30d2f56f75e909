"""Plays the score a beat at a time, so that any beat can be a drop."""

from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.samples import Samples, frames_in, gain_of, sides
from coven_rush.audio.score.notes import Beat, Note
from coven_rush.audio.synth.bus import Bus, beat_frames
from coven_rush.audio.synth.note_cache import Rack
from coven_rush.content.audio.music import parts

DAMPING_S = 0.015


class Sounding(NamedTuple):
    part: str
    sound: Samples
    """What is still to be heard of it."""
    gains: Samples
    start: int = 0


class Synthesiser:
    def __init__(self) -> None:
        self.rack = Rack()
        self._bus = Bus()
        self._ringing: list[Sounding] = []

    def play(self, beat: Beat) -> Samples:
        frames = beat_frames(beat.bar.bpm)
        ringing = [_damped(old) for old in self._ringing] if beat.cuts_in else self._ringing
        struck = [self._strike(note, beat.bar.bpm) for note in beat.notes]
        names = sorted({sounding.part for sounding in ringing + struck})
        stems = np.zeros((len(names), 2, frames), np.float32)
        self._ringing = []
        for part, sound, gains, start in ringing + struck:
            now, later = sound[:, : frames - start], sound[:, frames - start :]
            stems[names.index(part), :, start : start + now.shape[-1]] += now * gains
            if later.size:
                self._ringing.append(Sounding(part, later, gains))
        kicks = [new.start for new in struck if parts()[new.part].role == "kick"]
        return self._bus.mix(beat, names, stems, kicks)

    def _strike(self, note: Note, bpm: int) -> Sounding:
        part = parts()[note.part]
        gains = sides(part.pan) * (gain_of(part.level_db) * note.velocity)
        start = int(note.at % 1 * beat_frames(bpm))
        return Sounding(note.part, self.rack.sound(note, bpm), gains, start)


def _damped(old: Sounding) -> Sounding:
    last = old.sound[:, : frames_in(DAMPING_S)]
    return old._replace(sound=last * swell(last.shape[-1])[::-1])
