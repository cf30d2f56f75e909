"""Paints whatever fans out from the ground: blades, fronds, and stalks with heads."""

import numpy as np

from coven_rush.art.modeller.space import vector
from coven_rush.art.plants.curves import arc, headings, point, to_the_right
from coven_rush.art.plants.easel import STILL, Easel, Paint
from coven_rush.content.plants import Stems
from coven_rush.drawing.sprite import Floats

JOINTS = 64
LEAFLET_GAP_PX = 3.0


def paint_stems(easel: Easel, stems: Stems, height_m: float, dice: np.random.Generator) -> None:
    sides = np.linspace(-1, 1, stems.count) + dice.uniform(-0.5, 0.5, stems.count) / stems.count
    nearness = (np.arange(stems.count) * 0.618 + dice.uniform()) % 1
    growth = dice.uniform(0.85, 1, stems.count) * (1 - 0.35 * nearness) * (1 - 0.15 * sides**2)
    for number in np.argsort(nearness):
        if not easel.is_near and number % 2:
            continue
        side = sides[number]
        foot = point(
            side * stems.spread_m / 2, 0.1 - min(stems.spread_m, 1) * 0.25 * nearness[number]
        )
        curl = np.sign(side) * (0.4 + 0.6 * abs(side)) * stems.curl_rad
        tilts = side * stems.fan_rad + curl * np.linspace(0, 1, JOINTS) ** 2
        spine = arc(foot, height_m * stems.length * growth[number], tilts)
        sway = easel.new_sway() if stems.sways else STILL
        paint = Paint(
            stems.ramp,
            1.5 + 1.2 * nearness[number] - side * 0.3,
            vector(side * 0.4, 0.5, 0.8),
            sway,
        )
        _paint_stem(easel, stems, spine, paint)
        if stems.head:
            easel.adorn(stems.head, spine[-1], sway)


def _paint_stem(easel: Easel, stems: Stems, spine: Floats, paint: Paint) -> None:
    along = np.linspace(0, 1, JOINTS)
    if stems.leaflet_m:
        stride = float(np.linalg.norm(spine[1] - spine[0]))
        gap = max(1, round(LEAFLET_GAP_PX * easel.pixel_m / stride))
        joints = np.arange(JOINTS // 3, JOINTS, gap)
        taper = np.interp(along[joints], (0.3, 0.5, 1), (0.75, 1, 0.3))[:, None] * stems.leaflet_m
        heading = headings(spine)[joints]
        for drop, shade in ((easel.pixel_m, -2), (0, 0)):
            for side in (-1, 1):
                roots = spine[joints] - point(up=drop)
                easel.spikes(
                    roots,
                    roots + (to_the_right(heading) * side + heading * 0.6) * taper,
                    0.07,
                    paint.lifted(shade),
                )
    lit = paint.lifted(2.4 * along - 1.2)
    widths = (stems.width_m * (1 - along**2))[:, None]
    easel.dab(spine + point(1) * widths, lit.lifted(-1))
    easel.dab(spine + point(0.5) * widths, lit)
    easel.dab(spine, lit)
