"""Paints a crown of blobs. Each is a heap of tufts, and each tuft a rosette of leaves."""

import numpy as np

from coven_rush.art.plants.curves import ball_normals, lengths, point, sunflower
from coven_rush.art.plants.easel import Easel, Paint
from coven_rush.art.plants.envelope import Blob
from coven_rush.art.plants.leaves import Leaves
from coven_rush.art.stylise import KEY_LIGHT
from coven_rush.content.plants import Blobs
from coven_rush.drawing.sprite import Floats


class Foliage:
    def __init__(self, easel: Easel, crown: Blobs, leaf: str, blobs: list[Blob]) -> None:
        self.easel = easel
        self.crown = crown
        self.blobs = blobs
        self.leaves = Leaves(easel, leaf)
        low = np.min([blob.centre - blob.radii for blob in blobs], axis=0)
        high = np.max([blob.centre + blob.radii for blob in blobs], axis=0)
        self.whole = Blob((low + high) / 2, (high - low) / 2)

    def paint_far_side(self) -> None:
        for blob in self.blobs:
            centre = (
                blob.centre
                + (self.whole.centre - blob.centre) * 0.25
                - point(up=blob.radii[1] * 0.4)
            )
            self._paint_blob(Blob(centre, blob.radii * 0.95), -2.2)

    def paint_near_side(self) -> None:
        for blob in sorted(
            self.blobs,
            key=lambda b: (
                -float(lengths((b.centre - self.whole.centre) / self.whole.radii - point(0, 0.1)))
            ),
        ):
            self._paint_blob(blob, 0)

    def _paint_blob(self, blob: Blob, lift: float) -> None:
        dice = self.easel.dice
        sway = self.easel.new_sway()
        radius = max(self.crown.tuft_m, 4 * self.easel.pixel_m)
        count = max(3, round(1.9 * blob.radii.prod() / radius**2))
        offsets = sunflower(count, dice.uniform(0, 6.28)) + dice.normal(0, 0.08, (count, 2))
        offsets[:, 1] = np.where(offsets[:, 1] < 0, offsets[:, 1] * 0.75, offsets[:, 1])
        for offset in offsets[np.argsort(offsets[:, 1])]:
            tuft = Blob(
                blob.centre + offset * np.maximum(blob.radii - radius * 0.5, blob.radii * 0.5),
                point(1.1, 0.75) * radius * dice.uniform(0.8, 1.2),
            )
            self._paint_tuft(tuft, blob, lift, sway)

    def _paint_tuft(self, tuft: Blob, blob: Blob, lift: float, sway: int) -> None:
        dice = self.easel.dice
        count = self.leaves.count_over(np.pi * tuft.radii.prod())
        offsets = sunflower(count, dice.uniform(0, 6.28))
        places = tuft.centre + offsets * tuft.radii
        whole = ball_normals((places - self.whole.centre) / self.whole.radii)
        own = ball_normals((places - blob.centre) / blob.radii)
        steps = (
            1.9
            + lift
            + 1.1 * (whole @ KEY_LIGHT - 0.4)
            + 1.5 * ((places - blob.centre) / blob.radii) @ KEY_LIGHT[:2]
            + 1.0 * offsets @ KEY_LIGHT[:2]
        )
        order = np.argsort(np.round(steps), kind="stable")
        paint = Paint(self.crown.ramp, steps[order], (whole + own)[order], sway)
        self.leaves.stamp(places[order], (offsets - point(up=0.4))[order], paint)
