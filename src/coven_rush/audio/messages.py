"""The messages that the game sends to the sound process."""

from dataclasses import dataclass
from typing import NamedTuple

from coven_rush.audio.music_state import MusicState
from coven_rush.audio.musical_key import Key, key_for, medley_key
from coven_rush.content.audio.ambience import AmbienceLevels
from coven_rush.content.audio.harmony import DEFAULT_STYLE
from coven_rush.content.audio.voices import Voice, voice_of, voices
from coven_rush.content.ui.player_settings import Volumes

MAX_CACHED_VOICES = 24
"""The most voices whose speech is cached. A creature's takes about 0.2 MB, and a legend's 0.4."""
MAX_CUES = 48
"""In one message, so that it always fits the pipe. It is twice as many as can sound at once."""


class VoiceKey(NamedTuple):
    """A species at one level. All such creatures share a voice."""

    species: str
    radius_m: float
    level: int

    @property
    def voice(self) -> Voice:
        return voice_of(*self)

    @property
    def is_legend(self) -> bool:
        return self.level == len(voices().levels) - 1


@dataclass(frozen=True, slots=True)
class SoundCue:
    """An effect, to be played at once."""

    effect: str
    pan: float = 0.0
    """From -1 at the left to 1."""
    gain: float = 1.0
    steps: int = 0
    """How far up the pentatonic scale it is moved."""
    voice_key: VoiceKey | None = None
    """The voice of the effect's speech, or None for the witch's."""


@dataclass(frozen=True, slots=True)
class AudioMessage:
    """The whole state of the sound, so that if one message is lost the next will do."""

    night_id: int
    """Changes with each night. A new id starts the music afresh, even with the same seed."""
    seed: int
    music_state: MusicState | None
    """None where there is no music."""
    ambience: AmbienceLevels
    volumes: Volumes
    voices: tuple[VoiceKey, ...] = ()
    """The voices that may soon be cued, likeliest first."""
    cues: tuple[SoundCue, ...] = ()
    coming_style: str = DEFAULT_STYLE
    """While there is no music, the style of the night to come, so that its effects are ready."""

    @property
    def key(self) -> Key:
        """Of the effects and the night sounds."""
        state = self.music_state
        if state and state.medley_bar is not None:
            return medley_key()
        return key_for(self.seed, state.style if state else self.coming_style)

    @property
    def paused(self) -> bool:
        return self.music_state is not None and self.music_state.paused

    @property
    def in_breath(self) -> bool:
        return self.music_state is not None and self.music_state.in_breath
