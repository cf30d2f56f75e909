"""Paints whatever fans out from the ground: blades, fronds, and stalks with heads."""

from dataclasses import replace

import numpy as np

from coven_rush.art.modeller.space import vector
from coven_rush.art.plants.curves import (
    arc,
    headings,
    lengths,
    point,
    strides_of,
    sunflower,
    to_the_right,
)
from coven_rush.art.plants.easel import SHADED, Easel, Paint
from coven_rush.art.plants.sway import STILL, Give
from coven_rush.content.art.plants import Stems, Strewn
from coven_rush.gfx.golden_angle import GOLDEN_ANGLE
from coven_rush.gfx.sprite import PITCH, Floats

JOINTS = 64
ALONG = np.linspace(0, 1, JOINTS)
PATCH_DEPTH_M = 0.25
NEAREST_STEM = 0.65
"""Stems in front are this much of the length of those behind, so that all can be seen."""
NEARNESS_RELIEF = 1.2
"""Steps of the ramp from the farthest stem to the nearest."""
LENGTH_RELIEF = 2.4
ROOTED = 0.3
"""The share of a stem that the wind cannot move."""
LEAFLET_RADIUS_M = 0.14
LEAFLET_GAP = 0.75
"""Over the length of a leaflet."""
LEAFLET_GAP_PX = 3.6
LEAFLET_LENGTHS = {0.3: 0.8, 0.5: 1.0, 1.0: 0.2}
"""Shares of the longest, along a frond."""


def paint_stems(easel: Easel, stems: Stems, height_m: float, dice: np.random.Generator) -> None:
    count = stems.count
    sides = np.linspace(-1, 1, count) + dice.uniform(-0.5, 0.5, count) / count
    # Neighbours never stand at one depth, so they differ in length and in tone.
    nearnesses = (np.arange(count) * GOLDEN_ANGLE / (2 * np.pi) + dice.uniform()) % 1
    growths = dice.uniform(0.85, 1, count) * (1 - (1 - NEAREST_STEM) * nearnesses)
    for number in np.argsort(nearnesses):
        if number % 2 and not easel.is_near:
            continue
        side, nearness = sides[number], nearnesses[number]
        foot = point(side * stems.spread_m / 2, (0.3 - nearness) * PATCH_DEPTH_M)
        curl = np.sign(side) * (1 + abs(side)) / 2 * stems.curl_rad
        tilts = side * stems.fan_rad + curl * ALONG**2
        spine = arc(foot, height_m * stems.length * growths[number], tilts)
        paint = Paint(
            stems.ramp,
            step=SHADED + 0.6 + NEARNESS_RELIEF * nearness - side / 3,
            normal=vector(x=side * 0.4, y=0.5, z=0.8),
            sway=easel.new_sway(Give.SPRINGY) if stems.sways else STILL,
        )
        if stems.leaflet_m:
            paint_frond(easel, spine, stems.leaflet_m, paint)
        _paint_blade(easel, spine, stems, paint)
        if stems.head:
            easel.adorn(stems.head, spine[-1], paint.sway)


def paint_strewn(easel: Easel, strewn: Strewn, dice: np.random.Generator) -> None:
    count = int(dice.integers((strewn.count + 1) // 2, strewn.count + 1))
    offsets = sunflower(count, dice.uniform(0, 2 * np.pi))
    places = offsets * strewn.spread_m / 2 * point(1, np.sin(PITCH))
    for place in places[np.argsort(-places[:, 1])]:
        easel.adorn(strewn, place, STILL)


def paint_frond(easel: Easel, spine: Floats, leaflet_m: float, paint: Paint) -> None:
    """The leaflets along a spine, over their own shadow."""
    _paint_leaflets(easel, spine - point(up=easel.pixel_m), leaflet_m, paint.lifted(-1))
    _paint_leaflets(easel, spine, leaflet_m, paint.lifted(0.5))


def _paint_blade(easel: Easel, spine: Floats, stems: Stems, paint: Paint) -> None:
    widths = (1 - ALONG[:, None] ** 2) * point(stems.width_m)
    for part, sway in ((ALONG < ROOTED, STILL), (ALONG >= ROOTED, paint.sway)):
        lit = replace(paint, sway=sway).lifted(LENGTH_RELIEF * (ALONG[part] - 0.5))
        easel.dab((spine + widths)[part], lit.lifted(-1))
        easel.dab((spine + widths / 2)[part], lit)
        easel.dab(spine[part], lit)


def _paint_leaflets(easel: Easel, spine: Floats, leaflet_m: float, paint: Paint) -> None:
    reached_m = np.cumsum(lengths(strides_of(spine)))
    gap_m = max(LEAFLET_GAP_PX * easel.pixel_m, leaflet_m * LEAFLET_GAP)
    joints = np.searchsorted(reached_m, np.arange(reached_m[-1], reached_m[-1] / 3, -gap_m))
    shares = np.interp(ALONG[joints], list(LEAFLET_LENGTHS), list(LEAFLET_LENGTHS.values()))
    heading = headings(spine)[joints]
    for side in (-1, 1):
        ways = (to_the_right(heading) * side + heading * 0.7) * shares[:, None] * leaflet_m
        easel.spikes(
            spine[joints], spine[joints] + ways, min(leaflet_m / 4, LEAFLET_RADIUS_M), paint
        )
