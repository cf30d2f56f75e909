"""Bends a serpent's body, passing each turn of its head down the spine as it moves."""

from math import atan2
from typing import Final

from coven_rush.gfx.vertex_writers import CreatureBase, LimbJoint, PixelOffset
from coven_rush.rules.maths import length, lerp
from coven_rush.view.creatures.rig.animator import Animator
from coven_rush.view.creatures.rig.headings import (
    HEADING_RADIANS,
    RigHeading,
    heading_at,
    project,
    whole_pixels,
)
from coven_rush.view.creatures.rig.skeleton import Skeleton
from coven_rush.view.easing import smoothing
from coven_rush.view.scene_builder import SceneBuilder

SETTLING_LAG_S: Final = 0.18
"""How quickly a serpent at rest straightens behind its head."""
BONES_PER_LIMB: Final = 3
MIN_COURSE: Final = 1e-3


class Vertebra:
    def __init__(self, heading: RigHeading, radius: float) -> None:
        self.radius = radius
        self.course_east = heading.east
        self.course_north = heading.north
        """Its own direction of travel."""
        self.link_east = 0.0
        self.link_north = 0.0
        """To it from the vertebra ahead."""
        self.east = 0.0
        self.north = 0.0
        self.up = 0.0

    def steer(self, east: float, north: float, fraction: float) -> None:
        self.course_east = lerp(self.course_east, east, fraction)
        self.course_north = lerp(self.course_north, north, fraction)

    def follow(self, ahead: "Vertebra", forward: float, left: float) -> None:
        """Lays its link, as the pose has it, along its own course."""
        size = max(length(self.course_east, self.course_north), MIN_COURSE)
        east, north = self.course_east / size, self.course_north / size
        self.link_east = forward * east - left * north
        self.link_north = forward * north + left * east
        self.east, self.north = ahead.east + self.link_east, ahead.north + self.link_north

    def joint(self) -> LimbJoint:
        right, up, toward = project(self.east, self.north, self.up)
        return right, up, toward, self.radius


class RigSpine:
    def __init__(self, skeleton: Skeleton, heading: RigHeading) -> None:
        self._skeleton = skeleton
        self._vertebrae = [Vertebra(heading, radius) for radius in skeleton.girths]
        self.neck_swing: PixelOffset = (0.0, 0.0, 0.0)
        """How far the bend has taken the neck from its pivot."""

    def update(self, animator: Animator, elapsed_s: float) -> None:
        self._steer(animator, elapsed_s)
        points, heading, vertebrae = animator.key_pose.spine, animator.body, self._vertebrae
        neck = vertebrae[0]
        neck.east, neck.north = heading.turn(points[0][0], points[0][1] * heading.mirror)
        for index in range(1, len(vertebrae)):
            point, ahead = points[index], points[index - 1]
            left = (point[1] - ahead[1]) * heading.mirror
            vertebrae[index].follow(vertebrae[index - 1], point[0] - ahead[0], left)

        # A bend swings the head and the tail alike, about the middle where the creature is.
        middle = (len(vertebrae) - 1) // 2
        east, north = heading.turn(points[middle][0], points[middle][1] * heading.mirror)
        swing_east, swing_north = east - vertebrae[middle].east, north - vertebrae[middle].north
        for index, vertebra in enumerate(vertebrae):
            vertebra.east += swing_east
            vertebra.north += swing_north
            vertebra.up = points[index][2]
        self.neck_swing = whole_pixels(project(swing_east, swing_north, 0.0))

    def draw(self, scene: SceneBuilder, base: CreatureBase, heading: RigHeading) -> None:
        vertebrae, last = self._vertebrae, len(self._vertebrae) - 1
        for first in range(0, last, BONES_PER_LIMB):
            scene.limbs.add(
                base,
                self._skeleton.limb_texture,
                mirror=heading.mirror,
                square=first,
                hip=vertebrae[first].joint(),
                knee=vertebrae[first + 1].joint(),
                ankle=vertebrae[min(first + 2, last)].joint(),
                foot=vertebrae[min(first + 3, last)].joint(),
            )
        for growth in self._skeleton.growths:
            host = vertebrae[growth.vertebra]
            along = heading_at(round(atan2(-host.link_north, -host.link_east) / HEADING_RADIANS))
            sprite = self._skeleton.piece(growth.piece, along)
            offset = whole_pixels(project(host.east, host.north, host.up))
            scene.pieces.add(
                base, sprite, offset, mirror=along.mirror, tint=base.tint, glow=base.glow
            )

    def _steer(self, animator: Animator, elapsed_s: float) -> None:
        """Each vertebra takes the course of the one ahead in the time that it moves by a link."""
        points, heading, vertebrae = animator.key_pose.spine, animator.body, self._vertebrae
        if animator.moved == 0:
            settled = smoothing(elapsed_s, SETTLING_LAG_S)
            for vertebra in vertebrae:
                vertebra.steer(heading.east, heading.north, settled)
            return
        body_px = 0.0
        for index in range(1, len(points)):
            body_px += abs(points[index][0] - points[index - 1][0])
        link_px = body_px / (len(points) - 1)
        fraction = animator.moved / link_px if animator.moved < link_px else 1.0
        for index in range(len(vertebrae) - 1, 0, -1):
            ahead = vertebrae[index - 1]
            vertebrae[index].steer(ahead.course_east, ahead.course_north, fraction)
        vertebrae[0].steer(heading.east, heading.north, fraction)
