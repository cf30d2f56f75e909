"""Paints a skeleton: round limbs, their bark, the crown's shadow and moss."""

import numpy as np

from coven_rush.art.noise import noise
from coven_rush.art.plants.curves import Oval, ball_normals, headings, lengths, point, to_the_right
from coven_rush.art.plants.easel import Easel, Paint
from coven_rush.art.plants.skeleton import Limb, Skeleton
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Wood


def paint_wood(easel: Easel, wood: Wood, skeleton: Skeleton, shadows: list[Oval]) -> None:
    for limb in (*reversed(skeleton.boughs), skeleton.trunk, *skeleton.roots):
        _paint_limb(easel, wood, limb, shadows)


def _paint_limb(easel: Easel, wood: Wood, limb: Limb, shadows: list[Oval]) -> None:
    places, joints = easel.pixels_along(limb.spine, limb.radii)
    radii = np.maximum(limb.radii[joints], easel.pixel_m)
    sideways = to_the_right(headings(limb.spine))[joints]
    across = ((places - limb.spine[joints]) * sideways).sum(axis=1)
    normals = ball_normals(sideways * (across / radii)[:, None])
    steps = 0.8 + 2.9 * (normals @ KEY_LIGHT)
    if shadows:
        nearest = np.min(
            [lengths(shadow.offsets(places + point(-0.2, 1.1))) for shadow in shadows], axis=0
        )
        steps *= np.interp(nearest, (0.95, 1.35), (0.45, 1))
    along = joints * lengths(np.diff(limb.spine, axis=0)).mean()
    grain = np.column_stack([across, along]) * easel.scale + easel.dice.uniform(0, 99)
    if wood.bark == "furrowed":
        steps -= 1.0 * (np.abs(noise(grain / point(3.2, 14))) < 0.16) * (radii * easel.scale > 2)
    else:
        marked = noise(grain / point(3.5, 1.3)) > 0.42 - 0.7 * np.exp(-places[:, 1])
        steps = np.where(marked | (limb.radii[joints] < 0.1), steps * 0.25, steps.clip(0.2) + 0.6)
    easel.dab(places, Paint(wood.ramp, steps, normals))
    if wood.moss:
        mossy = (
            noise(places * point(3.2, 1.6) + len(limb.spine)) * 0.5
            - places[:, 1] * 0.4
            - places[:, 0] * 0.25
            + normals @ KEY_LIGHT
            > 0.6
        )
        easel.dab(places[mossy], Paint(wood.moss, steps[mossy], normals[mossy]))
