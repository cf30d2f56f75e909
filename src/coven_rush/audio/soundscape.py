"""All that plays without a break: the night sounds and, in a night, its band."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from coven_rush.audio.ambience import NightSounds
from coven_rush.audio.dsp.envelopes import Eased, swell
from coven_rush.audio.dsp.limiter import Limiter
from coven_rush.audio.dsp.samples import RATE, Samples
from coven_rush.audio.key import key_for
from coven_rush.audio.live.distance_filter import VOLUME_S
from coven_rush.audio.messages import Bulletin
from coven_rush.audio.mix import Mix
from coven_rush.audio.music_player import Band

BLOCK_FRAMES = RATE // 10
SHARE_OF_FULL_SCALE = 0.63
"""Leaves the effects their headroom."""
# The forest is a little hushed while the party lasts, and comes forward as it ends.
HUSHED_SHARE = 0.6
NO_NIGHT = -1


class Stretch(NamedTuple):
    """A block, and where it lies in the music."""

    sound: Samples
    night: int
    first_beat: float
    beats_per_s: float


class Stage(NamedTuple):
    band: Band
    mix: Mix


class Soundscape:
    def __init__(self, bulletin: Bulletin) -> None:
        self._night_sounds = NightSounds(bulletin.seed, bulletin.ambience)
        self._forest_gain = Eased(0.0)
        self._limiter = Limiter()
        self._night = NO_NIGHT
        self._stage: Stage | None = None
        # A band's first block takes longer to make than to play, so it is made to one side.
        self._wings = ThreadPoolExecutor(1)
        self._tuning_up: Future[Band] | None = None

    def play(self, bulletin: Bulletin) -> Stretch:
        volumes = bulletin.volumes
        music = self._music(bulletin)
        power = self._stage.band.power if self._stage else 0.0
        gain = volumes.master * volumes.ambience * (1 + (HUSHED_SHARE - 1) * power)
        gains = self._forest_gain.toward(0 if bulletin.paused else gain, BLOCK_FRAMES, VOLUME_S)
        sound = music.sound
        if gains.any():
            key = key_for(bulletin.seed)
            sound = sound + self._night_sounds.play(bulletin.ambience, key, BLOCK_FRAMES) * gains
        return music._replace(sound=self._limiter(sound) * SHARE_OF_FULL_SCALE)

    def _music(self, bulletin: Bulletin) -> Stretch:
        silence = Stretch(np.zeros((2, BLOCK_FRAMES), np.float32), NO_NIGHT, 0.0, 0.0)
        if self._stage and (bulletin.night != self._night or bulletin.mix is None):
            leaving, self._stage = self._stage, None
            last = leaving.band.play(leaving.mix, BLOCK_FRAMES).T
            return silence._replace(sound=last * swell(BLOCK_FRAMES)[::-1])
        if bulletin.mix is None:
            return silence
        mix = replace(bulletin.mix, volume=bulletin.volumes.master * bulletin.volumes.music)
        if self._stage:
            return self._played(self._stage.band, mix)
        if self._tuning_up is None or bulletin.night != self._night:
            self._night = bulletin.night
            self._tuning_up = self._wings.submit(_tuned_up, bulletin.seed, mix)
        if not self._tuning_up.done():
            return silence
        first = self._played(self._tuning_up.result(), mix)
        self._tuning_up = None
        return first._replace(sound=first.sound * swell(BLOCK_FRAMES))

    def _played(self, band: Band, mix: Mix) -> Stretch:
        self._stage, first_beat = Stage(band, mix), band.beat
        sound = band.play(mix, BLOCK_FRAMES).T
        beats_per_s = (band.beat - first_beat) * RATE / BLOCK_FRAMES
        return Stretch(sound, self._night, first_beat, beats_per_s)


def _tuned_up(seed: int, mix: Mix) -> Band:
    band = Band(seed)
    band.play(replace(mix, paused=False), BLOCK_FRAMES)
    return band
