"""What a witch does when she is left in peace: she stretches, sips and looks round, by turns."""

from math import inf

from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.witch_poses import HOVER_IDLE_POSES, IDLE_POSES

POSES_BY_STANCE = {"stand": list(IDLE_POSES), "hover": list(HOVER_IDLE_POSES)}
PAUSE_S = 6.0
"""Longer than a pause in a fight, so that she never yawns in one."""
ANIMATION_S = 1.8


class IdleAnimator:
    def __init__(self) -> None:
        self._still_since_s = inf

    def choose_frame(self, base: FrameKey, seconds: float) -> FrameKey:
        """The frame to show in place of her usual one. Any pose but a restful one rouses her."""
        if base.pose not in POSES_BY_STANCE:
            self._still_since_s = inf
            return base
        self._still_since_s = min(self._still_since_s, seconds)
        turn, into_s = divmod(seconds - self._still_since_s, PAUSE_S + ANIMATION_S)
        if into_s < PAUSE_S:
            return base
        poses = POSES_BY_STANCE[base.pose]
        pose = poses[int(turn) % len(poses)]
        if pose in HOVER_IDLE_POSES:
            return FrameKey(pose, base.number)
        return FrameKey(pose, int((into_s - PAUSE_S) / ANIMATION_S * IDLE_POSES[pose]))
