"""Keeps the place in the score, and hands out one beat at a time."""

from dataclasses import replace

from coven_rush.audio.mix import Ending, Mix
from coven_rush.audio.score.composer import compose
from coven_rush.audio.score.cues import Cue, following, has_landed, opening
from coven_rush.audio.score.notes import Bar, Beat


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

    def coming(self, mix: Mix) -> list[Bar]:
        """The bars that may be wanted soon, likeliest first: this one, the next, and the drop."""
        if mix.wave < mix.last_wave:
            landed = replace(mix, wave=mix.wave + 1)
        else:
            landed = replace(mix, ending=Ending.DAWN)
        cues = (self.cue, following(self.cue, mix), opening(landed))
        return [compose(self._seed, cue) for cue in cues]
