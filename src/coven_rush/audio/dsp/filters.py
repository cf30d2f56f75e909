"""Two-pole filters whose cutoff may move."""

from math import tau
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dtbtrs

from coven_rush.audio.dsp.samples import RATE, Curve, Samples

Kind = Literal["low", "high", "band"]
Doubles = NDArray[np.float64]

FLAT = 0.707
"""The resonance that has no peak."""
LOWEST_HZ, HIGHEST_HZ = 10.0, 20_000.0
# A moving cutoff is read this often, which is too fine to hear.
HOP_FRAMES = 32
POLES = 2
ZEROS = {"low": (1, 2, 1), "high": (1, -2, 1), "band": (1, 0, -1)}
"""The weights of a frame and of the two before it."""


class Filter:
    """Remembers the end of each block, so that the next one joins it without a click."""

    def __init__(self, kind: Kind, resonance: float = FLAT) -> None:
        self._kind = kind
        self._resonance = resonance
        self._past: Doubles | None = None

    def __call__(self, samples: Samples, cutoff_hz: Curve) -> Samples:
        *sides, frames = samples.shape
        # The memory is two frames in and two out, which stay true when the cutoff moves.
        past_in, past_out = np.zeros((2, *sides, POLES)) if self._past is None else self._past
        gains, feedback = self._design(cutoff_hz, frames)
        heard = np.concatenate([past_in, samples], axis=-1)
        # The sides are run as one row: the two frames that this spoils are overwritten.
        fed = np.convolve(heard.ravel(), ZEROS[self._kind])[:-POLES].reshape(heard.shape)
        fed[..., POLES:] *= gains
        fed[..., :POLES] = past_out
        made = _fed_back(fed, feedback)
        # Rounded, or a silence would leave it ringing in numbers tiny enough to be slow.
        self._past = np.stack([heard[..., -POLES:], made[..., -POLES:]]).round(15)
        return made[..., POLES:].astype(np.float32)

    def _design(self, cutoff_hz: Curve, frames: int) -> tuple[Doubles, Doubles]:
        """A biquad's gain, and a row for each frame, remembered ones first, of its feedback."""
        hops = np.atleast_1d(cutoff_hz)[::HOP_FRAMES].clip(LOWEST_HZ, HIGHEST_HZ)
        turns = hops.astype(np.float64) * (tau / RATE)
        cosine, damping = np.cos(turns), np.sin(turns) / (2 * self._resonance)
        gains = {"low": (1 - cosine) / 2, "high": (1 + cosine) / 2, "band": damping}[self._kind]
        rows = np.zeros((1 + len(hops), POLES + 1))
        rows[1:] = np.transpose([1 - damping, -2 * cosine, 1 + damping] / (1 + damping))
        lengths = np.diff(np.arange(len(hops)) * HOP_FRAMES, append=frames)
        gains /= 1 + damping
        return gains.repeat(lengths), rows.repeat(np.append(POLES, lengths), axis=0)


def filtered(samples: Samples, kind: Kind, cutoff_hz: Curve, resonance: float = FLAT) -> Samples:
    """A whole sound at once. A band filter passes its centre unchanged."""
    return Filter(kind, resonance)(samples, cutoff_hz)


def _fed_back(fed: Doubles, feedback: Doubles) -> Doubles:
    """Each frame less its shares of the two before it, which is a banded triangular system.

    Unlike `scipy.signal.lfilter`, LAPACK takes shares that change from frame to frame, and it
    spares the process the 2 s and 45 MB that `scipy.signal` takes to import.
    """
    made: Doubles = dtbtrs(feedback.T, fed.T, trans="T", diag="U", overwrite_b=True)[0].T
    return made.reshape(fed.shape)
