"""Paints whatever fans out from the ground: blades, fronds, and stalks with heads."""

import numpy as np

from coven_rush.art.plants.curves import arc, ball_normals, headings, point, to_the_right
from coven_rush.art.plants.easel import STILL, Easel, Paint
from coven_rush.content.plants import Stems
from coven_rush.drawing.sprite import Floats

JOINTS = 64
LEAFLET_GAP_PX = 2.6
CLOSEST_PX = 1.3
"""Stems any nearer together than this merge into a smudge."""


def paint_stems(easel: Easel, stems: Stems, height_m: float, dice: np.random.Generator) -> None:
    sides = np.linspace(-1, 1, stems.count) + dice.uniform(-0.5, 0.5, stems.count) / stems.count
    nearness = (np.arange(stems.count) * 0.618 + dice.uniform()) % 1
    growth = dice.uniform(0.8, 1, stems.count) * (1 - 0.45 * nearness) * (1 - 0.2 * sides**2)
    for number in np.argsort(nearness):
        if not easel.is_near and number % 2:
            continue
        side = sides[number]
        foot = point(side, 0.3 - 0.5 * nearness[number]) * stems.spread_m / 2
        curl = np.sign(side) * (0.4 + 0.6 * abs(side)) * stems.curl_rad
        tilts = side * stems.fan_rad + curl * np.linspace(0, 1, JOINTS) ** 2
        spine = arc(foot, height_m * stems.length * growth[number], tilts)
        sway = easel.new_sway() if stems.sways else STILL
        _paint_stem(easel, stems, spine, nearness[number] - side * 0.3, sway)
        if stems.head:
            easel.adorn(stems.head, spine[-1], sway)


def _paint_stem(easel: Easel, stems: Stems, spine: Floats, lift: float, sway: int) -> None:
    along = np.linspace(0, 1, JOINTS)
    steps = 0.3 + 2.4 * along + lift * 1.2
    sideways = to_the_right(headings(spine))
    normals = ball_normals(headings(spine) * 0.5)

    def stroke(joints, offsets, shade) -> None:
        paint = Paint(stems.ramp, steps[joints] + shade, normals[joints], sway)
        easel.dab(spine[joints] + offsets, paint)

    every = np.arange(JOINTS)
    if stems.leaflet_m:
        stride = float(np.linalg.norm(spine[1] - spine[0]))
        gap = max(1, round(LEAFLET_GAP_PX * easel.pixel_m / stride))
        joints = every[JOINTS // 4 :: gap]
        taper = np.interp(along[joints], (0.25, 0.45, 1), (0.6, 1, 0.15))[:, None] * stems.leaflet_m
        for drop, shade in ((easel.pixel_m, -2), (0, 0)):
            for reach in np.linspace(-1, 1, 13):
                offsets = (
                    sideways[joints] * reach + headings(spine)[joints] * abs(reach) * 0.5
                ) * taper
                stroke(joints, offsets - point(up=drop), shade)
    widths = (stems.width_m * (1 - along**2))[:, None]
    stroke(every, point(1) * widths, -1)
    stroke(every, point(0.5) * widths, 0)
    stroke(every, point(), 0)
