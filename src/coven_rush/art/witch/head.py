"""Her head, with its hair and headphones."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from coven_rush.art.modeller.model import Mass, Model
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid
from coven_rush.art.modeller.space import rotation, vector
from coven_rush.art.witch.drapery import Strand
from coven_rush.art.witch.dyes import dyed
from coven_rush.art.witch.faces import eye_in_profile, face_pattern
from coven_rush.art.witch.rig import Rig
from coven_rush.content.looks import Accessories, Hair, Look
from coven_rush.drawing.sprite import PITCH, Floats, Mask

SKULL = Ellipsoid(vector(), radii=vector(x=0.66, y=0.76, z=0.68))
BACK_HAIR = Ellipsoid(vector(x=-0.18, z=0.05), radii=vector(x=0.68, y=0.86, z=0.68))
EYE_LINE = vector(x=0.6, z=-0.14)
NEAR_EYE = vector(x=0.42, y=-0.55, z=-0.15)
HAIRLINE = 0.1
FACE_HALF_WIDTH = 0.72
HAIR = Mass("hair", melt=0.2)


class Lock(NamedTuple):
    side: float
    """Where it grows, from -1 behind her right ear to 1 behind her left."""
    length: float
    radius: float
    lift: float
    lag: float


LOCK_FULLNESS = (1.0, 1.05, 0.7, 0.15)
"""From root to tip."""
LOCKS = (
    Lock(side=-1.0, length=1.2, radius=0.27, lift=-0.05, lag=0.1),
    Lock(side=-0.4, length=1.5, radius=0.33, lift=0.15, lag=0.2),
    Lock(side=0.4, length=1.45, radius=0.33, lift=-0.05, lag=0.25),
    Lock(side=1.0, length=1.2, radius=0.27, lift=-0.35, lag=0.3),
)
MOP = Ellipsoid(vector(x=-0.03, y=0.05, z=0.22), radii=vector(x=0.8, y=0.62, z=0.64))
TUFTS = (
    ((0.05, 0.7), (0.15, 1.08), (0.5, 1.15)),
    ((-0.2, 0.65), (-0.45, 0.85), (-0.7, 1.0)),
)
"""Root, middle and tip, in metres right of and above the middle of her head."""
TUFT_RADII = (0.2, 0.1, 0.05)
PARTING = vector(x=0.2, z=0.9)
FRINGE_LOCKS = 9
"""In a full turn round her parting."""
CROWN_HEIGHT = 1.0


@contextmanager
def at_head(model: Model, rig: Rig) -> Iterator[None]:
    """Square to the picture, with x right and z up: seen from above, a brim would hide her."""
    with (
        model.at(rig.head, roll=-PITCH, scale=rig.head_size),
        model.at(vector(), pitch=rig.skeleton.head_tilt_rad),
    ):
        yield


def add_head(model: Model, rig: Rig, look: Look) -> None:
    skin, hair = dyed("skin", look.face.skin_colour), dyed("hair", look.hair.colour)
    with at_head(model, rig), model.at(vector(), yaw=rig.skeleton.gaze_rad):
        model.add(SKULL, skin, HAIR, shade=0.12)
        model.grain(skin, _fresh)
        model.add(BACK_HAIR, hair, HAIR, shade=0.15)
        model.mark(_under_fringe, hair, over=skin, on=HAIR)
        if rig.skeleton.gaze_rad < 0:
            model.stamp(face_pattern(look, rig.skeleton.expression, rig.scale), EYE_LINE)
        else:
            model.stamp(eye_in_profile(look), NEAR_EYE)
        _add_headphones(model, look.accessories)
    _add_locks(model, rig, look.hair)
    if look.hat.shape == "none":
        _add_tousle(model, rig, look.hair)


def _fresh(points: Floats) -> Floats:
    """Keeps shadow off her skin: on so small a face it would read as a beard."""
    return np.full(len(points), 0.6)


def _under_fringe(points: Floats) -> Mask:
    _, left, up = points.T
    temples = (left / FACE_HALF_WIDTH) ** 8
    return np.asarray(up > HAIRLINE - temples)


def _add_locks(model: Model, rig: Rig, hair: Hair) -> None:
    pose = rig.skeleton
    gaze = rotation(yaw=(pose.gaze_rad + pose.turn_rad) / 2)
    # Hair that trails away from the viewer climbs the picture, and would sprout over the brim.
    sag = 0.6 * max(0.0, -rig.forward[1])
    for lock in LOCKS:
        nape = vector(x=-0.42 + 0.25 * lock.side**2, y=0.62 * lock.side, z=-0.2)
        path = rig.stream(
            rig.head + gaze @ nape * rig.head_size,
            length=lock.length * hair.length * (1 + 0.5 * pose.wind),
            flare=rig.left * lock.side * (0.25 - 0.25 * pose.wind + 0.7 * pose.billow),
            lift=lock.lift - sag,
            lag=lock.lag,
        )
        radii = [rig.visible(lock.radius * fullness) for fullness in LOCK_FULLNESS]
        model.add(Strand(path, radii), dyed("hair", hair.colour), HAIR, shade=0.22)


def _add_tousle(model: Model, rig: Rig, hair: Hair) -> None:
    """What a hat would have kept down."""
    dye = dyed("hair", hair.colour)
    with at_head(model, rig):
        model.add(MOP, dye, HAIR, shade=0.05)
        model.grain(dye, _parted)
        for number, tuft in enumerate(TUFTS):
            gust = (0.05 + 0.12 * rig.skeleton.wind) * rig.ripple(lag=number / len(TUFTS))
            path = np.array([vector(x=right, y=-0.1, z=up) for right, up in tuft])
            path[-1] += vector(x=-0.2 * rig.skeleton.wind, z=gust)
            radii = [rig.visible(radius) for radius in TUFT_RADII]
            model.add(Strand(path, radii), dye, HAIR)
        model.anchor("crown", vector(z=CROWN_HEIGHT))


def _parted(points: Floats) -> Floats:
    """Shadows fan out from her parting, without which the mop would pass for a cap."""
    right, _, up = (points - PARTING).T
    between_locks = np.cos(FRINGE_LOCKS * np.arctan2(right, -up)) > 0.55
    return np.where(between_locks & MOP.holds(0.75 * points) & (up < -0.35), -0.7, 0.0)


def _add_headphones(model: Model, headphones: Accessories) -> None:
    cup, lamp = (
        dyed("cups", headphones.headphone_colour),
        dyed("lamps", headphones.glow_colour, glow=0.8),
    )
    for side in (-1, 1):
        ear = vector(x=-0.02, y=0.82 * side, z=-0.12)
        model.add(Ellipsoid(ear, radii=vector(x=0.27, y=0.15, z=0.3)), cup, shade=0.2)
        rim = ear + vector(y=0.18 * side)
        model.add(Cylinder(ear, rim, start_radius=0.2, end_radius=0.16), lamp, shade=0.3)
