"""Chooses a witch's pose, animation frame and facing."""

from math import copysign, inf
from typing import Final

from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.witch_poses import (
    HOVER_IDLE_POSES,
    IDLE_POSES,
    WITCH_POSES,
    WITCH_REAR_VIEW_POSES,
)
from coven_rush.rules.maths import length
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.drops.timing import seconds_from
from coven_rush.view.frame_context import FrameContext

FLYING_MPS: Final = 4.0
STEEP: Final = 2.2
"""A witch is drawn head-on or from behind when going this many times more north-south than east."""
AWAY_FRACTION: Final = 0.3
FRAMES_PER_S = {"stand": 2, "hover": 6, "knocked-out": 2}
FLIGHT_FRAMES_PER_S: Final = 11
THROW_S: Final = 0.27
RECOIL_S: Final = 0.25
DROP_S: Final = 0.4
"""How long she holds her pose after the bass."""
IDLE_POSES_BY_BASE = {"stand": list(IDLE_POSES), "hover": list(HOVER_IDLE_POSES)}
PAUSE_S: Final = 6.0
"""The wait before an idle pose. Longer than any lull in a fight, so that she never yawns in one."""
ANIMATION_S: Final = 1.8


class IdleAnimator:
    """Plays an idle pose now and then, while a witch stands or hovers."""

    def __init__(self) -> None:
        self._still_since_s = inf

    def choose_frame(self, base: FrameKey, seconds: float) -> FrameKey:
        """The frame to show in place of `base`. Any pose but stand or hover restarts the wait."""
        if base.pose not in IDLE_POSES_BY_BASE:
            self._still_since_s = inf
            return base
        self._still_since_s = min(self._still_since_s, seconds)
        turn, into_s = divmod(seconds - self._still_since_s, PAUSE_S + ANIMATION_S)
        if into_s < PAUSE_S:
            return base
        poses = IDLE_POSES_BY_BASE[base.pose]
        pose = poses[int(turn) % len(poses)]
        if pose in HOVER_IDLE_POSES:
            return FrameKey(pose, base.number)
        return FrameKey(pose, int((into_s - PAUSE_S) / ANIMATION_S * IDLE_POSES[pose]))


def choose_facing(frame: FrameContext, witch: Witch, facing: float) -> float:
    """1 for right and -1 for left. She keeps her `facing` while she is hit or goes straight."""
    east, _ = _direction(frame, witch)
    reeling = witch.phase is Phase.KNOCKED_OUT or frame.seconds_since(witch.hit_at) < RECOIL_S
    return facing if reeling or abs(east) <= 1 else copysign(1.0, east)


def choose_pose(frame: FrameContext, witch: Witch, *, straining: bool, hopping: bool) -> FrameKey:
    """`hopping` is her swoop from the booth to the ground."""
    if witch.phase is Phase.CASTING:
        cast_s = max(frame.game.tuning.boot.cast_s, THROW_S)
        return _one_shot_frame("cast", frame.seconds_since(witch.phase_began_at) / cast_s)
    if witch.phase is Phase.AT_DECKS:
        return FrameKey("dj", int(frame.beat * 2) % WITCH_POSES["dj"])
    if witch.phase is Phase.WAITING:
        return _looping_frame("stand", frame)
    if (recoil := frame.seconds_since(witch.hit_at) / RECOIL_S) < 1:
        return _one_shot_frame("hit", recoil)
    if witch.phase is Phase.KNOCKED_OUT:
        return _looping_frame("knocked-out", frame)
    dropped_s = seconds_from(frame, witch.dropped_at)
    if dropped_s < DROP_S:
        return FrameKey("drop", int(dropped_s >= 0.0))

    east, north = _direction(frame, witch)
    away = north > AWAY_FRACTION * max(FLYING_MPS, length(east, north))
    if (thrown := frame.seconds_since(witch.threw_at) / THROW_S) < 1:
        return _one_shot_frame("throw", thrown, away)
    if straining:
        pose = "strain"
    elif hopping:
        pose = "fly"
    elif length(east, north) < FLYING_MPS:
        pose = "hover"
    elif abs(north) > STEEP * abs(east):
        pose = "fly-north" if north > 0 else "fly-south"
    else:
        pose = "fly"
    return _looping_frame(pose, frame, away and pose in WITCH_REAR_VIEW_POSES)


def _direction(frame: FrameContext, witch: Witch) -> tuple[float, float]:
    """Toward her aim while she throws, and otherwise her velocity."""
    if frame.seconds_since(witch.threw_at) < THROW_S:
        return witch.aim_x - witch.x, witch.aim_y - witch.y
    return witch.velocity_x, witch.velocity_y


def _one_shot_frame(pose: str, fraction: float, away: bool = False) -> FrameKey:
    return FrameKey(pose, min(WITCH_POSES[pose] - 1, int(fraction * WITCH_POSES[pose])), away)


def _looping_frame(pose: str, frame: FrameContext, away: bool = False) -> FrameKey:
    rate = FRAMES_PER_S.get(pose, FLIGHT_FRAMES_PER_S)
    return FrameKey(pose, int(frame.seconds * rate) % WITCH_POSES[pose], away)
