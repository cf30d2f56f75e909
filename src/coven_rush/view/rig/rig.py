"""Draws the rigged creatures from their pieces."""

import numpy as np

from coven_rush.drawing.batches import Batch
from coven_rush.drawing.build import HOP, KEYS, NECK, PLANTED, Records
from coven_rush.drawing.creature_poses import NORTH_EAST, SOUTH
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.moment import Moment
from coven_rush.view.rig.bestiary import Bestiary
from coven_rush.view.rig.bodies import body_pieces
from coven_rush.view.rig.carriage import BODY, HEAD, Carriages
from coven_rush.view.rig.headings import BAKED, MIRROR
from coven_rush.view.rig.legs import Legs
from coven_rush.view.rig.outfits import BEFORE_ALL_PX, Wearers
from coven_rush.view.rig.spines import Spines
from coven_rush.view.rig.troupe import Troupe, Worn
from coven_rush.view.rows import Rows
from coven_rush.view.stage import Stage


class Rig:
    def __init__(self, bestiary: Bestiary) -> None:
        self._bestiary = bestiary
        self._carriages = Carriages()
        self._legs = Legs()
        self._spines = Spines()

    def draw(
        self, stage: Stage, moment: Moment, herd: Rows, breeds: Ints, traits: Records, blanks: Batch
    ) -> Wearers:
        """Draws all but the feet, which may yet be shod."""
        ids, facing = herd["id"].astype(np.intp), blanks["mirror"].astype(np.float64)
        carriage = self._carriages.follow(moment, herd, ids, traits, facing)
        blanks["mirror"] = MIRROR[carriage.ways[:, BODY]]
        keys = breeds * KEYS + np.array([carriage.key, carriage.left_key])
        troupe = Troupe(self._bestiary, ids, breeds, traits, carriage, blanks, keys)
        choices, left = self._bestiary.tables["choices"].take(keys, axis=0)
        bearing = troupe.keyed("bearing")
        body = body_pieces(troupe, choices, bearing)

        feet = Worn(ids[:0], blanks[:0])
        if traits["legs"].any():
            change = left[:, PLANTED] - choices[:, PLANTED]
            planted: Floats = choices[:, PLANTED] + change * carriage.fading
            limbs, feet = self._legs.draw(troupe, planted, bearing[:, HOP])
            stage.limbs.append(limbs)
        if len(serpents := traits["vertebrae"].nonzero()[0]):
            limbs, growths, swing = self._spines.draw(troupe, serpents)
            body["offset"][serpents, NECK] += swing
            stage.limbs.append(limbs)
            stage.pieces.append(growths)
        stage.pieces.append(body.ravel())

        headings = BAKED[carriage.ways]
        # From behind, a hat stands beyond the shoulders, and a raised tail may hide it.
        before = np.where(headings[:, HEAD] < NORTH_EAST, BEFORE_ALL_PX, traits["head_radius"] * 2)
        heads = body.take([NECK], axis=1).ravel()
        return Wearers(heads, before, feet, headings[:, BODY] != SOUTH)
