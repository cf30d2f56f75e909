"""Grows a tree's trunk, roots, boughs and twigs."""

from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np

from coven_rush.art.plants.curves import arc, bend, headings, lengths, point, to_the_right
from coven_rush.art.plants.envelope import Stature
from coven_rush.content.art.plants import Wood
from coven_rush.gfx.noise import LATTICE, noise
from coven_rush.gfx.sprite import PITCH, Floats

JOINTS = 32
ALONG = np.linspace(0, 1, JOINTS)
TWIG_RADIUS_M = 0.04
FLARE = 0.3
"""How much wider a trunk is at its foot."""
TRUNK_STIFFNESS = 0.5
"""The share of a tree's gnarl that its trunk resists."""
ROOT_RADII = {0.0: 0.15, 0.45: 0.5, 1.0: 0.14}
"""Over the trunk's, along a root. It starts thin, so as to swell out of the trunk with no seam."""
CHILD_GIRTH = 0.72
BOUGH_CLIMB = 0.8
"""Metres that a bough would like to rise for each that it reaches out."""
FLAT_BOUGH_COST = 2.0
STOUT_PARENT_WORTH = 6.0
ELBOW = point(0.6, 0.38)
"""A bough reaches out first and then up."""
STUB_GIRTH = 0.42
SPLAY = 0.17
"""How far apart the trunks of one stool stand, over their height."""
STOOL_SPREAD = 1.5
"""The same at their feet, over their radius."""
SPRIG_LENGTHS_M = (1.1, 2.1)
SPRIG_RADIUS_M = 0.2
TWIG_STARTS = (0.4, 0.7)


@dataclass(frozen=True)
class Limb:
    spine: Floats
    radii: Floats

    @property
    def length_m(self) -> float:
        return float(lengths(np.diff(self.spine, axis=0)).sum())


@dataclass(frozen=True)
class Skeleton:
    trunks: list[Limb]
    """The first is the nearest and the most upright."""
    roots: list[Limb]
    boughs: list[Limb]
    sprigs: list[Limb]
    """Low boughs, under the crown."""
    age: float
    """From 0 to 1: how much has had time to grow over it."""


def grow_skeleton(
    wood: Wood, stature: Stature, tips: list[Floats], dice: np.random.Generator
) -> Skeleton:
    """A trunk with a bough out to each of the tips."""
    splays = sorted(np.linspace(-1, 1, wood.trunks) * (wood.trunks - 1) ** 0.5, key=abs)
    trunks = [_trunk(wood, stature, splay, dice) for splay in splays]
    boughs: list[Limb] = []
    fork = point(up=wood.fork * stature.height_m)
    # The farthest go first, so that the nearer ones can branch from them.
    for tip in sorted(tips, key=lambda tip: -float(lengths(tip - fork))):
        boughs.append(_bough([*trunks, *boughs], tip, fork[1], wood, dice))
    parents = boughs
    for _ in range(wood.twig_levels):
        parents = [twig for parent in parents for twig in _twigs(parent, wood, dice)]
        boughs = boughs + parents
    roots = _roots(wood, wood.girth * stature.height_m * wood.trunks**0.5, dice)
    sprigs = _sprigs(trunks[0], fork[1], wood, dice)
    return Skeleton(trunks, roots, boughs, sprigs, age=dice.uniform())


def _trunk(wood: Wood, stature: Stature, splay: float, dice: np.random.Generator) -> Limb:
    radius = wood.girth * stature.height_m
    foot = point(splay * radius * STOOL_SPREAD, radius)
    top = point(stature.lean_m + splay * SPLAY * stature.height_m, stature.height_m) * wood.leader
    waist = point(foot[0] + (top[0] - stature.lean_m * 2) / 3, top[1] / 2)
    spine = _gnarled(bend(foot, waist, top, JOINTS), wood.gnarl * (1 - TRUNK_STIFFNESS), dice)
    flare = 1 + FLARE * np.exp(1 - spine[:, 1] / radius)
    # A trunk that stops short hands its girth on to the boughs; a leader tapers away.
    taper = 1 - ALONG * wood.leader * (0.35 if wood.snapped else 0.9)
    return Limb(spine, radius * flare * taper)


