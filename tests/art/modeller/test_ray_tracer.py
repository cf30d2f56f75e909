"""The modeller's shapes, blend groups and anchors, and the stylise pass on them."""

import math

import numpy as np
import pytest

from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.modeller.intersect_custom_shapes import intersect_solids
from coven_rush.art.modeller.model import BlendGroup, Model
from coven_rush.art.modeller.ray_tracer import BATCH_INTERSECTORS, trace, traced_size
from coven_rush.art.modeller.shapes import Cuboid, Cylinder, Ellipsoid, Plate, RoundCone
from coven_rush.art.modeller.transforms import IDENTITY, Transform, Transforms, normalise, vector
from coven_rush.art.stylise import stylise

CLAY = Material("clay", "#b07850")
CHALK = Material("chalk", "#f0f0e0")
TRIANGLE = [vector(-1, -1, 2), vector(1, -1, 2), vector(0, 1, 2)]


def hit_from_above(shape, x, y):
    """The height and normal at which a ray from above meets a shape."""
    under_a_ray = Transform(np.eye(3), vector(0.5 - x, 0.5 - y))
    intersect = BATCH_INTERSECTORS.get(type(shape), intersect_solids)
    found, _ = intersect([shape], Transforms.compose(IDENTITY, [under_a_ray]))
    for ray in np.flatnonzero((found.right == 0.5) & (found.up == 0.5)):
        return found.depth[ray], normalise(found.normal[:, ray])
    return -math.inf, None


@pytest.mark.parametrize(
    ("shape", "x", "height", "normal"),
    [
        (Ellipsoid(vector(), vector(2, 1, 3)), 0.0, 3.0, (0, 0, 1)),
        (Ellipsoid(vector(), 1.0), 0.6, 0.8, (0.6, 0, 0.8)),
        (Cuboid(vector(), vector(2, 2, 4)), 0.9, 2.0, (0, 0, 1)),
        (Cuboid(vector(), vector(2, 2, 2), rounding=0.5), 0.8, 0.9, (0.6, 0, 0.8)),
        (Cylinder(vector(), vector(z=2), 1.0, 0.5), 0.2, 2.0, (0, 0, 1)),
        (Cylinder(vector(), vector(z=1), 1.0, 0.0), 0.25, 0.75, (0.7071, 0, 0.7071)),
        (RoundCone(vector(), vector(x=5), 4.0, 1.0), 4.0, 2.0, (0.6, 0, 0.8)),
        (Plate(TRIANGLE), 0.3, 2.0, (0, 0, 1)),
    ],
)
def test_a_ray_meets_each_shape_where_geometry_says(shape, x, height, normal):
    found_height, found_normal = hit_from_above(shape, x, 0.0)
    assert found_height == pytest.approx(height, abs=1e-3)
    assert found_normal == pytest.approx(normal, abs=1e-3)
    assert hit_from_above(shape, x, 5.0)[0] == -math.inf


@pytest.mark.parametrize("radii", [(1.0, 0.3), (0.3, 1.0), (0.6, 0.6), (1.0, 0.0)])
@pytest.mark.parametrize(
    "end",
    [vector(2, 1, 1), vector(z=2), vector(z=-2), vector(0.3, 0, 2), vector(x=0.2), vector()],
    ids=["aslant", "toward", "away", "nearly end on", "swallowed", "no length"],
)
def test_a_cone_is_all_the_balls_between_its_ends_however_it_is_seen(end, radii):
    fractions = np.linspace(0, 1, 4001)
    centres, sizes = fractions[:, None] * end, np.interp(fractions, (0, 1), radii)
    for x, y in [(0.01, 0.02), (0.21, -0.13), (-0.45, 0.3), (0.83, 0.4), (1.7, 0.9)]:
        height_squared = sizes**2 - (centres[:, 0] - x) ** 2 - (centres[:, 1] - y) ** 2
        highest = (
            centres[height_squared >= 0, 2] + np.sqrt(height_squared[height_squared >= 0])
        ).max(initial=-math.inf)
        assert hit_from_above(RoundCone(vector(), end, *radii), x, y)[0] == pytest.approx(
            highest, abs=1e-3
        )


def test_plates_with_different_counts_of_corners_are_traced_together():
    square = Plate([vector(2, 0, 0), vector(4, 0, 0), vector(4, 0, 2), vector(2, 0, 2)])

    def area(*plates):
        model = Model()
        for plate in plates:
            model.add(plate, CLAY)
        return np.count_nonzero(trace(model, scale=10, turn=0).slot)

    assert area(Plate(TRIANGLE), square) == area(Plate(TRIANGLE)) + area(square) > area(square) > 0


@pytest.mark.parametrize("group", [None, BlendGroup("tail", blend=0.1)])
def test_where_two_cones_share_a_ball_the_first_keeps_all_of_it(group):
    model, joint = Model(), vector(0.3, 0.1, 1.1)
    model.add(RoundCone(vector(0.31, 0.1, 1.1), joint, 0.1, 0.9), CLAY, group)
    model.add(RoundCone(joint, vector(0.3, 1.3, 0.4), 0.9, 0.2), CHALK, group)
    assert set(trace(model, scale=20, turn=0).slot.flat) == {0, 1}


def test_a_model_is_measured_as_it_would_be_drawn():
    model = ball_model()
    model.add(RoundCone(vector(z=1), vector(3, 1, 2), 0.4, 0.1), CLAY)
    rows, columns = trace(model, scale=10).slot.nonzero()
    assert traced_size(model, scale=10) == (np.ptp(columns) + 1, np.ptp(rows) + 1)


def test_a_model_that_falls_between_the_rays_leaves_its_canvas_empty():
    model = Model()
    model.add(Ellipsoid(vector(), vector(0.01, 0.01, 0.0)), CLAY)
    assert not trace(model, scale=10).slot.any()


def ball_model():
    model = Model()
    model.add(Ellipsoid(vector(z=1), 1.0), CLAY)
    return model


def test_the_outline_goes_round_the_shape_and_light_comes_from_the_upper_left():
    canvas = trace(ball_model(), scale=10)
    index = stylise(canvas).texels[..., 0]
    tone = index % len(PaletteTone)
    assert ((index > 0) & (tone != PaletteTone.LINE)).sum() == (canvas.slot > 0).sum()
    assert index.shape == (22, 22)
    assert (tone[6, 7], tone[17, 15]) == (PaletteTone.LIGHT, PaletteTone.SHADOW)


def test_parts_of_one_blend_group_have_no_crease_between_them():
    def sharpest_turn(group):
        model = Model()
        for x in (-0.7, 0.7):
            model.add(Ellipsoid(vector(x=x), 1.0), CLAY, group)
        canvas = trace(model, scale=20, turn=0)
        column, row = canvas.origin
        return np.abs(np.diff(canvas.normal[row, column - 8 : column + 8, 0])).max()

    assert sharpest_turn(BlendGroup("body", blend=0.5)) < sharpest_turn(None) / 3


def test_an_anchor_behind_the_model_is_left_out():
    model = ball_model()
    model.add_anchor("front", vector(y=-1, z=1), hidden_depth=0.3)
    model.add_anchor("back", vector(y=1, z=1), hidden_depth=0.3)
    assert list(trace(model, scale=10, turn=0).anchors) == ["front"]
