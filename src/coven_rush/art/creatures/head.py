"""The neck, skull and muzzle, and the places where eyes and hats go."""

from itertools import product
from math import cos, pi, sin

import numpy as np

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.eye_and_gear_overlays import eye_patterns
from coven_rush.art.creatures.markings import subdivide_curve
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.ray_tracer import FRONT_YAW
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import Vector, rotation, vector
from coven_rush.gfx.creature_poses import EYE_ANCHORS
from coven_rush.gfx.sprite import GROUND_SCALE

HEAD_BLEND = 0.12
CHIN_LIFT = 0.22
"""Seen from above, a level head shows more scalp than face."""
NAPE_AHEAD, NAPE_UP = 0.2, 0.15
"""From the middle of the chest, in its radii."""
NECK_TAPER = 0.8
NECK_BOWS = ((0.0, 0.0), (0.22, 0.55), (0.5, -0.1), (0.8, -1.0), (1.02, -0.75), (1.0, 0.0))
"""How far up a curved neck each knot is, and how far forward it bows at a curve of 1."""
SKULL_LENGTH, SKULL_HEIGHT = 0.95, 0.9
"""These, and the places on the head below, are in head radii from its middle."""
NECK_TOP = vector(x=-0.2, z=-0.2)
CROWN = vector(x=0.1, z=0.95 * SKULL_HEIGHT)
EAR_ROOT = vector(x=-0.12, y=0.58, z=0.66)
MUZZLE_DOWN = 0.28
FACE_LIGHT = 0.14
EYE_DEPTH = 0.93
EYE_HIDDEN_DEPTH = 0.34
"""In head radii. An eye lies a little under the skin, so that it is hidden once it is edge on."""
EYE_SHIFT_TO_VIEWER = 0.27
"""The fraction of the way that both eyes slide toward the viewer, to keep the far one in view."""
STALK_GIRTH, STALK_SPLAY = 0.42, 0.25
"""Relative to the eyeball's radius, and to the stalk's height."""
PUPIL_AHEAD, PUPIL_HIDDEN_DEPTH = 0.35, 1.1
"""In radii of the eyeball."""
JAW_AJAR, JAW_SWING = 0.2, 0.75
"""Radians: where the jaw starts when it opens, and how much further it can swing."""
JAW_LENGTH, HINGE_DOWN, HINGE_GIRTH, CHIN_GIRTH = 0.95, 0.45, 0.7, 0.6
"""Relative to the muzzle."""
TONGUE, TONGUE_GIRTH = vector(x=0.35, z=0.45), 0.9
"""Relative to the jaw that the tongue lies on."""
TEETH = ((1.0, 1.0), (0.7, 0.55))
"""How far along a jaw each tooth stands, and its length relative to a fang's."""


def head_radius(builder: CreatureBuilder) -> float:
    return builder.form.head.radius * builder.form.growth.head


def add_neck(builder: CreatureBuilder, torso: Torso) -> Vector:
    """Adds the neck, and returns where the centre of the head goes."""
    form, radius = builder.form, head_radius(builder)
    ahead, up = NAPE_AHEAD * torso.chest, NAPE_UP * torso.chest
    nape = torso.to_body_space(vector(x=torso.half_length + ahead, z=up))
    centre = head_centre(builder, BodyJoint(nape, torso.chest))

    thickness = form.neck.thickness * form.growth.chest
    neck = [
        BodyJoint(nape, thickness),
        BodyJoint(centre + NECK_TOP * radius, NECK_TAPER * thickness),
    ]
    if form.neck.curve:
        # So many short spans would swell into ribs if they blended with each other.
        unblended = builder.blend_group("neck", blend=0.0)
        builder.add_strand(_curved_neck(neck, form.neck.curve), "coat", unblended, FACE_LIGHT)
    else:
        builder.add_strand(neck, "coat", torso.group)
    with builder.at((nape + centre) / 2, yaw=-form.head.turn / 2, scale=thickness):
        attach_parts(builder, "neck", PartParent(torso.group))
    return centre