def _roots(wood: Wood, trunk_radius: float, dice: np.random.Generator) -> list[Limb]:
    """Round the near half of the trunk, the farthest first."""
    radii = np.interp(ALONG, list(ROOT_RADII), list(ROOT_RADII.values()))
    count, roots = wood.roots, []
    for bearing in np.linspace(-pi / 2, pi / 2, count) + dice.uniform(-0.3, 0.3, count):
        outward = point(sin(bearing), -cos(bearing) * sin(PITCH))
        shoulder = point(outward[0] / 2, up=dice.uniform(2.2, 3.2) / wood.trunks**0.5)
        heel = outward * 0.8 + point(up=0.4)
        toe = outward * dice.uniform(1.8, 2.7) + point(up=0.2)
        roots.append(Limb(bend(shoulder, heel, toe, JOINTS) * trunk_radius, radii * trunk_radius))
    return sorted(roots, key=lambda root: -root.spine[-1, 1])


def _bough(
    limbs: list[Limb], tip: Floats, fork_m: float, wood: Wood, dice: np.random.Generator
) -> Limb:
    """Leaves whichever limb offers the shortest way that still climbs."""
    joints = np.vstack([limb.spine for limb in limbs])
    radii = np.concatenate([limb.radii for limb in limbs])
    ways = tip - joints
    too_flat = np.maximum(np.abs(ways[:, 0]) * BOUGH_CLIMB - ways[:, 1], 0)
    costs = lengths(ways) + FLAT_BOUGH_COST * too_flat - STOUT_PARENT_WORTH * radii
    best = np.where(joints[:, 1] >= fork_m, costs, np.inf).argmin()
    spine = bend(joints[best], joints[best] + ways[best] * ELBOW, tip, JOINTS)
    return _offshoot(spine, radii[best], wood, dice)


def _twigs(parent: Limb, wood: Wood, dice: np.random.Generator) -> list[Limb]:
    """One to each side, turning upward as it grows."""
    twigs = []
    for start, side in zip(TWIG_STARTS, dice.permutation((-1, 1)), strict=True):
        joint = int((start + dice.uniform(-0.1, 0.1)) * JOINTS)
        right, up = headings(parent.spine)[joint]
        tilt = np.arctan2(right, up) + side * dice.uniform(0.7, 1.1)
        length = parent.length_m * (0.8 - start * 0.6)
        spine = arc(parent.spine[joint], length, np.linspace(tilt, tilt / 2, JOINTS))
        twigs.append(_offshoot(spine, parent.radii[joint], wood, dice))
    return twigs


def _sprigs(trunk: Limb, fork_m: float, wood: Wood, dice: np.random.Generator) -> list[Limb]:
    """To left and right by turns, from half way up to the fork."""
    count = dice.integers(wood.sprigs // 2, wood.sprigs + 1)
    side = dice.choice((-1, 1))
    sprigs = []
    for height_m in np.linspace(0.5, 1, count, endpoint=False) * fork_m:
        side = -side
        joint = np.abs(trunk.spine[:, 1] - height_m).argmin()
        length_m = trunk.radii[joint] + dice.uniform(*SPRIG_LENGTHS_M)
        spine = arc(trunk.spine[joint], length_m, side * np.linspace(1.5, 0.9, JOINTS))
        sprigs.append(_offshoot(spine, SPRIG_RADIUS_M, wood, dice))
    return sprigs


def _offshoot(spine: Floats, parent_radius: float, wood: Wood, dice: np.random.Generator) -> Limb:
    first = parent_radius * (STUB_GIRTH if wood.snapped else CHILD_GIRTH)
    last = first * CHILD_GIRTH if wood.snapped else TWIG_RADIUS_M
    return Limb(_gnarled(spine, wood.gnarl, dice), np.linspace(first, last, JOINTS))


def _gnarled(spine: Floats, gnarl: float, dice: np.random.Generator) -> Floats:
    """Kinks a curve from side to side, and leaves its ends where they were."""
    length_m = float(lengths(spine[-1] - spine[0]))
    kinks = noise(ALONG[:, None] * (2 + length_m / 2) + dice.uniform(0, LATTICE))
    swing_m = gnarl * min(length_m / 5, 1.0) * np.sin(ALONG * pi)
    return np.asarray(spine + to_the_right(headings(spine)) * (kinks * swing_m)[:, None])
