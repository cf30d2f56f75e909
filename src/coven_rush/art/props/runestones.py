"""Bakes runestones, each a slab with a rune cut in its face."""

import numpy as np

from coven_rush.art.modeller.ray_tracer import CAMERA_AXES
from coven_rush.art.modeller.transforms import rotation, vector
from coven_rush.art.props.rocks import add_rock
from coven_rush.art.props.rocks_limbs_and_garlands import ROCK_OPTIONS, outdoor_model
from coven_rush.art.stylise import SIDES
from coven_rush.content.art.home_props import RunestoneRecord
from coven_rush.content.art.prop_basics import Rock
from coven_rush.gfx.sprite import Sprite


def bake_runestone(stone: RunestoneRecord, scale: int, *, rune_paint: str) -> Sprite:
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
        lip = face + (right * CAMERA_AXES[0] - down * CAMERA_AXES[1]) * model.pixel
        model.add_motif(stone.rune, lip, f"{rune_paint}-lip", reach=1.5)
    model.add_motif(stone.rune, face, rune_paint, reach=1.5)
    return model.bake(ROCK_OPTIONS)
