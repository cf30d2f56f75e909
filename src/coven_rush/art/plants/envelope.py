"""A species' outline, and the blobs of leaves that fill it."""

from dataclasses import dataclass

import numpy as np

from coven_rush.art.plants.curves import Oval, lengths, point
from coven_rush.content.plants import Bare, Blobs, Crown, Envelope
from coven_rush.drawing.sprite import Floats

PROFILES: dict[Envelope, tuple[float, ...]] = {
    "cone": (1.0, 0.8, 0.56, 0.31, 0.04),
    "sphere": (0.5, 0.92, 1.0, 0.85, 0.35),
    "dome": (0.95, 1.0, 0.9, 0.7, 0.32),
    "flame": (0.6, 1.0, 0.85, 0.58, 0.24),
    "even": (0.8, 1.0, 1.0, 0.9, 0.5),
    "cup": (0.4, 0.75, 1.0, 0.95, 0.5),
}
"""Shares of the crown's width, at even heights from its base to its top."""
SAMPLES = 600
SETTLING_ROUNDS = 5
UNEVENNESS = 0.15
ARCH = 0.3
"""How far up the crown its underside rises over the trunk, to show the fork."""


@dataclass(frozen=True)
class Stature:
    height_m: float
    lean_m: float

    def in_crown(self, crown: Crown, rises: Floats) -> tuple[Floats, Floats]:
        """The middle of a crown and half its width, at shares of the way up it."""
        shares = crown.base + rises * (1 - crown.base)
        profile = PROFILES[crown.envelope]
        fullness = np.interp(rises, np.linspace(0, 1, len(profile)), profile)
        middles = shares[:, None] * point(self.lean_m, self.height_m)
        return middles, fullness * crown.width * self.height_m / 2


def lay_blobs(crown: Blobs | Bare, stature: Stature, dice: np.random.Generator) -> list[Oval]:
    """Shares the envelope out unevenly, and gives each plot a blob of its own area."""
    flatness, fullness = (crown.flatness, crown.fullness) if isinstance(crown, Blobs) else (1, 1)
    room = _points_inside(crown, stature, dice)
    stretch = point(flatness, 1)
    centres = room[: crown.count]
    appetites = 1 + dice.uniform(-UNEVENNESS, UNEVENNESS, crown.count)
    for _ in range(SETTLING_ROUNDS):
        owners = (lengths((room[:, None] - centres) / stretch) / appetites).argmin(axis=1)
        thriving = np.unique(owners)
        plots = [room[owners == owner] for owner in thriving]
        centres, appetites = np.array([plot.mean(axis=0) for plot in plots]), appetites[thriving]
    # Points that fill a disc deviate by half its radius.
    radii = [2 * np.sqrt(plot.std(axis=0).prod() / flatness) for plot in plots]
    return [
        Oval(centre, radius * stretch * fullness)
        for centre, radius in zip(centres, radii, strict=True)
    ]


def _points_inside(crown: Crown, stature: Stature, dice: np.random.Generator) -> Floats:
    across, rises = dice.uniform(-1, 1, SAMPLES), dice.uniform(0, 1, SAMPLES)
    middles, half_widths = stature.in_crown(crown, rises)
    rights = across * half_widths.max()
    arch = min(ARCH, crown.base) * (1 - 2 * np.abs(across))
    inside = (np.abs(rights) < half_widths) & (rises > arch)
    return np.asarray((middles + rights[:, None] * point(1))[inside])
