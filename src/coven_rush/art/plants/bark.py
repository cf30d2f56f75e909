"""Paints a skeleton: round limbs, their bark, the crown's shadow and moss."""

import numpy as np

from coven_rush.art.noise import noise
from coven_rush.art.plants.curves import ball_normals, headings, lengths, point, to_the_right
from coven_rush.art.plants.easel import MIDDLE, Easel, Paint
from coven_rush.art.plants.skeleton import Limb, Skeleton
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Wood
from coven_rush.drawing.sprite import Floats

THINNEST_PX = 0.6


def paint_wood(easel: Easel, wood: Wood, skeleton: Skeleton, shade_m: float) -> None:
    """Above `shade_m` the wood lies in its crown's shadow."""
    for limb in (*reversed(skeleton.boughs), skeleton.trunk, *skeleton.roots):
        _paint_limb(easel, wood, limb, shade_m)


def _paint_limb(easel: Easel, wood: Wood, limb: Limb, shade_m: float) -> None:
    radii = np.maximum(limb.radii, THINNEST_PX * easel.pixel_m)
    reach = radii.max()
    places = easel.pixels_within(limb.spine.min(axis=0) - reach, limb.spine.max(axis=0) + reach)
    gaps = lengths(places[:, None] - limb.spine) - radii
    inside = gaps.min(axis=1) < 0
    places, joints = places[inside], gaps[inside].argmin(axis=1)
    sideways = to_the_right(headings(limb.spine))[joints]
    across = ((places - limb.spine[joints]) * sideways).sum(axis=1) / radii[joints]
    normals = ball_normals(sideways * across[:, None])
    steps = 0.6 + 3.0 * (normals @ KEY_LIGHT)
    steps -= 1.2 * ((places[:, 1] - shade_m) / 0.8 + noise(places * 1.5)).clip(0, 1)
    along = joints * lengths(np.diff(limb.spine, axis=0)).mean()
    grain = np.column_stack([across * radii[joints], along]) * easel.scale + easel.dice.uniform(
        0, 99
    )
    if wood.bark == "furrowed":
        steps += 1.1 * noise(grain / point(1.5, 9))
    else:
        steps = np.where(
            noise(grain / point(3.5, 1.2)) > 0.42 - 0.7 * np.exp(-places[:, 1]),
            steps * 0.25,
            steps.clip(0.2) + 0.7,
        )
    easel.dab(places, Paint(wood.ramp, steps, normals))
    if wood.moss:
        skew = shade_m
        mossy = (
            noise(places * point(2.2, 1.2) + skew) * 0.6
            - places[:, 1] * 0.3
            - places[:, 0] * 0.25
            + normals @ KEY_LIGHT
            > 0.6
        )
        easel.dab(places[mossy], Paint(wood.moss, steps[mossy], normals[mossy]))
