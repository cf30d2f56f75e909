"""Draws the rigged creatures from their pieces."""

import numpy as np

from coven_rush.gfx.creature_poses import NORTH_EAST, SOUTH
from coven_rush.gfx.rig_data import HOP, KEYS, NECK, Records
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.animator import BODY, HEAD, Carriages
from coven_rush.view.creatures.rig.bodies import body_pieces
from coven_rush.view.creatures.rig.breed_tables import BEARING, PIVOTS, WALKS, Bestiary
from coven_rush.view.creatures.rig.eyes_and_gear import BEFORE_ALL_PX, Wearers
from coven_rush.view.creatures.rig.headings import BAKED, MIRROR
from coven_rush.view.creatures.rig.legs import Legs
from coven_rush.view.creatures.rig.rig_batch import Troupe, Worn
from coven_rush.view.creatures.rig.spines import Spines
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows
from coven_rush.view.scene_builder import Stage

EVERY_ONE = np.s_[:]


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
        ids = herd["id"].astype(np.intp)
        carriage = self._carriages.follow(moment, herd, ids, traits, blanks["mirror"])
        blanks["mirror"] = MIRROR[carriage.ways[BODY]]
        keys = breeds * KEYS + np.array([carriage.key, carriage.left_key])
        troupe = Troupe(self._bestiary, ids, breeds, traits, carriage, blanks, keys)
        posture = troupe.posed(self._bestiary.postures, keys, EVERY_ONE).T.copy()
        body = body_pieces(troupe, posture[PIVOTS], posture[BEARING])

        feet = Worn(ids[:0], blanks[:0])
        if np.count_nonzero(traits["legs"]):
            limbs, feet = self._legs.draw(troupe, posture[WALKS], posture[BEARING][HOP])
            stage.limbs.append(limbs)
        if len(serpents := traits["vertebrae"].nonzero()[0]):
            limbs, growths, swing = self._spines.draw(troupe, serpents)
            body["offset"][NECK, serpents] += swing
            stage.limbs.append(limbs)
            stage.pieces.append(growths)
        stage.pieces.append(body.ravel())

        headings = BAKED[carriage.ways]
        # From behind, a hat stands beyond the shoulders, and a raised tail may hide it.
        before = np.where(headings[HEAD] < NORTH_EAST, BEFORE_ALL_PX, traits["head_radius"] * 2)
        return Wearers(body[NECK], before, feet, headings[BODY] != SOUTH)
