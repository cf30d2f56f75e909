"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a few sprays of leaves."""

from dataclasses import dataclass, replace
from math import floor, tau

import numpy as np

from coven_rush.art.plants.curves import Oval, ball_normals, lengths, point, sunflower
from coven_rush.art.plants.easel import DEEPEST, MIDDLE, Easel, Paint
from coven_rush.art.plants.leaves import HANG, Leaves
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Blobs

TOWARD_LIGHT = KEY_LIGHT[:2]
NEAR_SIDE_STEP = MIDDLE + 0.42
FAR_SIDE_STEP = DEEPEST + 0.3
CROWN_RELIEF = 1.2
"""Steps of the ramp from a shape's middle to its lit edge."""
BLOB_RELIEF = 1.75
SPRAY_SIZES = {-0.65: 0.0, 0.0: 0.55, 1.0: 1.0}
"""The share of a tuft that a tone covers, by how many steps its light exceeds that tone."""
TUFT_SHAPE = point(1.05, 0.7)
SMALLEST_TUFT_PX = 4.0
TUFT_OVERLAP = 1.4
UNDERSIDE = 0.75
"""Blobs are flatter below than above, as leaves reach for the light."""
STRAND_GAP_M = 0.6
STRAND_SWING_M = 0.35
LOWEST_STRAND = 0.2
"""No strand hangs below this share of the height that it starts from."""
FRUIT_SPREAD = 0.75


@dataclass(frozen=True)
class Spray:
    oval: Oval
    paint: Paint
    fall_m: float
    """The length of the strands that hang from it."""


