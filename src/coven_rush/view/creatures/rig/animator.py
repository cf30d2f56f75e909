"""Updates a rigged creature's heading, lean and progress through its pose."""

from math import atan2, floor, inf, sqrt
from typing import Final

from coven_rush.content.art.creature_postures import CYCLE_STEPS
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.rules.maths import clamp, length
from coven_rush.rules.state.creature import Activity
from coven_rush.view.creatures.rig.headings import (
    HEADING_COUNT,
    HEADING_RADIANS,
    RigHeading,
    heading_at,
)
from coven_rush.view.creatures.rig.skeleton import Skeleton
from coven_rush.view.creatures.shown_creature import STROLL_MPS, Pose, ShownCreature
from coven_rush.view.easing import PHASE_PER_ID, smoothing
from coven_rush.view.frame_context import FrameContext

# The head leads a turn and the tail trails it.
HEAD_LAG_S: Final = 0.03
BODY_LAG_S: Final = 0.1
TAIL_LAG_S: Final = 0.24
HEADING_HYSTERESIS: Final = 0.62
"""A piece keeps its heading until it is this many eighths off, or it would flicker."""
BLEND_S: Final = 0.13
"""The time taken to blend from one pose to the next."""
LUNGE_S: Final = 0.28
"""An attack that is still moving after this is a charge, and runs."""
SLOWEST_GAIT_HZ: Final = 1.3
FASTEST_GAIT_HZ: Final = 4.2
REFERENCE_HEIGHT_PX: Final = 45.0
"""The height that those gaits suit. A taller creature's are slower."""
BEATS_PER_DANCE: Final = 2
BEATS_PER_SIDE: Final = 8
SPEED_LAG_S: Final = 0.25
LEAN_PER_GAIN: Final = 0.035
"""Radians for each m/s above the recent speed."""
LEAN_PER_SPEED: Final = 0.004
MAX_LEAN: Final = 0.2
MIN_SIDEWAYS: Final = 0.4
"""A creature at rest turns aside if its heading has less east or west in it than this."""
SQUARE_ON_PULL: Final = 1.6
AWAY_FROM: Final = 0.5
"""A sideways walker's heading is pulled north if it has this much north in it, or else south."""


class TurningPart:
    """The head, the body or the tail. Its angles are in eighths of a turn, and never wrap."""

    def __init__(self, yaw: float, lag_s: float) -> None:
        self.yaw = yaw
        self.eighths = round(yaw)
        self._lag_s = lag_s

    def turn_toward(self, yaw: float, elapsed_s: float) -> None:
        self.yaw += (yaw - self.yaw) * smoothing(elapsed_s, self._lag_s)
        if abs(self.yaw - self.eighths) > HEADING_HYSTERESIS:
            self.eighths = round(self.yaw)

    def heading_beside(self, body: "TurningPart") -> RigHeading:
        """At most an eighth from the body's heading."""
        return heading_at(min(max(self.eighths, body.eighths - 1), body.eighths + 1))


