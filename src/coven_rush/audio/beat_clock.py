"""The beat that lights and dancers follow: the music's if any plays, or else a steady one."""

from typing import NamedTuple

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.audio.harmony import BEATS_PER_BAR

CATCH_UP_S = 0.15


class BeatPosition(NamedTuple):
    """Where the music is at this instant."""

    beat: float
    beats_per_s: float


class BeatClock:
    def __init__(self) -> None:
        self.beat = 0.0
        self._heard: BeatPosition | None = None

    def sync(self, heard: BeatPosition | None) -> None:
        """Takes where the music is now, or None if none is playing."""
        self._heard = heard

    def update(self, elapsed_s: float) -> None:
        """Speeds up or waits until it reaches the music's place in the bar. It never goes back."""
        if self._heard is None:
            self.beat += elapsed_s * presentation().party.beats_per_minute / 60
            return
        half_bar = BEATS_PER_BAR / 2
        behind = (self._heard.beat - self.beat + half_bar) % BEATS_PER_BAR - half_bar
        correction = behind * min(elapsed_s / CATCH_UP_S, 1)
        self.beat += max(self._heard.beats_per_s * elapsed_s + correction, 0)
