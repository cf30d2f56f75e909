"""Keeps the place in the score, and hands out one beat at a time."""

from collections.abc import Iterator
from dataclasses import replace

from coven_rush.audio.music_state import Ending, MusicState
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.next_bar_selection import (
    ScorePosition,
    has_landed,
    next_bar,
    section_start,
)
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Bar, Beat


class Conductor:
    def __init__(self, seed: int, state: MusicState) -> None:
        self._seed = seed
        self.position: ScorePosition = section_start(state)
        self._beats_played = 0

    def next_beat(self, state: MusicState) -> Beat:
        """A drop cuts in on the beat. Every other change waits for the bar line."""
        landed = has_landed(self.position, state)
        if landed or self._beats_played == self.position.beats:
            self.position = section_start(state) if landed else next_bar(self.position, state)
            self._beats_played = 0
        self._beats_played += 1
        return Beat(compose(self._seed, self.position), self._beats_played - 1, cuts_in=landed)

    def upcoming_bars(self, state: MusicState) -> Iterator[Bar]:
        """The bars that may be wanted soon, likeliest first: this one, the next, and the drop."""
        yield compose(self._seed, self.position)
        yield compose(self._seed, next_bar(self.position, self._at_the_bar_line(state)))
        last = state.wave >= state.last_wave
        landed = replace(state, ending=Ending.DAWN) if last else replace(state, wave=state.wave + 1)
        yield compose(self._seed, section_start(landed))

    def _at_the_bar_line(self, state: MusicState) -> MusicState:
        if state.next_wave_s is None:
            return state
        # Half of the beat that is playing is a fair guess at what is left of it.
        beats = self.position.beats - self._beats_played + 0.5
        return replace(
            state, next_wave_s=state.next_wave_s - beats * SECONDS_PER_MINUTE / self.position.bpm
        )
