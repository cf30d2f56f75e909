"""Envelopes, fades and smoothed values. A sound that starts and ends on zero cannot click."""

import numpy as np

from coven_rush.audio.dsp.samples import Samples, frames_in, sample_times

# Far under hearing, and well over the tiny numbers that slow a processor down.
MAX_DECAY_EXPONENT = 30


def decay(frames: int, decay_s: float) -> Samples:
    """Falls from 1, to about a third in each `decay_s`."""
    curve: Samples = np.exp(
        -np.minimum(sample_times(frames) / np.float32(decay_s), MAX_DECAY_EXPONENT)
    )
    return curve


def fade_in(frames: int) -> Samples:
    """An S-shaped curve from 0 to 1."""
    return np.sin(np.linspace(0, np.pi / 2, frames, dtype=np.float32)) ** 2


def envelope(
    frames: int, attack_s: float, decay_s: float, sustain: float = 0.0, release_s: float = 0.01
) -> Samples:
    """Rises from 0, decays toward `sustain`, and is released so as to end on 0."""
    shape = decay(frames, decay_s) * np.float32(1 - sustain) + np.float32(sustain)
    attack, release = (min(frames_in(seconds), frames) for seconds in (attack_s, release_s))
    shape[:attack] *= fade_in(attack)
    shape[frames - release :] *= fade_in(release)[::-1] ** 2
    return shape


class SmoothedValue:
    """A value that follows its target from block to block, crossing 0 to 1 in a given time."""

    def __init__(self, value: float) -> None:
        self.value = value

    def move_toward(self, target: float, frames: int, ramp_s: float) -> Samples:
        """A value for each frame or, to save work once it has arrived, one for them all."""
        if self.value == target:
            return np.array([target], np.float32)
        max_change = np.arange(1, frames + 1) / max(frames_in(ramp_s), 1)
        path: Samples = np.clip(target, self.value - max_change, self.value + max_change)
        self.value = float(path[-1])
        return path.astype(np.float32)
