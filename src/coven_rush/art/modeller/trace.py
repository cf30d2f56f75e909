"""Samples a model onto a canvas, with one ray a pixel."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from math import ceil, cos, floor, sin
from typing import Any, TypeVar

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.limits import CALL, DISTANCE, RAY, charge
from coven_rush.art.material import Material
from coven_rush.art.modeller.fragments import Bounds, Fragments, surface
from coven_rush.art.modeller.model import Mass, Model, Pin
from coven_rush.art.modeller.plates import strike_plates
from coven_rush.art.modeller.rounded import strike_rounded
from coven_rush.art.modeller.shapes import Cone, Ellipsoid, Plate
from coven_rush.art.modeller.solids import strike_solids
from coven_rush.art.modeller.space import Placement, Placements, cross, rotation, unit, vector
from coven_rush.gfx.sprite import PITCH, Bytes, Floats, Ints

TOWARD = -0.6
"""The turn of a figure that faces right and toward the viewer."""
AWAY = 0.6
RIGHT, UP = vector(x=1.0), vector(y=sin(PITCH), z=cos(PITCH))
PICTURE_AXES = np.array([RIGHT, UP, cross(RIGHT, UP)])

Kind = TypeVar("Kind")
Striker = Callable[[list[Any], Placements], tuple[Fragments, Bounds]]
BATCHED: dict[type, Striker] = {
    Ellipsoid: strike_rounded,
    Cone: strike_rounded,
    Plate: strike_plates,
}


def trace(model: Model, scale: int, turn: float = TOWARD) -> Canvas:
    """`scale` is in pixels a metre. With no turn the model's x runs east and its y north."""
    return _Tracer(model, scale, turn).trace()


def size_in_picture(model: Model, scale: int) -> tuple[int, int]:
    """The width and height of what `trace` would draw, at a fraction of its cost."""
    fragments = _Tracer(model, scale, TOWARD).fragments
    if not len(fragments.part):
        return 1, 1
    return round(np.ptp(fragments.right)) + 1, round(np.ptp(fragments.up)) + 1


class _Tracer:
    """Works in picture space: pixels right of, above and in front of the model's origin."""

    def __init__(self, model: Model, scale: int, turn: float) -> None:
        self.model = model
        self.scale = scale
        self.camera = Placement(scale * PICTURE_AXES @ rotation(yaw=turn), vector())
        self.mass_numbers: dict[Mass | None, int] = {}
        self.masses = _numbered((part.mass for part in model.parts), self.mass_numbers)

        batches, bounds = zip(*self._strike(), strict=True)
        self.fragments = Fragments.joined(batches)
        self._bounds: tuple[Bounds, ...] = bounds

    @cached_property
    def canvas(self) -> Canvas:
        left, bottom = map(floor, np.vstack([each.low for each in self._bounds]).min(axis=0))
        right, top = map(ceil, np.vstack([each.high for each in self._bounds]).max(axis=0))
        return Canvas(right - left, top - bottom, origin=(-left, top))

    def trace(self) -> Canvas:
        canvas, parts = self.canvas, self.model.parts
        materials: dict[Material, int] = {}
        made_of = _numbered((part.material for part in parts), materials)
        slots = np.array([canvas.slot_of(material) for material in materials], np.uint8)[made_of]
        melts = np.array([mass.melt if mass else 0.0 for mass in self.mass_numbers])
        charge(len(self.fragments.part), RAY)
        seen = surface(self.fragments, self.masses, self.scale * melts[self.masses])

        slot, shade = slots[seen.part], np.array([part.shade for part in parts], float)[seen.part]
        self._paint(seen, slot, shade)
        column, row = canvas.origin[0] + seen.right, canvas.origin[1] - seen.up
        pixels = row.astype(np.intp), column.astype(np.intp)
        canvas.slot[pixels], canvas.shade[pixels], canvas.depth[pixels] = slot, shade, seen.depth
        canvas.normal[pixels] = unit(seen.normal.T)
        self._pin()
        return canvas

    def _strike(self) -> Iterator[tuple[Fragments, Bounds]]:
        parts = self.model.parts
        numbers_by_striker: dict[Striker, list[int]] = defaultdict(list)
        for number, part in enumerate(parts):
            numbers_by_striker[BATCHED.get(type(part.shape), strike_solids)].append(number)
        for strike, numbers in numbers_by_striker.items():
            placements = Placements.within(self.camera, [parts[n].placement for n in numbers])
            found, bounds = strike([parts[n].shape for n in numbers], placements)
            part_numbers, normal = np.array(numbers)[found.part], unit(found.normal.T).T
            yield found._replace(part=part_numbers, normal=normal), bounds

    def _paint(self, seen: Fragments, slot: Bytes, shade: Floats) -> None:
        """Lays the markings and grain on the slot and shade of what is seen."""
        canvas, masses = self.canvas, self.masses[seen.part]
        points = np.array([seen.right, seen.up, seen.depth])

        def points_at(chosen: Ints, placement: Placement) -> Floats:
            matrix, offset = self.camera.around(placement).inverse()
            return np.asarray(matrix @ points.take(chosen, axis=1) + offset[:, None]).T

        for marking in self.model.markings:
            charge(1, CALL)
            charge(len(slot), DISTANCE)
            where = slot == canvas.slot_of(marking.over)
            paint = canvas.slot_of(marking.material)
            if marking.mass:
                where &= masses == self.mass_numbers.get(marking.mass, -1)
            if len(chosen := where.nonzero()[0]):
                slot[chosen[marking.region(points_at(chosen, marking.placement))]] = paint
        for graining in self.model.grainings:
            if len(chosen := (slot == canvas.slot_of(graining.material)).nonzero()[0]):
                shade[chosen] += graining.grain(points_at(chosen, graining.placement))

    def _pin(self) -> None:
        canvas = self.canvas
        for pattern, pin in self.model.stamps:
            # Hidden inks take their slots too, so that all of a model's frames share one palette.
            for ink in pattern.inks.values():
                canvas.slot_of(ink)
            if seen := self._seen_at(pin):
                column, row = canvas.origin[0] + seen[0], canvas.origin[1] + seen[1]
                canvas.stamp(pattern, column, row, overhang=False)
        for name, pin in self.model.anchors.items():
            if seen := self._seen_at(pin):
                canvas.anchors[name] = seen

    def _seen_at(self, pin: Pin) -> tuple[int, int] | None:
        """A pin's pixel, right of and down from the origin, or None if the model hides it."""
        canvas = self.canvas
        x, y, depth = self.camera.place(pin.point)
        right, down = floor(x), floor(-y)
        column, row = canvas.origin[0] + right, canvas.origin[1] + down
        height, width = canvas.slot.shape
        covered = 0 <= column < width and 0 <= row < height and canvas.slot[row, column] > 0
        if covered and canvas.depth[row, column] - depth > pin.burial * self.scale:
            return None
        return right, down


def _numbered(things: Iterable[Kind], numbers: dict[Kind, int]) -> Ints:
    """Gives each kind of thing the next number when it first turns up."""
    return np.array([numbers.setdefault(thing, len(numbers)) for thing in things])
