"""Mixes all that plays without a break: the ambience and, during a night, the music."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from coven_rush.audio.ambience import AmbiencePlayer
from coven_rush.audio.dsp.envelopes import SmoothedValue, fade_in
from coven_rush.audio.dsp.limiter import Limiter
from coven_rush.audio.dsp.samples import SAMPLE_RATE, Samples
from coven_rush.audio.live.music_effects import VOLUME_S
from coven_rush.audio.messages import AudioMessage
from coven_rush.audio.music_player import MusicPlayer
from coven_rush.audio.music_state import MusicState

BLOCK_FRAMES = SAMPLE_RATE // 10
OUTPUT_GAIN = 0.63
"""Leaves the effects their headroom."""
# The ambience is a little hushed while the party lasts, and comes forward as it ends.
DUCKED_AMBIENCE_GAIN = 0.6
NO_NIGHT = -1


class AudioBlock(NamedTuple):
    """A block, and where it lies in the music."""

    sound: Samples
    night_id: int
    first_beat: float
    beats_per_s: float


class ActiveMusic(NamedTuple):
    player: MusicPlayer
    music_state: MusicState


class StreamMixer:
    def __init__(self, message: AudioMessage) -> None:
        self._ambience = AmbiencePlayer(message.seed, message.ambience)
        self._ambience_gain = SmoothedValue(0.0)
        self._limiter = Limiter()
        self._night_id = NO_NIGHT
        self._active: ActiveMusic | None = None
        # A player's first block takes longer to make than to play, so another thread makes it.
        self._executor = ThreadPoolExecutor(1)
        self._pending_player: Future[MusicPlayer] | None = None

    def play(self, message: AudioMessage, ends_after_s: float = 0.0) -> AudioBlock:
        """The block will have been heard `ends_after_s` after the message was sent."""
        if message.music_state:
            message = replace(message, music_state=message.music_state.later_by(ends_after_s))
        volumes = message.volumes
        music = self._music_block(message)
        power = self._active.player.power if self._active else 0.0
        gain = volumes.master * volumes.ambience * (1 + (DUCKED_AMBIENCE_GAIN - 1) * power)
        gains = self._ambience_gain.move_toward(
            0 if message.paused else gain, BLOCK_FRAMES, VOLUME_S
        )
        sound = music.sound
        if gains.any():
            sound = sound + self._ambience.play(message.ambience, message.key, BLOCK_FRAMES) * gains
        # After the limiter and the filters, which still hold a little of what came before a breath.
        breath_gains = self._active.player.breath_gains if self._active else 1.0
        return music._replace(sound=self._limiter(sound) * (OUTPUT_GAIN * breath_gains))

    def _music_block(self, message: AudioMessage) -> AudioBlock:
        silence = AudioBlock(np.zeros((2, BLOCK_FRAMES), np.float32), NO_NIGHT, 0.0, 0.0)
        if self._active and (message.night_id != self._night_id or message.music_state is None):
            leaving, self._active = self._active, None
            last = leaving.player.play(leaving.music_state, BLOCK_FRAMES).T
            return silence._replace(sound=last * fade_in(BLOCK_FRAMES)[::-1])
        if message.music_state is None:
            return silence
        state = replace(message.music_state, volume=message.volumes.master * message.volumes.music)
        if self._active:
            return self._play_block(self._active.player, state)
        if self._pending_player is None or message.night_id != self._night_id:
            self._night_id = message.night_id
            self._pending_player = self._executor.submit(_warm_up_player, message.seed, state)
        if not self._pending_player.done():
            return silence
        first = self._play_block(self._pending_player.result(), state)
        self._pending_player = None
        return first._replace(sound=first.sound * fade_in(BLOCK_FRAMES))

    def _play_block(self, player: MusicPlayer, state: MusicState) -> AudioBlock:
        self._active, first_beat = ActiveMusic(player, state), player.beat
        sound = player.play(state, BLOCK_FRAMES).T
        beats_per_s = (player.beat - first_beat) * SAMPLE_RATE / BLOCK_FRAMES
        return AudioBlock(sound, self._night_id, first_beat, beats_per_s)


def _warm_up_player(seed: int, state: MusicState) -> MusicPlayer:
    player = MusicPlayer(seed)
    player.play(replace(state, paused=False), BLOCK_FRAMES)
    return player
