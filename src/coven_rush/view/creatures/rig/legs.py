"""Plants a rigged creature's feet on the ground. The limb shader bends each knee to suit."""

from math import cos, floor, pi, sin
from typing import Final

from coven_rush.gfx.creature_poses import FAR_LEG_SHADE
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.gfx.vertex_writers import CreatureBase, LimbJoint, PixelOffset
from coven_rush.rules.maths import length
from coven_rush.view.creatures.rig.animator import Animator
from coven_rush.view.creatures.rig.headings import BonePoint, RigHeading, project, whole_pixels
from coven_rush.view.creatures.rig.skeleton import LegPose, LegShape, Skeleton
from coven_rush.view.easing import smoothing
from coven_rush.view.scene_builder import SceneBuilder

SLIP_LAG_S: Final = 0.05
"""A foot that was left out of place catches up this fast once it lifts."""
MAX_SLIP: Final = 1.8
"""In thigh lengths. A planted foot that is dragged any further from its place lets go."""
HOP_LIFT_RATE: Final = 3.0
"""How quickly a lifted foot rises to join a hopping body."""
NUDGE_PX: Final = 1e-6
"""Gives a creature that stands still a way to step in: the way that it faces."""


class GaitStep:
    """What all of one creature's legs share in a frame."""

    def __init__(self, skeleton: Skeleton, animator: Animator, elapsed_s: float) -> None:
        pose, heading = animator.key_pose, animator.body
        sweep = min(skeleton.stride_px, animator.stride) * skeleton.stance
        east = animator.moved_east + NUDGE_PX * heading.east
        north = animator.moved_north + NUDGE_PX * heading.north
        scale = sweep * pose.planted / length(east, north)
        self.sweep_east = east * scale
        self.sweep_north = north * scale
        """From where a foot lifts to where it lands."""
        self.stance = sweep / animator.stride
        """The fraction of the cycle for which a foot is down."""
        self.lift = skeleton.lift_px * pose.planted
        self.hop = pose.hop * pose.planted
        self.slip_kept = 1 - smoothing(elapsed_s, SLIP_LAG_S)


class RigLeg:
    def __init__(self, shape: LegShape) -> None:
        self.shape = shape
        self.foot: PixelOffset = (0.0, 0.0, 0.0)
        self._east = 0.0
        self._north = 0.0
        """Where the foot is on the ground."""
        self._slip_east = 0.0
        self._slip_north = 0.0
        """How far that is from where the gait would have it."""
        self._planted_in: int | None = None
        """The cycle in which it landed, or None while it is in the air."""

    def update(self, animator: Animator, step: GaitStep, pose: LegPose) -> None:
        cycles = animator.gait_cycles - self.shape.touchdown
        cycle = floor(cycles)
        phase, lift = cycles - cycle, 0.0
        if phase < step.stance:
            ahead = 0.5 - phase / step.stance
        else:
            swing = pi * (phase - step.stance) / (1 - step.stance)
            ahead, arc = -0.5 * cos(swing), sin(swing)
            lift = step.lift * arc + step.hop * min(HOP_LIFT_RATE * arc, 1.0)
        planted = phase < step.stance and animator.key_pose.planted >= 1

        forward, left, up = pose.foot
        east, north = animator.body.turn(forward, left)
        east += animator.east + step.sweep_east * ahead
        north += animator.north + step.sweep_north * ahead
        self._move_foot(east, north, step, stays=planted and self._planted_in == cycle)
        self._planted_in = cycle if planted else None

        # A planted foot keeps to a pixel of the ground, and any other to a pixel of its body.
        body_east, body_north = animator.east, animator.north
        if planted:
            body_east = float(round(body_east))
            body_north = round(body_north * GROUND_SQUASH) / GROUND_SQUASH
        offset = project(self._east - body_east, self._north - body_north, up + lift)
        self.foot = whole_pixels(offset)

    def is_far(self, heading: RigHeading) -> bool:
        return self.shape.side == heading.far_side

    def draw(
        self,
        scene: SceneBuilder,
        base: CreatureBase,
        texture: int,
        heading: RigHeading,
        pose: LegPose,
    ) -> None:
        shape = self.shape
        right, up, toward = self.foot
        ankle = _joint(heading, pose.ankle, shape.ankle_radius)
        scene.limbs.add(
            base,
            texture,
            mirror=heading.mirror,
            square=shape.texture_square,
            shade=FAR_LEG_SHADE if self.is_far(heading) else 0.0,
            bones=(shape.thigh, shape.shin),
            hip=_joint(heading, pose.hip, shape.hip_radius),
            knee=_joint(heading, pose.bend, shape.knee_radius),
            ankle=(right + ankle[0], up + ankle[1], toward + ankle[2], shape.ankle_radius),
            foot=(right, up, toward, shape.foot_radius),
        )

    def _move_foot(self, east: float, north: float, step: GaitStep, *, stays: bool) -> None:
        """A foot stays where it landed, however its body turns, slows or is shoved."""
        slip_east, slip_north = self._east - east, self._north - north
        if not stays or length(slip_east, slip_north) >= MAX_SLIP * self.shape.thigh:
            slip_east = self._slip_east * step.slip_kept
            slip_north = self._slip_north * step.slip_kept
        self._slip_east, self._slip_north = slip_east, slip_north
        self._east, self._north = east + slip_east, north + slip_north


def _joint(heading: RigHeading, point: BonePoint, radius: float) -> LimbJoint:
    east, north = heading.turn(point[0], point[1])
    right, up, toward = project(east, north, point[2])
    return right, up, toward, radius
