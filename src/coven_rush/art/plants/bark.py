"""Paints a tree's wood: round limbs, their bark, the crown's shadow, moss and ivy."""

import numpy as np

from coven_rush.art.plants.curves import (
    Oval,
    perpendicular,
    point,
    sphere_normals,
    stack_ovals,
    tangents,
)
from coven_rush.art.plants.leaves import LeafPainter
from coven_rush.art.plants.plant_canvas import (
    DARKEST,
    LIT,
    MIDDLE,
    SHADED,
    UP_NORMAL,
    Brush,
    PlantCanvas,
)
from coven_rush.art.plants.sway_encoding import STILL
from coven_rush.art.plants.tree_skeleton import JOINTS, TreeLimb, TreeSkeleton
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art.plants import Bark, Ivy, Wood
from coven_rush.gfx.noise import LATTICE_SIZE, noise
from coven_rush.gfx.sprite import Floats, Mask

UNLIT_STEP = 1.1
RELIEF = 2.9
"""Steps of the ramp that the key light adds."""
SHADOW_THROW_M = point(0.2, -1.1)
SHADOW_DIMMING = 0.45
GRAINS_PX: dict[Bark, Floats] = {
    "furrowed": point(3.2, 16),
    "twisted": point(3.6, 22),
    "smooth": point(7, 12),
    "banded": point(5, 1.7),
    "ringed": point(14, 1.6),
    "flaking": point(3.5, 5.5),
}
"""The width and length of the lumps in each bark's pattern."""
FURROW_WIDTH = 0.16
TWIST = 0.45
"""How far a twisted furrow winds round for each pixel that it climbs."""
MARK_RARITY = 0.36
SPLINTER_PX = 2.6
SPLINTER_DEPTH = 1.3
BREAK_SLANT = 0.8
"""This and `SPLINTER_DEPTH` are relative to the radius of the broken limb."""
WEATHERED_M = 1.2
"""Banded bark darkens below this height."""
PALE_BARK_RADIUS_M = 0.06
"""Banded bark is dark on anything thinner."""
MOSS_PATCH_M = point(0.35, 0.6)
MOSS_CLIMB_M = 2.4
GROWTH_SPAN = (0.12, 0.62)
"""The stretch of a trunk on which fungi and knots are found."""
GROWTH_OFFSET = 0.7
IVY_AGE = 0.4
IVY_TURN_M = 0.6
"""The height in which ivy winds one radian round the trunk."""


def paint_wood(
    canvas: PlantCanvas, wood: Wood, skeleton: TreeSkeleton, shadows: list[Oval]
) -> None:
    limbs = (*skeleton.sprigs, *skeleton.boughs[::-1], *skeleton.trunks[::-1], *skeleton.roots)
    for limb in limbs:
        _paint_limb(canvas, wood, limb, shadows, skeleton.age)


def paint_ivy_and_fungi(canvas: PlantCanvas, wood: Wood, skeleton: TreeSkeleton) -> None:
    """They are left out of the treetop view, where they would hide the whole width of a trunk."""
    if not canvas.is_near:
        return
    trunk = skeleton.trunks[0]
    if wood.ivy and skeleton.age > IVY_AGE:
        _paint_ivy(canvas, wood.ivy, trunk, skeleton.age)
    for growth in wood.growths:
        fractions = (np.arange(growth.count) + canvas.rng.uniform(0.2, 0.8)) / growth.count
        joints = np.interp(fractions, (0, 1), GROWTH_SPAN) * JOINTS
        for number, joint in enumerate(joints.astype(int)):
            side = (-1) ** number * GROWTH_OFFSET * (growth.count > 1)
            canvas.paint_ornament(
                growth, trunk.spine[joint] + point(side * trunk.radii[joint]), STILL
            )


