"""Paints the kit's markings on an animal: patches, stripes, spots and brush strokes."""

import numpy as np

from coven_rush.art.creatures.coat import zigzag
from coven_rush.art.creatures.figure import THINNEST_PX, Figure
from coven_rush.art.limits import CALL, DISTANCE, charge
from coven_rush.art.modeller.model import Mass
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.space import Vector, vector
from coven_rush.content.art.genome_kit import Patch
from coven_rush.content.art.genomes import Fitting
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats, Mask

STROKE_AXES = {"side": [0, 2], "front": [1, 2]}
CALLS_TO_A_STROKE = 3


def paint_patch(figure: Figure, patch: Patch, fitting: Fitting, at: Vector, mass: Mass) -> None:
    paint, over = (
        figure.materials[fitting.colours.get(role, role)] for role in (patch.colour, patch.over)
    )
    tooth = figure.form.growth.lock_px * figure.pixel if patch.ragged else 0.0
    thinnest = THINNEST_PX * figure.pixel
    bounds = Ellipsoid(at, vector(*patch.radii))

    def holds(points: Floats) -> Mask:
        if patch.paired:
            points[:, 1] = np.abs(points[:, 1])
        if tooth:
            forward, left, up = points.T
            teeth = zigzag((0.7 * forward + left - 0.5 * up) / tooth) - 0.5
            points += 0.5 * tooth * teeth[:, None] * vector(x=1, z=1)
        inside = bounds.holds(points)
        if patch.stripes:
            inside &= (points @ vector(*patch.stripes)) % 1 < patch.cover
        if patch.spots:
            inside[inside] = noise(points[inside] * patch.spots) > 0.5 - patch.cover
        if patch.strokes:
            flat = points[inside][:, STROKE_AXES[patch.seen_from]]
            strokes = [_under_stroke(flat, np.array(dabs), thinnest) for dabs in patch.strokes]
            inside[inside] = np.any(strokes, axis=0)
        return inside

    figure.model.mark(holds, paint, over=over, on=mass)


def swept(given: Floats) -> Floats:
    """Puts a row between each two, on the curve through their neighbours."""
    run = np.array([2 * given[0] - given[1], *given, 2 * given[-1] - given[-2]])
    between = (9 * (run[1:-2] + run[2:-1]) - run[:-3] - run[3:]) / 16
    rows = np.empty((len(given) + len(between), given.shape[1]))
    rows[::2], rows[1::2] = given, between
    return rows


def _under_stroke(points: Floats, dabs: Floats, thinnest: float) -> Mask:
    """A dab is a place and a radius. Every span between two is tried at once."""
    charge(CALLS_TO_A_STROKE, CALL)
    charge(2 * points.size * len(dabs), DISTANCE)
    path = swept(dabs).T[..., None]
    (start_x, start_y, radius), (span_x, span_y, swell) = path[:, :-1], np.diff(path, axis=1)
    x, y = points[:, 0] - start_x, points[:, 1] - start_y
    share = ((x * span_x + y * span_y) / np.maximum(span_x**2 + span_y**2, thinnest**2)).clip(0, 1)
    gaps_squared = (x - share * span_x) ** 2 + (y - share * span_y) ** 2
    return np.asarray(
        (gaps_squared < np.maximum(radius + share * swell, thinnest) ** 2).any(axis=0)
    )
