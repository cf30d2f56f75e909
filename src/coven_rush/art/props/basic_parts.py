"""The simple parts of a composition: solids, level ground, and details drawn in pixels."""

from itertools import cycle, pairwise
from math import tau

import numpy as np
from numpy.random import Generator

from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.shapes import Cuboid, Cylinder, Ellipsoid, Plate
from coven_rush.art.modeller.transforms import normalise, vector
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.art.props.prop_model import UP, bearing_vectors, sagging_line
from coven_rush.art.props.rocks import ConvexSolid, rock_shape
from coven_rush.art.props.weathering_and_finish import WeatheredModel
from coven_rush.content.art import prop_parts as parts

HILL = BlendGroup("hill", blend=0.9)
BED_M = 1.5
BED_SIDES = 7
BED_SIDE_REACHES = (0.82, 0.98)
BED_TOP_REACH, BED_FOOT_REACH = 0.9, 1.35
"""From the middle of a bed of rock, in half thicknesses. Its foot sinks into the bed below."""
CRYSTAL_SIDES = 6
CRYSTAL_POINT = 1.7
"""The length of its point, in radii."""
SHORE_CORNERS = 40
BAYS = np.array([2, 3, 5])
"""How many times each wave in a shore's outline repeats round it."""
BANK_M = 0.55
PATCH_HEIGHTS_M = {"bank": 0.01, "soil": 0.02, "water": 0.05}
SWAY_RADIUS_M = 0.8
WEB_TURNS = (0.2, 0.38, 0.57, 0.77)
"""The rings of a web, as fractions of the way from the hub to the moorings."""
WEB_SLACK = 0.9


def add_ball(model: WeatheredModel, ball: parts.Ball, _: Generator) -> None:
    shape = Ellipsoid(vector(), np.maximum(vector(*ball.size_m) / 2, model.visible_radius(0)))
    model.add(shape, model.paint(ball.paint), HILL if ball.melts else None)


def add_block(model: WeatheredModel, block: parts.Block, _: Generator) -> None:
    size = np.maximum(block.size_m, model.pixel)
    rounding = min(block.rounding_m, size.min() / 2)
    model.add(Cuboid(UP * size[2] / 2, size, rounding), model.paint(block.paint))


def add_column(model: WeatheredModel, column: parts.Column, _: Generator) -> None:
    foot, top = (model.visible_radius(radius) for radius in column.radii_m)
    model.add(Cylinder(vector(), UP * column.height_m, foot, top), model.paint(column.paint))


def add_branch(model: WeatheredModel, branch: parts.Branch, _: Generator) -> None:
    model.add_branch(np.array(branch.through), branch.radii_m, branch.paint)


def add_panel(model: WeatheredModel, panel: parts.Panel, _: Generator) -> None:
    model.add(Plate([vector(*corner) for corner in panel.corners]), model.paint(panel.paint))


def add_stone(model: WeatheredModel, stone: parts.Stone, rng: Generator) -> None:
    if stone.top == "ledged":
        _add_strata(model, stone, rng)
        return
    half = vector(*stone.size_m) / 2
    # Sunk a little, or its chipped foot would leave it perched.
    with model.at(UP * 0.86 * half[2], scale=half * vector(1, 1, 1.12)):
        model.add(
            rock_shape(stone.top, rng), model.paint(stone.paint), shade=rng.uniform(-0.12, 0.08)
        )


def _add_strata(model: WeatheredModel, stone: parts.Stone, rng: Generator) -> None:
    width, depth, height = stone.size_m
    beds = rng.uniform(0.55, 1.45, max(1, round(height / BED_M)))
    beds *= height / beds.sum()
    for thickness, top in zip(beds, beds.cumsum(), strict=True):
        girth = (1 - stone.taper * (top - thickness / 2) / height) * rng.uniform(0.86, 1.0)
        bearings = (np.arange(BED_SIDES) + rng.uniform(-0.3, 0.3, BED_SIDES)) * tau / BED_SIDES
        sides = bearing_vectors(bearings) + UP * rng.uniform(-0.04, 0.2, (BED_SIDES, 1))
        normals = normalise(np.vstack([sides, UP + rng.uniform(-0.2, 0.2, 3), -UP]))
        offsets = [*rng.uniform(*BED_SIDE_REACHES, BED_SIDES), BED_TOP_REACH, BED_FOOT_REACH]
        middle = vector(x=rng.uniform(-0.08, 0.08) * width * girth, z=top - thickness / 2)
        with model.at(middle, scale=vector(width * girth, depth * girth, thickness) / 2):
            bed = ConvexSolid(normals, np.array(offsets))
            model.add(bed, model.paint(stone.paint), shade=rng.uniform(-0.1, 0.1))


