"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a few sprays of leaves."""

from dataclasses import dataclass, replace
from math import floor, tau

import numpy as np

from coven_rush.art.bake_budget import CALL_COST, spend_budget
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.curves import (
    Oval,
    lengths,
    point,
    stack_ovals,
    sunflower_points,
    tilt_vectors,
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
from coven_rush.art.plants.sway_encoding import STILL, Flexibility
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.art.tree_crowns import BlobCrown, ShelfCrown
from coven_rush.gfx.sprite import Floats

NEAR_SIDE_STEP = MIDDLE + 0.42
FAR_SIDE_STEP = DARKEST + 0.3
CROWN_RELIEF = 1.5
"""Steps of the ramp from a shape's middle to its lit edge."""
BLOB_RELIEF = 1.5
HIGHLIGHT_EASING = 0.7
"""Light counts for less past the lit step, so that the brightest is only ever a glint."""
ROUNDNESS = 1.35
"""How much a tuft's normal faces the viewer, compared with its offsets in its crown and blob."""
TUFT_SIZE = 0.86
MIN_TUFT_PX = 4.0
TUFT_OVERLAP = 1.4
CALLS_PER_TUFT = 4
"""A tuft is lit, and then split into as many as three sprays."""
UNDERSIDE = 0.75
"""Blobs are flatter below than above, as leaves reach for the light."""
STRAND_GAP_M = 0.6
STRAND_SWING_M = 0.35
LOWEST_STRAND = 0.2
"""No strand hangs below this fraction of the height that it starts from."""
FRUIT_SPREAD = 0.8
FRUIT_SHADED_BELOW = -0.45
SHELTERED_RADIUS = 0.45
"""Blobs within this fraction of the way from the crown's middle to its edge are stiffer."""
SHOOT_FAN_RAD = 1.4
LOWEST_SHOOT_RAD = 1.3
SHOOT_ROOT = 0.85
"""How far out in its blob a shoot starts."""
SHOOT_SIZE = 0.6
SHOOT_REACHES = (0.0, 0.4)
"""A shoot's radius and how far out it stands, relative to the radius of the crown's own tufts."""
SPRIG_TUFTS = (
    (point(-0.55, -0.25), 0.3, SHADED + 0.6),
    (point(0.55, -0.2), 0.36, SHADED + 0.7),
    (point(0.0, 0.25), 0.5, MIDDLE + 0.5),
)
"""Where each tuft lies from the bough's tip, its radius in metres, and its light."""
TOWARD_LIGHT = KEY_LIGHT[:2]
SPRAY_SIZES = {-0.65: 0.0, 0.0: 0.55, 1.0: 1.0}
"""The fraction of a tuft that a tone covers, by how many steps its light exceeds that tone."""


@dataclass(frozen=True)
class Spray:
    oval: Oval
    brush: Brush
    fall_m: float = 0.0
    """The length of the strands that hang from it."""


def split_tuft(tuft: Spray) -> list[Spray]:
    """Splits a tuft into three tones: the darkest fills it, and the rest shrink to the light."""
    light = float(tuft.brush.step)
    darkest = max(floor(light - 0.6), DARKEST)
    sprays = [replace(tuft, brush=tuft.brush.with_step(darkest))]
    for step in (darkest + 1, darkest + 2):
        size = float(np.interp(light - step, list(SPRAY_SIZES), list(SPRAY_SIZES.values())))
        if size > 0:
            centre = tuft.oval.centre + TOWARD_LIGHT * tuft.oval.radii * (1 - size) * 0.8
            oval = Oval(centre, tuft.oval.radii * size)
            sprays.append(Spray(oval, tuft.brush.with_step(step), tuft.fall_m * size))
    return sprays


class Foliage:
    def __init__(self, canvas: PlantCanvas, crown: BlobCrown, blobs: list[Oval]) -> None:
        self._canvas = canvas
        self._crown = crown
        self._leaves = LeafPainter(canvas, crown.leaf, crown.droop)
        self._tuft_shape = TUFT_SIZE * crown.tuft_flatness ** point(0.5, -0.5)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self._crown_oval = Oval((low + high) / 2, (high - low) / 2)
        # A weeping crown cascades, so that its lowest blobs are the nearest.
        bulge = self._crown_oval.centre - point(up=crown.weep) * self._crown_oval.radii
        by_nearness = sorted(blobs, key=lambda blob: -float(lengths(blob.centre - bulge)))
        self._blobs = blobs if isinstance(crown, ShelfCrown) else by_nearness
        self._sways: list[int] = []

    def paint_far_side(self) -> None:
        """Paints the dark, unswaying inside of the crown, against which the boughs are seen."""
        for blob in self._blobs:
            inward = (self._crown_oval.centre - blob.centre) / 4
            headroom_m = blob.centre[1] - blob.radii[1]
            sag = point(up=-min(blob.radii[1] * 0.4, headroom_m))
            behind = Oval(blob.centre + inward + sag, blob.radii * min(self._crown.fullness, 1))
            tufts = self._tufts(behind)
            self._paint_sprays(
                [self._light_tuft(tuft, behind, FAR_SIDE_STEP, STILL) for tuft in tufts]
            )

    def paint_sprigs(self, spines: list[Floats]) -> None:
        """A few small tufts at the end of each low bough."""
        for spine in spines:
            sway = self._canvas.new_sway(Flexibility.SPRINGY)
            outward = point(np.sign(spine[-1, 0] - spine[0, 0]), 1)
            for offset, radius_m, step in SPRIG_TUFTS:
                oval = Oval(spine[-1] + offset * outward, radius_m * self._tuft_shape)
                self._paint_sprays([Spray(oval, Brush(self._crown.ramp, step, UP_NORMAL, sway))])

    def paint_near_side(self) -> None:
        for blob in self._blobs:
            is_exposed = lengths(self._crown_oval.offsets(blob.centre)) > SHELTERED_RADIUS
            sway = self._canvas.new_sway(Flexibility.SUPPLE if is_exposed else Flexibility.SPRINGY)
            self._sways.append(sway)
            ovals = (self._shoots(blob) if self._canvas.is_near else []) + self._tufts(blob)
            tufts = [self._light_tuft(oval, blob, NEAR_SIDE_STEP, sway) for oval in ovals]
            self._paint_sprays(tufts)
            if self._canvas.is_near:
                self._paint_loose_leaves(tufts)

    def paint_fruit(self) -> None:
        """Spreads fruit over the whole crown, and pulls each one in to the nearest blob."""
        if not (fruit := self._crown.fruit):
            return
        canvas = self._canvas
        count = fruit.count if canvas.is_near else (fruit.count + 1) // 2
        offsets = sunflower_points(count, canvas.rng.uniform(0, tau))
        for offset in offsets + canvas.rng.normal(scale=0.05, size=offsets.shape):
            place = self._crown_oval.centre + offset * self._crown_oval.radii * FRUIT_SPREAD
            gaps = [float(lengths(blob.offsets(place))) for blob in self._blobs]
            nearest = int(np.argmin(gaps))
            centre = self._blobs[nearest].centre
            place = centre + (place - centre) / max(1, gaps[nearest] / FRUIT_SPREAD)
            step = SHADED if offset @ TOWARD_LIGHT < FRUIT_SHADED_BELOW else MIDDLE
            canvas.paint_ornament(fruit, place, self._sways[nearest], step)

    def _shoots(self, blob: Oval) -> list[Oval]:
        """Small tufts that stand out from a blob, on the side away from the crown's middle."""
        rng, tuft_m = self._canvas.rng, min(self._crown.tuft_m, blob.radii.max())
        right, up = self._crown_oval.offsets(blob.centre) + point(up=0.4)
        tufts = []
        for turn in np.linspace(-1, 1, self._crown.shoots + 2)[1:-1] * SHOOT_FAN_RAD:
            tilt = np.clip(np.arctan2(right, up), -LOWEST_SHOOT_RAD, LOWEST_SHOOT_RAD) + turn
            outward = tilt_vectors(tilt + rng.uniform(-0.3, 0.3))
            way = (outward + self._leaves.hang / 2) * tuft_m * rng.uniform(*SHOOT_REACHES)
            radii = self._tuft_shape * tuft_m * SHOOT_SIZE
            tufts.append(Oval(blob.centre + outward * blob.radii * SHOOT_ROOT + way, radii))
        return tufts

    def _paint_sprays(self, tufts: list[Spray]) -> None:
        """Paints tone by tone from the darkest, so that every inner edge is a fringe of leaves."""
        sprays = [spray for tuft in tufts for spray in split_tuft(tuft)]
        for step in sorted({float(spray.brush.step) for spray in sprays}):
            layer = [spray for spray in sprays if spray.brush.step == step]
            normals = np.array([spray.brush.normal for spray in layer])
            brush = replace(layer[0].brush, normal=normals)
            self._leaves.paint_sprays([spray.oval for spray in layer], brush)
            if weeping := [spray for spray in layer if spray.fall_m > spray.oval.radii[1]]:
                self._hang_strands(weeping)

    def _tufts(self, blob: Oval) -> list[Oval]:
        rng = self._canvas.rng
        radius = max(self._crown.tuft_m, MIN_TUFT_PX * self._canvas.pixel_m)
        radius = min(radius, blob.radii.max() * 0.6)
        count = max(3, round(TUFT_OVERLAP * blob.radii.prod() / radius**2))
        spend_budget(count * CALLS_PER_TUFT, CALL_COST)
        offsets = sunflower_points(count, rng.uniform(0, tau)) + rng.normal(
            scale=0.07, size=(count, 2)
        )
        offsets[offsets[:, 1] < 0, 1] *= UNDERSIDE
        reach = np.maximum(blob.radii - radius / 2, blob.radii / 2)
        return [
            Oval(blob.centre + offset * reach, self._tuft_shape * radius * rng.uniform(0.75, 1.15))
            for offset in offsets
        ]

    def _light_tuft(self, tuft: Oval, blob: Oval, step: float, sway: int) -> Spray:
        """The crown is lit as one shape, and each blob as a swelling of it."""
        in_crown, in_blob = self._crown_oval.offsets(tuft.centre), blob.offsets(tuft.centre)
        in_blob = in_blob / max(1.0, float(lengths(in_blob)) ** 2)
        step += float((CROWN_RELIEF * in_crown + BLOB_RELIEF * in_blob) @ TOWARD_LIGHT)
        step = min(step, LIT + (step - LIT) * HIGHLIGHT_EASING)
        right, up = in_crown + in_blob
        normal = vector(x=right, y=up, z=ROUNDNESS)
        lowness = 0.62 - in_crown[1] * 0.45 - in_blob[1] * 0.2
        fall_m = self._crown.weep * 2 * self._crown_oval.radii[1] * lowness
        fall_m = min(fall_m, tuft.centre[1] * (1 - LOWEST_STRAND))
        return Spray(tuft, Brush(self._crown.ramp, step, normal, sway), fall_m)

    def _hang_strands(self, sprays: list[Spray]) -> None:
        """The strands of one tone in one blob swing together."""
        canvas = self._canvas
        gap_m = max(STRAND_GAP_M, self._leaves.spacing_m)
        starts, ends = [], []
        for spray in sprays:
            count = max(1, round(2 * spray.oval.radii[0] / gap_m))
            sides = (2 * np.arange(count) + 1) / count - 1
            swings = (sides + self._crown_oval.offsets(spray.oval.centre)[0]) * STRAND_SWING_M
            falls = spray.fall_m * canvas.rng.uniform(0.55, 1, count)
            starts.append(spray.oval.centre + sides[:, None] * point(spray.oval.radii[0]))
            ends.append(starts[-1] + np.column_stack([swings, -falls]))
        brush = sprays[len(sprays) // 2].brush
        sway = canvas.new_sway(Flexibility.SPRINGY if brush.sway == STILL else Flexibility.LOOSE)
        self._leaves.paint_strands(np.vstack(starts), np.vstack(ends), replace(brush, sway=sway))

    def _paint_loose_leaves(self, tufts: list[Spray]) -> None:
        """Single leaves, each with its shadow, so that no broad patch of one tone lies bare."""
        canvas, hang = self._canvas, self._leaves.hang
        count = round(self._crown.loose_leaves * len(tufts))
        parents = [tufts[number] for number in canvas.rng.permutation(count) % len(tufts)]
        if not parents:
            return
        offsets = sunflower_points(count, canvas.rng.uniform(0, tau))
        stack = stack_ovals([tuft.oval for tuft in parents])
        points = stack.centre + (offsets + hang) * stack.radii
        light = np.array([tuft.brush.step for tuft in parents])
        brush = replace(tufts[0].brush, normal=np.array([tuft.brush.normal for tuft in parents]))
        pointing = offsets + 2 * hang
        self._leaves.stamp(points - point(up=canvas.pixel_m), pointing, brush.with_step(light - 1))
        self._leaves.stamp(points, pointing, brush.with_step(light))
