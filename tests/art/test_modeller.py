import math

import numpy as np
import pytest

from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.model import Mass, Model
from coven_rush.art.modeller.shapes import Box, Cone, Cylinder, Ellipsoid, Plate
from coven_rush.art.modeller.space import unit, vector
from coven_rush.art.modeller.trace import trace
from coven_rush.art.stylise import stylise

CLAY = Material("clay", "#b07850")
DOWN = vector(z=-1)
TRIANGLE = [vector(-1, -1, 2), vector(1, -1, 2), vector(0, 1, 2)]


def dropped_on(shape, x, y):
    """The height and normal at which a ray from above meets a shape."""
    hits = shape.hit(np.array([[x, y, 10.0]]), DOWN)
    return 10 - hits.distance[0], unit(hits.normal[0])


@pytest.mark.parametrize(
    ("shape", "x", "height", "normal"),
    [
        (Ellipsoid(vector(), vector(2, 1, 3)), 0.0, 3.0, (0, 0, 1)),
        (Ellipsoid(vector(), 1.0), 0.6, 0.8, (0.6, 0, 0.8)),
        (Box(vector(), vector(2, 2, 4)), 0.9, 2.0, (0, 0, 1)),
        (Box(vector(), vector(2, 2, 2), rounding=0.5), 0.8, 0.9, (0.6, 0, 0.8)),
        (Cylinder(vector(), vector(z=2), 1.0, 0.5), 0.2, 2.0, (0, 0, 1)),
        (Cylinder(vector(), vector(z=1), 1.0, 0.0), 0.25, 0.75, (0.7071, 0, 0.7071)),
        (Cone(vector(), vector(x=5), 4.0, 1.0), 4.0, 2.0, (0.6, 0, 0.8)),
        (Plate(TRIANGLE), 0.3, 2.0, (0, 0, 1)),
    ],
)
def test_a_ray_meets_each_shape_where_geometry_says(shape, x, height, normal):
    found_height, found_normal = dropped_on(shape, x, 0.0)
    assert found_height == pytest.approx(height, abs=1e-3)
    assert found_normal == pytest.approx(normal, abs=1e-3)
    assert dropped_on(shape, x, 5.0)[0] == -math.inf


def ball():
    model = Model()
    model.add(Ellipsoid(vector(z=1), 1.0), CLAY)
    return model


def test_the_outline_goes_round_the_shape_and_light_comes_from_the_upper_left():
    canvas = trace(ball(), scale=10)
    index = stylise(canvas).texels[..., 0]
    tone = index % len(Tone)
    assert ((index > 0) & (tone != Tone.LINE)).sum() == (canvas.slot > 0).sum()
    assert index.shape == (22, 22)
    assert (tone[6, 7], tone[17, 15]) == (Tone.LIGHT, Tone.SHADOW)


def test_parts_of_one_mass_have_no_crease_between_them():
    def sharpest_turn(mass):
        model = Model()
        for x in (-0.7, 0.7):
            model.add(Ellipsoid(vector(x=x), 1.0), CLAY, mass)
        canvas = trace(model, scale=20, turn=0)
        column, row = canvas.origin
        return np.abs(np.diff(canvas.normal[row, column - 8 : column + 8, 0])).max()

    assert sharpest_turn(Mass("body", melt=0.5)) < sharpest_turn(None) / 3


def test_an_anchor_behind_the_model_is_left_out():
    model = ball()
    model.anchor("front", vector(y=-1, z=1), burial=0.3)
    model.anchor("back", vector(y=1, z=1), burial=0.3)
    assert list(trace(model, scale=10, turn=0).anchors) == ["front"]
