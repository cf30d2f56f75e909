"""Plants each foot on the ground. The limb's shader bends the knee to reach it.

Places on the ground are complex numbers of pixels east and north, which NumPy turns and adds
several times faster than rows of coordinates.
"""

import numpy as np

from coven_rush.gfx.creature_poses import FAR_SHADE
from coven_rush.gfx.rig_data import ANKLE, FOOT, MOST_LEGS, Records
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.animator import BODY
from coven_rush.view.creatures.rig.headings import BAKED, FACING, Places, places_of, seen
from coven_rush.view.creatures.rig.rig_batch import Troupe, Worn
from coven_rush.view.creatures.rig.rig_state import Memory
from coven_rush.view.easing import catch_up

FOOT_TINTS = np.array([(1.0, 1.0, 1.0), (0.72, 0.7, 0.82)], np.float32)
"""Near and far."""
FAR_SIDE = np.rint(FACING.real * 0.8)
"""For each way of facing: 1 if the left legs are the far ones, -1 the right, and 0 if neither."""
SLIP_LAG_S = 0.05
"""A foot that was left out of place catches up this fast once it lifts."""
MOST_SLIP = 1.8
"""Against its thigh. Dragged any further from its place, a foot lets go."""
AIRBORNE = 3.0
"""How quickly a lifted foot rises to join a hopping body."""
LEG_NUMBERS = np.arange(MOST_LEGS)
UP = 2
GROUND_PIXEL = np.array([1.0, 2.0])
"""East and north: the ground is seen foreshortened."""

FOOTING = np.dtype([("held", "c16"), ("slip", "c16"), ("lap", "f8")])
"""Where a foot is, how far that is from where the gait would have it, and in which cycle it
landed. A foot in the air has no lap."""
NO_FOOTING = (0, 0, np.nan)


class Legs:
    def __init__(self) -> None:
        self._footing = Memory(FOOTING)

    def draw(self, troupe: Troupe, planted: Floats, hop: Floats) -> tuple[Batch, Worn]:
        """Returns the limbs and the feet. `planted` is how much each creature's feet walk."""
        carriage, bestiary = troupe.carriage, troupe.bestiary
        owners, numbers = (troupe.traits["legs"][:, None] > LEG_NUMBERS).nonzero()
        breeds, way = troupe.breeds[owners], carriage.ways[BODY][owners]
        legs = bestiary.legs.take(breeds * MOST_LEGS + numbers)
        keys = (troupe.keys * MOST_LEGS).take(owners, axis=1) + numbers
        posed = troupe.posed(bestiary.joints, keys, owners)
        places = places_of(posed).T
        np.multiply(places, FACING[way], out=places, order="C")

        step, lift, lap = _stepping(troupe, owners, legs, planted, hop)
        body = carriage.place[owners]
        slots = (troupe.ids * MOST_LEGS)[owners] + numbers
        wanted = body + places[FOOT] + step
        held = self._hold(troupe, owners, slots, wanted, lap, legs["bones"][:, 0])
        # A planted foot keeps to a pixel of the ground, and any other to a pixel of its body.
        places[FOOT] = held - np.where(np.isnan(lap), body, _snapped(carriage.place)[owners])
        posed[:, FOOT, UP] += lift

        joints = seen(posed)
        foot, ankle = joints[:, FOOT, :3].T, joints[:, ANKLE, :3].T
        np.rint(foot, out=foot, order="C")
        np.add(ankle, foot, out=ankle, order="C")
        far = legs["side"] == FAR_SIDE[way]
        limbs = troupe.limbs(owners, joints, legs["hide"])
        limbs["shade"], limbs["bones"] = FAR_SHADE * far, legs["bones"]
        feet = troupe.blanks.take(owners)
        feet["sprite"], feet["offset"] = bestiary.pieces[breeds, legs["foot"], BAKED[way]], foot.T
        feet["tint"] = FOOT_TINTS.take(far.view(np.uint8), axis=0)
        return limbs, Worn(owners, feet)

    def _hold(
        self, troupe: Troupe, owners: Ints, slots: Ints, wanted: Places, lap: Floats, thigh: Floats
    ) -> Places:
        """A foot stays where it landed, however its body turns, slows or is shoved."""
        was = self._footing.recall(slots)
        if np.count_nonzero(troupe.carriage.fresh):
            was[troupe.carriage.fresh[owners]] = NO_FOOTING
        slip = was["held"] - wanted
        holds = (was["lap"] == lap) & (np.abs(slip) < MOST_SLIP * thigh)
        lingering = 1 - catch_up(troupe.carriage.elapsed_s, SLIP_LAG_S)
        was["slip"] = slip = np.where(holds, slip, was["slip"] * lingering)
        held: Places = wanted + slip
        was["held"], was["lap"] = held, lap
        self._footing.keep(slots, was)
        return held


def _stepping(
    troupe: Troupe, owners: Ints, legs: Records, planted: Floats, hop: Floats
) -> tuple[Places, Floats, Floats]:
    """How far the gait puts each foot from its place, how high, and in which lap it is down."""
    carriage, traits = troupe.carriage, troupe.traits
    sweep = np.minimum(traits["stride"], carriage.stride) * traits["stance"]
    going = carriage.moved + 1e-6 * FACING[carriage.ways[BODY]]
    onward = going * (sweep * planted / np.abs(going))

    laps = carriage.laps[owners] - legs["touchdown"]
    lap, stance = np.floor(laps), (sweep / carriage.stride)[owners]
    phase = laps - lap
    swing = (np.pi * np.maximum(phase - stance, 0) / (1 - stance)).astype(np.float32)
    swinging, arc = swing > 0, np.sin(swing)
    ahead = np.where(swinging, -0.5 * np.cos(swing), 0.5 - phase / stance)
    lift = (traits["lift"] * planted)[owners] * arc
    if np.count_nonzero(hop):
        lift += (hop * planted)[owners] * np.minimum(AIRBORNE * arc, 1)
    lap[swinging | (planted < 1)[owners]] = np.nan
    return onward[owners] * ahead, lift, lap


def _snapped(places: Places) -> Places:
    """To the pixel of the ground on which each is drawn."""
    pixels = np.rint(places.view(np.float64).reshape(-1, 2) / GROUND_PIXEL) * GROUND_PIXEL
    return np.asarray(pixels.view(np.complex128)[:, 0])
