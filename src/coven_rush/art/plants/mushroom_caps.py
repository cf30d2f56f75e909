"""A glowcap's crown: spotted domes, tipped back to show the light of their gills."""

from math import tau

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.crown_layout import TreeShape
from coven_rush.art.plants.curves import Oval, lengths, point, sphere_normals, sunflower_points
from coven_rush.art.plants.plant_canvas import (
    BRIGHTEST,
    LIT,
    MIDDLE,
    SHADED,
    UP_NORMAL,
    Brush,
    PlantCanvas,
)
from coven_rush.art.plants.sway_encoding import STILL, Flexibility
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art.tree_crowns import CapCrown
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats

CAP_FLATNESS = 1.55
HIGHEST_SIDE_CAP = 0.62
"""Relative to the height of the largest cap's rim."""
UNDERSIDE = 0.36
"""The depth of the gills that show, relative to the dome's height."""
GILL_GAP_PX = 5.5
STALK_HEIGHT = 0.5
"""How far up the underside the gills meet."""
GILL_CROWDING = 1.4
GILL_PARTING = 0.3
"""A higher value narrows the dark gap between two gills."""
HEM_ARCH, HEM_DROP = 0.45, 0.08
"""How far the hem lifts at the front, relative to the underside, and hangs at the sides."""
SCALLOP_M, SCALLOP_DEPTH = 0.9, 0.1
BRIM = 0.16
"""The fraction of the dome's radius that curls out, as a bell's lip does."""
UNLIT_STEP = 0.35
RELIEF = 3.3
APEX = 1.15
"""Streaks run down from here, a little above the dome."""
STREAKS_PER_RADIAN, STREAK_RELIEF = 9, 0.3
SPOT_REGION = Oval(centre=point(up=0.56), radii=point(0.92, 0.36))
"""The part of a unit dome that has spots."""
SPOTS_PER_METRE = 1.9
SPOT_SIZES = (0.045, 0.1)


def layout_caps(crown: CapCrown, shape: TreeShape, rng: np.random.Generator) -> list[Oval]:
    """Small caps, alternately left and right, and last the largest one on top."""
    radius_m = crown.width * shape.breadth * shape.height_m / 2
    radii = radius_m * point(1, 1 / CAP_FLATNESS)
    top = point(shape.lean_m * 0.8, shape.height_m - radii[1])
    side = rng.choice((-1, 1))
    caps = []
    for rise in np.linspace(crown.base, HIGHEST_SIDE_CAP, crown.count - 1):
        side = -side
        size = rng.uniform(0.85, 1.1) * (0.24 + rise * 0.42)
        centre = top * rise + point(side * radius_m * rng.uniform(0.68, 0.9))
        caps.append(Oval(centre, radii * size))
    return [*caps, Oval(top, radii)]


def paint_gills(canvas: PlantCanvas, crown: CapCrown, cap: Oval) -> None:
    """The stalk is painted over the gills, and the dome over both."""
    underside = Oval(cap.centre, cap.radii * point(0.94, UNDERSIDE))
    points = canvas.pixels_in(underside)
    offsets = underside.offsets(points)
    gills = round(cap.radii[0] * canvas.scale * tau / 2 / GILL_GAP_PX)
    from_stalk = np.arctan2(offsets[:, 1] - STALK_HEIGHT, offsets[:, 0])
    between = np.sin(from_stalk * gills * GILL_CROWDING) > GILL_PARTING
    steps = np.interp(lengths(offsets), xp=(0.2, 1), fp=(BRIGHTEST + 0.4, MIDDLE)) - between
    canvas.paint_pixels(points, Brush(crown.gills, steps, vector(y=-0.5, z=0.8), STILL))


def paint_dome(canvas: PlantCanvas, crown: CapCrown, cap: Oval, rng: np.random.Generator) -> None:
    points = canvas.pixels_in(cap)
    across, up = cap.offsets(points).T
    scallops = np.abs(np.sin(np.arcsin(across) * cap.radii[0] / SCALLOP_M * 2))
    arch = UNDERSIDE * HEM_ARCH - scallops * SCALLOP_DEPTH / cap.radii[1] ** 0.5
    hem = arch * np.sqrt(1 - across**2) - HEM_DROP
    waist = 1 - BRIM * np.sin(np.clip(up, 0, 1) ** 0.7 * np.pi)
    offsets = np.column_stack([across / waist, up])
    covered = (up > hem) & (lengths(offsets) < 1)
    points, offsets, above_hem = points[covered], offsets[covered], (up - hem)[covered]

    sway = canvas.new_sway(Flexibility.STIFF)
    normals = sphere_normals(offsets)
    from_apex = np.arctan2(offsets[:, 0], APEX - offsets[:, 1])
    streaks = noise(from_apex[:, None] * STREAKS_PER_RADIAN)
    steps = UNLIT_STEP + RELIEF * (normals @ KEY_LIGHT) + streaks * STREAK_RELIEF
    canvas.paint_pixels(points, Brush(crown.ramp, steps, normals, sway))
    lip = above_hem * cap.radii[1] < 1.5 * canvas.pixel_m
    canvas.paint_pixels(points[lip], Brush(crown.spots, SHADED, UP_NORMAL, sway))
    _paint_spots(canvas, crown, cap, (points[~lip], offsets[~lip]), sway, rng)


def _paint_spots(
    canvas: PlantCanvas,
    crown: CapCrown,
    cap: Oval,
    dome: tuple[Floats, Floats],
    sway: int,
    rng: np.random.Generator,
) -> None:
    """`dome` is its pixels, and their offsets on a unit sphere, so that spots curve with it."""
    points, offsets = dome
    normals = sphere_normals(offsets)
    count = round(cap.radii[0] * SPOTS_PER_METRE) + 1
    centres = sunflower_points(count, rng.uniform(0, tau)) * SPOT_REGION.radii + SPOT_REGION.centre
    for centre in sphere_normals(centres):
        size = rng.uniform(*SPOT_SIZES) + canvas.pixel_m / cap.radii[0]
        gaps = np.linalg.norm((normals - centre) * vector(x=1, y=0.8, z=0.5), axis=1)
        step = LIT + (centre @ KEY_LIGHT > 0.7)
        canvas.paint_pixels(points[gaps < size], Brush(crown.spots, step, centre, sway))
