"""Grows a tree's trunk, roots, boughs and twigs."""

from dataclasses import dataclass
from math import cos, pi, sin

import numpy as np

from coven_rush.art.plants.crown_layout import TreeShape
from coven_rush.art.plants.curves import arc, bezier, lengths, perpendicular, point, tangents
from coven_rush.content.art.plants import Wood
from coven_rush.gfx.noise import LATTICE_SIZE, noise
from coven_rush.gfx.sprite import PITCH, Floats

JOINTS = 32
ALONG = np.linspace(0, 1, JOINTS)
TWIG_RADIUS_M = 0.04
FLARE = 0.3
"""How much wider a trunk is at its foot."""
TRUNK_STIFFNESS = 0.5
"""The fraction of a tree's gnarl that its trunk resists."""
ROOT_RADII = {0.0: 0.15, 0.45: 0.5, 1.0: 0.14}
"""Radii along a root, relative to the trunk's. It starts thin, to leave the trunk with no seam."""
CHILD_GIRTH = 0.72
BOUGH_CLIMB = 0.8
"""The preferred rise of a bough for each metre that it reaches out."""
FLAT_BOUGH_COST = 2.0
THICK_PARENT_BONUS = 6.0
ELBOW = point(0.6, 0.38)
"""A bough reaches out first and then up."""
STUB_GIRTH = 0.42
SPLAY = 0.17
"""How far apart the tops of a tree's several trunks stand, relative to their height."""
STOOL_SPREAD = 1.5
"""How far apart their feet stand, relative to their radius."""
SPRIG_LENGTHS_M = (1.1, 2.1)
SPRIG_RADIUS_M = 0.2
TWIG_STARTS = (0.4, 0.7)


@dataclass(frozen=True)
class TreeLimb:
    spine: Floats
    radii: Floats

    @property
    def length_m(self) -> float:
        return float(lengths(np.diff(self.spine, axis=0)).sum())


@dataclass(frozen=True)
class TreeSkeleton:
    trunks: list[TreeLimb]
    """The first is the nearest and the most upright."""
    roots: list[TreeLimb]
    boughs: list[TreeLimb]
    sprigs: list[TreeLimb]
    """Low boughs, under the crown."""
    age: float
    """From 0 to 1: how much ivy and the like has had time to grow over the tree."""


def grow_skeleton(
    wood: Wood, shape: TreeShape, tips: list[Floats], rng: np.random.Generator
) -> TreeSkeleton:
    """A trunk with a bough out to each of the tips."""
    splays = sorted(np.linspace(-1, 1, wood.trunks) * (wood.trunks - 1) ** 0.5, key=abs)
    trunks = [_trunk(wood, shape, splay, rng) for splay in splays]
    boughs: list[TreeLimb] = []
    fork = point(up=wood.fork * shape.height_m)
    # The farthest go first, so that the nearer ones can branch from them.
    for tip in sorted(tips, key=lambda tip: -float(lengths(tip - fork))):
        boughs.append(_bough([*trunks, *boughs], tip, fork[1], wood, rng))
    parents = boughs
    for _ in range(wood.twig_levels):
        parents = [twig for parent in parents for twig in _twigs(parent, wood, rng)]
        boughs = boughs + parents
    roots = _roots(wood, wood.girth * shape.height_m * wood.trunks**0.5, rng)
    sprigs = _sprigs(trunks[0], fork[1], wood, rng)
    return TreeSkeleton(trunks, roots, boughs, sprigs, age=rng.uniform())


def _trunk(wood: Wood, shape: TreeShape, splay: float, rng: np.random.Generator) -> TreeLimb:
    radius = wood.girth * shape.height_m
    foot = point(splay * radius * STOOL_SPREAD, radius)
    top = point(shape.lean_m + splay * SPLAY * shape.height_m, shape.height_m) * wood.leader
    waist = point(foot[0] + (top[0] - shape.lean_m * 2) / 3, top[1] / 2)
    spine = _add_kinks(bezier(foot, waist, top, JOINTS), wood.gnarl * (1 - TRUNK_STIFFNESS), rng)
    flare = 1 + FLARE * np.exp(1 - spine[:, 1] / radius)
    # A trunk that stops short hands its girth on to the boughs; a leader tapers away.
    taper = 1 - ALONG * wood.leader * (0.35 if wood.snapped else 0.9)
    return TreeLimb(spine, radius * flare * taper)


