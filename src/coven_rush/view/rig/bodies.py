"""Sets each rigged creature's torso, head, tail and wings on their pivots."""

import numpy as np

from coven_rush.drawing import build
from coven_rush.drawing.batches import Batch
from coven_rush.drawing.build import NECK, PLANTED, TORSO
from coven_rush.drawing.creature_poses import PIECES
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.rig.carriage import BODY, HEAD, TAIL
from coven_rush.view.rig.headings import BAKED, MIRROR, MIRRORED_VIEWS, SIDE_ON, WAYS
from coven_rush.view.rig.troupe import Troupe

WAY_OF_EACH_PIVOT = [BODY, HEAD, TAIL, BODY]
FIERCE_HEAD = PIECES.index("fierce-head")
CHARGE_STRETCH = 0.1
"""Against its height."""
CHARGE_LEAN = 0.08
MOST_TAIL_LIFT = 0.4
WAG_FROM = 0.4
"""A tail curled by more radians than this swings to the next heading."""
ROW_SLIDE = 0.5
"""Rows slide less than a true turn would have them, which keeps the outline cleaner."""


def body_pieces(troupe: Troupe, choices: Ints, bearing: Floats) -> Batch:
    """For each creature, a row for each pivot."""
    carriage = troupe.carriage
    ways = carriage.ways[:, WAY_OF_EACH_PIVOT]
    body_way, curl = ways[:, TORSO], bearing[:, build.TAIL_CURL]
    wag = np.sign(curl).astype(np.intp) * (np.abs(curl) > WAG_FROM) * MIRROR[body_way]
    ways[:, build.TAIL] = (ways[:, build.TAIL] + wag) % WAYS
    chosen = choices[:, :PLANTED].copy()
    chosen[carriage.charging, NECK] = FIERCE_HEAD
    # A serpent's neck must stay on its spine, which leans and stretches by itself.
    has_torso = troupe.traits["vertebrae"] == 0
    lean = (carriage.lean + CHARGE_LEAN * carriage.charging) * has_torso
    stretch = CHARGE_STRETCH * troupe.traits["height"] * carriage.charging * has_torso

    pivots = troupe.keyed("pivots")
    ahead = pivots[..., 0] - pivots[:, :1, 0]
    pivots[..., 2] -= lean[:, None] * ahead
    pivots[..., 0] += np.sign(ahead) * stretch[:, None] / 2
    seen = pivots @ MIRRORED_VIEWS[body_way]
    # Rounded against the torso, or the pieces would shiver against each other.
    offsets = np.rint(seen - seen[:, :1]) + np.rint(seen[:, :1])

    rows = troupe.blanks.repeat(PLANTED).reshape(-1, PLANTED)
    rows["sprite"] = troupe.bestiary.pieces[troupe.breeds[:, None], chosen, BAKED[ways]]
    rows["offset"], rows["mirror"] = offsets, MIRROR[ways]
    tipping = np.zeros(ways.shape)
    tipping[:, TORSO] = bearing[:, build.TIPPING] - lean
    tipping[:, build.TAIL] = -MOST_TAIL_LIFT * np.tanh(bearing[:, build.TAIL_LIFT] / MOST_TAIL_LIFT)
    rows["slide"] = (tipping * SIDE_ON[ways])[..., None] * (1, -ROW_SLIDE)
    swell = rows["swell"][:, TORSO]
    swell[:, 0] = np.rint((bearing[:, build.STRETCH] + stretch) * SIDE_ON[body_way])
    swell[:, 1] = np.rint(bearing[:, build.SWELL])
    return rows
