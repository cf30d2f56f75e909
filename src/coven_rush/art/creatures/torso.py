"""The trunk and tail, which every body plan but the serpent shares."""

from math import sin

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import BodyJoint, CreatureBuilder
from coven_rush.art.modeller.transforms import Vector, rotation, vector
from coven_rush.content.art.creature_parts import Socket

BODY_BLEND = 0.22
TAIL_BLEND = 0.1
TAIL_BACK, TAIL_UP = 0.75, 0.35
"""From the middle of the rump to the root of the tail, in its radii."""
TAIL_CURL = 0.17
TAIL_SWING = 0.75
FLANK_LIGHT = 0.06


class Torso:
    """The size and position of the trunk, for the builder's posture and level."""

    def __init__(self, builder: CreatureBuilder) -> None:
        body, growth, posture = builder.form.body, builder.form.growth, builder.posture
        girth = growth.girth * posture.breath
        self.chest = body.chest * growth.chest * posture.breath
        self.waist = body.waist * girth
        self.rump = body.rump * girth
        self.width = body.width
        self.half_length = body.length * growth.length * posture.stretch / 2
        self.clearance = builder.form.legs.length * growth.legs
        self.pitch = body.slope * posture.upright + posture.pitch
        self.roll = posture.roll
        self.group = builder.blend_group("body", BODY_BLEND)

        tip = self.half_length * sin(self.pitch)
        lying = max(self.chest - tip, self.rump + tip)
        height = lying + self.clearance * (1 - posture.crouch) + posture.hop
        self.middle = vector(x=posture.surge, z=height)

    def to_body_space(self, point: Vector) -> Vector:
        """From the trunk's own space to the animal's."""
        return self.middle + rotation(pitch=self.pitch, roll=self.roll) @ point

    def on_chest(self, inset: Vector, side: int) -> Vector:
        """`inset` is forward of the chest's middle, outward and up, in its radii."""
        return self.to_body_space(
            vector(x=self.half_length) + self._side_offset(side, inset) * self.chest
        )

    def on_rump(self, inset: Vector, side: int) -> Vector:
        return self.to_body_space(
            vector(x=-self.half_length) + self._side_offset(side, inset) * self.rump
        )

    def _side_offset(self, side: int, inset: Vector) -> Vector:
        return inset * vector(1, side * self.width, 1)


def add_torso(builder: CreatureBuilder, torso: Torso) -> None:
    parent = PartParent(torso.group, FLANK_LIGHT)
    joints: dict[Socket, BodyJoint] = {
        "rump": BodyJoint(vector(x=-torso.half_length), torso.rump),
        "waist": BodyJoint(vector(x=-0.2 * torso.half_length, z=0.03), torso.waist),
        "chest": BodyJoint(vector(x=torso.half_length), torso.chest),
    }
    breadth = vector(1, torso.width, 1)
    with builder.at(torso.middle, pitch=torso.pitch, roll=torso.roll, scale=breadth):
        builder.add_strand(list(joints.values()), "coat", parent.group, parent.shade)
        for socket, joint in joints.items():
            with builder.at(joint.point, scale=joint.radius):
                attach_parts(builder, socket, parent)
        girth = max(torso.chest, torso.waist, torso.rump)
        with builder.at(scale=vector(torso.half_length + girth, girth, girth)):
            attach_parts(builder, "torso", parent)
    _add_tail(builder, torso)


def add_ground_parts(builder: CreatureBuilder, resting: list[BodyJoint]) -> None:
    """Adds the parts that grow on the ground round the points where the animal lies."""
    for turn, (point, radius) in enumerate(resting):
        with builder.at(vector(point[0], point[1]), yaw=turn, scale=radius):
            attach_parts(
                builder, "ground", PartParent(builder.blend_group("body", BODY_BLEND), FLANK_LIGHT)
            )


def _add_tail(builder: CreatureBuilder, torso: Torso) -> None:
    posture = builder.posture
    root = torso.to_body_space(
        vector(x=-torso.half_length - TAIL_BACK * torso.rump, z=TAIL_UP * torso.rump)
    )
    lift = 0.5 * torso.pitch - posture.tail_lift
    curl, swing = TAIL_CURL * posture.tail_curl, TAIL_SWING * posture.tail_curl
    parent = PartParent(builder.blend_group("tail", TAIL_BLEND), curl=curl, swing=swing)
    with builder.at(root, yaw=swing, pitch=lift, scale=torso.rump):
        attach_parts(builder, "tail", parent)
