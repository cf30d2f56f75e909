"""The serpent's body plan: a spine that lies in waves or coils, and a neck that rears."""

from math import atan2, pi, tau

import numpy as np

from coven_rush.art.creatures.attachments import PartParent, attach_parts
from coven_rush.art.creatures.builder import FAR, NEAR, BodyJoint, CreatureBuilder
from coven_rush.art.creatures.coat_texture import add_coat_anchors
from coven_rush.art.creatures.head import add_head, head_centre, head_radius
from coven_rush.art.creatures.torso import FLANK_LIGHT, add_ground_parts
from coven_rush.art.creatures.wings import add_open_wing
from coven_rush.art.modeller.transforms import Vector, normalise, vector
from coven_rush.content.art.creature_parts import Socket
from coven_rush.gfx.creature_poses import SPINE_PIECES
from coven_rush.gfx.sprite import Floats

COIL_BLEND = 0.05
"""Small, so that a line is still drawn between one coil and the next."""
WAVELENGTH = 10.0
"""This and the figures for the coil are in waist radii."""
INNERMOST_COIL = 1.1
COIL_SPACING = 1.5
COIL_HEIGHT = 1.5
TAIL_FRACTION = 0.25
"""The fraction of the body that lifts as a tail, and is left out of the coil."""
TAIL_HEADING = 0.25
COLLAR_LEAN = 0.3
"""How much of the neck's lean a hood follows. With all of it, it would be seen edge on."""
NECK_JOINTS = 5
NECK_BOW = 0.42
"""How far the neck bows into an S, relative to its length."""
NAPE_TO_HEAD = vector(x=0.35, z=0.3)
THROAT, THROAT_GIRTH = vector(x=0.42, y=-0.2, z=-0.1), 0.72
"""In the neck's radii. The throat is paler, and lies toward the viewer."""
GIRTH_FRACTIONS = (0, 0.25, 0.6, 1)
"""How far along the body its chest, the two ends of its waist and its rump are."""
WITHERS = vector(x=-0.6, z=1.2)
"""Where wings grow, from the foot of the neck and in its radii."""
WING_TURN, WING_LEAN = 0.6, 0.3


def add_serpent(builder: CreatureBuilder) -> None:
    parent = PartParent(builder.blend_group("body", COIL_BLEND), FLANK_LIGHT)
    spine = spine_of(builder)
    with builder.piece("bones"):
        builder.add_strand(spine, "coat", parent.group, parent.shade)
    last = len(spine) - 1
    for piece, (socket, number) in zip(SPINE_PIECES, sockets_along(spine), strict=False):
        ahead = spine[number - 1].point - spine[number].point
        yaw, pitch = atan2(ahead[1], ahead[0]), float(np.arcsin(normalise(ahead)[2]))
        radius = spine[last // 2 if socket == "tail" else number].radius
        placed = builder.at(spine[number].point, yaw=yaw, pitch=pitch, scale=radius)
        with builder.piece(piece), placed:
            attach_parts(builder, socket, parent)
    with builder.piece("head"):
        head = add_head(builder, _add_neck(builder, spine[0], parent))
    if builder.posture.wings is not None:
        with builder.piece("wings"):
            for side in (NEAR, FAR):
                add_open_wing(builder, withers_of(spine), side, turn=WING_TURN, lean=WING_LEAN)
    add_coat_anchors(builder, vector(), head)
    add_ground_parts(
        builder, [BodyJoint(each.point, 1.8 * each.radius) for each in spine[2:last:5]]
    )


def withers_of(spine: list[BodyJoint]) -> BodyJoint:
    point, radius = spine[0]
    return BodyJoint(point + WITHERS * radius, radius)


def sockets_along(spine: list[BodyJoint]) -> list[tuple[Socket, int]]:
    """The sockets along a spine, each with the index of its joint."""
    last = len(spine) - 1
    segments: list[tuple[Socket, int]] = [("segment", number) for number in range(1, last, 2)]
    return [*segments, ("rump", last // 2), ("tail", last)]


def spine_of(builder: CreatureBuilder) -> list[BodyJoint]:
    """From the foot of the neck to the tip of the tail, with two joints to a segment."""
    body, growth, posture = builder.form.body, builder.form.growth, builder.posture
    fractions = np.linspace(0, 1, 2 * body.segments + 1)
    girths = np.array([body.chest, body.waist, body.waist, body.rump]) * growth.girth
    radii = np.interp(fractions, GIRTH_FRACTIONS, girths * posture.breath)
    waist, length = girths[1], body.length * growth.length * posture.stretch
    wave = tau * fractions * length / (WAVELENGTH * waist) - posture.phase

    headings = posture.weave * np.sin(wave) + posture.coil * _spiral(fractions * length / waist)
    tail = np.clip((fractions - 1) / TAIL_FRACTION + 1, 0, 1)
    climbs = posture.tail_lift * tail
    directions = np.column_stack(
        [-np.cos(headings) * np.cos(climbs), -np.sin(headings) * np.cos(climbs), np.sin(climbs)]
    )
    points = np.cumsum(directions * length / (len(fractions) - 1), axis=0)
    points[:, :2] -= points[:, :2].mean(axis=0)
    heap = posture.coil * COIL_HEIGHT * waist * np.clip(1 - 1.7 * fractions, 0, 1)
    humps = posture.hump * (1 + np.cos(wave)) / 2
    points[:, 2] = np.maximum(points[:, 2], 0) + radii + heap + humps + posture.hop
    return [BodyJoint(point, float(radius)) for point, radius in zip(points, radii, strict=True)]


def _spiral(distances: Floats) -> Floats:
    """The headings along a spiral that winds outward, and ends with the tail in view."""
    wound = np.minimum(distances, (1 - TAIL_FRACTION) * distances[-1])
    radii = np.sqrt(INNERMOST_COIL**2 + COIL_SPACING * wound / pi)
    return np.asarray(tau * (radii[-1] - radii) / COIL_SPACING + TAIL_HEADING)


def _add_neck(builder: CreatureBuilder, foot: BodyJoint, parent: PartParent) -> Vector:
    """Adds the neck, and returns where the centre of the head goes."""
    form, posture = builder.form, builder.posture
    centre = head_centre(builder, foot) + vector(x=posture.surge, y=-posture.roll)
    nape = centre - head_radius(builder) * NAPE_TO_HEAD
    span = nape - foot.point
    fractions = np.linspace(0, 1, NECK_JOINTS)
    bows = np.sin(tau * fractions) * NECK_BOW * vector(x=span[2], z=-span[0])[:, None] / pi
    points = foot.point + fractions[:, None] * span + bows.T
    radii = np.linspace(foot.radius, form.neck.thickness * form.growth.girth, NECK_JOINTS)
    neck = [BodyJoint(point, float(radius)) for point, radius in zip(points, radii, strict=True)]
    builder.add_strand(neck, "coat", parent.group, parent.shade)
    throat = [BodyJoint(point + THROAT * radius, THROAT_GIRTH * radius) for point, radius in neck]
    builder.add_strand(throat, "pale", parent.group, parent.shade)
    collar, lean = neck[-2], COLLAR_LEAN * atan2(span[0], span[2])
    with builder.at(collar.point, yaw=-form.head.turn, pitch=-lean, scale=collar.radius):
        attach_parts(builder, "neck", parent)
    with builder.at(foot.point, scale=foot.radius):
        attach_parts(builder, "chest", parent)
    return centre
