"""Paints whatever fans out from the ground: blades, fronds, and stalks with heads."""

from dataclasses import replace

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.curves import (
    arc,
    curve_steps,
    lengths,
    perpendicular,
    point,
    sunflower_points,
    tangents,
)
from coven_rush.art.plants.plant_canvas import SHADED, Brush, PlantCanvas
from coven_rush.art.plants.sway_encoding import STILL, Flexibility
from coven_rush.content.art.plants import GroundScatter, Stems
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite import PITCH, Floats

JOINTS = 64
ALONG = np.linspace(0, 1, JOINTS)
PATCH_DEPTH_M = 0.25
NEAREST_STEM = 0.65
"""Stems in front are this much of the length of those behind, so that all can be seen."""
NEARNESS_RELIEF = 1.2
"""Steps of the ramp from the farthest stem to the nearest."""
LENGTH_RELIEF = 2.4
STILL_FRACTION = 0.3
"""The fraction of a stem that the wind cannot move."""
LEAFLET_RADIUS_M = 0.14
LEAFLET_GAP = 0.75
"""Relative to the length of a leaflet."""
LEAFLET_GAP_PX = 3.6
LEAFLET_LENGTHS = {0.3: 0.8, 0.5: 1.0, 1.0: 0.2}
"""The lengths of leaflets along a frond, as fractions of the longest."""


def paint_stems(
    canvas: PlantCanvas, stems: Stems, height_m: float, rng: np.random.Generator
) -> None:
    count = stems.count
    sides = np.linspace(-1, 1, count) + rng.uniform(-0.5, 0.5, count) / count
    # Neighbours never stand at one depth, so they differ in length and in tone.
    nearnesses = (np.arange(count) * GOLDEN_ANGLE / (2 * np.pi) + rng.uniform()) % 1
    growths = rng.uniform(0.85, 1, count) * (1 - (1 - NEAREST_STEM) * nearnesses)
    for number in np.argsort(nearnesses):
        if number % 2 and not canvas.is_near:
            continue
        side, nearness = sides[number], nearnesses[number]
        foot = point(side * stems.spread_m / 2, (0.3 - nearness) * PATCH_DEPTH_M)
        curl = np.sign(side) * (1 + abs(side)) / 2 * stems.curl_rad
        tilts = side * stems.fan_rad + curl * ALONG**2
        spine = arc(foot, height_m * stems.length * growths[number], tilts)
        brush = Brush(
            stems.ramp,
            step=SHADED + 0.6 + NEARNESS_RELIEF * nearness - side / 3,
            normal=vector(x=side * 0.4, y=0.5, z=0.8),
            sway=canvas.new_sway(Flexibility.SPRINGY) if stems.sways else STILL,
        )
        if stems.leaflet_m:
            paint_frond(canvas, spine, stems.leaflet_m, brush)
        _paint_blade(canvas, spine, stems, brush)
        if stems.head:
            canvas.paint_ornament(stems.head, spine[-1], brush.sway)


def paint_ground_scatter(
    canvas: PlantCanvas, strewn: GroundScatter, rng: np.random.Generator
) -> None:
    count = int(rng.integers((strewn.count + 1) // 2, strewn.count + 1))
    offsets = sunflower_points(count, rng.uniform(0, 2 * np.pi))
    points = offsets * strewn.spread_m / 2 * point(1, np.sin(PITCH))
    for place in points[np.argsort(-points[:, 1])]:
        canvas.paint_ornament(strewn, place, STILL)


def paint_frond(canvas: PlantCanvas, spine: Floats, leaflet_m: float, brush: Brush) -> None:
    """The leaflets along a spine, over their own shadow."""
    _paint_leaflets(canvas, spine - point(up=canvas.pixel_m), leaflet_m, brush.lightened(-1))
    _paint_leaflets(canvas, spine, leaflet_m, brush.lightened(0.5))


def _paint_blade(canvas: PlantCanvas, spine: Floats, stems: Stems, brush: Brush) -> None:
    widths = (1 - ALONG[:, None] ** 2) * point(stems.width_m)
    for part, sway in ((ALONG < STILL_FRACTION, STILL), (ALONG >= STILL_FRACTION, brush.sway)):
        lit = replace(brush, sway=sway).lightened(LENGTH_RELIEF * (ALONG[part] - 0.5))
        canvas.paint_pixels((spine + widths)[part], lit.lightened(-1))
        canvas.paint_pixels((spine + widths / 2)[part], lit)
        canvas.paint_pixels(spine[part], lit)


def _paint_leaflets(canvas: PlantCanvas, spine: Floats, leaflet_m: float, brush: Brush) -> None:
    reached_m = np.cumsum(lengths(curve_steps(spine)))
    gap_m = max(LEAFLET_GAP_PX * canvas.pixel_m, leaflet_m * LEAFLET_GAP)
    joints = np.searchsorted(reached_m, np.arange(reached_m[-1], reached_m[-1] / 3, -gap_m))
    fractions = np.interp(ALONG[joints], list(LEAFLET_LENGTHS), list(LEAFLET_LENGTHS.values()))
    heading = tangents(spine)[joints]
    for side in (-1, 1):
        directions = (
            (perpendicular(heading) * side + heading * 0.7) * fractions[:, None] * leaflet_m
        )
        canvas.paint_spikes(
            spine[joints], spine[joints] + directions, min(leaflet_m / 4, LEAFLET_RADIUS_M), brush
        )
