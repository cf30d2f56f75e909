"""Plays a programme through the band, in the same blocks as the game does."""

from collections.abc import Iterator
from itertools import pairwise

from coven_rush.audio.band import Band
from coven_rush.audio.dsp.envelopes import swell
from coven_rush.audio.dsp.samples import RATE, Samples, frames_in
from coven_rush.audio.programme import Programme

BLOCK_FRAMES = RATE // 10


def record(seed: int, programme: Programme, seconds: float) -> Iterator[Samples]:
    """Blocks of (frames, 2). The last one fades, so that the recording does not end on a click."""
    band, total = Band(seed), frames_in(seconds)
    ends = range(total, 0, -BLOCK_FRAMES)[::-1]
    for start, end in pairwise([0, *ends]):
        # As of the block's end, so that a wave that lands on a beat is not a beat late.
        block = band.play(programme.mix_at(end / RATE), end - start)
        yield block if end < total else block * swell(end - start)[::-1, None]
