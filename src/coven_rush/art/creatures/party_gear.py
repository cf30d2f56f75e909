"""Party gear, modelled once at each size: hats, the lenses of glasses, and shoes."""

from itertools import pairwise, product
from math import pi

import numpy as np

from coven_rush.art.creatures.builder import MIN_RADIUS_PX
from coven_rush.art.creatures.depth_sprites import set_pivot, store_depth
from coven_rush.art.material import Material
from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.ray_tracer import FRONT_YAW, trace
from coven_rush.art.modeller.shapes import Cylinder, Ellipsoid, Plate, RoundCone, Shape
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.art.stylise import FLAT, stylise
from coven_rush.content.art.party_gear import DYED, GearPiece, gear
from coven_rush.gfx.creature_poses import (
    FOOT_KINDS,
    HEADING_ANGLES,
    SHOE_HEADINGS,
    TREETOP_HAT_FRAME,
    shoe_pose,
)
from coven_rush.gfx.sprite import PITCH, FrameKey, Sheet, Sprite

HAT_UNITS_PX = (6.0, 9.0, 15.0, 26.0)
"""The head radius that each size fits. The next two tables give the leg and eye radii."""
SHOE_UNITS_PX = (1.15, 1.9, 3.2, 6.6)
LENS_UNITS_PX = (2.4, 3.2, 4.4, 7.6)
TREETOP_HAT_UNIT_PX = 4.0
"""Larger than life, or a hat would be a speck."""
HAT_TILT = 0.2
GEAR_LIGHT = 0.2
OUTLINE_DEPTH_PX = 2


def gear_frames(size: int) -> Sheet:
    sheet = {}
    for name, hat in gear().hats.items():
        sheet[FrameKey(name)] = _bake_gear(
            hat.pieces, HAT_UNITS_PX[size], FRONT_YAW, pitch=HAT_TILT
        )
        if size == 0:
            sheet[FrameKey(name, TREETOP_HAT_FRAME)] = _bake_gear(
                hat.pieces, TREETOP_HAT_UNIT_PX, FRONT_YAW, pitch=HAT_TILT
            )
    for name, lens in gear().glasses.items():
        sheet[FrameKey(name)] = _bake_gear(lens.pieces, LENS_UNITS_PX[size], -pi / 2, pitch=PITCH)
    for (name, shoe), kind in product(gear().shoes.items(), FOOT_KINDS):
        fit = gear().lasts[kind]
        for number, heading in enumerate(SHOE_HEADINGS):
            sheet[FrameKey(shoe_pose(name, kind), number)] = _bake_gear(
                (*shoe.pieces, *fit.pieces),
                SHOE_UNITS_PX[size],
                HEADING_ANGLES[heading],
                stretch=vector(*fit.stretch),
            )
    return sheet


def _bake_gear(
    pieces: tuple[GearPiece, ...],
    unit_px: float,
    turn: float,
    *,
    pitch: float = 0.0,
    stretch: Vector | float = 1.0,
) -> Sprite:
    model = Model()
    with model.at(vector(), pitch=pitch, scale=unit_px * stretch):
        # The view dyes a sprite's first material.
        for piece in sorted(pieces, key=lambda piece: piece.ink != DYED):
            ink = gear().inks[piece.ink]
            material = Material(piece.ink, ink.colour, glow=ink.glow, contrast=0.75)
            for side in (1, -1) if piece.paired else (1,):
                with model.at(vector(), scale=vector(1, side, 1)):
                    for shape in _shapes(piece, MIN_RADIUS_PX / unit_px):
                        model.add(shape, material, shade=GEAR_LIGHT)
    canvas = trace(model, scale=1, turn=turn)
    store_depth(canvas, pivot_depth=0.0)
    return set_pivot(stylise(canvas, FLAT), vector(), OUTLINE_DEPTH_PX)


def _shapes(piece: GearPiece, min_radius: float) -> list[Shape]:
    if piece.corners:
        return [Plate([np.array(corner) for corner in piece.corners])]
    joints = [(vector(x, y, z), max(radius, min_radius)) for x, y, z, radius in piece.joints]
    if len(joints) == 1:
        return [Ellipsoid(*joints[0])]
    taper = Cylinder if piece.blunt else RoundCone
    return [taper(start, end, near, far) for (start, near), (end, far) in pairwise(joints)]
