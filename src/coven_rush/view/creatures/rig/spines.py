"""Bends a serpent's body, passing each turn of its head down the spine as it moves."""

import numpy as np

from coven_rush.gfx.creature_poses import PIECES, SPINE_PIECES
from coven_rush.gfx.rig_data import MAX_VERTEBRAE
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.heading_and_gait import BODY
from coven_rush.view.creatures.rig.heading_tables import (
    BAKED_HEADING,
    FACING,
    HEADING_RADIANS,
    JOINT_VIEW,
    MIRROR,
    GroundPoints,
    ground_points,
    project_joints,
)
from coven_rush.view.creatures.rig.rig_batch import RigBatch
from coven_rush.view.creatures.rig.state_table import StateTable
from coven_rush.view.easing import smoothing

SETTLING_LAG_S = 0.18
"""How quickly a serpent at rest straightens behind its head."""
BONES_PER_LIMB = 3
FIRST_GROWTH = PIECES.index(SPINE_PIECES[0])
GROWTH_PIECES = np.s_[FIRST_GROWTH : FIRST_GROWTH + len(SPINE_PIECES)]
VERTEBRAE = np.arange(MAX_VERTEBRAE)
PREVIOUS = np.maximum(VERTEBRAE - 1, 0)
LIMB_VERTEBRAE = VERTEBRAE[:-1:BONES_PER_LIMB, None] + np.arange(BONES_PER_LIMB + 1)
"""The vertebrae of each limb that a spine is drawn with."""
SPINE_STATE = np.dtype([("directions", "c8", MAX_VERTEBRAE)])
"""Each vertebra's direction of travel, as east and north."""


class SpineSolver:
    def __init__(self) -> None:
        self._states = StateTable(SPINE_STATE)

    def draw(self, batch: RigBatch, serpents: Ints) -> tuple[Batch, Batch, Floats]:
        """Returns the limbs, what grows on them, and how far each neck has left its pivot."""
        tables = batch.tables
        breeds, heading = batch.breeds[serpents], batch.animation.headings[BODY][serpents]
        last = batch.traits["vertebrae"][serpents][:, None] - 1
        posed = batch.blended_rows(tables.spines, batch.keys.take(serpents, axis=1), serpents)
        flat, facing = ground_points(posed), FACING[heading][:, None]
        flat.imag *= MIRROR[heading][:, None]

        links = flat - flat.take(PREVIOUS, axis=1)
        link_px = np.add.reduce(np.abs(links.real), axis=1, keepdims=True) / last
        turned_links = links * self._update_directions(batch, serpents, facing, link_px)
        # A bend swings the head and the tail alike, about the middle where the creature is.
        swing = (turned_links - links * facing).cumsum(axis=1)
        starts = np.arange(0, flat.size, MAX_VERTEBRAE)[:, None]
        swing -= swing.take(starts + last // 2)
        flat[:] = flat * facing + swing

        joints = project_joints(posed).reshape(-1, 4)
        owner, limb = (last > LIMB_VERTEBRAE[:, 0]).nonzero()
        runs = LIMB_VERTEBRAE.take(limb, axis=0)
        limbs = batch.limb_rows(
            serpents[owner], joints.take(starts[owner] + runs, axis=0), runs[:, 0]
        )
        neck_swing = np.rint(swing[:, :1].view(np.float32).dot(JOINT_VIEW[:2, :3]))

        growing, growth = tables.pieces[:, GROWTH_PIECES, 0].take(breeds, axis=0).nonzero()
        growths = batch.base_rows.take(serpents[growing])
        if len(growths):
            growing_breeds = breeds[growing]
            host_vertebrae = growing * MAX_VERTEBRAE + tables.growths[growing_breeds, growth]
            along = -turned_links.take(host_vertebrae)
            headings = np.rint(np.arctan2(along.imag, along.real) / HEADING_RADIANS).astype(np.intp)
            growths["sprite"] = tables.pieces[
                growing_breeds, FIRST_GROWTH + growth, BAKED_HEADING[headings]
            ]
            growths["offset"] = np.rint(joints.take(host_vertebrae, axis=0)[:, :3])
            growths["mirror"] = MIRROR[headings]
        return limbs, growths, neck_swing

    def _update_directions(
        self, batch: RigBatch, serpents: Ints, facing: GroundPoints, link_px: Floats
    ) -> GroundPoints:
        ids, animation = batch.ids[serpents], batch.animation
        state = self._states.read(ids)
        directions = state["directions"]
        np.copyto(directions, facing, where=animation.is_new[serpents][:, None])
        moved = np.abs(animation.moved[serpents])[:, None]
        ahead = np.concatenate([facing, directions[:, :-1]], axis=1)
        directions += (ahead - directions) * np.minimum(moved / link_px, 1, dtype=np.float32)
        if np.count_nonzero(resting := moved == 0):
            directions += (
                (facing - directions) * resting * smoothing(animation.elapsed_s, SETTLING_LAG_S)
            )
        self._states.write(ids, state)
        return np.asarray(directions / np.maximum(np.abs(directions), 1e-3))
