"""The game's title and the scroll's music note, drawn with a round brush."""

from math import tan

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.stylise import FLAT, shifted, stylise
from coven_rush.content.art.bedroom import Lettering, title
from coven_rush.gfx.sprite import Floats, Mask, Sprite

POINTS_PER_SPAN = 14
DEPTH_UNITS = 3.5
GLOW = 0.3
NEIGHBOURHOOD = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]


def title_sprite(scale: int) -> Sprite:
    """The title, with its origin at the middle of its top edge."""
    record = title()
    size = scale / record.units_per_m
    depth_px = round(DEPTH_UNITS * size)
    points = [_brush_points(layer, size, record.slant_rad) for layer in record.layers]
    canvas, inks = _rasterise(points, margin=depth_px + 3)
    faces = np.any(inks, axis=0)
    sides = np.any([shifted(faces, 0, -down) for down in range(depth_px + 1)], axis=0)
    _fill(canvas, _dilate(_dilate(sides)), Material("rim", record.rim, GLOW))
    _fill(canvas, _dilate(sides), Material("depth", record.depth, GLOW), PaletteTone.LINE)
    _fill(canvas, sides, Material("depth", record.depth, GLOW))
    for layer, ink in zip(record.layers, inks, strict=True):
        _paint_bevelled(canvas, ink, layer)
    canvas.origin = (canvas.slot.shape[1] // 2, 0)
    return stylise(canvas, FLAT)


def note_sprite(height_px: int) -> Sprite:
    """The music note, with its origin at its centre."""
    canvas, (ink,) = _rasterise([_brush_points(title().note, height_px, slant=0)], margin=1)
    _paint_bevelled(canvas, ink, title().note)
    return stylise(canvas, FLAT)


def _brush_points(lettering: Lettering, size: float, slant: float) -> Floats:
    """Columns, rows and radii, along a Catmull-Rom curve through each stroke's points."""
    fraction = np.linspace(0, 1, round(POINTS_PER_SPAN * max(1.0, size / 10)))[:, None, None]
    curves = []
    for stroke in lettering.strokes:
        knots = np.array([stroke[0], *stroke, stroke[-1]])
        start, end = knots[1:-2], knots[2:-1]
        leaving, arriving = (end - knots[:-3]) / 2, (knots[3:] - start) / 2
        swerve = fraction * (1 - fraction) * (leaving * (1 - fraction) - arriving * fraction)
        curves.append(
            (start + (end - start) * fraction**2 * (3 - 2 * fraction) + swerve).reshape(-1, 3)
        )
    right, up, radius = np.vstack(curves).T * size
    return np.column_stack([right + up * tan(slant), -up, radius.clip(0.6)])


def _rasterise(layers: list[Floats], margin: int) -> tuple[Canvas, list[Mask]]:
    """An empty canvas that fits some layers of brush points, and the pixels that each covers."""
    all_points = np.vstack(layers)
    corner = np.floor((all_points[:, :2] - all_points[:, 2:]).min(axis=0)) - margin
    width, height = (
        np.ceil((all_points[:, :2] + all_points[:, 2:]).max(axis=0)) + margin - corner
    ).tolist()
    canvas = Canvas(int(width), int(height), origin=(int(width) // 2, int(height) // 2))
    rows, columns = np.indices(canvas.slot.shape) + 0.5
    inks = [np.zeros(canvas.slot.shape, bool) for _ in layers]
    for ink, points in zip(inks, layers, strict=True):
        for x, y, radius in (points - (*corner, 0)).tolist():
            near = np.s_[
                int(y - radius) : int(y + radius) + 1, int(x - radius) : int(x + radius) + 1
            ]
            ink[near] |= np.hypot(columns[near] - x, rows[near] - y) <= radius
    return canvas, inks


def _paint_bevelled(canvas: Canvas, ink: Mask, lettering: Lettering) -> None:
    """Bands of colour, bevelled: light along the top of each stroke and dark beneath."""
    rows = np.flatnonzero(ink.any(axis=1))
    down = (np.arange(len(ink)) - rows[0]) / (rows[-1] + 1 - rows[0])
    band_of = (down * len(lettering.bands)).astype(np.intp)[:, None]
    for band, colour in enumerate(lettering.bands):
        _fill(canvas, ink & (band_of == band), Material(colour, colour, GLOW, light="#fffaf0"))
    canvas.tone[ink & ~shifted(ink, 0, 1)] = PaletteTone.SHADOW
    canvas.tone[ink & ~shifted(ink, 0, -1)] = PaletteTone.LIGHT


def _dilate(mask: Mask) -> Mask:
    return np.asarray(np.any([shifted(mask, *side) for side in NEIGHBOURHOOD], axis=0))


def _fill(
    canvas: Canvas, where: Mask, material: Material, tone: PaletteTone = PaletteTone.MID
) -> None:
    canvas.slot[where] = canvas.slot_of(material)
    canvas.tone[where] = tone
