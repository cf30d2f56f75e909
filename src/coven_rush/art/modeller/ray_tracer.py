"""Samples a model onto a canvas, with one ray a pixel."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import ceil, cos, floor, sin
from typing import Any, TypeVar

import numpy as np

from coven_rush.art.bake_budget import CALL_COST, DISTANCE_COST, RAY_COST, spend_budget
from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material
from coven_rush.art.modeller.fragments import Fragments, ShapeBounds, visible_fragments
from coven_rush.art.modeller.intersect_custom_shapes import intersect_solids
from coven_rush.art.modeller.intersect_plates import intersect_plates
from coven_rush.art.modeller.intersect_rounded import intersect_rounded
from coven_rush.art.modeller.model import AnchorPoint, BlendGroup, Model
from coven_rush.art.modeller.shapes import Ellipsoid, Plate, RoundCone
from coven_rush.art.modeller.transforms import (
    Transform,
    Transforms,
    cross,
    normalise,
    rotation,
    vector,
)
from coven_rush.gfx.sprite import PITCH, Bytes, Floats, Ints

FRONT_YAW = -0.6
"""The yaw of a model that faces right and toward the viewer."""
BACK_YAW = 0.6
RIGHT, UP = vector(x=1.0), vector(y=sin(PITCH), z=cos(PITCH))
CAMERA_AXES = np.array([RIGHT, UP, cross(RIGHT, UP)])

Item = TypeVar("Item")
Intersector = Callable[[list[Any], Transforms], tuple[Fragments, ShapeBounds]]
BATCH_INTERSECTORS: dict[type, Intersector] = {
    Ellipsoid: intersect_rounded,
    RoundCone: intersect_rounded,
    Plate: intersect_plates,
}


def trace(model: Model, scale: int, turn: float = FRONT_YAW) -> Canvas:
    """`scale` is in pixels a metre. With no turn the model's x runs east and its y north."""
    return _Tracer(model, scale, turn).trace()


def traced_size(model: Model, scale: int, yaw: float = FRONT_YAW) -> tuple[int, int]:
    """The width and height of what `trace` would draw, at a fraction of its cost."""
    fragments = _Tracer(model, scale, yaw).fragments
    if not len(fragments.part):
        return 1, 1
    return round(np.ptp(fragments.right)) + 1, round(np.ptp(fragments.up)) + 1


class _Tracer:
    """Traces one model, in camera space: pixels right of, above and in front of its origin."""

    def __init__(self, model: Model, scale: int, turn: float) -> None:
        self.model = model
        self.scale = scale
        self.camera = Transform(scale * CAMERA_AXES @ rotation(yaw=turn), vector())
        self.group_ids: dict[BlendGroup | None, int] = {}
        self.groups = _assign_ids((part.group for part in model.parts), self.group_ids)

        batches, bounds = zip(*self._intersect(), strict=True)
        self.fragments = Fragments.concatenate(batches)
        self._bounds: tuple[ShapeBounds, ...] = bounds

    @cached_property
    def canvas(self) -> Canvas:
        left, bottom = map(floor, np.vstack([each.low for each in self._bounds]).min(axis=0))
        right, top = map(ceil, np.vstack([each.high for each in self._bounds]).max(axis=0))
        return Canvas(right - left, top - bottom, origin=(-left, top))

    def trace(self) -> Canvas:
        canvas, parts = self.canvas, self.model.parts
        materials: dict[Material, int] = {}
        material_ids = _assign_ids((part.material for part in parts), materials)
        slots = np.array([canvas.slot_of(material) for material in materials], np.uint8)[
            material_ids
        ]
        blends = np.array([group.blend if group else 0.0 for group in self.group_ids])
        spend_budget(len(self.fragments.part), RAY_COST)
        seen = visible_fragments(self.fragments, self.groups, self.scale * blends[self.groups])

        slot, shade = slots[seen.part], np.array([part.shade for part in parts], float)[seen.part]
        self._apply_markings(seen, slot, shade)
        column, row = canvas.origin[0] + seen.right, canvas.origin[1] - seen.up
        pixels = row.astype(np.intp), column.astype(np.intp)
        canvas.slot[pixels], canvas.shade[pixels], canvas.depth[pixels] = slot, shade, seen.depth
        canvas.normal[pixels] = normalise(seen.normal.T)
        self._apply_stamps_and_anchors()
        return canvas

    def _intersect(self) -> Iterator[tuple[Fragments, ShapeBounds]]:
        parts = self.model.parts
        by_intersector: dict[Intersector, list[int]] = defaultdict(list)
        for number, part in enumerate(parts):
            by_intersector[BATCH_INTERSECTORS.get(type(part.shape), intersect_solids)].append(
                number
            )
        for intersect, numbers in by_intersector.items():
            transforms = Transforms.compose(self.camera, [parts[n].transform for n in numbers])
            found, bounds = intersect([parts[n].shape for n in numbers], transforms)
            part_numbers, normal = np.array(numbers)[found.part], normalise(found.normal.T).T
            yield found._replace(part=part_numbers, normal=normal), bounds

    def _apply_markings(self, seen: Fragments, slot: Bytes, shade: Floats) -> None:
        """Applies the markings and textures to the slot and shade of the visible fragments."""
        canvas, groups = self.canvas, self.groups[seen.part]
        points = np.array([seen.right, seen.up, seen.depth])

        def points_at(chosen: Ints, transform: Transform) -> Floats:
            matrix, offset = self.camera.compose(transform).inverse()
            return np.asarray(matrix @ points.take(chosen, axis=1) + offset[:, None]).T

        for marking in self.model.markings:
            spend_budget(1, CALL_COST)
            spend_budget(len(slot), DISTANCE_COST)
            where = slot == canvas.slot_of(marking.over)
            paint = canvas.slot_of(marking.material)
            if marking.group:
                where &= groups == self.group_ids.get(marking.group, -1)
            if len(chosen := where.nonzero()[0]):
                slot[chosen[marking.region(points_at(chosen, marking.transform))]] = paint
        for texturing in self.model.texturings:
            if len(chosen := (slot == canvas.slot_of(texturing.material)).nonzero()[0]):
                shade[chosen] += texturing.texture(points_at(chosen, texturing.transform))

    def _apply_stamps_and_anchors(self) -> None:
        canvas = self.canvas
        for pattern, anchor in self.model.stamps:
            # Hidden inks take their slots too, so that all of a model's frames share one palette.
            for ink in pattern.inks.values():
                canvas.slot_of(ink)
            if seen := self._visible_pixel(anchor):
                column, row = canvas.origin[0] + seen[0], canvas.origin[1] + seen[1]
                canvas.stamp(pattern, column, row, overhang=False)
        for name, anchor in self.model.anchors.items():
            if seen := self._visible_pixel(anchor):
                canvas.anchors[name] = seen

    def _visible_pixel(self, anchor: AnchorPoint) -> tuple[int, int] | None:
        """An anchor's pixel, right of and down from the origin, or None if it is hidden."""
        canvas = self.canvas
        x, y, depth = self.camera.apply(anchor.point)
        right, down = floor(x), floor(-y)
        column, row = canvas.origin[0] + right, canvas.origin[1] + down
        height, width = canvas.slot.shape
        covered = 0 <= column < width and 0 <= row < height and canvas.slot[row, column] > 0
        if covered and canvas.depth[row, column] - depth > anchor.hidden_depth * self.scale:
            return None
        return right, down


def _assign_ids(items: Iterable[Item], numbers: dict[Item, int]) -> Ints:
    """Gives each distinct item the next number when it first appears."""
    return np.array([numbers.setdefault(item, len(numbers)) for item in items])
