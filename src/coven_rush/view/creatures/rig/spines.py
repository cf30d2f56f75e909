"""A serpent's body, down which each turn of its head is passed as it moves."""

import numpy as np

from coven_rush.gfx.creature_poses import GROWTHS, PIECES
from coven_rush.gfx.rig_data import MOST_VERTEBRAE
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.animator import BODY
from coven_rush.view.creatures.rig.headings import (
    BAKED,
    EIGHTH,
    FACING,
    JOINT_VIEW,
    MIRROR,
    Places,
    places_of,
    seen,
)
from coven_rush.view.creatures.rig.rig_batch import Troupe
from coven_rush.view.creatures.rig.rig_state import Memory
from coven_rush.view.easing import catch_up

SETTLING_LAG_S = 0.18
"""At rest, it draws itself into line with its head."""
BONES_TO_A_LIMB = 3
FIRST_GROWTH = PIECES.index(GROWTHS[0])
GROWTH_PIECES = np.s_[FIRST_GROWTH : FIRST_GROWTH + len(GROWTHS)]
VERTEBRAE = np.arange(MOST_VERTEBRAE)
PREVIOUS = np.maximum(VERTEBRAE - 1, 0)
RUNS = VERTEBRAE[:-1:BONES_TO_A_LIMB, None] + np.arange(BONES_TO_A_LIMB + 1)
"""The vertebrae of each limb that a spine is drawn with."""
COURSE = np.dtype([("ways", "c8", MOST_VERTEBRAE)])
"""The way that each vertebra is going, as east and north."""


class Spines:
    def __init__(self) -> None:
        self._courses = Memory(COURSE)

    def draw(self, troupe: Troupe, serpents: Ints) -> tuple[Batch, Batch, Floats]:
        """Returns the limbs, what grows on them, and how far each neck has left its pivot."""
        bestiary = troupe.bestiary
        breeds, way = troupe.breeds[serpents], troupe.carriage.ways[BODY][serpents]
        last = troupe.traits["vertebrae"][serpents][:, None] - 1
        posed = troupe.posed(bestiary.spines, troupe.keys.take(serpents, axis=1), serpents)
        flat, facing = places_of(posed), FACING[way][:, None]
        flat.imag *= MIRROR[way][:, None]

        links = flat - flat.take(PREVIOUS, axis=1)
        link_px = np.add.reduce(np.abs(links.real), axis=1, keepdims=True) / last
        links_going = links * self._follow(troupe, serpents, facing, link_px)
        # A bend swings the head and the tail alike, about the middle where the creature is.
        swing = (links_going - links * facing).cumsum(axis=1)
        starts = np.arange(0, flat.size, MOST_VERTEBRAE)[:, None]
        swing -= swing.take(starts + last // 2)
        flat[:] = flat * facing + swing

        joints = seen(posed).reshape(-1, 4)
        owner, limb = (last > RUNS[:, 0]).nonzero()
        runs = RUNS.take(limb, axis=0)
        limbs = troupe.limbs(serpents[owner], joints.take(starts[owner] + runs, axis=0), runs[:, 0])
        neck_swing = np.rint(swing[:, :1].view(np.float32).dot(JOINT_VIEW[:2, :3]))

        growing, number = bestiary.pieces[:, GROWTH_PIECES, 0].take(breeds, axis=0).nonzero()
        growths = troupe.blanks.take(serpents[growing])
        if len(growths):
            kinds = breeds[growing]
            bearers = growing * MOST_VERTEBRAE + bestiary.growths[kinds, number]
            along = -links_going.take(bearers)
            ways = np.rint(np.arctan2(along.imag, along.real) / EIGHTH).astype(np.intp)
            growths["sprite"] = bestiary.pieces[kinds, FIRST_GROWTH + number, BAKED[ways]]
            growths["offset"] = np.rint(joints.take(bearers, axis=0)[:, :3])
            growths["mirror"] = MIRROR[ways]
        return limbs, growths, neck_swing

    def _follow(self, troupe: Troupe, serpents: Ints, facing: Places, link_px: Floats) -> Places:
        ids, carriage = troupe.ids[serpents], troupe.carriage
        was = self._courses.recall(ids)
        course = was["ways"]
        np.copyto(course, facing, where=carriage.fresh[serpents][:, None])
        moved = np.abs(carriage.moved[serpents])[:, None]
        ahead = np.concatenate([facing, course[:, :-1]], axis=1)
        course += (ahead - course) * np.minimum(moved / link_px, 1, dtype=np.float32)
        if np.count_nonzero(resting := moved == 0):
            course += (facing - course) * resting * catch_up(carriage.elapsed_s, SETTLING_LAG_S)
        self._courses.keep(ids, was)
        return np.asarray(course / np.maximum(np.abs(course), 1e-3))
