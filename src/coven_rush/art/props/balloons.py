"""A bunch of balloons, tied to a stake."""

import numpy as np

from coven_rush.art.modeller.shapes import RoundCone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.ornaments import add_ornament
from coven_rush.art.props.paints import paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.stylise import FLAT
from coven_rush.content.art.home_props import BalloonBunch
from coven_rush.gfx.sprite import Sprite

KNOT = vector(z=0.6)
STAKE_RADIUS_M = 0.12
BOW_INWARD = vector(x=0.8, y=1.0, z=1.0)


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
