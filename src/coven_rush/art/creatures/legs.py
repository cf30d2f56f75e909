"""What the legs of every animal have in common."""

from math import sqrt

import numpy as np

from coven_rush.art.creatures.figure import FAR, Figure
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import Vector, unit, vector
from coven_rush.content.genome_kit import Socket
from coven_rush.content.postures import Step

FAR_SHADE = -0.55
LEG_MELT = 0.1
THINNEST_LEG_PX = 0.95


def leg_host(figure: Figure, torso: Torso, name: str, side: int) -> Host:
    """Near legs melt into the body. Far legs stand apart in its shadow, which tells them apart."""
    return Host(figure.mass(name, LEG_MELT), FAR_SHADE) if side == FAR else Host(torso.mass)


def leg_radius(figure: Figure) -> float:
    radius = figure.form.legs.thickness * figure.form.growth.leg_thickness
    return max(radius, THINNEST_LEG_PX * figure.pixel)


def footfall(figure: Figure, top: Vector, step: Step, side: int, length: float) -> Vector:
    """Where a foot lands, for a leg of some length that hangs from `top`."""
    posture = figure.posture
    standing = vector(top[0] - posture.surge, top[1], leg_radius(figure) + posture.hop)
    foot = standing + length * vector(step.forward, side * step.out, step.up)
    longest = max(1.15 * length, top[2] - posture.hop if step.up == 0 else 0.0)
    reach = float(np.linalg.norm(foot - top))
    return top + (foot - top) * min(1.0, longest / reach)


def add_foot(figure: Figure, socket: Socket, paw: Vector, step: Step, host: Host) -> None:
    dangle = min(0.9, 2 * step.up + max(0.0, -step.forward))
    with figure.at(paw, pitch=-dangle, scale=leg_radius(figure)):
        fit(figure, socket, host)


def knee_between(top: Vector, bottom: Vector, length: float, *, forward: bool) -> Vector:
    """The joint of two equal bones that together have some length. It keeps above the ground."""
    span = bottom - top
    slack = sqrt(max(0.0, length**2 - float(span @ span))) / 2
    ahead = unit(vector(x=-span[2], z=span[0]))
    knee = (top + bottom) / 2 + ahead * (slack if forward else -slack)
    knee[2] = max(knee[2], min(top[2], bottom[2]))
    return knee
