"""Chooses a witch's pose, animation frame and facing."""

from dataclasses import dataclass, field
from math import hypot, inf

from coven_rush.gfx.sprite import Floats, FrameKey
from coven_rush.gfx.witch_poses import (
    HOVER_IDLE_POSES,
    IDLE_POSES,
    WITCH_POSES,
    WITCH_REAR_VIEW_POSES,
)
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.frame_context import FrameContext

FLYING_MPS = 4.0
STEEP = 2.2
"""A witch is drawn head-on or from behind when going this many times more north-south than east."""
AWAY_FRACTION = 0.3
FRAMES_PER_S = {"stand": 2, "hover": 6, "knocked-out": 2}
FLIGHT_FRAMES_PER_S = 11
THROW_S = 0.27
RECOIL_S = 0.25
STEP_OFF_S = 0.85
"""The time that the step-off takes, from the booth to the ground."""
IDLE_POSES_BY_BASE = {"stand": list(IDLE_POSES), "hover": list(HOVER_IDLE_POSES)}
PAUSE_S = 6.0
"""The wait before an idle pose. Longer than any lull in a fight, so that she never yawns in one."""
ANIMATION_S = 1.8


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


@dataclass
class WitchAnimation:
    """A witch's animation state, which the rules do not hold."""

    facing: float = 1.0
    at_decks_until_s: float = -inf
    blink_origin: Floats | None = None
    """Where she was last drawn before any blink that is still showing."""
    idle: IdleAnimator = field(default_factory=IdleAnimator)


def choose_pose(
    frame: FrameContext, witch: Witch, animation: WitchAnimation, *, straining: bool
) -> FrameKey:
    """The witch's pose. Also turns `animation` to face her throw, or else her movement."""
    if witch.phase is Phase.CASTING:
        cast = frame.seconds_since(witch.phase_began_at) / max(
            frame.game.tuning.boot.cast_s, THROW_S
        )
        return _one_shot_frame("cast", cast)
    if witch.phase is Phase.AT_DECKS:
        return FrameKey("dj", int(frame.beat * 2) % WITCH_POSES["dj"])
    if witch.phase is Phase.WAITING:
        return _looping_frame("stand", frame)
    if (recoil := frame.seconds_since(witch.hit_at) / RECOIL_S) < 1:
        return _one_shot_frame("hit", recoil)
    if witch.phase is Phase.KNOCKED_OUT:
        return _looping_frame("knocked-out", frame)

    thrown = frame.seconds_since(witch.threw_at) / THROW_S
    aim = (witch.aim_x - witch.x, witch.aim_y - witch.y)
    east, north = aim if thrown < 1 else (witch.velocity_x, witch.velocity_y)
    if abs(east) > 1:
        animation.facing = 1.0 if east > 0 else -1.0
    away = north > AWAY_FRACTION * max(FLYING_MPS, hypot(east, north))
    if thrown < 1:
        return _one_shot_frame("throw", thrown)._replace(away=away)
    if straining:
        pose = "strain"
    elif frame.seconds - animation.at_decks_until_s < STEP_OFF_S:
        pose = "fly"
    elif hypot(east, north) < FLYING_MPS:
        pose = "hover"
    elif abs(north) > STEEP * abs(east):
        pose = "fly-north" if north > 0 else "fly-south"
    else:
        pose = "fly"
    return _looping_frame(pose, frame)._replace(away=away and pose in WITCH_REAR_VIEW_POSES)


def _one_shot_frame(pose: str, fraction: float) -> FrameKey:
    return FrameKey(pose, min(WITCH_POSES[pose] - 1, int(fraction * WITCH_POSES[pose])))


def _looping_frame(pose: str, frame: FrameContext) -> FrameKey:
    rate = FRAMES_PER_S.get(pose, FLIGHT_FRAMES_PER_S)
    return FrameKey(pose, int(frame.seconds * rate) % WITCH_POSES[pose])
