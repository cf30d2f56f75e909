"""Wings, open and folded, for birds and flyers alike."""

from math import copysign, pi

from coven_rush.art.creatures.figure import FAR, NEAR, Figure
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.space import Vector, vector

WING_MELT = 0.03
WING_PITCH = 1.45
"""Open wings hang like banners, so as never to be seen edge on."""
USUAL_SPAN = 3.5
"""In chest radii."""


def add_wings(figure: Figure, torso: Torso, *, turn: float, lean: float) -> None:
    """Open wings turn some share of the way to face the viewer, and lean back some radians."""
    with figure.piece("torso" if figure.posture.wings is None else "wings"):
        for side in (NEAR, FAR):
            _add_wing(figure, torso, side, turn, lean)


def wing_root(torso: Torso, side: int = 0) -> Vector:
    return torso.place(vector(0.7 * torso.half_length, side * 0.6 * torso.chest, 0.2))


def _add_wing(figure: Figure, torso: Torso, side: int, turn: float, lean: float) -> None:
    posture = figure.posture
    mass = figure.mass(f"wing {side}", WING_MELT)
    if posture.wings is None:
        chest = torso.place(vector(x=torso.half_length))
        size = vector(1, side * torso.width, 1) * torso.chest
        with figure.at(chest, pitch=torso.pitch, scale=size):
            fit(figure, "folded-wing", Host(mass))
        return
    way = copysign(1, figure.turn)
    yaw = turn * (way * pi / 2 - figure.turn)
    with (
        figure.at(wing_root(torso, side), yaw=yaw, pitch=-way * lean, roll=torso.roll),
        figure.on_side(side),
        figure.at(roll=posture.wings),
        figure.at(pitch=WING_PITCH, scale=torso.chest),
    ):
        fit(figure, "open-wing", Host(mass, curl=posture.wing_droop / USUAL_SPAN))
