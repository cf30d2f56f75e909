"""Sets each rigged creature's torso, head, tail and wings on their pivots."""

import numpy as np

from coven_rush.gfx import rig_data
from coven_rush.gfx.creature_poses import PIECES
from coven_rush.gfx.rig_data import NECK, PLANTED, TORSO
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.heading_and_gait import BODY, HEAD, TAIL
from coven_rush.view.creatures.rig.heading_tables import (
    BAKED_HEADING,
    HEADING_COUNT,
    MIRROR,
    MIRRORED_VIEWS,
    SIDE_ON,
)
from coven_rush.view.creatures.rig.rig_batch import RigBatch

PIVOT_HEADINGS = np.array([BODY, HEAD, TAIL, BODY])
FIERCE_HEAD = PIECES.index("fierce-head")
CHARGE_STRETCH = 0.1
"""As a fraction of the creature's height."""
CHARGE_LEAN = 0.08
MAX_TAIL_LIFT = 0.4
WAG_THRESHOLD = 0.4
"""A tail curled by more radians than this swings to the next heading."""
ROW_SHEAR = 0.5
"""Rows slide less than a true turn would have them, which keeps the outline cleaner."""


def body_pieces(batch: RigBatch, pivots: Floats, bearing: Floats) -> Batch:
    """PIECE rows by pivot and creature. `pivots` and `bearing` have a column per creature."""
    animation, tables = batch.animation, batch.tables
    headings = animation.headings.take(PIVOT_HEADINGS, axis=0)
    body_heading, curl = headings[TORSO], bearing[rig_data.TAIL_CURL]
    wag = np.subtract(curl > WAG_THRESHOLD, curl < -WAG_THRESHOLD, dtype=np.intp)
    headings[rig_data.TAIL] = (headings[rig_data.TAIL] + wag * MIRROR[body_heading]) % HEADING_COUNT
    chosen = tables.choices.take(batch.keys[0], axis=0).T

    pivots = pivots.reshape(PLANTED, 3, -1)
    ahead = pivots[:, 0] - pivots[TORSO, 0]
    # A serpent's neck must stay on its spine, which leans and stretches by itself.
    has_torso = batch.traits["vertebrae"] == 0
    lean, stretch = animation.lean * has_torso, bearing[rig_data.STRETCH]
    if np.count_nonzero(animation.charging):
        chosen[NECK][animation.charging] = FIERCE_HEAD
        straining = animation.charging & has_torso
        strain = CHARGE_STRETCH * batch.traits["height"] * straining
        lean, stretch = lean + CHARGE_LEAN * straining, stretch + strain
        pivots[:, 0] += np.sign(ahead) * (strain / 2)
    pivots[:, 2] -= lean * ahead
    projected = np.einsum("pac,asc->psc", pivots, MIRRORED_VIEWS.take(body_heading, axis=2))
    # Rounded against the torso, or the pieces would shiver against each other.
    offsets = np.rint(projected - projected[TORSO]) + np.rint(projected[TORSO])

    rows = batch.base_rows[None].repeat(PLANTED, axis=0)
    rows["sprite"] = tables.pieces[batch.breeds, chosen, BAKED_HEADING[headings]]
    rows["offset"], rows["mirror"] = offsets.transpose(0, 2, 1), MIRROR[headings]
    side_on, slide, swell = SIDE_ON[headings], rows["slide"].T, rows["swell"][TORSO].T
    pitch = np.zeros(headings.shape)
    pitch[TORSO] = bearing[rig_data.TORSO_PITCH] - lean
    pitch[rig_data.TAIL] = -MAX_TAIL_LIFT * np.tanh(bearing[rig_data.TAIL_LIFT] / MAX_TAIL_LIFT)
    pitch *= side_on
    slide[0], slide[1] = pitch.T, -ROW_SHEAR * pitch.T
    swell[0], swell[1] = np.rint(stretch * side_on[TORSO]), np.rint(bearing[rig_data.SWELL])
    return rows
