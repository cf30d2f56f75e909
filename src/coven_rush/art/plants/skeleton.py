"""Grows a tree's trunk, roots, boughs and twigs."""

from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np

from coven_rush.art.noise import noise
from coven_rush.art.plants.curves import arc, bend, headings, lengths, point, to_the_right
from coven_rush.content.plants import Wood
from coven_rush.drawing.sprite import PITCH, Floats

JOINTS = 40
TWIG_RADIUS_M = 0.04
FLARE = 0.3
"""How much wider a trunk is at its foot."""
BOUGH_CLIMB = 0.75
"""Metres that a bough would like to rise for each that it reaches out."""
TWIGS_TO_A_LIMB = 2


@dataclass(frozen=True)
class Limb:
    spine: Floats
    radii: Floats


@dataclass(frozen=True)
class Skeleton:
    trunk: Limb
    roots: list[Limb]
    boughs: list[Limb]


def grow_skeleton(
    wood: Wood, height_m: float, lean_m: float, tips: list[Floats], dice: np.random.Generator
) -> Skeleton:
    """A trunk with a bough out to each of the tips."""
    trunk = _trunk(wood, height_m, lean_m, dice)
    boughs: list[Limb] = []
    fork_m = wood.fork * height_m
    for tip in sorted(tips, key=lambda tip: -float(lengths(tip - point(up=fork_m)))):
        boughs.append(_bough([trunk, *boughs], tip, fork_m, wood.gnarl, dice))
    parents = boughs
    for _ in range(wood.twig_levels):
        parents = [twig for parent in parents for twig in _twigs(parent, wood.gnarl, dice)]
        boughs = boughs + parents
    return Skeleton(trunk, _roots(wood, wood.girth * height_m, dice), boughs)


def _trunk(wood: Wood, height_m: float, lean_m: float, dice: np.random.Generator) -> Limb:
    radius = wood.girth * height_m
    top = point(lean_m, height_m) * wood.leader
    spine = bend(point(up=radius * 1.1), point(-lean_m * 0.4, top[1] / 2), top, JOINTS)
    spine = _gnarled(spine, wood.gnarl * 0.6, dice)
    rise = np.linspace(0, 1, JOINTS)
    flare = 1 + FLARE * np.exp(-(spine[:, 1] - radius) / (1.5 * radius))
    # A trunk that stops short hands its girth on to the boughs; a leader tapers away.
    return Limb(spine, radius * flare * (1 - rise * wood.leader * 0.85))


def _roots(wood: Wood, radius: float, dice: np.random.Generator) -> list[Limb]:
    roots = []
    for share in np.linspace(-1, 1, wood.roots):
        bearing = share * pi * 0.5 + dice.uniform(-0.3, 0.3)
        outward = point(sin(bearing), -cos(bearing) * sin(PITCH)) * radius
        shoulder = point(outward[0] * 0.5, radius * 2.8)
        toe = outward * dice.uniform(1.7, 2.6) + point(up=radius * 0.3)
        spine = bend(shoulder, outward * 0.8 + point(up=radius * 0.5), toe, JOINTS)
        roots.append(
            Limb(
                spine,
                np.interp(np.linspace(0, 1, JOINTS), (0, 0.45, 1), (0.15, 0.52, 0.18)) * radius,
            )
        )
    return sorted(roots, key=lambda root: -root.spine[-1, 1])


def _bough(
    limbs: list[Limb], tip: Floats, fork_m: float, gnarl: float, dice: np.random.Generator
) -> Limb:
    """Leaves whichever limb offers the shortest way that still climbs."""
    joints = np.vstack([limb.spine for limb in limbs])
    radii = np.concatenate([limb.radii for limb in limbs])
    ways = tip - joints
    too_flat = np.maximum(np.abs(ways[:, 0]) * BOUGH_CLIMB - ways[:, 1], 0)
    costs = lengths(ways) + 2 * too_flat - 6 * radii
    best = np.where(joints[:, 1] >= fork_m, costs, np.inf).argmin()
    elbow = joints[best] + ways[best] * point(0.6, 0.38)
    spine = _gnarled(bend(joints[best], elbow, tip, JOINTS), gnarl, dice)
    return Limb(spine, np.linspace(radii[best] * 0.72, TWIG_RADIUS_M, JOINTS))


def _twigs(parent: Limb, gnarl: float, dice: np.random.Generator) -> list[Limb]:
    length = float(lengths(np.diff(parent.spine, axis=0)).sum())
    side = dice.choice((-1, 1))
    twigs = []
    for share in np.linspace(0.4, 0.7, TWIGS_TO_A_LIMB):
        joint = int((share + dice.uniform(-0.1, 0.1)) * JOINTS)
        side = -side
        tilt = np.arctan2(*headings(parent.spine)[joint]) + side * dice.uniform(0.7, 1.1)
        tilts = np.linspace(tilt, tilt * 0.4, JOINTS)
        spine = arc(parent.spine[joint], length * (0.8 - share * 0.6), tilts)
        radii = np.linspace(parent.radii[joint] * 0.7, TWIG_RADIUS_M, JOINTS)
        twigs.append(Limb(_gnarled(spine, gnarl, dice), radii))
    return twigs


def _gnarled(spine: Floats, gnarl: float, dice: np.random.Generator) -> Floats:
    """Kinks a curve from side to side, and leaves its ends where they were."""
    length = float(lengths(spine[-1] - spine[0]))
    along = np.linspace(0, 1, len(spine))[:, None]
    kinks = noise(along * (2 + length / 2) + dice.uniform(0, 30))[:, None]
    swing = gnarl * min(length * 0.2, 1.0) * np.sin(along * pi)
    return np.asarray(spine + to_the_right(headings(spine)) * kinks * swing)
