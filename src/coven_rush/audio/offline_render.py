"""Plays a programme through the band, in the same blocks as the game does."""

from collections.abc import Iterator
from itertools import pairwise

from coven_rush.audio.ambience import NightSounds
from coven_rush.audio.dsp.envelopes import Eased, swell
from coven_rush.audio.dsp.samples import RATE, Samples, frames_in
from coven_rush.audio.music_player import Band
from coven_rush.audio.scripted_mixes import Programme
from coven_rush.audio.soundscape import BLOCK_FRAMES
from coven_rush.content.audio.ambience import night_kit


def record(seed: int, programme: Programme, seconds: float) -> Iterator[Samples]:
    """Blocks of (frames, 2). The last one fades, so that the recording does not end on a click."""
    band, total = Band(seed), frames_in(seconds)
    home, presence = night_kit().areas["home"], Eased(0.0)
    night_sounds = NightSounds(seed, home)
    ends = range(total, 0, -BLOCK_FRAMES)[::-1]
    for start, end in pairwise([0, *ends]):
        # As of the block's end, so that a wave that lands on a beat is not a beat late.
        mix = programme.mix_at(end / RATE)
        block = band.play(mix, end - start)
        if band.power < 1:
            rising = presence.toward(1 - band.power, end - start, mix.wind_down_s)
            block = block + (night_sounds.play(home, band.key, end - start) * rising).T
        yield block if end < total else block * swell(end - start)[::-1, None]
