"""Bakes the round dancefloor at home, and the lit tile that is drawn over its dark ones."""

from itertools import cycle, product
from math import ceil, hypot, tau

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.shapes import Cuboid, Cylinder
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.props.paint_and_motif_lookup import PARTY_GLOWS, paint
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.stylise import SIDES, TILE, shifted, stylise
from coven_rush.content.art.home_props import DancefloorRecord
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.pose_names_and_counts import DANCE_TILE_M
from coven_rush.gfx.sprite import Bytes, Floats, Sprite

RING_WIDTH_M = 1.3
"""The width of a ring of paving."""
FLAGSTONES_PER_RING = 44


def bake_base(floor: DancefloorRecord, scale: int) -> Sprite:
    model = PropModel(scale, ground=-floor.kerb_height_m)
    ground, top = vector(z=-floor.kerb_height_m), vector(z=-0.06)
    model.add(Cylinder(ground, top, floor.radius_m, floor.radius_m), paint("paving"), shade=-0.3)
    if model.close_up:
        model.add_texture(paint("paving"), _flagstones)
    _add_kerb(model, floor)
    canvas = model.to_canvas()
    _paint_tiles(canvas, floor, scale)
    return stylise(canvas)


def bake_tile(scale: int) -> Sprite:
    tones = _tile_tones(scale)
    height, width = tones.shape
    canvas = Canvas(width, height, origin=(width // 2, height // 2))
    grout = tones == PaletteTone.LINE
    canvas.slot[:] = np.where(
        grout, canvas.slot_of(paint("lit-grout")), canvas.slot_of(paint("lit-tile"))
    )
    canvas.tone[:] = np.where(grout, PaletteTone.MID, tones)
    canvas.tone[height // 4 : -height // 3, width // 5 : -width // 4] = PaletteTone.LIGHT
    return stylise(canvas, TILE)


def _tile_tones(scale: int) -> Bytes:
    """A bevel that catches the light at the top left, with grout below and to the right."""
    width = round(DANCE_TILE_M * scale)
    tones = np.full((width // 2, width), PaletteTone.MID, np.uint8)
    if len(tones) > 4:
        tones[-2, :] = tones[:, -2] = PaletteTone.SHADOW
        tones[0, :-2] = tones[:-2, 0] = PaletteTone.LIGHT
    tones[-1, :] = tones[:, -1] = PaletteTone.LINE
    return tones


def _paint_tiles(canvas: Canvas, floor: DancefloorRecord, scale: int) -> None:
    tones = _tile_tones(scale)
    height, width = tones.shape
    glasses = [canvas.slot_of(paint(name)) for name in ("glass", "deep-glass")]
    tiled = np.zeros(canvas.slot.shape, bool)
    reach = ceil(floor.tiled_radius_m / DANCE_TILE_M)
    for east, north in product(range(-reach, reach + 1), repeat=2):
        if hypot(east, north) * DANCE_TILE_M <= floor.tiled_radius_m:
            left = canvas.origin[0] + east * width - width // 2
            top = canvas.origin[1] - north * height - height // 2
            square = np.s_[top : top + height, left : left + width]
            canvas.slot[square] = glasses[(east + north) % 2]
            canvas.tone[square] = tones
            tiled[square] = True

    rows, columns = np.indices(tiled.shape)
    slant = (columns + 2 * rows) / scale
    sheen = noise(slant[..., None] * 0.9, seed=9) > 0.5
    canvas.tone[tiled & sheen & (canvas.tone == PaletteTone.MID)] = PaletteTone.LIGHT
    edging = ~tiled & np.any([shifted(tiled, *side) for side in SIDES], axis=0)
    canvas.slot[edging] = canvas.slot_of(paint("brass"))
    canvas.tone[edging] = PaletteTone.MID


def _add_kerb(model: PropModel, floor: DancefloorRecord) -> None:
    rng = seeded_rng("kerb")
    length = tau * floor.radius_m / floor.kerb_stones
    size = vector(x=floor.kerb_width_m, y=length, z=floor.kerb_height_m)
    rim = vector(x=floor.radius_m)
    stone = Cuboid(rim - vector(z=size[2] / 2), size, rounding=0.2)
    for number, glow in zip(range(floor.kerb_stones), cycle(PARTY_GLOWS)):
        with model.at(vector(), yaw=tau * number / floor.kerb_stones):
            model.add(stone, paint("kerb"), shade=rng.uniform(-0.3, 0.05))
            if rng.random() < 0.45:
                foot = vector(floor.kerb_width_m * 0.7, length / 2, 0.15 - floor.kerb_height_m)
                model.add_motif("tuft", rim + foot, "grass", reach=0.3)
            model.add_motif("stud", rim + vector(z=0.15), glow)


def _flagstones(points: Floats) -> Floats:
    east, north, _ = points.T
    ring, across = np.divmod(np.hypot(east, north), RING_WIDTH_M)
    flagstone, along = np.divmod(np.arctan2(north, east) / tau * FLAGSTONES_PER_RING + ring / 2, 1)
    joint = (across < 0.17) | (along < 0.09)
    return np.where(joint, -0.6, 0.1 + 0.3 * noise(np.stack([ring, flagstone], axis=-1), seed=10))
