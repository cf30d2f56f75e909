"""Wings, open and folded, for birds, flyers and serpents alike."""

from math import copysign, pi

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.transforms import Vector, vector

WING_BLEND = 0.03
WING_PITCH = 1.45
"""Open wings hang like banners, so as never to be seen edge on."""
DEFAULT_SPAN = 3.5
"""In chest radii."""


def add_wings(builder: CreatureBuilder, torso: Torso, *, turn: float, lean: float) -> None:
    """Open wings turn the fraction `turn` toward the viewer, and lean back `lean` radians."""
    with builder.piece("torso" if builder.posture.wings is None else "wings"):
        for side in (NEAR, FAR):
            _add_wing(builder, torso, side, turn, lean)


def wing_root(torso: Torso, side: int = 0) -> Vector:
    return torso.to_body_space(vector(0.7 * torso.half_length, side * 0.6 * torso.chest, 0.2))


def _add_wing(builder: CreatureBuilder, torso: Torso, side: int, turn: float, lean: float) -> None:
    if builder.posture.wings is None:
        group = builder.blend_group(f"wing {side}", WING_BLEND)
        chest = torso.to_body_space(vector(x=torso.half_length))
        size = vector(1, side * torso.width, 1) * torso.chest
        with builder.at(chest, pitch=torso.pitch, scale=size):
            attach_parts(builder, "folded-wing", PartParent(group))
        return
    shoulder = BodyJoint(wing_root(torso, side), torso.chest)
    add_open_wing(builder, shoulder, side, turn=turn, lean=lean)


def add_open_wing(
    builder: CreatureBuilder, shoulder: BodyJoint, side: int, *, turn: float, lean: float
) -> None:
    posture = builder.posture
    group = builder.blend_group(f"wing {side}", WING_BLEND)
    way = copysign(1, builder.turn)
    yaw = turn * (way * pi / 2 - builder.turn)
    with (
        builder.at(shoulder.point, yaw=yaw, pitch=-way * lean, roll=posture.roll),
        builder.on_side(side),
        builder.at(roll=posture.wings or 0.0),
        builder.at(pitch=WING_PITCH, scale=shoulder.radius),
    ):
        attach_parts(
            builder, "open-wing", PartParent(group, curl=posture.wing_droop / DEFAULT_SPAN)
        )
