"""The trunk and tail, which every body plan but the serpent shares."""

from math import sin

from coven_rush.art.creatures.figure import Figure, Joint
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.modeller.space import Vector, rotation, vector
from coven_rush.content.art.genome_kit import Socket

BODY_MELT = 0.22
TAIL_MELT = 0.1
TAIL_BACK, TAIL_UP = 0.75, 0.35
"""From the middle of the rump to the root of the tail, in its radii."""
TAIL_CURL = 0.17
TAIL_SWING = 0.75
FLANK_LIGHT = 0.06


class Torso:
    """Where the trunk lies in the figure's posture, grown to its level."""

    def __init__(self, figure: Figure) -> None:
        body, growth, posture = figure.form.body, figure.form.growth, figure.posture
        girth = growth.girth * posture.breath
        self.chest = body.chest * growth.chest * posture.breath
        self.waist = body.waist * girth
        self.rump = body.rump * girth
        self.width = body.width
        self.half_length = body.length * growth.length * posture.stretch / 2
        self.clearance = figure.form.legs.length * growth.legs
        self.pitch = body.slope * posture.upright + posture.pitch
        self.roll = posture.roll
        self.mass = figure.mass("body", BODY_MELT)

        tip = self.half_length * sin(self.pitch)
        lying = max(self.chest - tip, self.rump + tip)
        height = lying + self.clearance * (1 - posture.crouch) + posture.hop
        self.middle = vector(x=posture.surge, z=height)

    def place(self, point: Vector) -> Vector:
        """From the trunk's own space to the animal's."""
        return self.middle + rotation(pitch=self.pitch, roll=self.roll) @ point

    def on_chest(self, inset: Vector, side: int) -> Vector:
        """`inset` is forward of the chest's middle, outward and up, in its radii."""
        return self.place(vector(x=self.half_length) + self._to(side, inset) * self.chest)

    def on_rump(self, inset: Vector, side: int) -> Vector:
        return self.place(vector(x=-self.half_length) + self._to(side, inset) * self.rump)

    def _to(self, side: int, inset: Vector) -> Vector:
        return inset * vector(1, side * self.width, 1)


def add_torso(figure: Figure, torso: Torso) -> None:
    host = Host(torso.mass, FLANK_LIGHT)
    joints: dict[Socket, Joint] = {
        "rump": Joint(vector(x=-torso.half_length), torso.rump),
        "waist": Joint(vector(x=-0.2 * torso.half_length, z=0.03), torso.waist),
        "chest": Joint(vector(x=torso.half_length), torso.chest),
    }
    breadth = vector(1, torso.width, 1)
    with figure.at(torso.middle, pitch=torso.pitch, roll=torso.roll, scale=breadth):
        figure.strand(list(joints.values()), "coat", host.mass, host.shade)
        for socket, joint in joints.items():
            with figure.at(joint.point, scale=joint.radius):
                fit(figure, socket, host)
        girth = max(torso.chest, torso.waist, torso.rump)
        with figure.at(scale=vector(torso.half_length + girth, girth, girth)):
            fit(figure, "torso", host)
    _add_tail(figure, torso)


def add_ground(figure: Figure, resting: list[Joint]) -> None:
    """Whatever grows round the places where the animal lies."""
    for turn, (point, radius) in enumerate(resting):
        with figure.at(vector(point[0], point[1]), yaw=turn, scale=radius):
            fit(figure, "ground", Host(figure.mass("body", BODY_MELT), FLANK_LIGHT))


def _add_tail(figure: Figure, torso: Torso) -> None:
    posture = figure.posture
    root = torso.place(
        vector(x=-torso.half_length - TAIL_BACK * torso.rump, z=TAIL_UP * torso.rump)
    )
    lift = 0.5 * torso.pitch - posture.tail_lift
    curl, swing = TAIL_CURL * posture.tail_curl, TAIL_SWING * posture.tail_curl
    host = Host(figure.mass("tail", TAIL_MELT), curl=curl, swing=swing)
    with figure.at(root, yaw=swing, pitch=lift, scale=torso.rump):
        fit(figure, "tail", host)