def _curved_neck(ends: list[BodyJoint], curve: float) -> list[BodyJoint]:
    """Bows forward from the breast and back behind the skull, as a swan's does."""
    root, top = ends
    span = top.point - root.point
    ahead = vector(x=span[2], z=-span[0])
    knots = [
        (
            *(root.point + along * span + bow * curve * ahead),
            root.radius + along * (top.radius - root.radius),
        )
        for along, bow in NECK_BOWS
    ]
    return [BodyJoint(row[:3], float(row[3])) for row in subdivide_curve(np.array(knots))]


def add_head(builder: CreatureBuilder, centre: Vector) -> BodyJoint:
    form, posture, radius = builder.form, builder.posture, head_radius(builder)
    yaw, pitch = -form.head.turn * posture.turn, CHIN_LIFT - posture.nod
    with builder.at(centre, yaw=yaw, pitch=pitch, roll=posture.tilt, scale=radius):
        parent = PartParent(builder.blend_group("head", HEAD_BLEND), FACE_LIGHT)
        skull = vector(SKULL_LENGTH, form.head.width, SKULL_HEIGHT)
        builder.model.add(
            Ellipsoid(vector(), skull), builder.materials["coat"], parent.group, shade=parent.shade
        )
        _add_muzzle(builder, parent)
        attach_parts(builder, "head", parent)
        _add_ears(builder, skull)
        _place_eyes(builder, skull, radius)
        builder.model.add_anchor("crown", CROWN)
    return BodyJoint(centre, radius)


def head_centre(builder: CreatureBuilder, shoulders: BodyJoint) -> Vector:
    form, posture, radius = builder.form, builder.posture, head_radius(builder)
    nape, chest = shoulders
    rise = form.neck.rise + form.growth.neck_rise + posture.pitch - posture.reach
    length = (form.neck.length * form.growth.neck + 0.6 * radius) * posture.neck
    carried = nape + length * vector(x=cos(rise), z=sin(rise))
    resting = vector(nape[0] + 0.65 * chest + 0.55 * radius, -0.5 * radius, 1.15 * radius)
    return carried + (resting - carried) * posture.rest


def _add_muzzle(builder: CreatureBuilder, parent: PartParent) -> None:
    head, gape = builder.form.head, builder.posture.gape
    length = head.muzzle * builder.form.growth.muzzle
    root = BodyJoint(vector(x=SKULL_LENGTH - head.muzzle_root, z=-MUZZLE_DOWN), head.muzzle_root)
    reach = SKULL_LENGTH + length - head.muzzle_tip
    tip = BodyJoint(vector(x=reach, z=-head.muzzle_droop), head.muzzle_tip)
    builder.add_strand([root, tip], head.muzzle_colour, parent.group, parent.shade)
    with builder.at(tip.point, scale=tip.radius):
        attach_parts(builder, "muzzle", parent)
    if gape:
        _add_open_jaw(builder, root, tip, parent.group)


def _add_open_jaw(
    builder: CreatureBuilder, root: BodyJoint, tip: BodyJoint, group: BlendGroup
) -> None:
    hinge = root.point - vector(z=HINGE_DOWN * root.radius)
    swung = rotation(pitch=-JAW_AJAR - JAW_SWING * builder.posture.gape) @ (tip.point - root.point)
    chin = hinge + JAW_LENGTH * swung
    jaw = [BodyJoint(hinge, HINGE_GIRTH * root.radius), BodyJoint(chin, CHIN_GIRTH * tip.radius)]
    colour = builder.form.head.muzzle_colour
    builder.add_strand(jaw, "pale" if colour == "coat" else colour, group)
    if (fangs := builder.form.head.fangs) is not None:
        _add_fangs(builder, [root, tip], jaw, fangs)
    else:
        tongue = [BodyJoint(point + TONGUE * size, TONGUE_GIRTH * size) for point, size in jaw]
        builder.add_strand(tongue, "berry", None, shade=0.2)


