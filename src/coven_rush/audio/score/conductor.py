"""Keeps the place in the score, and hands out one beat at a time."""

from collections.abc import Iterator
from dataclasses import replace

from coven_rush.audio.mix import Ending, Mix
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.cues import Cue, following, has_landed, opening
from coven_rush.audio.score.notes import SECONDS_PER_MINUTE, Bar, Beat


class Conductor:
    def __init__(self, seed: int, mix: Mix) -> None:
        self._seed = seed
        self.cue: Cue = opening(mix)
        self._beats_given = 0

    def next_beat(self, mix: Mix) -> Beat:
        """A drop cuts in on the beat. Every other change waits for the bar line."""
        landed = has_landed(self.cue, mix)
        if landed or self._beats_given == self.cue.beats:
            self.cue = opening(mix) if landed else following(self.cue, mix)
            self._beats_given = 0
        self._beats_given += 1
        return Beat(compose(self._seed, self.cue), self._beats_given - 1, cuts_in=landed)

    def coming(self, mix: Mix) -> Iterator[Bar]:
        """The bars that may be wanted soon, likeliest first: this one, the next, and the drop."""
        yield compose(self._seed, self.cue)
        yield compose(self._seed, following(self.cue, self._at_the_bar_line(mix)))
        last = mix.wave >= mix.last_wave
        landed = replace(mix, ending=Ending.DAWN) if last else replace(mix, wave=mix.wave + 1)
        yield compose(self._seed, opening(landed))

    def _at_the_bar_line(self, mix: Mix) -> Mix:
        if mix.next_wave_s is None:
            return mix
        # Half of the beat that is playing is a fair guess at what is left of it.
        beats = self.cue.beats - self._beats_given + 0.5
        return replace(mix, next_wave_s=mix.next_wave_s - beats * SECONDS_PER_MINUTE / self.cue.bpm)
