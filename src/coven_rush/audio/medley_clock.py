"""Where the medley is, for a screen to follow: by the beat that is heard, or else by its tempos."""

from typing import NamedTuple

from coven_rush.audio.beat_clock import BeatPosition
from coven_rush.audio.score.medley_score import medley_bar, medley_bars
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE
from coven_rush.content.audio.harmony import BEATS_PER_BAR


class MedleyPlace(NamedTuple):
    beat: float
    """From the medley's start. Whole numbers are on the beat, and it never goes back."""
    island: str | None
    """Whose music is playing, or None in the finale."""
    progress: float
    """From 0 to 1 over that island's turn, or the finale. The first bar is a count-in."""
    laps: int
    """How many times the whole medley has played."""


class MedleyClock:
    def __init__(self) -> None:
        self._beat = 0.0

    @property
    def bar(self) -> int:
        return int(self._beat // BEATS_PER_BAR)

    def update(self, elapsed_s: float, heard: BeatPosition | None) -> MedleyPlace:
        """Sound that starts late starts from this clock's bar, and the clock waits for it."""
        if heard is None:
            self._beat += elapsed_s * medley_bar(self.bar).position.bpm / SECONDS_PER_MINUTE
        else:
            self._beat = max(self._beat, heard.beat)
        bar = medley_bar(self.bar)
        progress = (bar.number + self._beat / BEATS_PER_BAR % 1) / bar.bars_in_turn
        return MedleyPlace(self._beat, bar.island, progress, self.bar // len(medley_bars()))
