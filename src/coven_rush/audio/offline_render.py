"""Renders a MusicScript with no sound device, in the same blocks as the game does."""

from collections.abc import Iterator
from itertools import pairwise

from coven_rush.audio.ambience import AmbiencePlayer
from coven_rush.audio.dsp.envelopes import SmoothedValue, fade_in
from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples, frames_in
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_scripts import MusicScript
from coven_rush.audio.musical_key import key_for
from coven_rush.audio.stream_mixer import BLOCK_FRAMES
from coven_rush.content.audio.ambience import ambience_kit


def render_music(seed: int, script: MusicScript, seconds: float) -> Iterator[Samples]:
    """Blocks of (frames, 2). The last one fades, so that the recording does not end on a click."""
    player, total = MusicPlayer(seed), frames_in(seconds)
    home, ambience_gain = ambience_kit().areas["home"], SmoothedValue(0.0)
    ambience = AmbiencePlayer(seed, home)
    ends = range(total, 0, -BLOCK_FRAMES)[::-1]
    for start, end in pairwise([0, *ends]):
        # As of the block's end, so that a wave that lands on a beat is not a beat late.
        state = script.state_at(end / SAMPLE_RATE)
        block = player.play(state, end - start)
        if player.power < 1:
            gains = ambience_gain.move_toward(1 - player.power, end - start, state.wind_down_s)
            block = block + (ambience.play(home, key_for(seed, state.style), end - start) * gains).T
        yield block if end < total else block * fade_in(end - start)[::-1, None]
