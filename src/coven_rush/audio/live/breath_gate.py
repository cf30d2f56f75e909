"""Silences the stream for a drop's breath, and finds the frame on which its bass lands."""

import numpy as np

from coven_rush.audio.dsp.envelopes import SmoothedValue, fade_in
from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, frames_in
from coven_rush.audio.music_state import DropTiming

CLOSE_S = 0.04
OPEN_S = 0.001
# A drop that is first heard of later than this, as in a resumed night, has no bass.
LATEST_S = 0.5


class BreathGate:
    def __init__(self) -> None:
        self.gains: Samples = np.ones(1, np.float32)
        """For each frame of the last block, or one for them all."""
        self._gain = SmoothedValue(1.0)
        self._landed_at: int | None = None

    def update(self, drop: DropTiming | None, frames: int) -> int | None:
        """Returns the bass's frame, if that is in this block. `drop` is as of the block's end."""
        if drop is None or drop.due_at == self._landed_at or drop.in_s < -LATEST_S:
            self.gains = self._gain.move_toward(1.0, frames, CLOSE_S)
            return None
        # In play the breath began in blocks that were already made, and were silenced since.
        breathed_s = drop.breath_s - drop.in_s - frames / SAMPLE_RATE
        self._gain.value = min(self._gain.value, max(1 - breathed_s / CLOSE_S, 0))
        self.gains = self._gain.move_toward(0.0, frames, CLOSE_S)
        bass_frame = max(frames + frames_in(drop.in_s), 0)
        if bass_frame >= frames:
            return None
        self.gains = self.gains * np.ones(frames, np.float32)
        self.gains[bass_frame:] = 1
        opening = self.gains[bass_frame : bass_frame + frames_in(OPEN_S)]
        opening *= fade_in(len(opening))
        self._gain.value, self._landed_at = 1.0, drop.due_at
        return bass_frame
