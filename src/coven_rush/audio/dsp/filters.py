"""Two-pole filters whose cutoff may move."""

from math import tau
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dtbtrs

from coven_rush.audio.dsp.samples import SAMPLE_RATE, Curve, Samples

FilterKind = Literal["low", "high", "band"]
Doubles = NDArray[np.float64]

FLAT_RESONANCE = 0.707
"""The resonance that has no peak."""
LOWEST_HZ, HIGHEST_HZ = 10.0, 20_000.0
# A moving cutoff is read this often, which is too fine to hear.
HOP_FRAMES = 32
POLES = 2
ZEROS = {"low": (1, 2, 1), "high": (1, -2, 1), "band": (1, 0, -1)}
"""The weights of a frame and of the two before it."""


class Filter:
    """Remembers the end of each block, so that the next one joins it without a click."""

    def __init__(self, kind: FilterKind, resonance: float = FLAT_RESONANCE) -> None:
        self._kind = kind
        self._resonance = resonance
        self._history: Doubles | None = None

    def __call__(self, samples: Samples, cutoff_hz: Curve) -> Samples:
        *channels, frames = samples.shape
        # The memory is two frames in and two out, which stay true when the cutoff moves.
        past_in, past_out = (
            np.zeros((2, *channels, POLES)) if self._history is None else self._history
        )
        gains, feedback = self._coefficients(cutoff_hz, frames)
        inputs = np.concatenate([past_in, samples], axis=-1)
        # Both channels are convolved as one row. The two frames that this spoils are overwritten.
        feedforward = np.convolve(inputs.ravel(), ZEROS[self._kind])[:-POLES].reshape(inputs.shape)
        feedforward[..., POLES:] *= gains
        feedforward[..., :POLES] = past_out
        outputs = _apply_feedback(feedforward, feedback)
        # Rounded, or a silence would leave it ringing in numbers tiny enough to be slow.
        self._history = np.stack([inputs[..., -POLES:], outputs[..., -POLES:]]).round(15)
        return outputs[..., POLES:].astype(np.float32)

    def _coefficients(self, cutoff_hz: Curve, frames: int) -> tuple[Doubles, Doubles]:
        """The biquad's gain for each frame, and its feedback weights, history frames first."""
        hops = np.atleast_1d(cutoff_hz)[::HOP_FRAMES].clip(LOWEST_HZ, HIGHEST_HZ)
        radians = hops.astype(np.float64) * (tau / SAMPLE_RATE)
        cosine, damping = np.cos(radians), np.sin(radians) / (2 * self._resonance)
        gains = {"low": (1 - cosine) / 2, "high": (1 + cosine) / 2, "band": damping}[self._kind]
        rows = np.zeros((1 + len(hops), POLES + 1))
        rows[1:] = np.transpose([1 - damping, -2 * cosine, 1 + damping] / (1 + damping))
        lengths = np.diff(np.arange(len(hops)) * HOP_FRAMES, append=frames)
        gains /= 1 + damping
        return gains.repeat(lengths), rows.repeat(np.append(POLES, lengths), axis=0)


def filtered(
    samples: Samples, kind: FilterKind, cutoff_hz: Curve, resonance: float = FLAT_RESONANCE
) -> Samples:
    """Filters a whole sound at once. A band filter passes its centre frequency unchanged."""
    return Filter(kind, resonance)(samples, cutoff_hz)


def _apply_feedback(feedforward: Doubles, feedback: Doubles) -> Doubles:
    """Subtracts from each frame the two outputs before it, weighted: a banded triangular system.

    Unlike `scipy.signal.lfilter`, LAPACK takes weights that change from frame to frame, and it
    spares the process the 2 s and 45 MB that `scipy.signal` takes to import.
    """
    outputs: Doubles = dtbtrs(feedback.T, feedforward.T, trans="T", diag="U", overwrite_b=True)[0].T
    return outputs.reshape(feedforward.shape)
