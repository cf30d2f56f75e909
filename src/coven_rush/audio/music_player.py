"""The whole soundtrack behind one call: the state of the game in, a block of sound out."""

from typing import NamedTuple

import numpy as np

from coven_rush.audio.dsp.samples import Samples
from coven_rush.audio.live.breath_gate import BreathGate
from coven_rush.audio.live.music_effects import ListenerFilter
from coven_rush.audio.live.variable_speed import Resampler
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.score.medley_score import medley_bars
from coven_rush.audio.score.score_cursor import Conductor, MedleyConductor
from coven_rush.audio.synth.synthesiser import Synthesiser
from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.content.audio.medley import medley
from coven_rush.content.audio.music_styles import music_style, slowest_bpm

# Frames of coming notes that a call may make, for each frame that it plays. A long note is made
# whole, so this comes to about one in a block of 100 ms.
PRERENDER_RATIO = 20


class Performance(NamedTuple):
    """All that a player cannot make until it has its first state."""

    conductor: Conductor | MedleyConductor
    synthesiser: Synthesiser
    listener: ListenerFilter
    first_beat: int = 0


class MusicPlayer:
    """One night's music. The same seed and the same states give the same samples."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._resampler = Resampler()
        self._gate = BreathGate()
        self._performance: Performance | None = None

    @property
    def beat(self) -> float:
        """The beats played by the end of the last block. Whole numbers are on the beat."""
        return self._resampler.beat + (self._performance.first_beat if self._performance else 0)

    @property
    def power(self) -> float:
        """From 1 down to 0 as a lost party winds down."""
        return self._performance.listener.power if self._performance else 1.0

    @property
    def breath_gains(self) -> Samples:
        """How a drop's breath silenced the last block. The night sounds follow it."""
        return self._gate.gains

    def play(self, state: MusicState, frames: int) -> Samples:
        """The next block, as (frames, 2). `state` is as of its end.

        The first state says where in the night to begin.
        """
        if self._performance is None:
            self._performance = _start_performance(self._seed, state)
        conductor, synthesiser, listener, _ = self._performance
        speeds = listener.update(state, frames)
        if state.paused and not speeds.any():
            # A pause may last for hours, on a battery.
            return np.zeros((frames, 2), np.float32)
        rendered_beat = False

        def next_beat() -> Samples:
            nonlocal rendered_beat
            rendered_beat = True
            return synthesiser.play(conductor.next_beat(state))

        bass_frame = self._gate.update(state.drop, frames)
        if bass_frame is None:
            resampled = self._resampler.read(speeds, next_beat)
        else:
            resampled = np.zeros((2, frames), np.float32)
            self._resampler.skip_to_next_beat()
            conductor.start_dance()
            resampled[:, bass_frame:] = self._resampler.read(speeds[bass_frame:], next_beat)
        # A call does one heavy job or the other, so that none is slow enough to leave a gap.
        if not rendered_beat:
            synthesiser.note_cache.prerender(
                conductor.upcoming_bars(state), frames * PRERENDER_RATIO
            )
        return np.ascontiguousarray(listener.process(resampled * self._gate.gains).T)


def _start_performance(seed: int, state: MusicState) -> Performance:
    if state.medley_bar is None:
        synthesiser = Synthesiser(music_style(state.style).bus, slowest_bpm(state.style))
        return Performance(Conductor(seed, state), synthesiser, ListenerFilter(state))
    synthesiser = Synthesiser(medley().bus, min(bar.position.bpm for bar in medley_bars()))
    first_beat = state.medley_bar * BEATS_PER_BAR
    conductor = MedleyConductor(seed, first_beat)
    return Performance(conductor, synthesiser, ListenerFilter(state), first_beat)
