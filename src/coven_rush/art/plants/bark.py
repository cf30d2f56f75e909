"""Paints a skeleton: round limbs, their bark, the crown's shadow, moss and ivy."""

import numpy as np

from coven_rush.art.plants.curves import Oval, ball_normals, headings, lengths, point, to_the_right
from coven_rush.art.plants.easel import DEEPEST, LIT, MIDDLE, SHADED, SKYWARD, Easel, Paint
from coven_rush.art.plants.leaves import Leaves
from coven_rush.art.plants.skeleton import JOINTS, Limb, Skeleton
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Ivy, Wood
from coven_rush.drawing.noise import LATTICE, noise
from coven_rush.drawing.sprite import Floats

UNLIT_STEP = 0.8
RELIEF = 2.9
"""Steps of the ramp that the key light adds."""
SHADOW_THROW_M = point(0.2, -1.1)
SHADOW_DIMMING = 0.5
PLATE_PX = point(3.2, 16)
"""Furrows run between plates of bark this wide and long."""
FURROW_WIDTH = 0.16
BAND_PX = point(5, 1.7)
BAND_RARITY = 0.38
WEATHERED_M = 1.2
"""Banded bark darkens below this height."""
PALE_BARK_RADIUS_M = 0.06
"""Banded bark is dark on anything thinner."""
MOSS_PATCH_M = point(0.35, 0.6)
MOSS_CLIMB_M = 2.4
IVY_AGE = 0.4
IVY_TURN_M = 0.6
"""The height in which ivy winds one radian round the trunk."""


def paint_wood(easel: Easel, wood: Wood, skeleton: Skeleton, shadows: list[Oval]) -> None:
    for limb in (*reversed(skeleton.boughs), skeleton.trunk, *skeleton.roots):
        _paint_limb(easel, wood, limb, shadows, skeleton.age)
    # From the treetops, ivy would hide the whole width of a trunk.
    if wood.ivy and easel.is_near and skeleton.age > IVY_AGE:
        _paint_ivy(easel, wood.ivy, skeleton.trunk, skeleton.age)


def _paint_limb(easel: Easel, wood: Wood, limb: Limb, shadows: list[Oval], age: float) -> None:
    places, joints = easel.pixels_along(limb.spine, limb.radii)
    radii = np.maximum(limb.radii[joints], easel.pixel_m)
    onward = headings(limb.spine)[joints]
    sideways, offsets = to_the_right(onward), places - limb.spine[joints]
    across = (offsets * sideways).sum(axis=1)
    normals = ball_normals(sideways * (across / radii)[:, None])
    light = normals @ KEY_LIGHT
    steps = (UNLIT_STEP + RELIEF * light) * _daylight(places, shadows)

    along = joints / (JOINTS - 1) * limb.length_m + (offsets * onward).sum(axis=1)
    grain_px = np.column_stack([across, along]) * easel.scale + easel.dice.uniform(0, LATTICE)
    if wood.bark == "furrowed":
        has_room = radii > 2 * easel.pixel_m
        steps -= has_room & (np.abs(noise(grain_px / PLATE_PX)) < FURROW_WIDTH)
    else:
        banded = noise(grain_px / BAND_PX) > BAND_RARITY
        steps -= np.interp(places[:, 1], xp=(0, WEATHERED_M), fp=(1.5, 0))
        dark = banded | (limb.radii[joints] < PALE_BARK_RADIUS_M)
        steps = np.where(dark, DEEPEST, np.maximum(steps + 0.5, SHADED))
    easel.dab(places, Paint(wood.ramp, steps, normals))

    if wood.moss and limb.spine[:, 1].min() < MOSS_CLIMB_M:
        damp = 1 - places[:, 1] / MOSS_CLIMB_M - places[:, 0] / 3
        patches = noise(places / MOSS_PATCH_M + age * LATTICE)
        mossy = damp + light + patches / 2 > 1.5
        easel.dab(places[mossy], Paint(wood.moss, steps[mossy], normals[mossy]))


def _daylight(places: Floats, shadows: list[Oval]) -> Floats:
    """1 in the open, and less under the leaves."""
    clearance = np.full(len(places), np.inf)
    for shadow in shadows:
        clearance = np.minimum(clearance, lengths(shadow.offsets(places - SHADOW_THROW_M)))
    return np.asarray(1 - SHADOW_DIMMING * np.interp(clearance, xp=(0.95, 1.35), fp=(1, 0)))


def _paint_ivy(easel: Easel, ivy: Ivy, trunk: Limb, age: float) -> None:
    """A runner that winds up the trunk, with leaves to left and right by turns."""
    leaves = Leaves(easel, ivy.leaf)
    heights = np.arange(0, trunk.length_m * ivy.climb * age, leaves.spacing_m / 2)
    middles = np.interp(heights, trunk.spine[:, 1], trunk.spine[:, 0])
    radii = np.interp(heights, trunk.spine[:, 1], trunk.radii)
    winding = np.sin(heights / IVY_TURN_M + age * LATTICE)
    for number, height in enumerate(heights):
        side = (-1) ** number
        place = point(middles[number] + winding[number] * radii[number] * 0.7, height)
        place += point(side * leaves.spacing_m / 2)
        pointing = point(side, -1)[None]
        paint = Paint(ivy.ramp, LIT if winding[number] + side < 0 else MIDDLE, SKYWARD)
        leaves.stamp(place[None] - point(up=easel.pixel_m), pointing, paint.at(DEEPEST))
        leaves.stamp(place[None], pointing, paint)
