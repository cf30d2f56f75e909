"""The neck, skull and muzzle, and the places where eyes and hats go."""

from itertools import product
from math import cos, pi, sin

from coven_rush.art.creatures.figure import FAR, NEAR, Figure, Joint
from coven_rush.art.creatures.overlays import eye_patterns
from coven_rush.art.creatures.parts import Host, fit
from coven_rush.art.creatures.torso import Torso
from coven_rush.art.modeller.model import Mass
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.space import Vector, rotation, vector
from coven_rush.art.modeller.trace import TOWARD
from coven_rush.gfx.creature_poses import EYE_ANCHORS
from coven_rush.gfx.sprite import GROUND_SCALE

HEAD_MELT = 0.12
CHIN_LIFT = 0.22
"""Seen from above, a level head shows more scalp than face."""
NAPE_AHEAD, NAPE_UP = 0.2, 0.15
"""From the middle of the chest, in its radii."""
NECK_TAPER = 0.8
SKULL_LENGTH, SKULL_HEIGHT = 0.95, 0.9
"""These, and the places on the head below, are in head radii from its middle."""
NECK_TOP = vector(x=-0.2, z=-0.2)
CROWN = vector(x=0.1, z=0.95 * SKULL_HEIGHT)
EAR_ROOT = vector(x=-0.12, y=0.58, z=0.66)
MUZZLE_DOWN = 0.28
FACE_LIGHT = 0.14
EYE_DEPTH = 0.93
EYE_BURIAL = 0.34
"""In head radii. An eye lies a little under the skin, so that it is hidden once it is edge on."""
EYE_CHEAT = 0.27
"""The share of the way that both eyes slide toward the viewer, to keep the far one on the face."""
JAW_AJAR, JAW_SWING = 0.2, 0.75
"""Radians, as it first opens and then to its widest."""
JAW_LENGTH, HINGE_DOWN, HINGE_GIRTH, CHIN_GIRTH = 0.95, 0.45, 0.7, 0.6
"""Against the muzzle."""
TONGUE, TONGUE_GIRTH = vector(x=0.35, z=0.45), 0.9
"""Against the jaw that it lies on."""
TEETH = ((1.0, 1.0), (0.7, 0.55))
"""How far along a jaw each tooth stands, and its length against a fang's."""


def head_radius(figure: Figure) -> float:
    return figure.form.head.radius * figure.form.growth.head


def add_neck(figure: Figure, torso: Torso) -> Vector:
    """Returns where it carries the middle of the head."""
    form, radius = figure.form, head_radius(figure)
    ahead, up = NAPE_AHEAD * torso.chest, NAPE_UP * torso.chest
    nape = torso.place(vector(x=torso.half_length + ahead, z=up))
    centre = head_centre(figure, Joint(nape, torso.chest))

    thickness = form.neck.thickness * form.growth.chest
    neck = [Joint(nape, thickness), Joint(centre + NECK_TOP * radius, NECK_TAPER * thickness)]
    figure.strand(neck, "coat", torso.mass)
    with figure.at((nape + centre) / 2, yaw=-form.head.turn / 2, scale=thickness):
        fit(figure, "neck", Host(torso.mass))
    return centre


def add_head(figure: Figure, centre: Vector) -> Joint:
    form, posture, radius = figure.form, figure.posture, head_radius(figure)
    yaw, pitch = -form.head.turn * posture.turn, CHIN_LIFT - posture.nod
    with figure.at(centre, yaw=yaw, pitch=pitch, roll=posture.tilt, scale=radius):
        host = Host(figure.mass("head", HEAD_MELT), FACE_LIGHT)
        skull = vector(SKULL_LENGTH, form.head.width, SKULL_HEIGHT)
        figure.model.add(
            Ellipsoid(vector(), skull), figure.materials["coat"], host.mass, shade=host.shade
        )
        _add_muzzle(figure, host)
        fit(figure, "head", host)
        _add_ears(figure, skull)
        _place_eyes(figure, skull, radius)
        figure.model.anchor("crown", CROWN)
    return Joint(centre, radius)


def head_centre(figure: Figure, shoulders: Joint) -> Vector:
    form, posture, radius = figure.form, figure.posture, head_radius(figure)
    nape, chest = shoulders
    rise = form.neck.rise + form.growth.neck_rise + posture.pitch - posture.reach
    length = (form.neck.length * form.growth.neck + 0.6 * radius) * posture.neck
    carried = nape + length * vector(x=cos(rise), z=sin(rise))
    resting = vector(nape[0] + 0.65 * chest + 0.55 * radius, -0.5 * radius, 1.15 * radius)
    return carried + (resting - carried) * posture.rest


