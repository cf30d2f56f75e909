"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a rosette of leaves."""

from math import pi, tau

import numpy as np

from coven_rush.art.plants.curves import ball_normals, bend, headings, lengths, point, sunflower
from coven_rush.art.plants.easel import DEEPEST, MIDDLE, Easel, Paint
from coven_rush.art.plants.envelope import Blob
from coven_rush.art.plants.leaves import Leaves
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Blobs
from coven_rush.drawing.sprite import Floats

TOWARD_LIGHT = KEY_LIGHT[:2]
CROWN_RELIEF = 0.9
"""Steps of the ramp from a shape's middle to its lit edge."""
BLOB_RELIEF = 1.45
TUFT_RELIEF = 0.9
FAR_SIDE_STEPS = -1.9
TUFT_SHAPE = point(1.1, 0.75)
SMALLEST_TUFT_PX = 4.5
TUFT_OVERLAP = 1.9
UNDERSIDE = 0.75
"""Blobs are flatter below than above, as leaves reach for the light."""


class Foliage:
    def __init__(self, easel: Easel, crown: Blobs, blobs: list[Blob]) -> None:
        self._easel = easel
        self._crown = crown
        self._leaves = Leaves(easel, crown.leaf)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self._whole = Blob((low + high) / 2, (high - low) / 2)
        self._blobs = blobs

    def paint_far_side(self) -> None:
        """The dark inside of the crown, against which the boughs are seen."""
        for blob in self._blobs:
            inward = (self._whole.centre - blob.centre) * 0.25
            sag = point(up=-blob.radii[1] * 0.4)
            self._paint_blob(Blob(blob.centre + inward + sag, blob.radii * 0.95), FAR_SIDE_STEPS)

    def paint_near_side(self) -> None:
        def nearness(blob: Blob) -> float:
            if self._crown.weep:
                return float(blob.centre[1])
            return -float(lengths(self._whole.offsets(blob.centre) - point(up=0.1)))

        for blob in sorted(self._blobs, key=nearness):
            self._paint_blob(blob, lift=0)

    def _paint_blob(self, blob: Blob, lift: float) -> None:
        easel, ornament = self._easel, self._crown.ornament
        sway = easel.new_sway()
        tufts = self._tufts(blob)
        for tuft in tufts:
            if self._crown.weep:
                self._paint_strands(tuft, blob, lift)
            self._paint_tuft(tuft, blob, lift, sway)
        if ornament and not lift:
            for tuft in tufts:
                easel.adorn(ornament, tuft.centre, sway)

    def _tufts(self, blob: Blob) -> list[Blob]:
        """From the lowest up, so that each hangs over those below like a shingle."""
        dice = self._easel.dice
        radius = max(self._crown.tuft_m, SMALLEST_TUFT_PX * self._easel.pixel_m)
        radius = min(radius, blob.radii.max() * 0.7)
        count = max(3, round(TUFT_OVERLAP * blob.radii.prod() / radius**2))
        offsets = sunflower(count, dice.uniform(0, tau)) + dice.normal(0, 0.07, (count, 2))
        offsets[offsets[:, 1] < 0, 1] *= UNDERSIDE
        reach = np.maximum(blob.radii - radius / 2, blob.radii / 2)
        return [
            Blob(blob.centre + offset * reach, TUFT_SHAPE * radius * dice.uniform(0.8, 1.2))
            for offset in offsets[np.argsort(offsets[:, 1])]
        ]

    def _paint_tuft(self, tuft: Blob, blob: Blob, lift: float, sway: int) -> None:
        count = self._leaves.count_over(pi * tuft.radii.prod())
        offsets = sunflower(count, self._easel.dice.uniform(0, tau))
        places = tuft.centre + offsets * tuft.radii
        step = self._step_of(tuft, blob) + lift
        normals = self._normals(places, blob)
        pointing = offsets - point(up=0.45)
        ramp = self._crown.ramp
        base = np.floor(step + 0.1)
        drop = point(0.3, -1) * (0.22 if self._easel.is_near else 0.25)
        self._leaves.stamp(
            places + drop, pointing, Paint(ramp, np.full(count, base - 1), normals, sway)
        )
        self._leaves.stamp(places, pointing, Paint(ramp, np.full(count, base), normals, sway))
        share = step + 0.1 - base
        n = round(count * share * 0.62)
        if n and step > 0:
            offsets = sunflower(n, self._easel.dice.uniform(0, tau))
            places = (
                tuft.centre
                + (offsets * (0.35 + 0.55 * share) + TOWARD_LIGHT * 0.55 * (1.3 - share))
                * tuft.radii
            )
            self._leaves.stamp(
                places,
                offsets - point(up=0.45),
                Paint(ramp, np.full(n, base + 1), self._normals(places, blob), sway),
            )

    def _paint_strands(self, tuft: Blob, blob: Blob, lift: float) -> None:
        easel, dice = self._easel, self._easel.dice
        outward, rise = blob.offsets(tuft.centre)
        if rise > 0.1 and abs(outward) < 0.6:
            return
        longest = (
            self._crown.weep
            * 2
            * self._whole.radii[1]
            * (0.75 - 0.45 * self._whole.offsets(tuft.centre)[1])
        )
        for side in (1, -1):
            start = tuft.centre + point(side * tuft.radii[0] * 0.5)
            fall = min(longest * dice.uniform(0.45, 1), start[1] * dice.uniform(0.6, 0.9))
            swing = point(outward * tuft.radii[0] * 0.9)
            count = 2 + round(fall / self._leaves.spacing_m)
            places = bend(
                start, start + swing - point(up=fall * 0.2), start + swing - point(up=fall), count
            )
            fading = np.linspace(0.5, -0.4, count) - side * 0.5
            steps = self._step_of(tuft, blob) + lift + fading + 0.3
            paint = Paint(self._crown.ramp, steps, self._normals(places, blob), easel.new_sway())
            self._leaves.stamp(places, headings(places), paint)

    def _step_of(self, tuft: Blob, blob: Blob) -> float:
        """The crown is lit as one shape, and each blob as a swelling of it."""
        in_crown = CROWN_RELIEF * self._whole.offsets(tuft.centre)
        in_blob = BLOB_RELIEF * blob.offsets(tuft.centre)
        return MIDDLE + 0.15 + float((in_crown + in_blob) @ TOWARD_LIGHT)

    def _normals(self, places: Floats, blob: Blob) -> Floats:
        return ball_normals(self._whole.offsets(places)) + ball_normals(blob.offsets(places))
