"""Sets each rigged creature's torso, head, tail and wings on their pivots."""

import numpy as np

from coven_rush.gfx import rig_data
from coven_rush.gfx.creature_poses import PIECES
from coven_rush.gfx.rig_data import NECK, PLANTED, TORSO
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.animator import BODY, HEAD, TAIL
from coven_rush.view.creatures.rig.headings import BAKED, MIRROR, MIRRORED_VIEWS, SIDE_ON, WAYS
from coven_rush.view.creatures.rig.rig_batch import Troupe

WAY_OF_EACH_PIVOT = np.array([BODY, HEAD, TAIL, BODY])
FIERCE_HEAD = PIECES.index("fierce-head")
CHARGE_STRETCH = 0.1
"""Against its height."""
CHARGE_LEAN = 0.08
MOST_TAIL_LIFT = 0.4
WAG_FROM = 0.4
"""A tail curled by more radians than this swings to the next heading."""
ROW_SLIDE = 0.5
"""Rows slide less than a true turn would have them, which keeps the outline cleaner."""


def body_pieces(troupe: Troupe, pivots: Floats, bearing: Floats) -> Batch:
    """For each pivot, a row for each creature. What it is given has a column for each."""
    carriage, bestiary = troupe.carriage, troupe.bestiary
    ways = carriage.ways.take(WAY_OF_EACH_PIVOT, axis=0)
    body_way, curl = ways[TORSO], bearing[rig_data.TAIL_CURL]
    wag = np.subtract(curl > WAG_FROM, curl < -WAG_FROM, dtype=np.intp)
    ways[rig_data.TAIL] = (ways[rig_data.TAIL] + wag * MIRROR[body_way]) % WAYS
    chosen = bestiary.choices.take(troupe.keys[0], axis=0).T

    pivots = pivots.reshape(PLANTED, 3, -1)
    ahead = pivots[:, 0] - pivots[TORSO, 0]
    # A serpent's neck must stay on its spine, which leans and stretches by itself.
    has_torso = troupe.traits["vertebrae"] == 0
    lean, stretch = carriage.lean * has_torso, bearing[rig_data.STRETCH]
    if np.count_nonzero(carriage.charging):
        chosen[NECK][carriage.charging] = FIERCE_HEAD
        straining = carriage.charging & has_torso
        strain = CHARGE_STRETCH * troupe.traits["height"] * straining
        lean, stretch = lean + CHARGE_LEAN * straining, stretch + strain
        pivots[:, 0] += np.sign(ahead) * (strain / 2)
    pivots[:, 2] -= lean * ahead
    seen = np.einsum("pac,asc->psc", pivots, MIRRORED_VIEWS.take(body_way, axis=2))
    # Rounded against the torso, or the pieces would shiver against each other.
    offsets = np.rint(seen - seen[TORSO]) + np.rint(seen[TORSO])

    rows = troupe.blanks[None].repeat(PLANTED, axis=0)
    rows["sprite"] = bestiary.pieces[troupe.breeds, chosen, BAKED[ways]]
    rows["offset"], rows["mirror"] = offsets.transpose(0, 2, 1), MIRROR[ways]
    side_on, slide, swell = SIDE_ON[ways], rows["slide"].T, rows["swell"][TORSO].T
    tipping = np.zeros(ways.shape)
    tipping[TORSO] = bearing[rig_data.TIPPING] - lean
    tipping[rig_data.TAIL] = -MOST_TAIL_LIFT * np.tanh(bearing[rig_data.TAIL_LIFT] / MOST_TAIL_LIFT)
    tipping *= side_on
    slide[0], slide[1] = tipping.T, -ROW_SLIDE * tipping.T
    swell[0], swell[1] = np.rint(stretch * side_on[TORSO]), np.rint(bearing[rig_data.SWELL])
    return rows
