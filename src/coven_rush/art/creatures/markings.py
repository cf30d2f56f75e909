"""Paints the kit's markings on an animal: patches, stripes, spots and brush strokes."""

import numpy as np

from coven_rush.art.bake_budget import CALL_COST, DISTANCE_COST, spend_budget
from coven_rush.art.creatures.builder import MIN_RADIUS_PX, CreatureBuilder
from coven_rush.art.creatures.coat_materials import triangle_wave
from coven_rush.art.modeller.model import BlendGroup
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import Vector, vector
from coven_rush.content.art.creature_parts import KitMarking
from coven_rush.content.art.genomes import Attachment
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import Floats, Mask

STROKE_AXES = {"side": [0, 2], "front": [1, 2], "above": [0, 1]}
CALLS_PER_STROKE = 3


def paint_patch(
    builder: CreatureBuilder,
    patch: KitMarking,
    attachment: Attachment,
    at: Vector,
    group: BlendGroup,
) -> None:
    paint, over = (
        builder.materials[attachment.colours.get(role, role)] for role in (patch.colour, patch.over)
    )
    tooth = builder.form.growth.lock_px * builder.pixel if patch.ragged else 0.0
    min_radius = MIN_RADIUS_PX * builder.pixel
    bounds = Ellipsoid(at, vector(*patch.radii))

    def contains(points: Floats) -> Mask:
        if patch.paired:
            points[:, 1] = np.abs(points[:, 1])
        if tooth:
            forward, left, up = points.T
            teeth = triangle_wave((0.7 * forward + left - 0.5 * up) / tooth) - 0.5
            points += 0.5 * tooth * teeth[:, None] * vector(x=1, z=1)
        inside = bounds.contains(points)
        if patch.stripes:
            inside &= (points @ vector(*patch.stripes)) % 1 < patch.cover
        if patch.spots:
            inside[inside] = noise(points[inside] * patch.spots) > 0.5 - patch.cover
        if patch.strokes:
            flat = points[inside][:, STROKE_AXES[patch.seen_from]]
            strokes = [_stroke_mask(flat, np.array(stroke), min_radius) for stroke in patch.strokes]
            inside[inside] = np.any(strokes, axis=0)
        return inside

    builder.model.add_marking(contains, paint, over=over, on=group)


def subdivide_curve(knots: Floats) -> Floats:
    """Inserts a knot between each two, on the curve through their neighbours."""
    run = np.array([2 * knots[0] - knots[1], *knots, 2 * knots[-1] - knots[-2]])
    between = (9 * (run[1:-2] + run[2:-1]) - run[:-3] - run[3:]) / 16
    rows = np.empty((len(knots) + len(between), knots.shape[1]))
    rows[::2], rows[1::2] = knots, between
    return rows


def _stroke_mask(points: Floats, stroke: Floats, min_radius: float) -> Mask:
    """The points under a stroke, whose rows are x, y and radius. All spans are tested at once."""
    spend_budget(CALLS_PER_STROKE, CALL_COST)
    spend_budget(2 * points.size * len(stroke), DISTANCE_COST)
    path = subdivide_curve(stroke).T[..., None]
    (start_x, start_y, radius), (span_x, span_y, swell) = path[:, :-1], np.diff(path, axis=1)
    x, y = points[:, 0] - start_x, points[:, 1] - start_y
    fraction = ((x * span_x + y * span_y) / np.maximum(span_x**2 + span_y**2, min_radius**2)).clip(
        0, 1
    )
    gaps_squared = (x - fraction * span_x) ** 2 + (y - fraction * span_y) ** 2
    return np.asarray(
        (gaps_squared < np.maximum(radius + fraction * swell, min_radius) ** 2).any(axis=0)
    )
