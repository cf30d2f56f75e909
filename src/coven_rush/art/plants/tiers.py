"""Paints a conifer: whorls of drooping boughs, each in the shadow of the one above."""

from math import cos, pi, sin

import numpy as np

from coven_rush.art.modeller.space import unit, vector
from coven_rush.art.plants.curves import bend, headings, lengths, point, to_the_right
from coven_rush.art.plants.easel import DEEPEST, MIDDLE, Easel, Paint
from coven_rush.art.plants.envelope import half_widths
from coven_rush.content.plants import Tiers
from coven_rush.drawing.sprite import PITCH, Floats


def paint_tiers(
    easel: Easel, crown: Tiers, height_m: float, axis: Floats, dice: np.random.Generator
) -> None:
    rises = np.linspace(0, 1, crown.count + 1)[:-1] ** 0.9
    for rise, reach in zip(rises, half_widths(crown, height_m, rises), strict=True):
        up = (crown.base + rise * (1 - crown.base)) * height_m
        hub = point(np.interp(up, axis[:, 1], axis[:, 0]), up)
        sway = easel.new_sway()
        count = round(2.6 + reach * 0.65)
        bearings = np.linspace(-1, 1, count) * pi * 0.45 + dice.uniform(-0.15, 0.15, count)
        boughs = []
        for bearing in sorted(bearings, key=lambda bearing: -abs(bearing)):
            length = reach * dice.uniform(0.72, 1.1)
            fall = length * crown.droop * dice.uniform(0.8, 1.2)
            tip = hub + point(
                sin(bearing) * length,
                -fall * 0.25 - cos(bearing) * sin(PITCH) * length * 0.6 + dice.uniform(-0.3, 0.3),
            )
            start = hub + point(up=fall * 0.45 + 1.0)
            sag = point(
                start[0] + (tip[0] - start[0]) * 0.4, tip[1] + fall * (0.08 + cos(bearing) * 0.3)
            )
            spine = bend(
                start,
                sag,
                tip,
                2 + round(float(lengths(tip - start)) / max(0.68, 3 * easel.pixel_m)),
            )
            step = MIDDLE - 0.35 - 0.6 * sin(bearing) + 0.6 * rise
            paint = Paint(
                crown.ramp, step, vector(sin(bearing) * 0.7, 0.5, 0.3 + cos(bearing) * 0.5), sway
            )
            boughs.append((spine, paint))
        girth = 0.42 + reach * 0.15
        for spine, paint in boughs:
            _feather(easel, spine - point(up=0.35), girth * 1.1, paint.lifted(-9))
        for spine, paint in boughs:
            n = len(spine)
            _feather(easel, spine - point(up=0.12), girth, paint.lifted(-1))
            _feather(easel, spine[n // 4 :] + point(0, 0.1), girth * 0.8, paint)
            _feather(
                easel,
                spine[min(n - 2, int(n * 0.5)) :] + point(-0.05, 0.22),
                girth * 0.5,
                paint.lifted(1),
            )
    top = axis[-1]
    easel.spikes(
        (top - point(up=0.8))[None],
        (top + point(up=0.9))[None],
        0.2,
        Paint(crown.ramp, 3, vector(0, 0.6, 0.8), sway),
    )


def _feather(easel: Easel, spine: Floats, girth: float, paint: Paint) -> None:
    heading = headings(spine)
    along = np.linspace(0, 1, len(spine))
    reach = np.interp(along, (0, 0.45, 1), (0.9, 1, 0.1))[:, None] * girth
    roots, tips = [spine], [spine + heading * 0.75]
    for side in (-1, 1):
        sideways = to_the_right(heading) * side
        upper = sideways[:, 1:].clip(0)
        way = heading * 0.9 + sideways * 0.95 * (1 - upper * 0.6) - point(up=0.25) * (1 - upper)
        roots.append(spine)
        tips.append(spine + way * reach * easel.dice.uniform(0.85, 1.15, (len(spine), 1)))
    easel.spikes(np.vstack(roots), np.vstack(tips), min(0.3, girth * 0.36), paint)
