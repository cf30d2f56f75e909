"""Balloons and the mirror ball."""

from math import inf, pi, tau

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Tone
from coven_rush.art.modeller.shapes import Cone, Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.noise import noise
from coven_rush.art.props.arrangement import add_ornament
from coven_rush.art.props.model import PICTURE_AXES, PropModel
from coven_rush.art.props.paints import paint
from coven_rush.art.stylise import FLAT, KEY_LIGHT, stylise
from coven_rush.content.props import Bunch, MirrorBall
from coven_rush.drawing.sprite import Sprite

KNOT = vector(z=0.6)
FACET_PX = 3.2
FEWEST_FACETS = 14
GLINTS = (
    vector(-0.45, -0.7, 0.75),
    vector(0.8, -0.55, -0.1),
    vector(0.35, -0.4, 0.95),
    vector(-0.8, -0.6, -0.2),
)
"""Directions from the ball's centre."""


def bake_balloons(bunch: Bunch, scale: int) -> Sprite:
    model = PropModel(scale)
    model.add(Cone(vector(), KNOT, model.thick(0.1), model.thick(0.13)), paint("plank"))
    for balloon in bunch.balloons if model.close_up else bunch.balloons[:1]:
        top = vector(*balloon.at)
        slack = (KNOT + top) / 2 * vector(x=0.8, y=1, z=1)
        model.cord(np.array([KNOT, slack, top]), paint("string"))
    for balloon in bunch.balloons:
        add_ornament(model, balloon)
    model.hang("bow", KNOT, "rose")
    return model.bake(FLAT)


def bake_mirror_ball(ball: MirrorBall, scale: int, frame: int) -> Sprite:
    model = PropModel(scale, ground=-inf)
    model.add(Ellipsoid(vector(), ball.radius_m), paint("mirror"))
    model.hang(
        "glint", GLINTS[frame % len(GLINTS)] * ball.radius_m, "starlight", reach=ball.radius_m
    )
    canvas = model.canvas()
    _cut_facets(canvas, ball.radius_m * scale, spin=frame / ball.frames)
    return stylise(canvas, FLAT)


def _cut_facets(canvas: Canvas, radius_px: float, spin: float) -> None:
    """The frames turn the ball by two facets, so that its chequer comes round to where it began."""
    glass = canvas.slot == canvas.slot_of(paint("mirror"))
    east, north, up = (canvas.normal[glass] @ PICTURE_AXES).T
    facet = tau / (2 * max(round(pi * radius_px / FACET_PX), FEWEST_FACETS // 2))
    column = np.floor(np.arctan2(east, -north) / facet - 2 * spin)
    row = np.floor(np.arcsin(up.clip(-1, 1)) / facet)
    longitude, latitude = (column + 0.5 + 2 * spin) * facet, (row + 0.5) * facet
    level = np.cos(latitude)
    facing = np.stack([np.sin(longitude) * level, -np.cos(longitude) * level, np.sin(latitude)], -1)

    light = facing @ PICTURE_AXES.T @ KEY_LIGHT + 0.55 * ((column + row) % 2)
    canvas.tone[glass] = Tone.SHADOW + np.digitize(light, (0.35, 0.95))
    reflects_party = noise(facing * 2.5, seed=8) - facing[:, 2] > -0.1
    party_colour = np.where(
        facing[:, 0] > 0, canvas.slot_of(paint("pink")), canvas.slot_of(paint("amber"))
    )
    canvas.slot[glass] = np.where(
        reflects_party & ((column + row) % 2 == 1), party_colour, canvas.slot[glass]
    )
