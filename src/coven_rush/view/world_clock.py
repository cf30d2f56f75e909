"""The time that wind, water and the party keep, which crawls while she is in a sleeper's circle."""

from dataclasses import replace

from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.rules.legends.slowed_time import world_slowness
from coven_rush.view.easing import catch_up
from coven_rush.view.frame_context import Moment

REJOINING_LAG_S = 0.3


class WorldClock:
    def __init__(self) -> None:
        self._beat = 0.0
        self._lost_s = 0.0
        self._lost_beats = 0.0

    def follow(self, moment: Moment, elapsed_s: float) -> None:
        beats, self._beat = moment.beat - self._beat, moment.beat
        if moment.game.slowed:
            lost = 1 - 1 / world_slowness(moment.game)
            self._lost_s += elapsed_s * lost
            self._lost_beats += beats * lost
        else:
            # The dancers hurry until they are whole bars behind the music, and so in time again.
            out_of_time = self._lost_beats % BEATS_PER_BAR
            self._lost_beats -= out_of_time * catch_up(elapsed_s, REJOINING_LAG_S)

    def of(self, moment: Moment) -> Moment:
        """The same instant, by this clock."""
        if not self._lost_s:
            return moment
        seconds, beat = moment.seconds - self._lost_s, moment.beat - self._lost_beats
        return replace(moment, seconds=seconds, beat=beat)
