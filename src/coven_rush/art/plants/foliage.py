"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a few sprays of leaves."""

from dataclasses import replace
from math import floor, tau

import numpy as np

from coven_rush.art.plants.curves import Oval, ball_normals, lengths, point, sunflower
from coven_rush.art.plants.easel import MIDDLE, Easel, Paint
from coven_rush.art.plants.leaves import Leaves
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Blobs

TOWARD_LIGHT = KEY_LIGHT[:2]
CROWN_RELIEF = 1.0
"""Steps of the ramp from a shape's middle to its lit edge."""
BLOB_RELIEF = 1.9
FAR_SIDE_STEPS = -2.5
TUFT_SHAPE = point(1.05, 0.7)
SMALLEST_TUFT_PX = 4.0
TUFT_OVERLAP = 1.45
UNDERSIDE = 0.75
"""Blobs are flatter below than above, as leaves reach for the light."""


class Foliage:
    def __init__(self, easel: Easel, crown: Blobs, blobs: list[Oval]) -> None:
        self._easel = easel
        self._crown = crown
        self._blobs = blobs
        self._leaves = Leaves(easel, crown.leaf)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self._whole = Oval((low + high) / 2, (high - low) / 2)

    def paint_far_side(self) -> None:
        """The dark inside of the crown, against which the boughs are seen."""
        for blob in self._blobs:
            inward = (self._whole.centre - blob.centre) * 0.25
            sag = point(up=-min(blob.radii[1] * 0.4, blob.centre[1] - blob.radii[1]))
            behind = Oval(blob.centre + inward + sag, blob.radii * 0.95)
            self._paint_blob(behind, FAR_SIDE_STEPS)

    def paint_near_side(self) -> None:
        def nearness(blob: Oval) -> float:
            return -float(
                lengths(self._whole.offsets(blob.centre) - point(up=0.1 - self._crown.weep))
            )

        for blob in sorted(self._blobs, key=nearness):
            self._paint_blob(blob, 0)

    def adorn(self) -> None:
        ornament = self._crown.ornament
        if ornament:
            for offset in sunflower(ornament.count, self._easel.dice.uniform(0, tau)):
                self._easel.adorn(
                    ornament, self._whole.centre + offset * self._whole.radii * 0.72, 0
                )

    def _tufts(self, blob: Oval) -> list[Oval]:
        """From the lowest up, so that each hangs over those below like a shingle."""
        dice = self._easel.dice
        radius = max(self._crown.tuft_m, SMALLEST_TUFT_PX * self._easel.pixel_m)
        radius = min(radius, blob.radii.max() * 0.6)
        count = max(3, round(TUFT_OVERLAP * blob.radii.prod() / radius**2))
        offsets = sunflower(count, dice.uniform(0, tau)) + dice.normal(0, 0.07, (count, 2))
        offsets[offsets[:, 1] < 0, 1] *= UNDERSIDE
        reach = np.maximum(blob.radii - radius / 2, blob.radii / 2)
        return [
            Oval(blob.centre + offset * reach, TUFT_SHAPE * radius * dice.uniform(0.75, 1.15))
            for offset in offsets[np.argsort(offsets[:, 1])]
        ]

    def _paint_for(self, tuft: Oval, blob: Oval, sway: int) -> Paint:
        """The crown is lit as one shape, and each blob as a swelling of it."""
        in_crown, in_blob = self._whole.offsets(tuft.centre), blob.offsets(tuft.centre)
        step = MIDDLE + 0.35 + (CROWN_RELIEF * in_crown + BLOB_RELIEF * in_blob) @ TOWARD_LIGHT
        normal = ball_normals(np.array([in_crown, in_blob])).sum(axis=0)
        return Paint(self._crown.ramp, float(step), normal, sway)

    def _paint_blob(self, blob: Oval, lift: float) -> None:
        easel = self._easel
        sway = easel.new_sway()
        tufts = [
            (tuft, self._paint_for(tuft, blob, sway).lifted(lift)) for tuft in self._tufts(blob)
        ]
        for layer in range(5):
            for tuft, paint in tufts:
                over = paint.step - layer
                fall = self._fall(tuft, blob)
                paint = replace(paint, step=layer)
                if layer == max(0, floor(paint.step + over - 1.15)):
                    self._spray(tuft, paint, fall)
                elif 1.15 + 1 > over > -0.35 and layer > 0 and layer > floor(layer + over - 1.15):
                    size = np.interp(over, (-0.35, 0.4, 1.15), (0.0, 0.62, 0.9))
                    centre = tuft.centre + TOWARD_LIGHT * tuft.radii * (1 - size) * 0.9
                    self._spray(Oval(centre, tuft.radii * size), paint, fall * size * 0.85)
        if easel.is_near and not lift:
            for tuft, paint in tufts:
                if easel.dice.uniform() < 0.55 and paint.step < 3:
                    place = tuft.centre + easel.dice.uniform(-0.5, 0.5, 2) * tuft.radii
                    way = (blob.offsets(place) * point(1, 0.2) - point(up=0.5))[None]
                    self._leaves.stamp(place[None], way, replace(paint, step=floor(paint.step) + 1))

    def _fall(self, tuft: Oval, blob: Oval) -> float:
        """The lowest tufts trail the longest strands, but none sweeps the ground."""
        lowness = (
            0.7 - 0.35 * self._whole.offsets(tuft.centre)[1] - 0.3 * blob.offsets(tuft.centre)[1]
        )
        return float(
            min(self._crown.weep * 2 * self._whole.radii[1] * lowness, tuft.centre[1] * 0.75)
        )

    def _spray(self, oval: Oval, paint: Paint, fall_m: float) -> None:
        easel = self._easel
        self._leaves.spray(oval, paint)
        if fall_m > oval.radii[1]:
            count = max(1, round(oval.radii[0] * 2 / max(0.65, 3 * easel.pixel_m)))
            outward = self._whole.offsets(oval.centre)[0]
            hanging = replace(paint, sway=easel.new_sway())
            for side in (np.arange(count) + 0.5) / count * 2 - 1:
                start = oval.centre + point(side, -0.3) * oval.radii
                self._leaves.strand(
                    start, side * 0.4 + outward * 0.5, fall_m * easel.dice.uniform(0.55, 1), hanging
                )
