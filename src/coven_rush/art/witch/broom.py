"""Models the witch's broom, of whatever kind, and finds where her hands and feet go on it."""

from math import cos, sin, tau

import numpy as np

from coven_rush.art.modeller.transforms import Transform, Vector, rotation, vector
from coven_rush.art.witch.builder import WitchBuilder
from coven_rush.art.witch.piece_shapes import add_pieces
from coven_rush.art.witch.rig import LEFT, RIGHT, UP
from coven_rush.content.art.witch_parts import witch_kit
from coven_rush.gfx.sprite import Floats

SEAT_DROP = 0.22
STRAIGHT_LENGTH = 1.3
"""How far ahead the handle stays straight, for her hands."""
BOW_DROOP = 0.17
"""How far a fully bowed handle drops, a metre from its crest."""
BOW_CREST = 0.7
BOW_SPAN = 1.7
"""Further than this from the crest, the handle bends no more, and runs on straight."""
CRANK = vector(x=0.2, z=-0.8)
CRANK_RADIUS = 0.25
PEDAL_OUT = 0.35
STEERING = {"both": (RIGHT, LEFT), "left": (LEFT,), "neither": ()}


class BroomModel:
    """The broom under the witch, in one frame."""

    def __init__(self, builder: WitchBuilder, pitch: float) -> None:
        self.builder = builder
        self.broom = builder.look.broom
        self.kit = witch_kit().brooms[self.broom.kind]
        self.pitch = pitch
        self.seat = builder.rig.hips - UP * SEAT_DROP
        self._transform = Transform(rotation(yaw=builder.pose.turn_rad, pitch=pitch), self.seat)

    def add(self) -> None:
        builder = self.builder
        with builder.model.at(self.seat, yaw=builder.pose.turn_rad, pitch=self.pitch):
            add_pieces(builder, self.kit.frame, self._bend)
            add_pieces(builder, self.kit.drive, self._bend, self.broom.bristles)
        for eye in self.kit.eyes:
            builder.stamp(builder.motif("bead"), self.place(vector(*eye)), hidden_depth=0.2)

    def place(self, point: Vector) -> Vector:
        return np.asarray(self._transform.apply(self._bend(point[None]))[0])

    def grips(self) -> dict[int, Vector]:
        """Where the hands go, by side. If empty, they stay where the pose has them."""
        if not self.kit.grip:
            return {}
        sides = STEERING[self.builder.pose.steers_with]
        return {side: self.place(vector(*self.kit.grip) * (1, side, 1)) for side in sides}

    def pedals(self) -> dict[int, Vector]:
        if self.kit.legs != "pedalling":
            return {}
        turn = -tau * self.builder.rig.phase
        arm = vector(x=CRANK_RADIUS * cos(turn), y=PEDAL_OUT, z=CRANK_RADIUS * sin(turn))
        return {side: self.place(CRANK + arm * side) for side in (RIGHT, LEFT)}

    def _bend(self, points: Floats) -> Floats:
        along, load = points[:, 0], self.builder.pose.broom_bow
        curl = (
            self.broom.bend
            * self.kit.curl
            * (1 - load)
            * np.maximum(along - STRAIGHT_LENGTH, 0) ** 2
        )
        from_crest = np.abs(along - BOW_CREST)
        bending = np.minimum(from_crest, BOW_SPAN)
        arch = BOW_CREST**2 - bending * (2 * from_crest - bending)
        rise = curl + BOW_DROOP * load * self.kit.flex * arch
        return np.asarray(points * (self.broom.length, 1, 1) + UP * rise[:, None])
