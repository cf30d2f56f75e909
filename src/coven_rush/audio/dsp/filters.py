"""Two-pole filters whose cutoff may move. This is the module that needs SciPy."""

from functools import lru_cache
from math import cos, sin, tau
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from coven_rush.audio.dsp.samples import RATE, Curve, Samples

Kind = Literal["low", "high", "band"]

FLAT = 0.707
"""The resonance that has no peak."""
LOWEST_HZ, HIGHEST_HZ = 10.0, 20_000.0
# A moving cutoff goes in steps too fine to hear, and each run of one step is filtered at once.
STEPS_PER_OCTAVE = 24
HOP_FRAMES = 64


class Filter:
    """Remembers the end of each block, so that the next one joins it without a click."""

    def __init__(self, kind: Kind, resonance: float = FLAT) -> None:
        self._kind = kind
        self._resonance = resonance
        self._past: NDArray[np.float64] | None = None

    def __call__(self, samples: Samples, cutoff_hz: Curve) -> Samples:
        # The memory is two frames in and two out, which stay true when the cutoff moves.
        past = np.zeros((2, *samples.shape[:-1], 2)) if self._past is None else self._past
        heard = np.concatenate([past[0], samples], axis=-1)
        made = np.empty_like(heard)
        made[..., :2] = past[1]
        for start, end, step in _runs(cutoff_hz, samples.shape[-1]):
            forward, back, from_heard, from_made = _design(self._kind, step, self._resonance)
            before, run = np.s_[..., start : start + 2], np.s_[..., start + 2 : end + 2]
            state = heard[before] @ from_heard - made[before] @ from_made
            made[run] = lfilter(forward, back, heard[run], zi=state)[0]
        # Rounded, or a silence would leave it ringing in numbers tiny enough to be slow.
        self._past = np.stack([heard[..., -2:], made[..., -2:]]).round(15)
        return made[..., 2:].astype(np.float32)


def filtered(samples: Samples, kind: Kind, cutoff_hz: Curve, resonance: float = FLAT) -> Samples:
    """A whole sound at once. A band filter passes its centre unchanged."""
    return Filter(kind, resonance)(samples, cutoff_hz)


def _runs(cutoff_hz: Curve, frames: int) -> list[tuple[int, int, int]]:
    hops = np.atleast_1d(cutoff_hz)[::HOP_FRAMES].clip(LOWEST_HZ, HIGHEST_HZ)
    steps = np.rint(np.log2(hops) * STEPS_PER_OCTAVE).astype(int)
    if len(steps) == 1:
        return [(0, frames, int(steps[0]))]
    changes = np.flatnonzero(np.diff(steps, prepend=0))
    starts = (changes * HOP_FRAMES).tolist()
    return list(zip(starts, [*starts[1:], frames], steps[changes].tolist(), strict=True))


@lru_cache(maxsize=4096)
def _design(kind: Kind, step: int, resonance: float) -> tuple[NDArray[np.float64], ...]:
    """A biquad's two sides, and the matrices that turn its last two frames into its state."""
    turn = tau * 2 ** (step / STEPS_PER_OCTAVE) / RATE
    cosine, damping = cos(turn), sin(turn) / (2 * resonance)
    shapes = {
        "low": np.array([0.5, 1, 0.5]) * (1 - cosine),
        "high": np.array([0.5, -1, 0.5]) * (1 + cosine),
        "band": np.array([1, 0, -1]) * damping,
    }
    forward = shapes[kind] / (1 + damping)
    back = np.array([1 + damping, -2 * cosine, 1 - damping]) / (1 + damping)
    to_state = (np.array([[side[2], 0], [side[1], side[2]]]) for side in (forward, back))
    return forward, back, *to_state