def _paint_limb(
    canvas: PlantCanvas, wood: Wood, limb: TreeLimb, shadows: list[Oval], age: float
) -> None:
    points, joints = canvas.pixels_along(limb.spine, limb.radii)
    radii = np.maximum(limb.radii[joints], canvas.pixel_m)
    onward = tangents(limb.spine)[joints]
    sideways, offsets = perpendicular(onward), points - limb.spine[joints]
    across = (offsets * sideways).sum(axis=1)
    normals = sphere_normals(sideways * (across / radii)[:, None])
    light = normals @ KEY_LIGHT
    steps = (UNLIT_STEP + RELIEF * light) * _daylight(points, shadows)

    along = joints / (JOINTS - 1) * limb.length_m + (offsets * onward).sum(axis=1)
    grain_px = np.column_stack([across, along]) * canvas.scale + canvas.rng.uniform(0, LATTICE_SIZE)
    marked = _bark_pattern(wood.bark, grain_px) & (radii > 1.5 * canvas.pixel_m)
    if wood.bark == "banded":
        steps = np.maximum(steps - np.interp(points[:, 1], (0, WEATHERED_M), (1, -0.5)), SHADED)
        steps[marked | (limb.radii[joints] < PALE_BARK_RADIUS_M)] = DARKEST
    coats = [(wood.ramp, steps - marked, np.ones_like(marked))]
    if wood.markings:
        coats.append((wood.markings, steps, marked))
    if wood.moss and limb.spine[:, 1].min() < MOSS_CLIMB_M:
        damp = 1 - points[:, 1] / MOSS_CLIMB_M - points[:, 0] / 3
        patches = noise(points / MOSS_PATCH_M + age * LATTICE_SIZE)
        coats.append((wood.moss, steps - marked - 0.3, damp + light + patches * 0.8 > 1.55))
    whole = np.ones_like(marked)
    if wood.snapped and limb.radii[-1] > limb.radii[0] / 3 and limb.spine[-1, 1] > WEATHERED_M:
        teeth = np.abs(grain_px[:, 0] / SPLINTER_PX % 2 - 1)
        splinters = teeth * SPLINTER_DEPTH + (1 + across / radii) * BREAK_SLANT
        to_break = (limb.length_m - along) / radii - splinters
        whole = to_break > 0
        coats.append((wood.snapped, steps + 0.5, to_break < 1.4 - teeth))
    for ramp, coat_steps, covered in coats:
        shown = covered & whole
        canvas.paint_pixels(points[shown], Brush(ramp, coat_steps[shown], normals[shown]))


def _bark_pattern(bark: Bark, grain_px: Floats) -> Mask:
    if bark == "twisted":
        grain_px = grain_px + grain_px[:, 1:] * point(TWIST)
    pattern = noise(grain_px / GRAINS_PX[bark])
    if bark in ("furrowed", "twisted"):
        return np.abs(pattern) < FURROW_WIDTH
    return pattern > MARK_RARITY * (2 if bark == "smooth" else 1)


def _daylight(points: Floats, shadows: list[Oval]) -> Floats:
    """1 in the open, and less under the leaves."""
    if not shadows:
        return np.ones(len(points))
    clearance = np.sqrt(stack_ovals(shadows).squared_distances(points - SHADOW_THROW_M).min(axis=1))
    return np.asarray(1 - SHADOW_DIMMING * np.interp(clearance, xp=(0.95, 1.35), fp=(1, 0)))


def _paint_ivy(canvas: PlantCanvas, ivy: Ivy, trunk: TreeLimb, age: float) -> None:
    """A runner that winds up the trunk, with leaves to left and right by turns."""
    leaves = LeafPainter(canvas, ivy.leaf)
    heights = np.arange(0, trunk.length_m * ivy.climb * age, leaves.spacing_m / 2)
    middles = np.interp(heights, trunk.spine[:, 1], trunk.spine[:, 0])
    radii = np.interp(heights, trunk.spine[:, 1], trunk.radii)
    winding = np.sin(heights / IVY_TURN_M + age * LATTICE_SIZE)
    for number, height in enumerate(heights):
        side = (-1) ** number
        place = point(middles[number] + winding[number] * radii[number] * 0.7, height)
        place += point(side * leaves.spacing_m / 2)
        pointing = point(side, -1)[None]
        brush = Brush(ivy.ramp, LIT if winding[number] + side < 0 else MIDDLE, UP_NORMAL)
        leaves.stamp(place[None] - point(up=canvas.pixel_m), pointing, brush.with_step(DARKEST))
        leaves.stamp(place[None], pointing, brush)
