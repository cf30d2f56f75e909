"""A serpent's body, down which each turn of its head is passed as it moves."""

import numpy as np

from coven_rush.drawing.batches import Batch
from coven_rush.drawing.build import MOST_VERTEBRAE
from coven_rush.drawing.creature_poses import GROWTHS, PIECES
from coven_rush.drawing.sprite import Floats, Ints
from coven_rush.view.easing import catch_up
from coven_rush.view.rig.carriage import BODY, with_room
from coven_rush.view.rig.headings import BAKED, EIGHTH, GROUND, MIRROR, TURN, UP, WAYS
from coven_rush.view.rig.troupe import Troupe

SETTLING_LAG_S = 0.18
"""At rest, it draws itself into line with its head."""
BONES_TO_A_LIMB = 3
FIRST_GROWTH = PIECES.index(GROWTHS[0])
VERTEBRAE = np.arange(MOST_VERTEBRAE)
FIRST_BONES = VERTEBRAE[:-1:BONES_TO_A_LIMB]
COURSE = np.dtype([("ways", "c8", MOST_VERTEBRAE)])
"""The way that each vertebra is going, as east and north."""


class Spines:
    def __init__(self) -> None:
        self._courses = np.zeros(0, COURSE)

    def draw(self, troupe: Troupe, serpents: Ints) -> tuple[Batch, Batch, Floats]:
        """Returns the limbs, what grows on them, and how far each neck has left its pivot."""
        builds, carriage = troupe.bestiary.builds, troupe.carriage
        breeds, way = troupe.breeds[serpents], carriage.ways[serpents, BODY]
        last = troupe.traits["vertebrae"][serpents, None] - 1
        each, joints = np.arange(len(serpents))[:, None], np.minimum(VERTEBRAE, last)
        posed = builds["spine"][breeds, carriage.key[serpents]]
        left = builds["spine"][breeds, carriage.left_key[serpents]]
        posed = (posed + (left - posed) * carriage.fading[serpents, None, None])[each, joints]

        flat = posed[..., 0] + 1j * posed[..., 1] * MIRROR[way, None]
        links = np.zeros_like(flat)
        links[:, 1:] = flat[:, 1:] - flat[:, :-1]
        facing = np.exp(1j * TURN[way, None])
        course = self._follow(troupe, serpents, facing, np.abs(links.real).sum(axis=1) / last[:, 0])
        # A bend swings the head and the tail alike, about the middle where the creature is.
        swing = np.cumsum(links * (course - facing), axis=1)
        swing -= swing[each, last // 2]
        seen = _on_ground(flat * facing + swing) + posed[..., 2:] * UP

        bones = np.concatenate([seen, builds["girths"][breeds][each, joints, None]], axis=-1)
        owner, limb = np.nonzero(last > FIRST_BONES)
        first = FIRST_BONES[limb]
        runs = bones[owner[:, None], first[:, None] + np.arange(BONES_TO_A_LIMB + 1)]
        limbs = troupe.limbs(serpents[owner], runs, first * 1.0, np.zeros(1))

        bearers = builds["growths"][breeds]
        along = -(links * course)[each, bearers]
        ways = np.rint(np.angle(along) / EIGHTH).astype(np.intp) % WAYS
        growths = troupe.blanks.take(serpents).repeat(len(GROWTHS)).reshape(ways.shape)
        pieces = FIRST_GROWTH + np.arange(len(GROWTHS))
        growths["sprite"] = troupe.bestiary.pieces[breeds[:, None], pieces, BAKED[ways]]
        growths["offset"], growths["mirror"] = np.rint(seen[each, bearers]), MIRROR[ways]
        return limbs, growths.ravel(), np.rint(_on_ground(swing[:, 0]))

    def _follow(self, troupe: Troupe, serpents: Ints, facing: Floats, link_px: Floats) -> Floats:
        ids, carriage = troupe.ids[serpents], troupe.carriage
        self._courses = with_room(self._courses, ids)
        course = np.where(carriage.fresh[serpents, None], facing, self._courses["ways"][ids])
        moved = np.abs(carriage.moved[serpents, None])
        ahead = np.concatenate([facing, course[:, :-1]], axis=1)
        course += (ahead - course) * np.minimum(moved / link_px[:, None], 1)
        course += (facing - course) * (moved == 0) * catch_up(carriage.elapsed_s, SETTLING_LAG_S)
        self._courses["ways"][ids] = course
        return np.asarray(course / np.maximum(np.abs(course), 1e-3))


def _on_ground(places: Floats) -> Floats:
    return np.asarray(places.real[..., None] * GROUND[0] + places.imag[..., None] * GROUND[1])
