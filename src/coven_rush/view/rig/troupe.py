"""The rigged creatures of one frame, and the rows that they are drawn with."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coven_rush.drawing.batches import LIMB, Batch
from coven_rush.drawing.build import Records
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.rig.bestiary import Bestiary
from coven_rush.view.rig.carriage import Carriage

SHARED_WITH_PIECES = LIMB.fields["sprite"][1] // 4 if LIMB.fields else 0
"""How many numbers a limb's row begins with that a piece's does too."""
FIRST_JOINT = SHARED_WITH_PIECES + 3


class Worn(NamedTuple):
    """Rows of pieces, and which creature each belongs to."""

    owners: Ints
    rows: Batch


@dataclass(frozen=True)
class Troupe:
    bestiary: Bestiary
    ids: Ints
    breeds: Ints
    traits: Records
    carriage: Carriage
    blanks: Batch
    """A row for a piece of each, with its place and colouring filled in."""

    def keyed(self, table: str) -> Floats:
        """Each creature's row of a table in its build, on the way from one pose to the next."""
        rows, carriage = self.bestiary.builds[table], self.carriage
        return faded(
            rows[self.breeds, carriage.key], rows[self.breeds, carriage.left_key], carriage.fading
        )

    def limbs(self, owners: Ints, joints: Floats, squares: Floats, shade: Floats) -> Batch:
        """Each from four joints of right, up, toward the viewer and radius."""
        numbers = np.empty((len(owners), LIMB.itemsize // 4), np.float32)
        blanks = self.blanks.view(np.float32).reshape(len(self.blanks), -1)
        numbers[:, :SHARED_WITH_PIECES] = blanks[:, :SHARED_WITH_PIECES].take(owners, axis=0)
        numbers[:, FIRST_JOINT:] = joints.reshape(len(owners), -1)
        limbs: Batch = numbers.view(LIMB)[:, 0]
        limbs["sprite"] = self.bestiary.hides[self.breeds][owners]
        limbs["square"], limbs["shade"] = squares, shade
        return limbs


def faded(now: Floats, before: Floats, fading: Floats) -> Floats:
    share = fading.astype(np.float32).reshape(-1, *[1] * (now.ndim - 1))
    return np.asarray(now + (before - now) * share)
