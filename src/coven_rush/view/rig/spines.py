"""A serpent's body, down which each turn of its head is passed as it moves."""

import numpy as np

from coven_rush.drawing.batches import Batch
from coven_rush.drawing.build import MOST_VERTEBRAE
from coven_rush.drawing.creature_poses import GROWTHS, PIECES
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.easing import catch_up
from coven_rush.view.rig.carriage import BODY, with_room
from coven_rush.view.rig.headings import BAKED, EIGHTH, FACING, MIRROR, Places, seen
from coven_rush.view.rig.troupe import Troupe, faded

SETTLING_LAG_S = 0.18
"""At rest, it draws itself into line with its head."""
BONES_TO_A_LIMB = 3
FIRST_GROWTH = PIECES.index(GROWTHS[0])
GROWTH_PIECES = np.s_[FIRST_GROWTH : FIRST_GROWTH + len(GROWTHS)]
VERTEBRAE = np.arange(MOST_VERTEBRAE)
PREVIOUS = np.maximum(VERTEBRAE - 1, 0)
RUNS = VERTEBRAE[:-1:BONES_TO_A_LIMB, None] + np.arange(BONES_TO_A_LIMB + 1)
"""The vertebrae of each limb that a spine is drawn with."""
COURSE = np.dtype([("ways", "c16", MOST_VERTEBRAE)])
"""The way that each vertebra is going, as east and north."""


class Spines:
    def __init__(self) -> None:
        self._courses = np.zeros(0, COURSE)

    def draw(self, troupe: Troupe, serpents: Ints) -> tuple[Batch, Batch, Floats]:
        """Returns the limbs, what grows on them, and how far each neck has left its pivot."""
        tables, carriage = troupe.bestiary.tables, troupe.carriage
        breeds, way = troupe.breeds[serpents], carriage.ways[serpents, BODY]
        last = troupe.traits["vertebrae"][serpents, None] - 1
        keyed = tables["spine"].take(troupe.keys.take(serpents, axis=1), axis=0)
        posed = faded(keyed, carriage.fading[serpents])

        flat = posed[..., 0] + 1j * posed[..., 1] * MIRROR[way, None]
        links, facing = flat - flat.take(PREVIOUS, axis=1), FACING[way, None]
        link_px = np.abs(links.real).sum(axis=1, keepdims=True) / last
        course = self._follow(troupe, serpents, facing, link_px)
        # A bend swings the head and the tail alike, about the middle where the creature is.
        swing = (links * (course - facing)).cumsum(axis=1)
        starts = np.arange(0, flat.size, MOST_VERTEBRAE)[:, None]
        swing -= swing.take(starts + last // 2)

        joints = np.empty((flat.size, 4), np.float32)
        joints[:, :3] = seen((flat * facing + swing).ravel(), posed[..., 2].ravel())
        joints[:, 3] = tables["girths"].take(breeds[:, None] * MOST_VERTEBRAE + VERTEBRAE).ravel()
        owner, limb = (last > RUNS[:, 0]).nonzero()
        runs = RUNS.take(limb, axis=0)
        limbs = troupe.limbs(serpents[owner], joints.take(starts[owner] + runs, axis=0), runs[:, 0])

        growing, number = troupe.bestiary.pieces[breeds, GROWTH_PIECES, 0].nonzero()
        kinds = breeds[growing]
        bearers = starts[growing, 0] + tables["growths"][kinds * len(GROWTHS) + number]
        along = -links.take(bearers) * course.take(bearers)
        ways = np.rint(np.arctan2(along.imag, along.real) / EIGHTH).astype(np.intp)
        growths = troupe.blanks.take(serpents[growing])
        growths["sprite"] = troupe.bestiary.pieces[kinds, FIRST_GROWTH + number, BAKED[ways]]
        growths["offset"] = np.rint(joints.take(bearers, axis=0)[:, :3])
        growths["mirror"] = MIRROR[ways]
        return limbs, growths, np.rint(seen(swing[:, 0], 0.0))

    def _follow(self, troupe: Troupe, serpents: Ints, facing: Places, link_px: Floats) -> Places:
        ids, carriage = troupe.ids[serpents], troupe.carriage
        self._courses = with_room(self._courses, ids)
        course = np.where(carriage.fresh[serpents, None], facing, self._courses.take(ids)["ways"])
        moved = np.abs(carriage.moved[serpents, None])
        ahead = np.concatenate([facing, course[:, :-1]], axis=1)
        course += (ahead - course) * np.minimum(moved / link_px, 1)
        course += (facing - course) * (moved == 0) * catch_up(carriage.elapsed_s, SETTLING_LAG_S)
        self._courses["ways"][ids] = course
        return np.asarray(course / np.maximum(np.abs(course), 1e-3))
