"""Lays out a tree's crown: its outline, and the blobs of leaves that fill it."""

from dataclasses import dataclass

import numpy as np

from coven_rush.art.plants.curves import Oval, lengths, point
from coven_rush.content.art.tree_crowns import BlobCrown, CrownRecord, CrownShape
from coven_rush.gfx.sprite import Floats

PROFILES: dict[CrownShape, tuple[float, ...]] = {
    "cone": (1.0, 0.8, 0.56, 0.31, 0.04),
    "sphere": (0.5, 0.92, 1.0, 0.85, 0.35),
    "dome": (0.95, 1.0, 0.9, 0.7, 0.32),
    "flame": (0.6, 1.0, 0.85, 0.58, 0.24),
    "even": (0.8, 1.0, 1.0, 0.9, 0.5),
    "cup": (0.4, 0.75, 1.0, 0.95, 0.5),
    "egg": (0.7, 0.98, 1.0, 0.9, 0.72, 0.3),
    "waisted": (0.62, 0.7, 0.36, 0.85, 1.0, 0.9, 0.45),
    "mound": (1.0, 0.96, 0.8, 0.56, 0.2),
    "box": (1.0, 1.0),
}
"""Fractions of the crown's width, at even heights from its base to its top."""
SAMPLES = 600
RELAX_ITERATIONS = 5
UNEVENNESS = 0.15
SHELF_OFFSET = 0.44
"""How far out from the trunk a shelf of leaves has its centre, relative to its reach."""
ARCH = 0.3
"""How far up the crown its underside rises over the trunk, to show the fork."""


@dataclass(frozen=True)
class TreeShape:
    height_m: float
    lean_m: float
    breadth: float = 1.0
    """This individual's width, relative to that of its kind."""
    slope: float = 0.0
    """Metres that the crown rises for each metre to the right, which makes it lopsided."""

    def in_crown(self, crown: CrownRecord, rises: Floats) -> tuple[Floats, Floats]:
        """The centre of a crown and half its width, at fractions of the way up it."""
        fractions = crown.base + rises * (1 - crown.base)
        profile = PROFILES[crown.envelope]
        fullness = np.interp(rises, np.linspace(0, 1, len(profile)), profile)
        middles = fractions[:, None] * point(self.lean_m, self.height_m)
        return middles, fullness * crown.width * self.breadth * self.height_m / 2


def layout_shelves(
    crown: CrownRecord, shape: TreeShape, rng: np.random.Generator, count: int, flatness: float
) -> list[Oval]:
    """Flat shelves of leaves from the lowest up, alternately left and right, and one on top."""
    rises = np.linspace(0.04, 0.93, count) + rng.uniform(-0.25, 0.25, count) / count
    middles, half_widths = shape.in_crown(crown, rises)
    sides = rng.choice((-1, 1)) * (-1.0) ** np.arange(count)
    sides[-1] = 0
    reaches = half_widths * rng.uniform(0.82, 1.05, count)
    radii = reaches * (1 - SHELF_OFFSET * np.abs(sides))
    return [
        Oval(middle + point(side * reach * SHELF_OFFSET), radius * point(1, 1 / flatness))
        for middle, side, reach, radius in zip(middles, sides, reaches, radii, strict=True)
    ]


def layout_blobs(
    crown: CrownRecord, shape: TreeShape, rng: np.random.Generator, count: int
) -> list[Oval]:
    """Divides the crown into uneven clusters of points, and gives each a blob of its own area."""
    flatness, fullness = (
        (crown.flatness, crown.fullness) if isinstance(crown, BlobCrown) else (1, 1)
    )
    samples = _points_inside(crown, shape, rng)
    stretch = point(flatness, 1)
    centres = samples[:count]
    weights = 1 + rng.uniform(-UNEVENNESS, UNEVENNESS, count)
    for _ in range(RELAX_ITERATIONS):
        owners = (lengths((samples[:, None] - centres) / stretch) / weights).argmin(axis=1)
        non_empty = np.flatnonzero(np.bincount(owners))
        clusters = [samples[owners == owner] for owner in non_empty]
        centres, weights = (
            np.array([cluster.mean(axis=0) for cluster in clusters]),
            weights[non_empty],
        )
    # The standard deviation of points that fill a disc is half its radius.
    radii = [2 * np.sqrt(cluster.std(axis=0).prod() / flatness) for cluster in clusters]
    return [
        Oval(centre, radius * stretch * fullness)
        for centre, radius in zip(centres, radii, strict=True)
    ]


def _points_inside(crown: CrownRecord, shape: TreeShape, rng: np.random.Generator) -> Floats:
    across, rises = rng.uniform(-1, 1, SAMPLES), rng.uniform(0, 1, SAMPLES)
    middles, half_widths = shape.in_crown(crown, rises)
    rights = across * half_widths.max()
    arch = min(ARCH, crown.base) * (1 - 2 * np.abs(across))
    inside = (np.abs(rights) < half_widths) & (rises > arch)
    ups = rights * shape.slope * (1 - rises) * min(crown.base / ARCH, 1)
    return np.asarray((middles + np.column_stack([rights, ups]))[inside])
