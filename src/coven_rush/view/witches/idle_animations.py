"""What a witch does when she is left in peace: she stretches, sips and looks round, by turns."""

from math import inf

from coven_rush.gfx.sprite import Frame
from coven_rush.gfx.witch_poses import HOVERING_MOMENTS, IDLE_MOMENTS

MOMENTS = {"stand": list(IDLE_MOMENTS), "hover": list(HOVERING_MOMENTS)}
REST_S = 6.0
"""Longer than a pause in a fight, so that she never yawns in one."""
MOMENT_S = 1.8


class Idling:
    def __init__(self) -> None:
        self._still_since_s = inf

    def frame(self, usual: Frame, seconds: float) -> Frame:
        """The frame to show in place of her usual one. Any pose but a restful one rouses her."""
        if usual.pose not in MOMENTS:
            self._still_since_s = inf
            return usual
        self._still_since_s = min(self._still_since_s, seconds)
        turn, into_s = divmod(seconds - self._still_since_s, REST_S + MOMENT_S)
        if into_s < REST_S:
            return usual
        poses = MOMENTS[usual.pose]
        pose = poses[int(turn) % len(poses)]
        if pose in HOVERING_MOMENTS:
            return Frame(pose, usual.number)
        return Frame(pose, int((into_s - REST_S) / MOMENT_S * IDLE_MOMENTS[pose]))
