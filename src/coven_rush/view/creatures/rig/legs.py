"""Plants a rigged creature's feet on the ground. The limb shader bends each knee to suit.

Places on the ground are complex numbers of pixels east and north, which NumPy turns and adds
several times faster than rows of coordinates.
"""

import numpy as np

from coven_rush.gfx.creature_poses import FAR_LEG_SHADE
from coven_rush.gfx.rig_data import ANKLE, FOOT, MAX_LEGS, RecordArray
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.view.creatures.rig.heading_and_gait import BODY
from coven_rush.view.creatures.rig.heading_tables import (
    BAKED_HEADING,
    FACING,
    GroundPoints,
    ground_points,
    project_joints,
)
from coven_rush.view.creatures.rig.rig_batch import OwnedRows, RigBatch
from coven_rush.view.creatures.rig.state_table import StateTable
from coven_rush.view.easing import smoothing

FOOT_TINTS = np.array([(1.0, 1.0, 1.0), (0.72, 0.7, 0.82)], np.float32)
"""For the near and the far feet."""
FAR_SIDE = np.rint(FACING.real * 0.8)
"""For each heading: 1 if the left legs are the far ones, -1 the right, and 0 if neither."""
SLIP_LAG_S = 0.05
"""A foot that was left out of place catches up this fast once it lifts."""
MAX_SLIP = 1.8
"""In thigh lengths. A planted foot that is dragged any further from its place lets go."""
HOP_LIFT_RATE = 3.0
"""How quickly a lifted foot rises to join a hopping body."""
LEG_INDICES = np.arange(MAX_LEGS)
UP = 2
GROUND_PIXEL = np.array([1.0, 2.0])
"""The size of a screen pixel on the ground, east and north. North is foreshortened."""

FOOT_STATE = np.dtype([("held", "c16"), ("slip", "c16"), ("cycle", "f8")])
"""Where a foot is, how far that is from where the gait would have it, and in which cycle it
landed. A foot in the air has NaN for its cycle."""
NO_FOOT_STATE = (0, 0, np.nan)


class LegSolver:
    def __init__(self) -> None:
        self._foot_states = StateTable(FOOT_STATE)

    def draw(self, batch: RigBatch, planted: Floats, hop: Floats) -> tuple[Batch, OwnedRows]:
        """Returns the limbs and the feet. `planted` is how much each creature's feet walk."""
        animation, tables = batch.animation, batch.tables
        owners, leg_indices = (batch.traits["legs"][:, None] > LEG_INDICES).nonzero()
        breeds, heading = batch.breeds[owners], animation.headings[BODY][owners]
        legs = tables.legs.take(breeds * MAX_LEGS + leg_indices)
        keys = (batch.keys * MAX_LEGS).take(owners, axis=1) + leg_indices
        posed = batch.blended_rows(tables.joints, keys, owners)
        places = ground_points(posed).T
        np.multiply(places, FACING[heading], out=places, order="C")

        step, lift, cycle = _gait_offsets(batch, owners, legs, planted, hop)
        body = animation.place[owners]
        slots = (batch.ids * MAX_LEGS)[owners] + leg_indices
        target = body + places[FOOT] + step
        held = self._plant_feet(batch, owners, slots, target, cycle, legs["bones"][:, 0])
        # A planted foot keeps to a pixel of the ground, and any other to a pixel of its body.
        places[FOOT] = held - np.where(
            np.isnan(cycle), body, _snap_to_pixels(animation.place)[owners]
        )
        posed[:, FOOT, UP] += lift

        joints = project_joints(posed)
        foot, ankle = joints[:, FOOT, :3].T, joints[:, ANKLE, :3].T
        np.rint(foot, out=foot, order="C")
        np.add(ankle, foot, out=ankle, order="C")
        far = legs["side"] == FAR_SIDE[heading]
        limbs = batch.limb_rows(owners, joints, legs["hide"])
        limbs["shade"], limbs["bones"] = FAR_LEG_SHADE * far, legs["bones"]
        feet = batch.base_rows.take(owners)
        feet["sprite"], feet["offset"] = (
            tables.pieces[breeds, legs["foot"], BAKED_HEADING[heading]],
            foot.T,
        )
        feet["tint"] = FOOT_TINTS.take(far.view(np.uint8), axis=0)
        return limbs, OwnedRows(owners, feet)

    def _plant_feet(
        self,
        batch: RigBatch,
        owners: Ints,
        slots: Ints,
        target: GroundPoints,
        cycle: Floats,
        thigh: Floats,
    ) -> GroundPoints:
        """A foot stays where it landed, however its body turns, slows or is shoved."""
        state = self._foot_states.read(slots)
        if np.count_nonzero(batch.animation.is_new):
            state[batch.animation.is_new[owners]] = NO_FOOT_STATE
        slip = state["held"] - target
        holds = (state["cycle"] == cycle) & (np.abs(slip) < MAX_SLIP * thigh)
        decay = 1 - smoothing(batch.animation.elapsed_s, SLIP_LAG_S)
        state["slip"] = slip = np.where(holds, slip, state["slip"] * decay)
        held: GroundPoints = target + slip
        state["held"], state["cycle"] = held, cycle
        self._foot_states.write(slots, state)
        return held


def _gait_offsets(
    batch: RigBatch, owners: Ints, legs: RecordArray, planted: Floats, hop: Floats
) -> tuple[GroundPoints, Floats, Floats]:
    """Each foot's offset in the gait, its lift, and the cycle in which it landed (NaN if up)."""
    animation, traits = batch.animation, batch.traits
    sweep = np.minimum(traits["stride"], animation.stride) * traits["stance"]
    direction = animation.moved + 1e-6 * FACING[animation.headings[BODY]]
    onward = direction * (sweep * planted / np.abs(direction))

    cycles = animation.gait_cycles[owners] - legs["touchdown"]
    cycle, stance = np.floor(cycles), (sweep / animation.stride)[owners]
    phase = cycles - cycle
    swing = (np.pi * np.maximum(phase - stance, 0) / (1 - stance)).astype(np.float32)
    swinging, arc = swing > 0, np.sin(swing)
    ahead = np.where(swinging, -0.5 * np.cos(swing), 0.5 - phase / stance)
    lift = (traits["lift"] * planted)[owners] * arc
    if np.count_nonzero(hop):
        lift += (hop * planted)[owners] * np.minimum(HOP_LIFT_RATE * arc, 1)
    cycle[swinging | (planted < 1)[owners]] = np.nan
    return onward[owners] * ahead, lift, cycle


def _snap_to_pixels(places: GroundPoints) -> GroundPoints:
    """Rounds each place to the pixel on which it is drawn."""
    pixels = np.rint(places.view(np.float64).reshape(-1, 2) / GROUND_PIXEL) * GROUND_PIXEL
    return np.asarray(pixels.view(np.complex128)[:, 0])
