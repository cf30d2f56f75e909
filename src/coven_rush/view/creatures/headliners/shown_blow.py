"""Where a headliner's blow is in one frame, whatever its shape."""

from math import ceil, cos, pi, sin
from typing import Final

from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.headliner import BlowShape, PatternBlow
from coven_rush.view.creatures.headliners.danger_marks import out_along, warning_fraction
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import moved, on_line
from coven_rush.view.scene_builder import SceneBuilder

JOINT_GAP_M: Final = 2.2
"""Between the places along a beam or a ring at which its look is drawn."""
GROW_STEPS: Final = 6.0
CULL_MARGIN_M: Final = 6.0


class ShownBlow:
    """A blow as it is at the instant of a frame."""

    def __init__(self, frame: FrameContext, blow: PatternBlow) -> None:
        now, creature = frame.step, blow.headliner.creature
        x, y = blow.centre_at(now)
        body_x, body_y = frame.position_of(creature)
        self.blow = blow
        self.now = now
        self.seconds = frame.seconds
        self.species = frame.game.species[creature.breed.species]
        self.heading = blow.heading_at(now)
        self.centre: Place = (x, y, 0.0)
        self.body: Place = (body_x, body_y, 0.0)
        self.body_radius = creature.radius
        self.warned = warning_fraction(blow, now)
        grown = (now - blow.strikes_at + GROW_STEPS) / GROW_STEPS
        self.size = clamp(min(grown, (blow.ends_at + 1 - now) / GROW_STEPS), 0.0, 1.0)
        """It swells as it strikes, and shrinks as it ends."""

    def joints(self) -> list[Place]:
        """Places along a beam or round a ring, or across a disc."""
        blow = self.blow
        if blow.shape is BlowShape.DISC:
            return [self.ahead(self.centre, -blow.radius), self.ahead(self.centre, blow.radius)]
        if blow.shape is BlowShape.BEAM:
            count = ceil(blow.length / JOINT_GAP_M)
            tip = self.ahead(self.centre, blow.length)
            return [on_line(self.centre, tip, joint / count) for joint in range(count + 1)]
        radius_m, sweep = blow.ring_radius_at(self.now), 2 * (pi - blow.half_gap)
        count, joints = ceil(sweep * radius_m / JOINT_GAP_M), []
        for joint in range(count + 1):
            x, y = out_along(blow, self.heading + blow.half_gap + sweep * joint / count, radius_m)
            joints.append((x, y, 0.0))
        return joints

    def spots(self) -> list[Place]:
        """Where the things that it is made of are: a disc is just one."""
        return [self.centre] if self.blow.shape is BlowShape.DISC else self.joints()

    def joints_in_view(self, scene: SceneBuilder) -> list[tuple[int, Place]]:
        """Each with its number. A wide ring has many, and most are off the screen."""
        bounds = scene.projection.bounds(CULL_MARGIN_M, CULL_MARGIN_M)
        joints = enumerate(self.joints())
        return [(index, joint) for index, joint in joints if bounds.contains(joint[0], joint[1])]

    def ahead(self, place: Place, forward_m: float, left_m: float = 0.0) -> Place:
        east, north = cos(self.heading), sin(self.heading)
        return moved(
            place, (east * forward_m - north * left_m, north * forward_m + east * left_m, 0.0)
        )