def _add_fangs(
    builder: CreatureBuilder, muzzle: list[BodyJoint], jaw: list[BodyJoint], fangs: float
) -> None:
    """A dark throat behind two rows of teeth, where a lolling tongue would look friendly."""
    (root, tip), (hinge, chin) = muzzle, jaw
    throat = BodyJoint((root.point + hinge.point) / 2, 0.75 * root.radius)
    gullet = BodyJoint(throat.point + 0.3 * (tip.point + chin.point - 2 * throat.point), tip.radius)
    builder.add_strand([throat, gullet], "berry", None, shade=-1.0)
    if not fangs:
        return
    for (back, front), way in ((muzzle, -1.0), (jaw, 0.7)):
        for side, (along, size) in product((NEAR, FAR), TEETH):
            radius = back.radius + (front.radius - back.radius) * along
            gum = back.point + (front.point - back.point) * along
            gum += radius * vector(y=0.62 * side, z=0.6 * way)
            length = fangs * size
            point = gum + vector(z=way * (length + 0.15 * radius))
            builder.add_strand(
                [BodyJoint(gum, 0.3 * length), BodyJoint(point, 0.0)], "horn", None, shade=0.6
            )


def _add_ears(builder: CreatureBuilder, skull: Vector) -> None:
    posture = builder.posture
    root = skull * EAR_ROOT
    for side in (NEAR, FAR):
        with (
            builder.on_side(side),
            builder.at(root, pitch=posture.ears_back, roll=-posture.ears_out),
        ):
            attach_parts(
                builder, "ear", PartParent(builder.blend_group("head", HEAD_BLEND), FACE_LIGHT)
            )


def _add_eye_stalk(builder: CreatureBuilder, root: Vector, side: int) -> Vector:
    """Adds a stalk and its eyeball, and returns where the pupil goes."""
    eyes = builder.form.eyes
    ball = root + eyes.stalk * vector(y=side * STALK_SPLAY, z=1)
    stalk = [BodyJoint(point, STALK_GIRTH * eyes.ball) for point in (root, ball)]
    builder.add_strand(stalk, "coat", builder.blend_group("head", HEAD_BLEND), FACE_LIGHT)
    builder.add_strand([BodyJoint(ball, eyes.ball)], "horn", None, shade=0.6)
    return ball + vector(x=PUPIL_AHEAD * eyes.ball)


def _place_eyes(builder: CreatureBuilder, skull: Vector, radius: float) -> None:
    eyes, posture = builder.form.eyes, builder.posture
    hidden_depth = EYE_HIDDEN_DEPTH * radius * builder.unit_m * (0.5 if posture.away else 1.0)
    viewer = pi / 2 + FRONT_YAW - builder.form.head.turn * posture.turn
    for number, side in enumerate((NEAR, FAR)):
        slides = not (posture.away or eyes.stalk)
        bearing = side * eyes.spread - (EYE_SHIFT_TO_VIEWER * viewer if slides else 0)
        eye = rotation(yaw=bearing, pitch=eyes.height) @ vector(x=EYE_DEPTH + eyes.bulge) * skull
        if eyes.stalk:
            eye = _add_eye_stalk(builder, eye, side)
            hidden_depth = PUPIL_HIDDEN_DEPTH * eyes.ball * radius * builder.unit_m
        if builder.scale == GROUND_SCALE and not posture.face:
            builder.model.add_anchor(EYE_ANCHORS[number], eye, hidden_depth=hidden_depth)
        else:
            both = eye_patterns(
                builder.genome, builder.level, posture.face or "neutral", builder.scale
            )
            builder.model.add_stamp(both[number], eye, hidden_depth=hidden_depth)
