"""Beams, rails, decks, stairs and the rooms that are built of them."""

from itertools import pairwise
from math import pi

import numpy as np

from coven_rush.art.modeller.shapes import Cuboid, Cylinder
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.props import textures
from coven_rush.art.props.paint_and_motif_lookup import paint
from coven_rush.art.props.prop_model import EAST, UP, PropModel, bearing_vectors
from coven_rush.art.props.rocks_limbs_and_garlands import add_ornament
from coven_rush.art.props.roofs import add_roof
from coven_rush.content.art.home_props import Storey
from coven_rush.gfx.sprite import Floats

BOARD_M = 0.6
DECK_THICKNESS_M = 0.45
BALCONY_M = 0.8
RAIL_HEIGHT_M = 1.25
BALUSTER_GAP_M = 0.7
STEP_RISE_M = 0.58


def add_beam(
    model: PropModel, start: Vector, end: Vector, radius: float, wood: str = "beam"
) -> None:
    radius = model.visible_radius(radius)
    model.add(Cylinder(start, end, radius, radius), paint(wood))


def add_boards(model: PropModel, box: Cuboid, wood: str, across: Vector = EAST) -> None:
    model.add(box, paint(wood))
    _add_board_texture(model, box, wood, across)


def add_rail(model: PropModel, feet: Floats) -> None:
    rise = UP * RAIL_HEIGHT_M
    for start, end in pairwise(feet):
        add_beam(model, start + rise, end + rise, radius=0.15, wood="plank")
        bays = max(1, round(float(np.linalg.norm(end - start)) / BALUSTER_GAP_M))
        for foot in np.linspace(start, end, bays + 1)[1:-1] if model.close_up else ():
            add_beam(model, foot, foot + rise, radius=0.1, wood="spindle")
    for foot in feet:
        add_beam(model, foot, foot + 1.25 * rise, radius=0.16)


def add_stair(model: PropModel, top: Vector, foot: Vector) -> None:
    tread = vector(x=2.0, y=0.8, z=0.26)
    for step in np.linspace(top, foot, round((top - foot)[2] / STEP_RISE_M) + 1):
        model.add(Cuboid(step, tread), paint("plank"))
    side = EAST * tread[0] / 2
    for edge in (-side, side):
        add_beam(model, top + edge - 0.3 * UP, foot + edge - 0.3 * UP, radius=0.17)
    add_rail(model, np.array([top, foot]) + side)


def add_ladder(model: PropModel, top: Vector, foot: Vector) -> None:
    side = EAST * 0.5
    for offset in (-side, side):
        add_beam(model, top + offset, foot + offset, radius=0.1, wood="plank")
    for rung in np.linspace(top, foot, round((top - foot)[2] / STEP_RISE_M))[1:-1]:
        add_beam(model, rung - side, rung + side, radius=0.07, wood="spindle")


def add_storey(model: PropModel, storey: Storey) -> None:
    with model.at(vector(*storey.at), yaw=storey.yaw_rad, pitch=storey.lean_rad):
        add_walls = _add_cabin if storey.shape == "cabin" else _add_turret
        add_walls(model, vector(*storey.size_m))
        for window in storey.windows:
            add_ornament(model, window)
        add_roof(model, storey.roof)


def _add_cabin(model: PropModel, size: Vector) -> None:
    width, depth, height = size
    add_boards(model, Cuboid(UP * height / 2, size), "wall", across=UP)
    porch = vector(x=width + 0.5, y=1.5 * BALCONY_M, z=DECK_THICKNESS_M)
    middle = vector(y=-(depth + BALCONY_M) / 2, z=-DECK_THICKNESS_M / 2)
    add_boards(model, Cuboid(middle, porch), "plank")
    for side in (-1, 1):
        corner = vector(x=side * width / 2, y=-depth / 2)
        add_beam(model, corner, corner + UP * height, radius=0.24)
        add_beam(model, corner, vector(x=side * width / 6, z=-2.6), radius=0.2)


def _add_turret(model: PropModel, size: Vector) -> None:
    radius, height = size[0] / 2, size[2]
    model.add(Cylinder(vector(), UP * height, 0.92 * radius, radius), paint("wall"))
    _add_board_texture(model, Cuboid(UP * height / 2, size), "wall", EAST)
    balcony = radius + BALCONY_M
    model.add(Cylinder(-UP * DECK_THICKNESS_M, vector(), balcony, balcony), paint("plank"))
    around = np.linspace(0.9 * pi, 2.1 * pi, 7)
    edge = bearing_vectors(around)
    add_rail(model, edge * (balcony - 0.15))
    for joist in edge[1:-1] * radius:
        add_beam(model, joist - UP * DECK_THICKNESS_M, 0.2 * joist - 2.6 * UP, radius=0.17)


def _add_board_texture(model: PropModel, box: Cuboid, wood: str, across: Vector) -> None:
    if model.close_up:
        within = Cuboid(box.centre, box.size + 0.05)
        seam = model.pixel * (1.15 if across[2] else 1.0)
        model.add_texture(paint(wood), textures.boards(within, across, BOARD_M, seam))
