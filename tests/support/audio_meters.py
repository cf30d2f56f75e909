"""Meters for rendered sound, which is (frames, 2)."""

import numpy as np
from scipy.signal import butter, lfilter, sosfiltfilt

from coven_rush.audio.dsp.samples import SAMPLE_RATE


def loudness(sound):
    """Integrated LUFS, by ITU-R BS.1770: K-weighted, in gated blocks of 400 ms."""
    weighted = lfilter(*_high_pass(), lfilter(*_head_shelf(), sound, axis=0), axis=0)
    hop = SAMPLE_RATE // 10
    power = (weighted**2).sum(axis=1)
    hops = power[: len(power) // hop * hop].reshape(-1, hop).mean(axis=1)
    blocks = np.convolve(hops, np.full(4, 0.25), "valid")
    audible = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return -0.691 + 10 * np.log10(audible[audible > audible.mean() / 10].mean())


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound, dtype=float)) + 1e-20)


def band(sound, low_hz, high_hz):
    return sosfiltfilt(
        butter(4, [low_hz, high_hz], "band", fs=SAMPLE_RATE, output="sos"), sound, axis=0
    )


def is_in_key(pitch, key):
    return np.isin((pitch - key.root) % 12, key.scale)


def pitch_classes(sound):
    """The fraction of the middle of the spectrum that lies on each of the twelve notes."""
    # Power squared, so that the peaks of held notes outweigh the smear of drums.
    power = np.abs(np.fft.rfft(sound.mean(axis=1))) ** 4
    hertz = np.fft.rfftfreq(len(sound), 1 / SAMPLE_RATE)
    heard = (hertz > 200) & (hertz < 1500)
    pitches = np.rint(69 + 12 * np.log2(hertz[heard] / 440)).astype(int)
    return np.bincount(pitches % 12, power[heard]) / power[heard].sum()


def during(sound, start_s, end_s):
    return sound[round(start_s * SAMPLE_RATE) : round(end_s * SAMPLE_RATE)]


# The standard prints its two filters for 48 kHz. These are the same ones for any rate.
def _head_shelf():
    k, q, high = np.tan(np.pi * 1681.9745 / SAMPLE_RATE), 0.7071752, 10 ** (3.9998439 / 20)
    middle = high**0.4996668
    forward = [high + middle * k / q + k**2, 2 * (k**2 - high), high - middle * k / q + k**2]
    return forward, _poles(k, q)


def _high_pass():
    poles = _poles(np.tan(np.pi * 38.135471 / SAMPLE_RATE), 0.500327)
    return [1, -2, 1], poles / poles[0]


def _poles(k, q):
    return np.array([1 + k / q + k**2, 2 * (k**2 - 1), 1 - k / q + k**2])
