"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a few sprays of leaves."""

from dataclasses import dataclass, replace
from math import floor, tau

import numpy as np

from coven_rush.art.modeller.space import vector
from coven_rush.art.plants.curves import Oval, lengths, point, sunflower, tilted
from coven_rush.art.plants.easel import DEEPEST, MIDDLE, SHADED, SKYWARD, Easel, Paint
from coven_rush.art.plants.leaves import Leaves
from coven_rush.art.plants.sway import STILL, Give
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.crowns import Blobs, Shelves
from coven_rush.drawing.sprite import Floats

TOWARD_LIGHT = KEY_LIGHT[:2]
NEAR_SIDE_STEP = MIDDLE + 0.42
FAR_SIDE_STEP = DEEPEST + 0.3
CROWN_RELIEF = 1.5
"""Steps of the ramp from a shape's middle to its lit edge."""
BLOB_RELIEF = 1.5
ROUNDNESS = 1.35
"""How much a tuft faces the viewer, beside its offsets in its crown and blob."""
SPRAY_SIZES = {-0.65: 0.0, 0.0: 0.55, 1.0: 1.0}
"""The share of a tuft that a tone covers, by how many steps its light exceeds that tone."""
TUFT_SIZE = 0.86
SMALLEST_TUFT_PX = 4.0
TUFT_OVERLAP = 1.4
UNDERSIDE = 0.75
"""Blobs are flatter below than above, as leaves reach for the light."""
STRAND_GAP_M = 0.6
STRAND_SWING_M = 0.35
LOWEST_STRAND = 0.2
"""No strand hangs below this share of the height that it starts from."""
FRUIT_SPREAD = 0.8
FRUIT_SHADED_BELOW = -0.45
SHELTER = 0.45
"""Blobs within this share of the way from the crown's middle to its edge are stiffer."""
SHOOT_FAN_RAD = 1.7
SHOOT_TUFTS = 1.5
"""The length of a shoot."""
SPRIG_RADII_M = point(0.95, 0.55)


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
        self._leaves = Leaves(easel, crown.leaf, crown.droop)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self._whole = Oval((low + high) / 2, (high - low) / 2)
        # A weeping crown cascades, so that its lowest blobs are the nearest.
        bulge = self._whole.centre - point(up=crown.weep) * self._whole.radii
        by_nearness = sorted(blobs, key=lambda blob: -float(lengths(blob.centre - bulge)))
        self._blobs = blobs if isinstance(crown, Shelves) else by_nearness
        self._sways: list[int] = []

    def paint_far_side(self) -> None:
        """The dark inside of the crown, against which the boughs are seen. It is out of the wind."""
        for blob in self._blobs:
            inward = (self._whole.centre - blob.centre) / 4
            headroom_m = blob.centre[1] - blob.radii[1]
            sag = point(up=-min(blob.radii[1] * 0.4, headroom_m))
            behind = Oval(blob.centre + inward + sag, blob.radii * min(self._crown.fullness, 1))
            self._paint_blob(behind, FAR_SIDE_STEP, STILL)

    def paint_sprigs(self, tips: list[Floats]) -> None:
        for tip in tips:
            sprig = Oval(tip, SPRIG_RADII_M * self._easel.dice.uniform(0.8, 1.3))
            sway = self._easel.new_sway(Give.SPRINGY)
            paint = Paint(self._crown.ramp, MIDDLE + 0.3, SKYWARD, sway)
            for spray in _sprays_of(Spray(sprig, paint, fall_m=0)):
                self._leaves.spray(spray.oval, spray.paint)

    def paint_near_side(self) -> None:
        for blob in self._blobs:
            is_exposed = lengths(self._whole.offsets(blob.centre)) > SHELTER
            sway = self._easel.new_sway(Give.SUPPLE if is_exposed else Give.SPRINGY)
            self._sways.append(sway)
            self._paint_shoots(blob, sway)
            tufts = self._paint_blob(blob, NEAR_SIDE_STEP, sway)
            if self._easel.is_near:
                for tuft in tufts:
                    self._dapple(tuft)

    def paint_fruit(self) -> None:
        """Spread over the whole crown, and each drawn in to the blob that is to bear it."""
        if not (fruit := self._crown.fruit):
            return
        easel = self._easel
        count = fruit.count if easel.is_near else (fruit.count + 1) // 2
        offsets = sunflower(count, easel.dice.uniform(0, tau))
        for offset in offsets + easel.dice.normal(scale=0.05, size=offsets.shape):
            place = self._whole.centre + offset * self._whole.radii * FRUIT_SPREAD
            gaps = [float(lengths(blob.offsets(place))) for blob in self._blobs]
            bearer = int(np.argmin(gaps))
            centre = self._blobs[bearer].centre
            place = centre + (place - centre) / max(1, gaps[bearer] / FRUIT_SPREAD)
            step = SHADED if offset @ TOWARD_LIGHT < FRUIT_SHADED_BELOW else MIDDLE
            easel.adorn(fruit, place, self._sways[bearer], step)

    def _paint_shoots(self, blob: Oval, sway: int) -> None:
        dice = self._easel.dice
        right, up = self._whole.offsets(blob.centre) + point(up=0.2)
        for turn in np.linspace(-1, 1, self._crown.shoots + 2)[1:-1] * SHOOT_FAN_RAD:
            outward = tilted(np.arctan2(right, up) + turn + dice.uniform(-0.2, 0.2))
            start = blob.centre + outward * blob.radii * 0.85
            way = outward * self._crown.tuft_m * SHOOT_TUFTS * dice.uniform(0.8, 1.4)
            paint = self._lit(Oval(start, blob.radii), blob, NEAR_SIDE_STEP, sway).paint
            if start[1] + way[1] > blob.radii[1] / 2:
                self._leaves.shoot(
                    start, way, paint.at(max(round(float(paint.step) - 0.4), SHADED))
                )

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
        shape = TUFT_SIZE * self._crown.tuft_flatness ** point(0.5, -0.5)
        return [
            Oval(blob.centre + offset * reach, shape * radius * dice.uniform(0.75, 1.15))
            for offset in offsets
        ]

    def _lit(self, tuft: Oval, blob: Oval, step: float, sway: int) -> Spray:
        """The crown is lit as one shape, and each blob as a swelling of it."""
        in_crown, in_blob = self._whole.offsets(tuft.centre), blob.offsets(tuft.centre)
        step += float((CROWN_RELIEF * in_crown + BLOB_RELIEF * in_blob) @ TOWARD_LIGHT)
        normal = vector(*(in_crown + in_blob), z=ROUNDNESS)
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
        sway = spray.paint.sway and easel.new_sway(Give.LOOSE)
        self._leaves.strands(starts, ends, replace(spray.paint, sway=sway))

    def _dapple(self, tuft: Spray) -> None:
        """Single leaves, each with its shadow, so that no broad patch of one tone lies bare."""
        easel, hang = self._easel, self._leaves.hang
        count = floor(self._crown.loose_leaves + easel.dice.uniform())
        offsets = sunflower(count, easel.dice.uniform(0, tau))
        places = tuft.oval.centre + offsets * tuft.oval.radii + hang * tuft.oval.radii
        paint = tuft.paint.at(floor(tuft.paint.step + 0.5))
        shadow = paint.at(max(floor(tuft.paint.step - 0.5), DEEPEST))
        self._leaves.stamp(places - point(up=easel.pixel_m), offsets + 2 * hang, shadow)
        self._leaves.stamp(places, offsets + 2 * hang, paint)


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
