"""The timeline of a night, gathered from its events: favours, headliners, blows and losses."""

from collections import Counter
from itertools import pairwise

from coven_rush.rules.events import Event, EventKind

STRETCH_WAVES = 5


class NightTimeline:
    """A wave lasts until the next one lands. The first witch's favours stand for a coven's."""

    def __init__(self) -> None:
        self.counts: Counter[EventKind] = Counter()
        self.struck_waves: list[int] = []
        self.lost_waves: list[int] = []
        self.fights_s: list[float] = []
        self._stepped_off_s = 0.0
        self._favours_s: list[float] = []
        self._entered_s: dict[int, float] = {}

    @property
    def wave(self) -> int:
        return self.counts[EventKind.WAVE]

    def record(self, event: Event) -> None:
        kind = event.kind
        self.counts[kind] += 1
        if kind is EventKind.STEP_OFF and self.counts[kind] == 1:
            self._stepped_off_s = event.time
        elif kind is EventKind.FAVOUR_TAKEN and event.subject == 0:
            self._favours_s.append(event.time)
        elif kind is EventKind.SOUNDSYSTEM_HIT and self.wave not in self.struck_waves:
            self.struck_waves.append(self.wave)
        elif kind is EventKind.SOUNDSYSTEM_LOST:
            self.lost_waves.append(self.wave)
        elif kind is EventKind.HEADLINER_ENTERED:
            self._entered_s[event.subject] = event.time
        elif kind is EventKind.HEADLINER_WON:
            self.fights_s.append(event.time - self._entered_s[event.subject])

    def favours_taken(self) -> int:
        return len(self._favours_s)

    def first_favour_s(self) -> float | None:
        return self._favours_s[0] - self._stepped_off_s if self._favours_s else None

    def longest_favour_wait_s(self, end_s: float) -> float | None:
        """The wait from the last favour to the night's end counts too."""
        times = [self._stepped_off_s, *self._favours_s, end_s]
        return max(late - early for early, late in pairwise(times)) if self._favours_s else None

    def longest_calm_waves(self) -> int:
        """The most waves running in which no soundsystem was struck."""
        edges = [0, *self.struck_waves, self.wave + 1]
        return max(late - early - 1 for early, late in pairwise(edges))

    def worst_stretch_losses(self) -> int:
        return max(
            (
                len([wave for wave in self.lost_waves if first <= wave < first + STRETCH_WAVES])
                for first in self.lost_waves
            ),
            default=0,
        )
