"""Runestones, logs, and the props that are no more than an arrangement."""

import numpy as np

from coven_rush.art.modeller.shapes import Cone, Cylinder
from coven_rush.art.modeller.space import rotation, unit, vector
from coven_rush.art.props.arrangement import arrange, outdoor_model
from coven_rush.art.props.limbs import furrows
from coven_rush.art.props.model import PICTURE_AXES
from coven_rush.art.props.paints import paint
from coven_rush.art.props.rocks import add_rock
from coven_rush.art.stylise import SIDES, Finish
from coven_rush.content.props import Arrangement, Log, Rock, Runestone
from coven_rush.drawing.noise import noise
from coven_rush.drawing.sprite import Floats, Mask, Sprite

BARK_THICKNESS_M = 0.13
RING_WIDTH_M = 0.165
CRAGGY = Finish(line_step=6.5)
"""A facet seen edge on drops steeply, and at the usual step would be inked as an edge."""


def bake_arrangement(arrangement: Arrangement, scale: int) -> Sprite:
    model = outdoor_model(scale)
    arrange(model, arrangement)
    return model.bake(CRAGGY)


def bake_runestone(stone: Runestone, scale: int, *, rune_paint: str) -> Sprite:
    model = outdoor_model(scale)
    slab = stone.slab
    width, depth, height = slab.size_m
    add_rock(model, slab)
    chip = Rock(
        size_m=(0.4 * width, 0.35 * width, 0.25 * width),
        at=(np.copysign(0.5 * width, slab.lean_rad), -0.4 * depth, 0.0),
    )
    add_rock(model, chip)
    face = rotation(pitch=slab.lean_rad) @ vector(y=-0.42 * depth, z=0.5 * height)
    # Copies of the rune, a pixel to each side, make the lips of the groove that it lies in.
    for right, down in SIDES if model.close_up else ():
        lip = face + (right * PICTURE_AXES[0] - down * PICTURE_AXES[1]) * model.pixel
        model.hang(stone.rune, lip, f"{rune_paint}-lip", reach=1.5)
    model.hang(stone.rune, face, rune_paint, reach=1.5)
    return model.bake(CRAGGY)


def bake_log(log: Log, scale: int) -> Sprite:
    butt, cut = np.array(log.ends)
    along = unit(cut - butt)
    upright = along[2] > 0.7
    model = outdoor_model(scale)
    bole = butt, cut, 1.1 * log.radius_m, log.radius_m
    model.add(Cylinder(*bole), paint("dead-bark"))
    model.grain(paint("dead-bark"), furrows([Cone(*bole)]))
    heart = log.radius_m - BARK_THICKNESS_M
    model.add(
        Cylinder(cut, cut + 0.03 * along, heart, heart),
        paint("heartwood"),
        shade=0.5 * (1 - along[2]),
    )
    if log.hollow:
        hole = 0.68 * heart
        model.add(Cylinder(cut, cut + 0.06 * along, hole, hole), paint("hollow"))

    def rings(points: Floats) -> Floats:
        ring = np.linalg.norm(points - cut, axis=-1) // RING_WIDTH_M
        return np.where(ring % 2, -0.45, 0.0)

    def mossy(points: Floats) -> Mask:
        height = points[:, 2] / log.radius_m
        shelter = 0.25 - height if upright else height - 1.85
        return shelter + 0.7 * noise(points * 1.2 + butt) + 0.2 * noise(points * 4) > 0

    model.grain(paint("heartwood"), rings)
    model.mark(mossy, paint("moss"), over=paint("dead-bark"))
    arrange(model, log.dressing)
    return model.bake(CRAGGY)