def _add_muzzle(figure: Figure, host: Host) -> None:
    head, gape = figure.form.head, figure.posture.gape
    length = head.muzzle * figure.form.growth.muzzle
    root = Joint(vector(x=SKULL_LENGTH - head.muzzle_root, z=-MUZZLE_DOWN), head.muzzle_root)
    reach = SKULL_LENGTH + length - head.muzzle_tip
    tip = Joint(vector(x=reach, z=-head.muzzle_droop), head.muzzle_tip)
    figure.strand([root, tip], head.muzzle_colour, host.mass, host.shade)
    with figure.at(tip.point, scale=tip.radius):
        fit(figure, "muzzle", host)
    if gape:
        _open_jaw(figure, root, tip, host.mass)


def _open_jaw(figure: Figure, root: Joint, tip: Joint, mass: Mass) -> None:
    hinge = root.point - vector(z=HINGE_DOWN * root.radius)
    swung = rotation(pitch=-JAW_AJAR - JAW_SWING * figure.posture.gape) @ (tip.point - root.point)
    chin = hinge + JAW_LENGTH * swung
    jaw = [Joint(hinge, HINGE_GIRTH * root.radius), Joint(chin, CHIN_GIRTH * tip.radius)]
    colour = figure.form.head.muzzle_colour
    figure.strand(jaw, "pale" if colour == "coat" else colour, mass)
    if (fangs := figure.form.head.fangs) is not None:
        _snarl(figure, [root, tip], jaw, fangs)
    else:
        tongue = [Joint(point + TONGUE * size, TONGUE_GIRTH * size) for point, size in jaw]
        figure.strand(tongue, "berry", None, shade=0.2)


def _snarl(figure: Figure, muzzle: list[Joint], jaw: list[Joint], fangs: float) -> None:
    """A dark throat behind two rows of teeth, where a lolling tongue would look friendly."""
    (root, tip), (hinge, chin) = muzzle, jaw
    throat = Joint((root.point + hinge.point) / 2, 0.75 * root.radius)
    gullet = Joint(throat.point + 0.3 * (tip.point + chin.point - 2 * throat.point), tip.radius)
    figure.strand([throat, gullet], "berry", None, shade=-1.0)
    if not fangs:
        return
    for (back, front), way in ((muzzle, -1.0), (jaw, 0.7)):
        for side, (along, size) in product((NEAR, FAR), TEETH):
            radius = back.radius + (front.radius - back.radius) * along
            gum = back.point + (front.point - back.point) * along
            gum += radius * vector(y=0.62 * side, z=0.6 * way)
            length = fangs * size
            point = gum + vector(z=way * (length + 0.15 * radius))
            figure.strand([Joint(gum, 0.3 * length), Joint(point, 0.0)], "horn", None, shade=0.6)


def _add_ears(figure: Figure, skull: Vector) -> None:
    posture = figure.posture
    root = skull * EAR_ROOT
    for side in (NEAR, FAR):
        with (
            figure.on_side(side),
            figure.at(root, pitch=posture.ears_back, roll=-posture.ears_out),
        ):
            fit(figure, "ear", Host(figure.mass("head", HEAD_MELT), FACE_LIGHT))


def _place_eyes(figure: Figure, skull: Vector, radius: float) -> None:
    eyes, posture = figure.form.eyes, figure.posture
    burial = EYE_BURIAL * radius * figure.unit_m * (0.5 if posture.away else 1.0)
    viewer = pi / 2 + TOWARD - figure.form.head.turn * posture.turn
    for number, side in enumerate((NEAR, FAR)):
        bearing = side * eyes.spread - (0 if posture.away else EYE_CHEAT * viewer)
        eye = rotation(yaw=bearing, pitch=eyes.height) @ vector(x=EYE_DEPTH + eyes.bulge) * skull
        if figure.scale == GROUND_SCALE and not posture.face:
            figure.model.anchor(EYE_ANCHORS[number], eye, burial=burial)
        else:
            both = eye_patterns(
                figure.genome, figure.level, posture.face or "neutral", figure.scale
            )
            figure.model.stamp(both[number], eye, burial=burial)
