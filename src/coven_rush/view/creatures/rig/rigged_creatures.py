"""Draws the rigged creatures from their pieces."""

import numpy as np

from coven_rush.gfx.creature_poses import NORTH_EAST, SOUTH
from coven_rush.gfx.rig_data import HOP, KEY_COUNT, NECK, RecordArray
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.bodies import body_pieces
from coven_rush.view.creatures.rig.breed_tables import BEARING, PIVOTS, WALKS, BreedTables
from coven_rush.view.creatures.rig.eyes_and_gear import FRONTMOST_PX, GearAnchors
from coven_rush.view.creatures.rig.heading_and_gait import BODY, HEAD, Animator
from coven_rush.view.creatures.rig.heading_tables import BAKED_HEADING, MIRROR
from coven_rush.view.creatures.rig.legs import LegSolver
from coven_rush.view.creatures.rig.rig_batch import OwnedRows, RigBatch
from coven_rush.view.creatures.rig.spines import SpineSolver
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows

ALL_ROWS = np.s_[:]


class CreatureRig:
    def __init__(self, tables: BreedTables) -> None:
        self._tables = tables
        self._animator = Animator()
        self._legs = LegSolver()
        self._spines = SpineSolver()

    def draw(
        self,
        scene: SceneBuilder,
        frame: FrameContext,
        creatures: Rows,
        breeds: Ints,
        traits: RecordArray,
        base_rows: Batch,
    ) -> GearAnchors:
        """Draws all but the feet, which are returned so that shoes can replace them."""
        ids = creatures["id"].astype(np.intp)
        animation = self._animator.update(frame, creatures, ids, traits, base_rows["mirror"])
        base_rows["mirror"] = MIRROR[animation.headings[BODY]]
        keys = breeds * KEY_COUNT + np.array([animation.key, animation.previous_key])
        batch = RigBatch(self._tables, ids, breeds, traits, animation, base_rows, keys)
        posture = batch.blended_rows(self._tables.postures, keys, ALL_ROWS).T.copy()
        body = body_pieces(batch, posture[PIVOTS], posture[BEARING])

        feet = OwnedRows(ids[:0], base_rows[:0])
        if np.count_nonzero(traits["legs"]):
            limbs, feet = self._legs.draw(batch, posture[WALKS], posture[BEARING][HOP])
            scene.limbs.append(limbs)
        if len(serpents := traits["vertebrae"].nonzero()[0]):
            limbs, growths, swing = self._spines.draw(batch, serpents)
            body["offset"][NECK, serpents] += swing
            scene.limbs.append(limbs)
            scene.pieces.append(growths)
        scene.pieces.append(body.ravel())

        headings = BAKED_HEADING[animation.headings]
        # From behind, a hat stands beyond the shoulders, and a raised tail may hide it.
        face_depth_px = np.where(
            headings[HEAD] < NORTH_EAST, FRONTMOST_PX, traits["head_radius"] * 2
        )
        return GearAnchors(body[NECK], face_depth_px, feet, headings[BODY] != SOUTH)
