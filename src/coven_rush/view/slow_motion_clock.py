"""The clock for wind, water and the party, which slows while the witch is in a legend's circle."""

from dataclasses import replace
from typing import Final

from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.rules.legends.slowed_time import world_slowness
from coven_rush.view.easing import smoothing
from coven_rush.view.frame_context import FrameContext

RESYNC_LAG_S: Final = 0.3


class WorldClock:
    def __init__(self) -> None:
        self._beat = 0.0
        self._lost_s = 0.0
        self._lost_beats = 0.0

    def update(self, frame: FrameContext, elapsed_s: float) -> None:
        beats, self._beat = frame.beat - self._beat, frame.beat
        if frame.game.slowed:
            lost = 1 - 1 / world_slowness(frame.game)
            self._lost_s += elapsed_s * lost
            self._lost_beats += beats * lost
        else:
            # The beat catches up until it is whole bars behind the music, and so in time again.
            out_of_time = self._lost_beats % BEATS_PER_BAR
            self._lost_beats -= out_of_time * smoothing(elapsed_s, RESYNC_LAG_S)

    def apply(self, frame: FrameContext) -> FrameContext:
        """The frame, with its seconds and beat set by this clock."""
        if not self._lost_s:
            return frame
        seconds, beat = frame.seconds - self._lost_s, frame.beat - self._lost_beats
        return replace(frame, seconds=seconds, beat=beat)
