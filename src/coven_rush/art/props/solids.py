"""The simple parts of a composition: solids, level ground, and what is drawn in pixels."""

from itertools import cycle, pairwise
from math import tau

import numpy as np
from numpy.random import Generator

from coven_rush.art.modeller.model import Mass
from coven_rush.art.modeller.shapes import Box, Cylinder, Ellipsoid, Plate
from coven_rush.art.modeller.space import unit, vector
from coven_rush.art.plants.sway import Give
from coven_rush.art.props.diorama import Diorama
from coven_rush.art.props.layout import compass, sagging
from coven_rush.art.props.model import UP
from coven_rush.art.props.rocks import Facets, hewn
from coven_rush.content.art import prop_parts as parts

HILL = Mass("hill", melt=0.9)
BED_M = 1.5
BED_SIDES = 7
BED_SIDE_REACHES = (0.82, 0.98)
BED_TOP_REACH, BED_FOOT_REACH = 0.9, 1.35
"""From its middle, in half thicknesses. The foot sinks into the bed below, and leaves no gap."""
CRYSTAL_SIDES = 6
CRYSTAL_POINT = 1.7
"""The length of its point, in radii."""
SHORE_CORNERS = 40
BAYS = np.array([2, 3, 5])
"""How many times each of a shore's swells goes round it."""
BANK_M = 0.55
PATCH_HEIGHTS_M = {"bank": 0.01, "soil": 0.02, "water": 0.05}
NODS_WITHIN_M = 0.8
WEB_TURNS = (0.2, 0.38, 0.57, 0.77)
"""Shares of the way from the hub to the moorings."""
WEB_SLACK = 0.9


def add_ball(model: Diorama, ball: parts.Ball, _: Generator) -> None:
    shape = Ellipsoid(vector(), np.maximum(vector(*ball.size_m) / 2, model.thick(0)))
    model.add(shape, model.paint(ball.paint), HILL if ball.melts else None)


def add_block(model: Diorama, block: parts.Block, _: Generator) -> None:
    size = np.maximum(block.size_m, model.pixel)
    rounding = min(block.rounding_m, size.min() / 2)
    model.add(Box(UP * size[2] / 2, size, rounding), model.paint(block.paint))


def add_column(model: Diorama, column: parts.Column, _: Generator) -> None:
    foot, top = (model.thick(radius) for radius in column.radii_m)
    model.add(Cylinder(vector(), UP * column.height_m, foot, top), model.paint(column.paint))


def add_branch(model: Diorama, branch: parts.Branch, _: Generator) -> None:
    model.branch(np.array(branch.through), branch.radii_m, branch.paint)


def add_panel(model: Diorama, panel: parts.Panel, _: Generator) -> None:
    model.add(Plate([vector(*corner) for corner in panel.corners]), model.paint(panel.paint))


def add_stone(model: Diorama, stone: parts.Stone, dice: Generator) -> None:
    if stone.top == "ledged":
        _add_beds(model, stone, dice)
        return
    half = vector(*stone.size_m) / 2
    # Sunk a little, or its chipped foot would leave it perched.
    with model.at(UP * 0.86 * half[2], scale=half * vector(1, 1, 1.12)):
        model.add(hewn(stone.top, dice), model.paint(stone.paint), shade=dice.uniform(-0.12, 0.08))


def _add_beds(model: Diorama, crag: parts.Stone, dice: Generator) -> None:
    width, depth, height = crag.size_m
    beds = dice.uniform(0.55, 1.45, max(1, round(height / BED_M)))
    beds *= height / beds.sum()
    for thickness, top in zip(beds, beds.cumsum(), strict=True):
        girth = (1 - crag.taper * (top - thickness / 2) / height) * dice.uniform(0.86, 1.0)
        bearings = (np.arange(BED_SIDES) + dice.uniform(-0.3, 0.3, BED_SIDES)) * tau / BED_SIDES
        sides = compass(bearings) + UP * dice.uniform(-0.04, 0.2, (BED_SIDES, 1))
        normals = unit(np.vstack([sides, UP + dice.uniform(-0.2, 0.2, 3), -UP]))
        offsets = [*dice.uniform(*BED_SIDE_REACHES, BED_SIDES), BED_TOP_REACH, BED_FOOT_REACH]
        middle = vector(x=dice.uniform(-0.08, 0.08) * width * girth, z=top - thickness / 2)
        with model.at(middle, scale=vector(width * girth, depth * girth, thickness) / 2):
            bed = Facets(normals, np.array(offsets))
            model.add(bed, model.paint(crag.paint), shade=dice.uniform(-0.1, 0.1))


