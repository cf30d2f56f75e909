"""The whole soundtrack behind one call: the state of the game in, a block of sound out."""

import numpy as np

from coven_rush.audio.dsp.samples import Samples
from coven_rush.audio.key import key_for
from coven_rush.audio.live.distance_filter import Earshot
from coven_rush.audio.live.variable_speed import Turntable
from coven_rush.audio.mix import Mix
from coven_rush.audio.score.conductor import Conductor
from coven_rush.audio.synth.synthesiser import Synthesiser

# Frames of coming notes that a call may make, for each frame that it plays. A long note is made
# whole, so this comes to about one in a block of 100 ms.
PREPARING_RATIO = 20


class Band:
    """One night's music. The same seed and the same mixes give the same samples."""

    def __init__(self, seed: int) -> None:
        self.key = key_for(seed)
        self._seed = seed
        self._synthesiser = Synthesiser()
        self._turntable = Turntable()
        self._started: tuple[Conductor, Earshot] | None = None

    @property
    def beat(self) -> float:
        """The beats played by the end of the last block. Whole numbers are on the beat."""
        return self._turntable.beat

    @property
    def power(self) -> float:
        """From 1 down to 0 as a lost party winds down."""
        return self._started[1].power if self._started else 1.0

    def play(self, mix: Mix, frames: int) -> Samples:
        """The next block, as (frames, 2). The first mix says where in the night to begin."""
        if self._started is None:
            self._started = Conductor(self._seed, mix), Earshot(mix)
        conductor, earshot = self._started
        speeds = earshot.follow(mix, frames)
        if mix.paused and not speeds.any():
            # A pause may last for hours, on a battery.
            return np.zeros((frames, 2), np.float32)
        made_a_beat = False

        def next_beat() -> Samples:
            nonlocal made_a_beat
            made_a_beat = True
            return self._synthesiser.play(conductor.next_beat(mix))

        turned = self._turntable.turn(speeds, next_beat)
        # A call does one heavy job or the other, so that none is slow enough to leave a gap.
        if not made_a_beat:
            self._synthesiser.rack.prepare(conductor.coming(mix), frames * PREPARING_RATIO)
        return np.ascontiguousarray(earshot.carry(turned).T)
