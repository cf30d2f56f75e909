"""A conifer's crown: whorls of drooping boughs, each in the shadow of the one above."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.crown_layout import TreeShape
from coven_rush.art.plants.curves import Oval, bezier, lengths, point, tangents, tilt_vectors
from coven_rush.art.plants.plant_canvas import BRIGHTEST, MIDDLE, Brush, PlantCanvas
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.content.art.tree_crowns import TierCrown
from coven_rush.gfx.sprite import Floats

JOINTS = 24
CROWDING = 0.88
"""Under 1, the tiers lie closer toward the top."""
HEM_DEPTH = 0.3
"""How far a tier's hem dips at the front, relative to its reach."""
BOUGHS_PER_METRE = 0.85
TUCK_M = 0.45
"""How far a tier starts up inside the one above."""
SIDE_RELIEF = 0.7
"""Steps of the ramp by which the left of the tree is lighter than its middle."""
TOP_RELIEF = 0.6
NEAR_FAN = np.array([-0.95, -0.48, 0, 0.48, 0.95])
"""The turn of each sprig in a fan, in radians."""
FAR_FAN = np.array([-0.7, 0, 0.7])
STEEPEST_SPRIG = 0.1
"""Sprigs that would point further up than this are left out, so that boughs look heavy."""


class FanPass(NamedTuple):
    drop: float
    size: float
    steps: float


FAN_PASSES = (
    FanPass(drop=0.35, size=1.0, steps=-BRIGHTEST),
    FanPass(drop=0.1, size=1.0, steps=-1),
    FanPass(drop=-0.08, size=0.9, steps=0),
    FanPass(drop=-0.22, size=0.6, steps=1),
)
"""Every fan is painted four times, from its shadow to its light. Lengths are in sprigs."""
SNOW_PASSES = (
    FanPass(drop=-0.05, size=1.0, steps=-1),
    FanPass(drop=-0.2, size=0.92, steps=0.6),
    FanPass(drop=-0.33, size=0.55, steps=1.5),
)
SNOW_REACH = 0.8
SNOW_PROFILE = ((0.0, 0.5, 0.8, 1.0), (0.12, 0.3, 0.42, 0.26))
"""Fractions of the way along a pillow of snow, and its radius there in sprigs."""


@dataclass(frozen=True)
class Tier:
    rise: float
    hem: Oval
    boughs: list[Floats]
    """In order from the sides to the front."""


def layout_tiers(crown: TierCrown, shape: TreeShape, rng: np.random.Generator) -> list[Tier]:
    rises = np.linspace(0, 0.88, crown.count) ** CROWDING
    gap_m = shape.height_m * (1 - crown.base) / crown.count
    tiers = []
    for rise, middle, reach in zip(rises, *shape.in_crown(crown, rises), strict=True):
        apex = middle + point(up=max(reach * crown.droop, gap_m * crown.fullness**2) + TUCK_M)
        count = round(2.2 + reach * BOUGHS_PER_METRE)
        sides = np.linspace(-1, 1, count) + rng.uniform(-0.35, 0.35, count) / count
        slope = rng.uniform(-0.12, 0.12)
        boughs = []
        for side in sorted(sides, key=lambda side: -abs(side)):
            forward = 1 - side**2
            way = point(side, side * slope - forward * HEM_DEPTH + rng.uniform(-0.07, 0.07))
            tip = middle + way * reach * rng.uniform(0.88, 1.1)
            # At the sides a bough sags and then lifts its tip. In front it hangs toward the viewer.
            sag = tip + (apex - tip) * point(0.6, forward / 2 - 0.05)
            boughs.append(bezier(apex, sag, tip, JOINTS))
        tiers.append(Tier(rise, Oval(middle, reach * point(1, HEM_DEPTH)), boughs))
    return tiers


def paint_tiers(canvas: PlantCanvas, crown: TierCrown, tiers: list[Tier]) -> None:
    for tier in tiers:
        sway = canvas.new_sway(Flexibility.SPRINGY if tier.rise > 0.4 else Flexibility.STIFF)
        sprig_m = (0.55 + tier.hem.radii[0] * 0.2) * crown.fullness
        swelling = np.sin(np.linspace(0, np.pi, JOINTS)) * sprig_m * 0.36
        brushes = [_brush_for(crown, tier, bough, sway) for bough in tier.boughs]
        for bough, brush in zip(tier.boughs, brushes, strict=True):
            canvas.paint_pixels(
                canvas.pixels_along(bough, swelling)[0], brush.lightened(-1 + tier.rise)
            )
        fans = [
            _fans(bough, sprig_m, NEAR_FAN if canvas.is_near else FAR_FAN) for bough in tier.boughs
        ]
        for fan_pass in FAN_PASSES:
            for (roots, directions), brush in zip(fans, brushes, strict=True):
                starts = roots - point(up=fan_pass.drop * sprig_m)
                radius = sprig_m * fan_pass.size / 5
                canvas.paint_spikes(
                    starts,
                    starts + directions * fan_pass.size,
                    radius,
                    brush.lightened(fan_pass.steps),
                )
        if crown.snow:
            for bough, brush in zip(tier.boughs, brushes, strict=True):
                _paint_snow(canvas, bough, sprig_m, replace(brush, ramp=crown.snow))


def _paint_snow(canvas: PlantCanvas, bough: Floats, sprig_m: float, brush: Brush) -> None:
    """Thickest toward the bough's tip, which pokes out from under it."""
    spine = bough[: round(JOINTS * SNOW_REACH)]
    radii = sprig_m * np.interp(np.linspace(0, 1, len(spine)), *SNOW_PROFILE)
    for layer in SNOW_PASSES:
        pixels, _ = canvas.pixels_along(spine - point(up=layer.drop * sprig_m), radii * layer.size)
        canvas.paint_pixels(pixels, brush.lightened(layer.steps))


def _brush_for(crown: TierCrown, tier: Tier, bough: Floats, sway: int) -> Brush:
    side = float(tier.hem.offsets(bough[-1])[0].clip(-1, 1))
    step = MIDDLE - 0.25 - SIDE_RELIEF * side + TOP_RELIEF * tier.rise
    return Brush(crown.ramp, step, vector(x=side * 0.7, y=0.5, z=0.8 - side**2 / 2), sway)


def _fans(bough: Floats, sprig_m: float, turns: Floats) -> tuple[Floats, Floats]:
    """The root and direction of each sprig, in fans a sprig apart, back from a bough's tip."""
    from_tip = lengths(bough - bough[-1])
    distances = np.arange(sprig_m, max(from_tip[0] * 0.7, sprig_m * 1.5), sprig_m * 0.9)
    joints = np.abs(from_tip - distances[:, None]).argmin(axis=1)
    # Fans shrink toward the trunk, so that the top tier ends in a spire.
    sizes = np.minimum(lengths(bough[joints] - bough[0]) / (1.5 * sprig_m), 1)
    right, up = tangents(bough)[(joints + JOINTS) // 2].T
    directions = tilt_vectors(np.arctan2(right, up)[:, None] + turns)
    directions *= np.outer(sizes * sprig_m, 1.3 - np.abs(turns) / 2)[..., None]
    roots = np.broadcast_to(bough[joints, None], directions.shape)
    heavy = directions[..., 1] < STEEPEST_SPRIG * sprig_m
    heavy[:, len(turns) // 2] = True
    return roots[heavy], directions[heavy]
