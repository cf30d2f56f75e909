"""The whole soundtrack behind one call: the state of the game in, a block of sound out."""

import numpy as np

from coven_rush.audio.dsp.samples import Samples
from coven_rush.audio.live.breath_gate import BreathGate
from coven_rush.audio.live.music_effects import ListenerFilter
from coven_rush.audio.live.variable_speed import Resampler
from coven_rush.audio.music_state import MusicState
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.score.score_cursor import Conductor
from coven_rush.audio.synth.synthesiser import Synthesiser

# Frames of coming notes that a call may make, for each frame that it plays. A long note is made
# whole, so this comes to about one in a block of 100 ms.
PRERENDER_RATIO = 20


class MusicPlayer:
    """One night's music. The same seed and the same states give the same samples."""

    def __init__(self, seed: int) -> None:
        self.key = key_for(seed)
        self._seed = seed
        self._synthesiser = Synthesiser()
        self._resampler = Resampler()
        self._gate = BreathGate()
        self._started: tuple[Conductor, ListenerFilter] | None = None

    @property
    def beat(self) -> float:
        """The beats played by the end of the last block. Whole numbers are on the beat."""
        return self._resampler.beat

    @property
    def power(self) -> float:
        """From 1 down to 0 as a lost party winds down."""
        return self._started[1].power if self._started else 1.0

    @property
    def breath_gains(self) -> Samples:
        """How a drop's breath silenced the last block. The night sounds follow it."""
        return self._gate.gains

    def play(self, state: MusicState, frames: int) -> Samples:
        """The next block, as (frames, 2). `state` is as of its end.

        The first state says where in the night to begin.
        """
        if self._started is None:
            self._started = Conductor(self._seed, state), ListenerFilter(state)
        conductor, listener = self._started
        speeds = listener.update(state, frames)
        if state.paused and not speeds.any():
            # A pause may last for hours, on a battery.
            return np.zeros((frames, 2), np.float32)
        rendered_beat = False

        def next_beat() -> Samples:
            nonlocal rendered_beat
            rendered_beat = True
            return self._synthesiser.play(conductor.next_beat(state))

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
            self._synthesiser.note_cache.prerender(
                conductor.upcoming_bars(state), frames * PRERENDER_RATIO
            )
        return np.ascontiguousarray(listener.process(resampled * self._gate.gains).T)