class Foliage:
    def __init__(self, easel: Easel, crown: Blobs, blobs: list[Oval]) -> None:
        self._easel = easel
        self._crown = crown
        self._leaves = Leaves(easel, crown.leaf)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self._whole = Oval((low + high) / 2, (high - low) / 2)
        # A weeping crown cascades, so that its lowest blobs are the nearest.
        bulge = self._whole.centre - point(up=crown.weep) * self._whole.radii
        self._blobs = sorted(blobs, key=lambda blob: -float(lengths(blob.centre - bulge)))
        self._sways = [easel.new_sway() for _ in blobs]

    def paint_far_side(self) -> None:
        """The dark inside of the crown, against which the boughs are seen."""
        for blob in self._blobs:
            inward = (self._whole.centre - blob.centre) / 4
            headroom_m = blob.centre[1] - blob.radii[1]
            sag = point(up=-min(blob.radii[1] * 0.4, headroom_m))
            behind = Oval(blob.centre + inward + sag, blob.radii * min(self._crown.fullness, 1))
            self._paint_blob(behind, FAR_SIDE_STEP, self._easel.new_sway())

    def paint_near_side(self) -> None:
        for blob, sway in zip(self._blobs, self._sways, strict=True):
            tufts = self._paint_blob(blob, NEAR_SIDE_STEP, sway)
            if self._easel.is_near:
                for tuft in tufts:
                    self._dapple(tuft)

    def paint_fruit(self) -> None:
        if fruit := self._crown.fruit:
            for offset in sunflower(fruit.count, self._easel.dice.uniform(0, tau)):
                place = self._whole.centre + offset * self._whole.radii * FRUIT_SPREAD
                bearer = np.argmin([lengths(blob.offsets(place)) for blob in self._blobs])
                self._easel.adorn(fruit, place, self._sways[bearer])

    def _paint_blob(self, blob: Oval, step: float, sway: int) -> list[Spray]:
        """Tone by tone from the darkest, so that every edge within it is a fringe of leaves."""
        tufts = [self._lit(oval, blob, step, sway) for oval in self._tufts(blob)]
        sprays = [spray for tuft in tufts for spray in _sprays_of(tuft)]
        for spray in sorted(sprays, key=lambda spray: float(spray.paint.step)):
            self._leaves.spray(spray.oval, spray.paint)
            if spray.fall_m > spray.oval.radii[1]:
                self._hang_strands(spray)
        return tufts

    def _tufts(self, blob: Oval) -> list[Oval]:
        dice = self._easel.dice
        radius = max(self._crown.tuft_m, SMALLEST_TUFT_PX * self._easel.pixel_m)
        radius = min(radius, blob.radii.max() * 0.6)
        count = max(3, round(TUFT_OVERLAP * blob.radii.prod() / radius**2))
        offsets = sunflower(count, dice.uniform(0, tau)) + dice.normal(scale=0.07, size=(count, 2))
        offsets[offsets[:, 1] < 0, 1] *= UNDERSIDE
        reach = np.maximum(blob.radii - radius / 2, blob.radii / 2)
        return [
            Oval(blob.centre + offset * reach, TUFT_SHAPE * radius * dice.uniform(0.75, 1.15))
            for offset in offsets
        ]

    def _lit(self, tuft: Oval, blob: Oval, step: float, sway: int) -> Spray:
        """The crown is lit as one shape, and each blob as a swelling of it."""
        in_crown, in_blob = self._whole.offsets(tuft.centre), blob.offsets(tuft.centre)
        step += float((CROWN_RELIEF * in_crown + BLOB_RELIEF * in_blob) @ TOWARD_LIGHT)
        normal = ball_normals(np.array([in_crown, in_blob])).sum(axis=0)
        lowness = 0.62 - in_crown[1] * 0.45 - in_blob[1] * 0.2
        fall_m = self._crown.weep * 2 * self._whole.radii[1] * lowness
        fall_m = min(fall_m, tuft.centre[1] * (1 - LOWEST_STRAND))
        return Spray(tuft, Paint(self._crown.ramp, step, normal, sway), fall_m)

    def _hang_strands(self, spray: Spray) -> None:
        easel, oval = self._easel, spray.oval
        gap_m = max(STRAND_GAP_M, self._leaves.spacing_m)
        count = max(1, round(2 * oval.radii[0] / gap_m))
        outward = self._whole.offsets(oval.centre)[0]
        sides = (2 * np.arange(count) + 1) / count - 1
        starts = oval.centre + sides[:, None] * point(oval.radii[0])
        swings = (sides + outward) * STRAND_SWING_M
        falls = spray.fall_m * easel.dice.uniform(0.55, 1, count)
        ends = starts + np.column_stack([swings, -falls])
        self._leaves.strands(starts, ends, replace(spray.paint, sway=easel.new_sway()))

    def _dapple(self, tuft: Spray) -> None:
        """Single leaves, each with its shadow, so that no broad patch of one tone lies bare."""
        easel = self._easel
        count = floor(self._crown.loose_leaves + easel.dice.uniform())
        offsets = sunflower(count, easel.dice.uniform(0, tau))
        places = tuft.oval.centre + offsets * tuft.oval.radii + HANG * tuft.oval.radii
        paint = tuft.paint.at(floor(tuft.paint.step + 0.5))
        shadow = paint.at(max(floor(tuft.paint.step - 0.5), DEEPEST))
        self._leaves.stamp(places - point(up=easel.pixel_m), offsets + 2 * HANG, shadow)
        self._leaves.stamp(places, offsets + 2 * HANG, paint)


def _sprays_of(tuft: Spray) -> list[Spray]:
    """Three tones: the darkest fills the tuft, and the lighter shrink toward the light."""
    light = float(tuft.paint.step)
    darkest = max(floor(light - 0.6), DEEPEST)
    sprays = [replace(tuft, paint=tuft.paint.at(darkest))]
    for step in (darkest + 1, darkest + 2):
        size = float(np.interp(light - step, list(SPRAY_SIZES), list(SPRAY_SIZES.values())))
        if size > 0:
            centre = tuft.oval.centre + TOWARD_LIGHT * tuft.oval.radii * (1 - size) * 0.8
            oval = Oval(centre, tuft.oval.radii * size)
            sprays.append(Spray(oval, tuft.paint.at(step), tuft.fall_m * size))
    return sprays
