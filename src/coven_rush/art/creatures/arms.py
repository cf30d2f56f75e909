"""Pincers and flippers: a pair of stiff arms, which swing from the shoulders."""

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, CreatureBuilder
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import Vector, vector

ARM_BLEND = 0.04
SHOULDER = vector(x=0.45, y=0.7, z=-0.35)
"""From the middle of the chest, in its radii."""
FAR_ARM_SHADE = -0.1


def arm_root(torso: Torso) -> Vector:
    """The middle of the chest. The arms stay level, however the trunk is tipped."""
    return torso.to_body_space(vector(x=torso.half_length))


def add_arms(builder: CreatureBuilder, torso: Torso) -> None:
    shoulder = SHOULDER * vector(1, torso.width, 1)
    with builder.piece("arms"), builder.at(arm_root(torso), scale=torso.chest):
        for side, hold in zip((NEAR, FAR), builder.posture.arms, strict=True):
            parent = PartParent(
                builder.blend_group(f"arm {side}", ARM_BLEND),
                FAR_ARM_SHADE if side == FAR else 0.0,
                gape=hold.gape,
            )
            turned = builder.at(shoulder, yaw=-hold.swing, pitch=hold.rear, roll=hold.lift)
            with builder.on_side(side), turned:
                attach_parts(builder, "arm", parent, "near" if side == NEAR else "far")
