"""A species' outline, and the blobs of leaves that fill it."""

import numpy as np

from coven_rush.art.plants.curves import Oval, lengths, point
from coven_rush.content.plants import Bare, Blobs, Crown, Envelope
from coven_rush.drawing.sprite import Floats

PROFILES: dict[Envelope, tuple[float, ...]] = {
    "cone": (1.0, 0.8, 0.57, 0.33, 0.08),
    "sphere": (0.5, 0.92, 1.0, 0.85, 0.35),
    "dome": (0.95, 1.0, 0.88, 0.66, 0.28),
    "flame": (0.6, 1.0, 0.85, 0.55, 0.2),
    "even": (0.8, 1.0, 1.0, 0.9, 0.5),
    "cup": (0.4, 0.75, 1.0, 0.95, 0.5),
}
"""Shares of the crown's width, at even heights from its base to its top."""
SAMPLES = 600
SETTLING_ROUNDS = 5
ARCH = 0.3
"""How far up the crown its underside rises over the trunk, to show the fork."""


def half_widths(crown: Crown, height_m: float, rises: Floats) -> Floats:
    """Metres from the crown's axis to its edge, at shares of the way up it."""
    profile = PROFILES[crown.envelope]
    shares = np.interp(rises, np.linspace(0, 1, len(profile)), profile)
    return np.asarray(shares * crown.width * height_m / 2)


def lay_blobs(
    crown: Blobs | Bare, height_m: float, lean_m: float, dice: np.random.Generator
) -> list[Oval]:
    """Shares the envelope out unevenly between the blobs. The highest comes first."""
    flatness, fullness = (crown.flatness, crown.fullness) if isinstance(crown, Blobs) else (1, 1)
    room = _points_inside(crown, height_m, dice)
    room[:, 0] += lean_m * room[:, 1] / height_m
    stretch = point(flatness, 1)
    centres = room[: crown.count]
    appetites = dice.uniform(0.85, 1.15, crown.count)
    for _ in range(SETTLING_ROUNDS):
        owners = (lengths((room[:, None] - centres) / stretch) / appetites).argmin(axis=1)
        plots = [room[owners == owner] for owner in np.unique(owners)]
        centres = np.array([plot.mean(axis=0) for plot in plots])
        appetites = appetites[np.unique(owners)]
    blobs = []
    for plot in plots:
        radius = 2 * np.sqrt(plot.std(axis=0).prod() / flatness) * fullness
        blobs.append(Oval(plot.mean(axis=0), radius * stretch))
    return sorted(blobs, key=lambda blob: -blob.centre[1])


def _points_inside(crown: Blobs | Bare, height_m: float, dice: np.random.Generator) -> Floats:
    across, rises = dice.uniform(-1, 1, SAMPLES), dice.uniform(0, 1, SAMPLES)
    rights = across * crown.width * height_m / 2
    ups = (crown.base + rises * (1 - crown.base)) * height_m
    arch = min(ARCH, crown.base) * (1 - 2 * np.abs(across))
    inside = (np.abs(rights) < half_widths(crown, height_m, rises)) & (rises > arch)
    return np.column_stack([rights, ups])[inside]
