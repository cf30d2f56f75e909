"""The rigged creatures of one frame, and the rows that they are drawn with."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coven_rush.drawing.batches import LIMB, Batch
from coven_rush.drawing.build import Records
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.rig.bestiary import Bestiary
from coven_rush.view.rig.carriage import Carriage

HIDE, SQUARE, JOINTS = 9, 10, np.s_[-16:]
"""Among the numbers of a limb's row. Those before its hide are the same as in a piece's."""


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
    keys: Ints
    """Its row in the bestiary's tables now, and the one that it had as it left its last pose."""

    def keyed(self, table: str) -> Floats:
        return faded(self.bestiary.tables[table].take(self.keys, axis=0), self.carriage.fading)

    def limbs(self, owners: Ints, joints: Floats, squares: Floats) -> Batch:
        """Each from four joints of right, up, toward the viewer and radius."""
        numbers = np.zeros((len(self.blanks), LIMB.itemsize // 4), np.float32)
        blanks = np.frombuffer(self.blanks, np.float32).reshape(len(self.blanks), -1)
        numbers[:, :HIDE] = blanks[:, :HIDE]
        numbers[:, HIDE] = self.bestiary.hides[self.breeds]
        numbers = numbers.take(owners, axis=0)
        numbers[:, SQUARE], numbers[:, JOINTS] = squares, joints.reshape(len(owners), -1)
        return np.frombuffer(numbers, LIMB)


def faded(now_and_before: Floats, fading: Floats) -> Floats:
    """On the way from one pose to the next."""
    now, before = now_and_before.reshape(2, len(fading), -1)
    between: Floats = now + (before - now) * fading[:, None]
    return between.reshape(now_and_before.shape[1:])
