"""The rigged creatures of one frame, and the rows that they are drawn with."""

from typing import NamedTuple

import numpy as np

from coven_rush.gfx.rig_data import RecordArray
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import LIMB, Batch, field_offset
from coven_rush.view.creatures.rig.breed_tables import BreedTables, FloatTable
from coven_rush.view.creatures.rig.heading_and_gait import AnimationState

TEXTURE_COLUMN, SQUARE_COLUMN, JOINTS_COLUMN = (
    field_offset(LIMB, field) for field in ("sprite", "square", "hip")
)
"""Offsets among a LIMB row's floats. Those before the texture are the same as in a PIECE row."""


class OwnedRows(NamedTuple):
    """Rows of pieces, and which creature each belongs to."""

    owners: Ints
    rows: Batch


class RigBatch(NamedTuple):
    tables: BreedTables
    ids: Ints
    breeds: Ints
    traits: RecordArray
    animation: AnimationState
    base_rows: Batch
    """A PIECE row for each creature, with its place and colouring filled in."""
    keys: Ints
    """Each creature's row in the breed tables: now, and as it left its previous pose."""

    def blended_rows(self, table: FloatTable, keys: Ints, owners: Ints | slice) -> Floats:
        """A table's rows at the current keys, blended with its rows at the previous keys."""
        now, blend = table.take(keys[0], axis=0), self.animation.blend
        if blend is not None:
            change = table.take(keys[1], axis=0) - now
            now += (change.T * blend[owners]).T
        return np.asarray(now)

    def limb_rows(self, owners: Ints, joints: Floats, squares: Floats) -> Batch:
        """LIMB rows, each from four joints of right, up, toward the viewer and radius."""
        columns = np.zeros((len(owners), LIMB.itemsize // 4), np.float32)
        base_rows = np.frombuffer(self.base_rows, np.float32).reshape(len(self.base_rows), -1)
        columns[:, :TEXTURE_COLUMN] = base_rows.take(owners, axis=0)[:, :TEXTURE_COLUMN]
        columns[:, TEXTURE_COLUMN] = self.tables.limb_textures[self.breeds][owners]
        columns[:, SQUARE_COLUMN], columns[:, JOINTS_COLUMN:] = (
            squares,
            joints.reshape(len(owners), -1),
        )
        return np.frombuffer(columns, LIMB)
