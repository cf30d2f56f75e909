"""The rigged creatures of one frame, and the rows that they are drawn with."""

from typing import NamedTuple

import numpy as np

from coven_rush.gfx.rig_data import Records
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import LIMB, Batch, column_of
from coven_rush.view.creatures.rig.animator import Carriage
from coven_rush.view.creatures.rig.breed_tables import Bestiary, Table

HIDE, SQUARE, FIRST_JOINT = (column_of(LIMB, field) for field in ("sprite", "square", "hip"))
"""Among the numbers of a limb's row. Those before its hide are the same as in a piece's."""


class Worn(NamedTuple):
    """Rows of pieces, and which creature each belongs to."""

    owners: Ints
    rows: Batch


class Troupe(NamedTuple):
    bestiary: Bestiary
    ids: Ints
    breeds: Ints
    traits: Records
    carriage: Carriage
    blanks: Batch
    """A row for a piece of each, with its place and colouring filled in."""
    keys: Ints
    """Its row in the bestiary's tables now, and the one that it had as it left its last pose."""

    def posed(self, table: Table, keys: Ints, owners: Ints | slice) -> Floats:
        """The rows of a table at two rows of keys, on the way from the second to the first."""
        now, fading = table.take(keys[0], axis=0), self.carriage.fading
        if fading is not None:
            change = table.take(keys[1], axis=0) - now
            now += (change.T * fading[owners]).T
        return np.asarray(now)

    def limbs(self, owners: Ints, joints: Floats, squares: Floats) -> Batch:
        """Each from four joints of right, up, toward the viewer and radius."""
        numbers = np.zeros((len(owners), LIMB.itemsize // 4), np.float32)
        blanks = np.frombuffer(self.blanks, np.float32).reshape(len(self.blanks), -1)
        numbers[:, :HIDE] = blanks.take(owners, axis=0)[:, :HIDE]
        numbers[:, HIDE] = self.bestiary.hides[self.breeds][owners]
        numbers[:, SQUARE], numbers[:, FIRST_JOINT:] = squares, joints.reshape(len(owners), -1)
        return np.frombuffer(numbers, LIMB)
