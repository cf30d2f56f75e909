"""The body plan that is all spine: a length that lies in waves or coils, and a neck that rears."""

from math import atan2, pi, tau

import numpy as np

from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.grain import add_grain
from coven_rush.art.creatures.head import add_head, head_centre, head_radius
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import FLANK_LIGHT, add_ground
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.content.art.genome_kit import Socket
from coven_rush.gfx.creature_poses import GROWTHS
from coven_rush.gfx.sprite import Floats

COIL_MELT = 0.05
"""Slight, so that one coil keeps its line against the next."""
WAVELENGTH = 10.0
"""This and the figures for the coil are in waist radii."""
INNERMOST_COIL = 1.1
COIL_SPACING = 1.5
COIL_HEIGHT = 1.5
TAIL_SHARE = 0.25
"""Of the body: the part that lifts, and is left out of the coil."""
TAIL_HEADING = 0.25
COLLAR_LEAN = 0.3
"""How much of the neck's lean a hood follows. With all of it, it would be seen edge on."""
NECK_JOINTS = 5
NECK_BOW = 0.42
"""How far the neck bows into an S, against its length."""
NAPE_TO_HEAD = vector(x=0.35, z=0.3)
THROAT, THROAT_GIRTH = vector(x=0.42, y=-0.2, z=-0.1), 0.72
"""In the neck's radii. It is paler, and lies toward the viewer."""
GIRTH_SHARES = (0, 0.25, 0.6, 1)
"""How far along the body its chest, the two ends of its waist and its rump are."""


def add_serpent(figure: Figure) -> None:
    host = Host(figure.mass("body", COIL_MELT), FLANK_LIGHT)
    spine = spine_of(figure)
    with figure.piece("bones"):
        figure.strand(spine, "coat", host.mass, host.shade)
    last = len(spine) - 1
    for piece, (socket, number) in zip(GROWTHS, sockets_along(spine), strict=False):
        ahead = spine[number - 1].point - spine[number].point
        yaw, pitch = atan2(ahead[1], ahead[0]), float(np.arcsin(unit(ahead)[2]))
        radius = spine[last // 2 if socket == "tail" else number].radius
        place = figure.at(spine[number].point, yaw=yaw, pitch=pitch, scale=radius)
        with figure.piece(piece), place:
            fit(figure, socket, host)
    with figure.piece("head"):
        head = add_head(figure, _add_neck(figure, spine[0], host))
    add_grain(figure, vector(), head)
    add_ground(figure, [Joint(each.point, 1.8 * each.radius) for each in spine[2:last:5]])


def sockets_along(spine: list[Joint]) -> list[tuple[Socket, int]]:
    """Each with the number of its joint."""
    last = len(spine) - 1
    segments: list[tuple[Socket, int]] = [("segment", number) for number in range(1, last, 2)]
    return [*segments, ("rump", last // 2), ("tail", last)]


def spine_of(figure: Figure) -> list[Joint]:
    """From the foot of the neck to the tip of the tail, with two joints to a segment."""
    body, growth, posture = figure.form.body, figure.form.growth, figure.posture
    shares = np.linspace(0, 1, 2 * body.segments + 1)
    girths = np.array([body.chest, body.waist, body.waist, body.rump]) * growth.girth
    radii = np.interp(shares, GIRTH_SHARES, girths * posture.breath)
    waist, length = girths[1], body.length * growth.length * posture.stretch
    wave = tau * shares * length / (WAVELENGTH * waist) - posture.phase

    headings = posture.weave * np.sin(wave) + posture.coil * _spiral(shares * length / waist)
    tail = np.clip((shares - 1) / TAIL_SHARE + 1, 0, 1)
    climbs = posture.tail_lift * tail
    ways = np.column_stack(
        [-np.cos(headings) * np.cos(climbs), -np.sin(headings) * np.cos(climbs), np.sin(climbs)]
    )
    points = np.cumsum(ways * length / (len(shares) - 1), axis=0)
    points[:, :2] -= points[:, :2].mean(axis=0)
    heap = posture.coil * COIL_HEIGHT * waist * np.clip(1 - 1.7 * shares, 0, 1)
    humps = posture.hump * (1 + np.cos(wave)) / 2
    points[:, 2] = np.maximum(points[:, 2], 0) + radii + heap + humps + posture.hop
    return [Joint(point, float(radius)) for point, radius in zip(points, radii, strict=True)]


def _spiral(distances: Floats) -> Floats:
    """The headings along a spiral that winds outward, and lets the tail go where it is seen."""
    wound = np.minimum(distances, (1 - TAIL_SHARE) * distances[-1])
    radii = np.sqrt(INNERMOST_COIL**2 + COIL_SPACING * wound / pi)
    return np.asarray(tau * (radii[-1] - radii) / COIL_SPACING + TAIL_HEADING)


def _add_neck(figure: Figure, foot: Joint, host: Host) -> Vector:
    """Returns where it carries the middle of the head."""
    form, posture = figure.form, figure.posture
    centre = head_centre(figure, foot) + vector(x=posture.surge, y=-posture.roll)
    nape = centre - head_radius(figure) * NAPE_TO_HEAD
    span = nape - foot.point
    shares = np.linspace(0, 1, NECK_JOINTS)
    bows = np.sin(tau * shares) * NECK_BOW * vector(x=span[2], z=-span[0])[:, None] / pi
    points = foot.point + shares[:, None] * span + bows.T
    radii = np.linspace(foot.radius, form.neck.thickness * form.growth.girth, NECK_JOINTS)
    neck = [Joint(point, float(radius)) for point, radius in zip(points, radii, strict=True)]
    figure.strand(neck, "coat", host.mass, host.shade)
    throat = [Joint(point + THROAT * radius, THROAT_GIRTH * radius) for point, radius in neck]
    figure.strand(throat, "pale", host.mass, host.shade)
    collar, lean = neck[-2], COLLAR_LEAN * atan2(span[0], span[2])
    with figure.at(collar.point, yaw=-form.head.turn, pitch=-lean, scale=collar.radius):
        fit(figure, "neck", host)
    return centre