def _roots(wood: Wood, trunk_radius: float, rng: np.random.Generator) -> list[TreeLimb]:
    """Roots round the near half of the trunk, the farthest first."""
    radii = np.interp(ALONG, list(ROOT_RADII), list(ROOT_RADII.values()))
    count, roots = wood.roots, []
    for bearing in np.linspace(-pi / 2, pi / 2, count) + rng.uniform(-0.3, 0.3, count):
        outward = point(sin(bearing), -cos(bearing) * sin(PITCH))
        shoulder = point(outward[0] / 2, up=rng.uniform(2.2, 3.2) / wood.trunks**0.5)
        heel = outward * 0.8 + point(up=0.4)
        toe = outward * rng.uniform(1.8, 2.7) + point(up=0.2)
        roots.append(
            TreeLimb(bezier(shoulder, heel, toe, JOINTS) * trunk_radius, radii * trunk_radius)
        )
    return sorted(roots, key=lambda root: -root.spine[-1, 1])


def _bough(
    limbs: list[TreeLimb], tip: Floats, fork_m: float, wood: Wood, rng: np.random.Generator
) -> TreeLimb:
    """A bough to `tip`, from whichever limb offers the shortest route that still climbs."""
    joints = np.vstack([limb.spine for limb in limbs])
    radii = np.concatenate([limb.radii for limb in limbs])
    directions = tip - joints
    too_flat = np.maximum(np.abs(directions[:, 0]) * BOUGH_CLIMB - directions[:, 1], 0)
    costs = lengths(directions) + FLAT_BOUGH_COST * too_flat - THICK_PARENT_BONUS * radii
    best = np.where(joints[:, 1] >= fork_m, costs, np.inf).argmin()
    spine = bezier(joints[best], joints[best] + directions[best] * ELBOW, tip, JOINTS)
    return _offshoot(spine, radii[best], wood, rng)


def _twigs(parent: TreeLimb, wood: Wood, rng: np.random.Generator) -> list[TreeLimb]:
    """One twig to each side of a limb, turning upward as it grows."""
    twigs = []
    for start, side in zip(TWIG_STARTS, rng.permutation((-1, 1)), strict=True):
        joint = int((start + rng.uniform(-0.1, 0.1)) * JOINTS)
        right, up = tangents(parent.spine)[joint]
        tilt = np.arctan2(right, up) + side * rng.uniform(0.7, 1.1)
        length = parent.length_m * (0.8 - start * 0.6)
        spine = arc(parent.spine[joint], length, np.linspace(tilt, tilt / 2, JOINTS))
        twigs.append(_offshoot(spine, parent.radii[joint], wood, rng))
    return twigs


def _sprigs(trunk: TreeLimb, fork_m: float, wood: Wood, rng: np.random.Generator) -> list[TreeLimb]:
    """Low boughs, alternately left and right, from half way up the trunk to the fork."""
    count = rng.integers(wood.sprigs // 2, wood.sprigs + 1)
    side = rng.choice((-1, 1))
    sprigs = []
    for height_m in np.linspace(0.5, 1, count, endpoint=False) * fork_m:
        side = -side
        joint = np.abs(trunk.spine[:, 1] - height_m).argmin()
        length_m = trunk.radii[joint] + rng.uniform(*SPRIG_LENGTHS_M)
        spine = arc(trunk.spine[joint], length_m, side * np.linspace(1.5, 0.9, JOINTS))
        sprigs.append(_offshoot(spine, SPRIG_RADIUS_M, wood, rng))
    return sprigs


def _offshoot(
    spine: Floats, parent_radius: float, wood: Wood, rng: np.random.Generator
) -> TreeLimb:
    first = parent_radius * (STUB_GIRTH if wood.snapped else CHILD_GIRTH)
    last = first * CHILD_GIRTH if wood.snapped else TWIG_RADIUS_M
    return TreeLimb(_add_kinks(spine, wood.gnarl, rng), np.linspace(first, last, JOINTS))


def _add_kinks(spine: Floats, gnarl: float, rng: np.random.Generator) -> Floats:
    """Kinks a curve from side to side, and leaves its ends where they were."""
    length_m = float(lengths(spine[-1] - spine[0]))
    kinks = noise(ALONG[:, None] * (2 + length_m / 2) + rng.uniform(0, LATTICE_SIZE))
    swing_m = gnarl * min(length_m / 5, 1.0) * np.sin(ALONG * pi)
    return np.asarray(spine + perpendicular(tangents(spine)) * (kinks * swing_m)[:, None])
