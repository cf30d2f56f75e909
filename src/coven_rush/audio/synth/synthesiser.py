"""Plays the score a beat at a time, so that any beat can be a drop."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.samples import Samples, frames_in
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Beat
from coven_rush.audio.synth.bus import Bus
from coven_rush.audio.synth.rack import Rack
from coven_rush.content.music import parts

DAMPING_S = 0.015


class Sounding(NamedTuple):
    part: str
    sound: Samples
    """What is still to be heard of it."""
    velocity: float
    start: int = 0


class Synthesiser:
    def __init__(self) -> None:
        self.rack = Rack()
        self._bus = Bus()
        self._ringing: list[Sounding] = []

    def play(self, beat: Beat) -> Samples:
        frames = frames_in(SECONDS_PER_MINUTE / beat.bar.bpm)
        ringing = [_damped(old) for old in self._ringing] if beat.cuts_in else self._ringing
        struck = [
            Sounding(
                note.part,
                self.rack.sound(note, beat.bar.bpm),
                note.velocity,
                start=int(note.at % 1 * frames),
            )
            for note in beat.notes
        ]
        stems: dict[str, Samples] = defaultdict(lambda: np.zeros((2, frames), np.float32))
        self._ringing = []
        for part, sound, velocity, start in ringing + struck:
            now, later = sound[:, : frames - start], sound[:, frames - start :]
            stems[part][:, start : start + now.shape[-1]] += now * velocity
            if later.size:
                self._ringing.append(Sounding(part, later, velocity))
        kicks = [new.start for new in struck if parts()[new.part].role == "kick"]
        return self._bus.mix(beat, frames, stems, kicks)


def _damped(old: Sounding) -> Sounding:
    last = old.sound[:, : frames_in(DAMPING_S)]
    return old._replace(sound=last * swell(last.shape[-1])[::-1])
