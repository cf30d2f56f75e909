"""Bakes two party decorations: the mirror ball over the dancefloor, and bunches of balloons."""

from math import inf, pi

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.ray_tracer import CAMERA_AXES
from coven_rush.art.modeller.shapes import Ellipsoid, RoundCone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.props.rocks_limbs_and_garlands import add_ornament
from coven_rush.art.stylise import FLAT, KEY_LIGHT, stylise
from coven_rush.content.art.home_props import BalloonBunch, MirrorBall
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats, Sprite

FACET_PX = 3.2
MIN_FACETS = 7
"""From pole to pole."""
FACETS_PER_LOOP = 2
"""The frames turn the ball this far, which brings its chequer round to where it began."""
GLINTS = (
    vector(x=-0.45, y=-0.7, z=0.75),
    vector(x=0.8, y=-0.55, z=-0.1),
    vector(x=0.35, y=-0.4, z=0.95),
    vector(x=-0.8, y=-0.6, z=-0.2),
)
"""In radii from the centre."""
KNOT = vector(z=0.6)
STAKE_RADIUS_M = 0.12
BOW_INWARD = vector(x=0.8, y=1.0, z=1.0)


def bake_mirror_ball(ball: MirrorBall, scale: int, frame: int) -> Sprite:
    model = PropModel(scale, ground=-inf)
    radius = ball.radius_m
    model.add(Ellipsoid(vector(), radius), paint("mirror"))
    model.add_motif("glint", GLINTS[frame % len(GLINTS)] * radius, "starlight", reach=radius)
    canvas = model.to_canvas()
    facets = max(round(pi * radius * scale / FACET_PX), MIN_FACETS)
    _cut_facets(canvas, facet_rad=pi / facets, spin=FACETS_PER_LOOP * frame / ball.frames)
    return stylise(canvas, FLAT)


def _cut_facets(canvas: Canvas, facet_rad: float, spin: float) -> None:
    """Every other facet is a tone brighter, and those below mirror the party's colours."""
    mirror, pink, amber = (canvas.slot_of(paint(name)) for name in ("mirror", "pink", "amber"))
    glass = canvas.slot == mirror
    east, north, up = (canvas.normal[glass] @ CAMERA_AXES).T
    column = np.floor(np.arctan2(east, -north) / facet_rad - spin)
    row = np.floor(np.arcsin(up.clip(-1, 1)) / facet_rad)
    bright = (column + row) % 2 == 1
    facing = _outward(longitude=(column + 0.5 + spin) * facet_rad, latitude=(row + 0.5) * facet_rad)

    light = facing @ CAMERA_AXES.T @ KEY_LIGHT + 0.55 * bright
    canvas.tone[glass] = PaletteTone.SHADOW + np.digitize(light, bins=(0.35, 0.95))
    sees_party = bright & (facing[:, 2] < 0.1 + noise(facing * 2.5, seed=8))
    canvas.slot[glass] = np.where(sees_party, np.where(facing[:, 0] > 0, pink, amber), mirror)


def _outward(longitude: Floats, latitude: Floats) -> Floats:
    level = np.cos(latitude)
    return np.stack([np.sin(longitude) * level, -np.cos(longitude) * level, np.sin(latitude)], -1)


def bake_balloons(bunch: BalloonBunch, scale: int) -> Sprite:
    model = PropModel(scale)
    radius = model.visible_radius(STAKE_RADIUS_M)
    model.add(RoundCone(vector(), KNOT, radius, radius), paint("plank"))
    # From the treetops, more than one string would run together into a sheet.
    for balloon in bunch.balloons if model.close_up else bunch.balloons[:1]:
        top = vector(*balloon.at)
        model.add_cord(np.array([KNOT, (KNOT + top) / 2 * BOW_INWARD, top]), paint("string"))
    for balloon in bunch.balloons:
        add_ornament(model, balloon)
    model.add_motif("bow", KNOT, "rose")
    return model.bake(FLAT)