def add_crystal(model: WeatheredModel, crystal: parts.Crystal, rng: Generator) -> None:
    half = vector(crystal.radius_m, crystal.radius_m, crystal.height_m / 2)
    sides = bearing_vectors(np.arange(CRYSTAL_SIDES) * tau / CRYSTAL_SIDES + rng.uniform(0, tau))
    steepness = half[2] / (CRYSTAL_POINT * crystal.radius_m)
    point = sides + UP * steepness
    normals = np.vstack([normalise(sides - 0.14 * UP), normalise(point), -UP])
    offsets = [*np.full(CRYSTAL_SIDES, 0.9), *normalise(point)[:, 2], 1.0]
    with model.at(UP * half[2], scale=half):
        model.add(ConvexSolid(normals, np.array(offsets)), model.paint(crystal.paint))


def add_prism(model: WeatheredModel, prism: parts.Prism, rng: Generator) -> None:
    half = vector(prism.radius_m, prism.radius_m, prism.height_m / 2)
    sides = bearing_vectors(np.arange(CRYSTAL_SIDES) * tau / CRYSTAL_SIDES + rng.uniform(-0.2, 0.2))
    solid = ConvexSolid(np.vstack([sides, UP, -UP]), np.ones(CRYSTAL_SIDES + 2))
    with model.at(UP * half[2], scale=half):
        model.add(solid, model.paint(prism.paint), shade=rng.uniform(-0.15, 0.1))


def add_patch(model: WeatheredModel, patch: parts.Patch, rng: Generator) -> None:
    bearings = np.linspace(0, tau, SHORE_CORNERS, endpoint=False)
    swells = np.sin(bearings[:, None] * BAYS + rng.uniform(0, tau, len(BAYS))) / BAYS
    reach = 0.93 + 0.15 * swells.sum(axis=-1, keepdims=True)
    shore = bearing_vectors(bearings) * reach * vector(*patch.size_m) / 2
    wet = model.surface_of(patch.paint) == "water"
    if patch.bank:
        margin = bearing_vectors(bearings) * BANK_M * rng.uniform(0.6, 1.4, (SHORE_CORNERS, 1))
        bank = shore + margin + UP * PATCH_HEIGHTS_M["bank"]
        model.add(Plate(list(bank)), model.paint(patch.bank))
    if wet:
        water, under = model.paint(patch.paint), shore + UP * PATCH_HEIGHTS_M["soil"]
        far_banks_shadow, moonlit_lip = under + vector(y=0.25), under + vector(y=-0.18)
        model.add(Plate(list(far_banks_shadow)), water, shade=-0.6)
        model.add(Plate(list(moonlit_lip)), water, shade=0.9)
    else:
        shore *= rng.uniform(0.88, 1.08, (SHORE_CORNERS, 1))
    level = shore + UP * PATCH_HEIGHTS_M["water" if wet else "soil"]
    model.add(Plate(list(level)), model.paint(patch.paint))


def add_drawing(model: WeatheredModel, drawing: parts.Drawing, _: Generator) -> None:
    model.add_motif(drawing.motif, vector(), drawing.tint, reach=drawing.reach_m, mirrors=True)
    if drawing.sways:
        model.add_sway(
            Ellipsoid(vector(), np.full(3, SWAY_RADIUS_M)), [drawing.tint], Flexibility.SPRINGY
        )
    if drawing.warms_m:
        model.add_lamp(vector(), drawing.warms_m, drawing.tint)


def add_cord(model: WeatheredModel, cord: parts.Cord, rng: Generator) -> None:
    gap = cord.gap_m if model.close_up else 1.6 * cord.gap_m
    tints = cycle(cord.tints)
    for start, end in pairwise(np.array(cord.through)):
        count = max(1, round(float(np.linalg.norm(end - start)) / gap))
        line = sagging_line(start, end, cord.sag_m, count)
        if model.close_up or not cord.motif:
            model.add_cord(line if cord.sag_m else line[[0, -1]], model.paint(cord.paint))
        for point in line[1::2]:
            if cord.motif:
                stray = cord.stray_m * rng.uniform(-1, 1, 3)
                model.add_motif(cord.motif, point + stray, next(tints), reach=1.2)


def add_web(model: WeatheredModel, web: parts.Web, _: Generator) -> None:
    moorings, silk = np.array(web.moorings), model.paint(web.paint)
    for mooring in moorings:
        model.add_cord(np.array([vector(), mooring]), silk)
    slack = WEB_SLACK * (moorings + np.roll(moorings, -1, axis=0)) / 2
    turn = np.vstack([np.stack([moorings, slack], axis=1).reshape(-1, 3), moorings[0]])
    for fraction in WEB_TURNS if model.close_up else WEB_TURNS[-1:]:
        model.add_cord(turn * fraction, silk)