class Animator:
    def __init__(
        self, skeleton: Skeleton, frame: FrameContext, shown: ShownCreature, facing: float
    ) -> None:
        self.east = shown.x * GROUND_SCALE
        self.north = shown.y * GROUND_SCALE
        self.moved_east = 0.0
        self.moved_north = 0.0
        self.moved = 0.0
        """How far it went in the last frame."""
        self.stride = skeleton.stride_px
        self.gait_cycles = shown.creature.id * PHASE_PER_ID
        self.lean = 0.0
        self.charging = False
        self.key_pose = skeleton.key_pose(0)

        yaw = _target_yaw(frame, shown, facing, skeleton.sideways)
        self.body = self.head = self.tail = heading_at(round(yaw))
        self._body = TurningPart(yaw, BODY_LAG_S)
        self._head = TurningPart(yaw, HEAD_LAG_S)
        self._tail = TurningPart(yaw, TAIL_LAG_S)

        self._skeleton = skeleton
        self._recent_speed = shown.speed
        self._requested = shown.pose
        self._requested_s = frame.seconds
        self._pose = self._rig_pose(shown)
        self._key = 0
        self._previous_key = 0
        self._changed_s = -inf

    def update(
        self, frame: FrameContext, shown: ShownCreature, facing: float, elapsed_s: float
    ) -> None:
        self._walk(shown, elapsed_s)
        self._turn(_target_yaw(frame, shown, facing, self._skeleton.sideways), elapsed_s)
        self._choose_key(frame, shown)
        self.key_pose = self._skeleton.key_pose(self._key)
        blend_left = 1 - (frame.seconds - self._changed_s) / BLEND_S
        if blend_left > 0:
            previous = self._skeleton.key_pose(self._previous_key)
            self.key_pose = self.key_pose.blend(previous, blend_left * blend_left)

    def _walk(self, shown: ShownCreature, elapsed_s: float) -> None:
        east, north = shown.x * GROUND_SCALE, shown.y * GROUND_SCALE
        self.moved_east, self.moved_north = east - self.east, north - self.north
        self.east, self.north = east, north
        self.moved = length(self.moved_east, self.moved_north)
        # A pack's animal can hang its head so low that its height is negative.
        tallness = sqrt(max(self._skeleton.height_px, 1.0) / REFERENCE_HEIGHT_PX)
        # The stride is the breed's own, but shorter when slow and longer when fast.
        pace = max(shown.speed * GROUND_SCALE, 1.0) * tallness
        self.stride = clamp(
            self._skeleton.stride_px, pace / FASTEST_GAIT_HZ, pace / SLOWEST_GAIT_HZ
        )
        self.gait_cycles += self.moved / self.stride

        gain = (shown.speed - self._recent_speed) * (1 - smoothing(elapsed_s, SPEED_LAG_S))
        self._recent_speed = shown.speed - gain
        self.lean = clamp(gain * LEAN_PER_GAIN + shown.speed * LEAN_PER_SPEED, -MAX_LEAN, MAX_LEAN)

    def _turn(self, yaw: float, elapsed_s: float) -> None:
        # All three turn the same way round as the body, or head and tail could turn against each
        # other.
        yaw += HEADING_COUNT * round((self._body.yaw - yaw) / HEADING_COUNT)
        self._body.turn_toward(yaw, elapsed_s)
        self._head.turn_toward(yaw, elapsed_s)
        self._tail.turn_toward(yaw, elapsed_s)
        self.body = heading_at(self._body.eighths)
        self.head = self._head.heading_beside(self._body)
        self.tail = self._tail.heading_beside(self._body)

    def _choose_key(self, frame: FrameContext, shown: ShownCreature) -> None:
        if shown.pose is not self._requested:
            self._requested, self._requested_s = shown.pose, frame.seconds
        lunged = self._requested_s < frame.seconds - LUNGE_S
        on_foot = shown.special_pose not in self._skeleton.poses
        self.charging = (
            shown.pose is Pose.ATTACK and shown.speed >= STROLL_MPS and lunged and on_foot
        )
        pose = self._rig_pose(shown)
        if pose != self._pose:
            self._pose, self._previous_key, self._changed_s = pose, self._key, frame.seconds

        if self.charging or shown.pose is Pose.WALK:
            cycles = self.gait_cycles
        elif shown.pose is Pose.DANCE:
            cycles = (frame.beat + shown.creature.id) / BEATS_PER_DANCE
        else:
            cycles = frame.seconds * self._skeleton.idle_hz + shown.creature.id * PHASE_PER_ID
        self._key = pose * CYCLE_STEPS + int((cycles - floor(cycles)) * CYCLE_STEPS)

    def _rig_pose(self, shown: ShownCreature) -> int:
        """An index in RIG_POSES."""
        poses = self._skeleton.poses
        if shown.special_pose in poses:
            return poses[shown.special_pose]
        # A swimmer with no pose for swimming wades, where a bird's walk would be its flight.
        if shown.pose is Pose.WALK and shown.speed < STROLL_MPS:
            return poses["stroll"]
        return int(Pose.WALK if self.charging else shown.pose)


def _target_yaw(frame: FrameContext, shown: ShownCreature, facing: float, sideways: bool) -> float:
    """In eighths of a turn. Dancers and the dazed face the camera, and none rests square on."""
    east, north = shown.creature.heading_x, shown.creature.heading_y
    if shown.pose is Pose.DANCE:
        turns = floor((frame.beat + shown.creature.id) / BEATS_PER_SIDE)
        east, north = -1.0 if turns % 2 else 1.0, -1.0
        if frame.is_ending and shown.legend is not None:
            east = facing
    elif shown.pose is Pose.DAZED:
        east, north = facing, -1.0
    elif sideways and (shown.pose is Pose.WALK or shown.creature.activity is Activity.REST):
        # Of the two ways that it could face, it takes the one toward the camera.
        east, north = north * facing, -east * facing
    elif shown.pose is Pose.STAND and abs(east) < MIN_SIDEWAYS:
        east = facing
    # A sideways walker is too narrow to recognise side on, so it is turned toward north or south.
    # In an opening it keeps its true heading, since the witch must see where its back is.
    if sideways and (shown.pose is not Pose.STAND or shown.creature.activity is Activity.REST):
        north += SQUARE_ON_PULL if north > AWAY_FROM else -SQUARE_ON_PULL
    return atan2(north, east) / HEADING_RADIANS
