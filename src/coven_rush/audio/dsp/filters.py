"""Two-pole filters whose cutoff may move."""

from math import tau
from typing import Literal

import numpy as np
from numpy.typing import NDArray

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
        channels = np.atleast_2d(samples)
        frames = channels.shape[1]
        # The memory is two frames in and two out, which stay true when the cutoff moves.
        past_in, past_out = (
            np.zeros((2, len(channels), POLES)) if self._history is None else self._history
        )
        gains, feedback = self._coefficients(cutoff_hz)
        padding = np.zeros((len(channels), -frames % HOP_FRAMES))
        inputs = np.concatenate([past_in, channels, padding], axis=1)
        feedforward = np.array([np.convolve(row, ZEROS[self._kind], "valid") for row in inputs])
        by_hop = feedforward.reshape(len(channels), -1, HOP_FRAMES) * gains[:, None]
        outputs = np.concatenate([past_out, _apply_feedback(by_hop, feedback, past_out)], axis=1)
        last_frames = np.s_[:, frames : frames + POLES]
        # Rounded, or a silence would leave it ringing in numbers tiny enough to be slow.
        self._history = np.stack([inputs[last_frames], outputs[last_frames]]).round(15)
        return outputs[:, POLES : POLES + frames].astype(np.float32).reshape(samples.shape)

    def _coefficients(self, cutoff_hz: Curve) -> tuple[Doubles, Doubles]:
        """The gain in each hop, and the weights of the output before last and of the last."""
        hops = np.atleast_1d(cutoff_hz)[::HOP_FRAMES].clip(LOWEST_HZ, HIGHEST_HZ)
        radians = hops.astype(np.float64) * (tau / SAMPLE_RATE)
        cosine, damping = np.cos(radians), np.sin(radians) / (2 * self._resonance)
        gains = {"low": (1 - cosine) / 2, "high": (1 + cosine) / 2, "band": damping}[self._kind]
        return gains / (1 + damping), np.array([1 - damping, -2 * cosine]) / (1 + damping)


def filtered(
    samples: Samples, kind: FilterKind, cutoff_hz: Curve, resonance: float = FLAT_RESONANCE
) -> Samples:
    """Filters a whole sound at once. A band filter passes its centre frequency unchanged."""
    return Filter(kind, resonance)(samples, cutoff_hz)


def _apply_feedback(by_hop: Doubles, feedback: Doubles, past_out: Doubles) -> Doubles:
    """Subtracts from each frame the two outputs before it, weighted. Returns a row a channel.

    A loop over every frame would be too slow, so all the hops are filtered side by side, each as
    if silence came before it. Then each gains the ringing that the hop before really leaves.
    SciPy could solve this as a banded system, but importing it costs the sound process 26 MB.
    """
    channels, hops, _ = by_hop.shape
    # Two more channels show how each hop rings after a 1 in either of the frames before it.
    frames = np.zeros((POLES + HOP_FRAMES, POLES + channels, hops))
    frames[:POLES, :POLES] = np.eye(POLES)[..., None]
    frames[:POLES, POLES:, 0] = past_out.T
    frames[POLES:, POLES:] = by_hop.transpose(2, 0, 1)
    before_last, last = feedback
    for frame in range(POLES, len(frames)):
        frames[frame] -= before_last * frames[frame - 2] + last * frames[frame - 1]
    ringing, outputs = frames[POLES:, :POLES], frames[POLES:, POLES:]
    endings = _true_endings(frames[-POLES:].copy())
    outputs[..., 1:] += np.einsum("fph,pch->fch", ringing[..., 1:], endings[..., :-1])
    return outputs.transpose(1, 2, 0).reshape(channels, -1)


def _true_endings(endings: Doubles) -> Doubles:
    """Each hop's last two frames, once all earlier hops have rung on into it: a prefix scan."""
    ringing, outputs = endings[:, :POLES], endings[:, POLES:]
    reach = 1
    while reach < endings.shape[-1]:
        carried = np.einsum("fph,pch->fch", ringing[..., reach:], endings[..., :-reach])
        ringing[..., reach:] = carried[:, :POLES]
        outputs[..., reach:] += carried[:, POLES:]
        reach *= 2
    return outputs
