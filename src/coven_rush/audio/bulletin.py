"""What the game tells the sound process. Like `mix`, it imports without SciPy."""

from dataclasses import dataclass

from coven_rush.audio.mix import Mix
from coven_rush.content.ambience import Ambience
from coven_rush.content.settings import Volumes
from coven_rush.content.voices import Voice


@dataclass(frozen=True, slots=True)
class Cue:
    """An effect, to be played at once."""

    effect: str
    pan: float = 0.0
    """From -1 at the left to 1."""
    gain: float = 1.0
    steps: int = 0
    """How far up the pentatonic scale it is moved."""
    voice: Voice | None = None
    """Who says its speech, if not the witch."""


@dataclass(frozen=True, slots=True)
class Bulletin:
    """Each is whole, so that one may be lost and the next will do."""

    night: int
    """A count of the nights followed. Each has a band of its own, even with the same seed."""
    seed: int
    mix: Mix | None
    """None where there is no music."""
    ambience: Ambience
    volumes: Volumes
    cues: tuple[Cue, ...] = ()

    @property
    def paused(self) -> bool:
        return self.mix is not None and self.mix.paused
