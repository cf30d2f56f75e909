"""Paints a conifer: whorls of drooping boughs, each in the shadow of the one above."""

from math import cos, pi, sin, tau

import numpy as np

from coven_rush.art.plants.curves import ball_normals, bend, headings, lengths, point, sunflower
from coven_rush.art.plants.easel import MIDDLE, Easel, Paint
from coven_rush.art.plants.envelope import half_widths
from coven_rush.art.plants.leaves import Leaves
from coven_rush.content.plants import Tiers
from coven_rush.drawing.sprite import PITCH, Floats

JOINTS = 24


def paint_tiers(
    easel: Easel, crown: Tiers, height_m: float, axis: Floats, dice: np.random.Generator
) -> None:
    leaves = Leaves(easel, crown.leaf)
    rises = np.linspace(0, 1, crown.count + 1)[:-1] ** 0.9
    for rise, reach in zip(rises, half_widths(crown, height_m, rises), strict=True):
        up = (crown.base + rise * (1 - crown.base)) * height_m
        hub = point(np.interp(up, axis[:, 1], axis[:, 0]), up)
        sway = easel.new_sway()
        count = round(2.4 + reach * 0.9)
        bearings = np.linspace(-1, 1, count) * pi * 0.52 + dice.uniform(-0.15, 0.15, count)
        for bearing in sorted(bearings, key=lambda bearing: -abs(bearing)):
            length = reach * dice.uniform(0.75, 1.15)
            fall = length * crown.droop * dice.uniform(0.7, 1.3)
            tip = hub + point(
                sin(bearing) * length, -fall * 0.4 - cos(bearing) * sin(PITCH) * length * 0.6
            )
            start = hub + point(up=fall * 0.6 + 0.5)
            sag = point(start[0] + (tip[0] - start[0]) * 0.45, tip[1] - fall * 0.02)
            _paint_bough(
                easel,
                leaves,
                crown,
                bend(start, sag, tip, JOINTS),
                0.12 + reach * 0.14,
                bearing,
                rise,
                sway,
            )
    top = axis[-1]
    _paint_bough(
        easel,
        leaves,
        crown,
        bend(top + point(up=0.6), top, top - point(up=0.9), JOINTS),
        0.05,
        -0.3,
        1,
        sway,
    )


def _paint_bough(easel, leaves, crown, spine, girth, bearing, rise, sway) -> None:
    length = float(lengths(spine[-1] - spine[0]))
    count = leaves.count_over(pi * girth * length / 2) + 3
    across, along = sunflower(count, easel.dice.uniform(0, tau)).T
    order = np.argsort(-along)
    across, along = across[order], (along[order] + 1) / 2
    joints = np.round(along * (JOINTS - 1)).astype(int)
    heading = headings(spine)[joints]
    upper = heading[:, ::-1] * point(-1, 1) * (1 if bearing > 0 else -1)
    places = spine[joints] + upper * (across * girth * (1.45 - along * 1.2))[:, None]
    normals = ball_normals(
        np.column_stack([np.full(count, sin(bearing) * 0.7), 0.3 + across * 0.3])
    )
    steps = (
        MIDDLE - 1.7 + 2.6 * along - 0.6 * sin(bearing) + 0.6 * across * sin(bearing) + 0.7 * rise
    )
    steps = (
        MIDDLE
        - 1.6
        + 2.6 * along
        - 0.65 * sin(bearing)
        + 0.9 * across * sin(bearing) ** 2
        + 0.7 * rise
        + easel.dice.uniform(-0.3, 0.3, count)
    )
    for drop, shade in ((0.55, 0), (0.25, 0.4)):
        leaves.stamp(
            places - point(up=drop),
            heading * 0.4 - point(up=1),
            Paint(crown.ramp, steps * shade, normals, sway),
        )
    order = np.argsort(steps)
    leaves.stamp(
        places[order],
        (heading + upper * across[:, None] * 0.6 - point(up=0.2))[order],
        Paint(crown.ramp, steps[order], normals[order], sway),
    )
