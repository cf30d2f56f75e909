"""Her head, with its hair and headphones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from coven_rush.art.modeller.model import Mass, Model
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid
from coven_rush.art.modeller.space import rotation, vector
from coven_rush.art.witch.drapery import Strand
from coven_rush.art.witch.faces import face_pattern
from coven_rush.art.witch.rig import Rig, dyed
from coven_rush.content.looks import Hair, Headphones, Look
from coven_rush.drawing.sprite import PITCH, Floats, Mask

SKULL = Ellipsoid(vector(), radii=vector(x=0.62, y=0.68, z=0.6))
BACK_HAIR = Ellipsoid(vector(x=-0.18, z=0.05), radii=vector(x=0.62, y=0.8, z=0.66))
EYE_LINE = vector(x=0.56, z=-0.2)
HAIR = Mass("hair", melt=0.12)


class Lock(NamedTuple):
    side: float
    """Where it grows, from -1 behind her right ear to 1 behind her left."""
    length: float
    radius: float
    lift: float
    lag: float


LOCKS = (
    Lock(side=-1.0, length=1.2, radius=0.27, lift=-0.1, lag=0.1),
    Lock(side=-0.4, length=1.5, radius=0.33, lift=0.05, lag=0.25),
    Lock(side=0.4, length=1.45, radius=0.33, lift=0.15, lag=0.35),
    Lock(side=1.0, length=1.2, radius=0.27, lift=0.2, lag=0.5),
)


@contextmanager
def at_head(model: Model, rig: Rig) -> Iterator[None]:
    """Square to the picture, with x right and z up: seen from above, a brim would hide her."""
    with (
        model.at(rig.head, roll=-PITCH, scale=rig.head_size),
        model.at(vector(), pitch=rig.skeleton.head_tilt_rad),
    ):
        yield


def add_head(model: Model, rig: Rig, look: Look) -> None:
    skin, hair = dyed("skin", look.face.skin), dyed("hair", look.hair.dye)
    with at_head(model, rig), model.at(vector(), yaw=rig.skeleton.gaze_rad):
        model.add(SKULL, skin, HAIR, shade=1.0)
        model.add(BACK_HAIR, hair, HAIR, shade=0.15)
        model.mark(_under_fringe, hair, over=skin, on=HAIR)
        model.stamp(face_pattern(look.face, rig.skeleton.expression, rig.scale), EYE_LINE)
        _add_headphones(model, look.headphones)
    _add_locks(model, rig, look.hair)


def _under_fringe(points: Floats) -> Mask:
    _, left, up = points.T
    return np.asarray(up > 0.22 - 0.9 * left**2 - 0.1 * np.cos(left * 14))


def _add_locks(model: Model, rig: Rig, hair: Hair) -> None:
    pose = rig.skeleton
    gaze = rotation(yaw=(pose.gaze_rad + pose.turn_rad) / 2)
    for lock in LOCKS:
        nape = vector(x=-0.42 + 0.25 * lock.side**2, y=0.55 * lock.side, z=-0.1)
        path = rig.stream(
            rig.head + gaze @ nape * rig.head_size,
            length=lock.length * hair.length * (1 + 0.35 * pose.wind),
            flare=rig.left * lock.side * (0.2 + 0.8 * pose.billow),
            lift=lock.lift,
            lag=lock.lag,
        )
        radii = (lock.radius, lock.radius * 1.05, lock.radius * 0.7, rig.visible(0.05))
        model.add(Strand(path, radii), dyed("hair", hair.dye), HAIR, shade=0.1)


def _add_headphones(model: Model, headphones: Headphones) -> None:
    cup, lamp = dyed("cups", headphones.cups), dyed("lamps", headphones.lamps, glow=0.8)
    for side in (-1, 1):
        ear = vector(x=0.12, y=0.7 * side, z=-0.1)
        model.add(Ellipsoid(ear, radii=vector(x=0.27, y=0.2, z=0.3)), cup, shade=0.2)
        rim = ear + vector(y=0.23 * side)
        model.add(Cylinder(ear, rim, start_radius=0.2, end_radius=0.16), lamp, shade=0.3)