def add_crystal(model: Diorama, crystal: parts.Crystal, dice: Generator) -> None:
    half = vector(crystal.radius_m, crystal.radius_m, crystal.height_m / 2)
    sides = compass(np.arange(CRYSTAL_SIDES) * tau / CRYSTAL_SIDES + dice.uniform(0, tau))
    steepness = half[2] / (CRYSTAL_POINT * crystal.radius_m)
    point = sides + UP * steepness
    normals = np.vstack([unit(sides - 0.14 * UP), unit(point), -UP])
    offsets = [*np.full(CRYSTAL_SIDES, 0.9), *unit(point)[:, 2], 1.0]
    with model.at(UP * half[2], scale=half):
        model.add(Facets(normals, np.array(offsets)), model.paint(crystal.paint))


def add_patch(model: Diorama, patch: parts.Patch, dice: Generator) -> None:
    bearings = np.linspace(0, tau, SHORE_CORNERS, endpoint=False)
    swells = np.sin(bearings[:, None] * BAYS + dice.uniform(0, tau, len(BAYS))) / BAYS
    reach = 0.93 + 0.15 * swells.sum(axis=-1, keepdims=True)
    shore = compass(bearings) * reach * vector(*patch.size_m) / 2
    wet = model.surface_of(patch.paint) == "water"
    if patch.bank:
        margin = compass(bearings) * BANK_M * dice.uniform(0.6, 1.4, (SHORE_CORNERS, 1))
        bank = shore + margin + UP * PATCH_HEIGHTS_M["bank"]
        model.add(Plate(list(bank)), model.paint(patch.bank))
    if wet:
        water, under = model.paint(patch.paint), shore + UP * PATCH_HEIGHTS_M["soil"]
        far_banks_shadow, moonlit_lip = under + vector(y=0.25), under + vector(y=-0.18)
        model.add(Plate(list(far_banks_shadow)), water, shade=-0.6)
        model.add(Plate(list(moonlit_lip)), water, shade=0.9)
    else:
        shore *= dice.uniform(0.88, 1.08, (SHORE_CORNERS, 1))
    level = shore + UP * PATCH_HEIGHTS_M["water" if wet else "soil"]
    model.add(Plate(list(level)), model.paint(patch.paint))


def add_drawing(model: Diorama, drawing: parts.Drawing, _: Generator) -> None:
    model.hang(drawing.motif, vector(), drawing.tint, reach=drawing.reach_m)
    if drawing.sways:
        model.sway(Ellipsoid(vector(), np.full(3, NODS_WITHIN_M)), [drawing.tint], Give.SPRINGY)
    if drawing.warms_m:
        model.lamp(vector(), drawing.warms_m, drawing.tint)


def add_cord(model: Diorama, cord: parts.Cord, dice: Generator) -> None:
    gap = cord.gap_m if model.close_up else 1.6 * cord.gap_m
    tints = cycle(cord.tints)
    for start, end in pairwise(np.array(cord.through)):
        count = max(1, round(float(np.linalg.norm(end - start)) / gap))
        line = sagging(start, end, cord.sag_m, count)
        if model.close_up or not cord.motif:
            model.cord(line if cord.sag_m else line[[0, -1]], model.paint(cord.paint))
        for point in line[1::2]:
            if cord.motif:
                stray = cord.stray_m * dice.uniform(-1, 1, 3)
                model.hang(cord.motif, point + stray, next(tints), reach=1.2)


def add_web(model: Diorama, web: parts.Web, _: Generator) -> None:
    moorings, silk = np.array(web.moorings), model.paint(web.paint)
    for mooring in moorings:
        model.cord(np.array([vector(), mooring]), silk)
    slack = WEB_SLACK * (moorings + np.roll(moorings, -1, axis=0)) / 2
    turn = np.vstack([np.stack([moorings, slack], axis=1).reshape(-1, 3), moorings[0]])
    for share in WEB_TURNS if model.close_up else WEB_TURNS[-1:]:
        model.cord(turn * share, silk)
