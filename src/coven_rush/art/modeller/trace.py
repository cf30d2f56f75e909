"""Samples a model onto a canvas, with one ray a pixel."""

from collections import defaultdict
from math import cos, floor, sin

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.modeller.model import Mass, Model, Part, Pin
from coven_rush.art.modeller.space import Placement, rotation, unit, vector
from coven_rush.drawing.sprite import PITCH, Floats, Mask

TOWARD = -0.6
"""The turn of a figure that faces right and toward the viewer."""
AWAY = 0.6
FAR = -1e6
INTO_PICTURE = vector(z=-1.0)

Window = tuple[slice, slice]


def trace(model: Model, scale: int, turn: float = TOWARD) -> Canvas:
    """`scale` is in pixels a metre. With no turn the model's x runs east and its y north."""
    return _Tracer(model, scale, turn).trace()


class _Layer:
    """The nearest surface found so far at each pixel."""

    def __init__(self, size: tuple[int, ...]) -> None:
        self.depth = np.full(size, FAR)
        self.normal = np.zeros((*size, 3))
        self.part = np.zeros(size, np.intp)

    def cover(
        self, window: Window, depth: Floats, normal: Floats, part: object, melt: float = 0.0
    ) -> None:
        lead = depth - self.depth[window]
        struck = depth > FAR
        share = (0.5 + 0.5 * lead / melt).clip(0, 1) * struck if melt else (lead > 0) * 1.0
        self.normal[window] += (normal - self.normal[window]) * share[..., None]
        self.part[window] = np.where(lead > 0, np.asarray(part), self.part[window])
        # A smooth maximum fills the crease between melted parts, so that it gets no line.
        fillet = melt * np.minimum(share, 1 - share) ** 2
        self.depth[window] = np.maximum(depth, self.depth[window]) + fillet


class _Tracer:
    """Works in picture space: pixels right of, above and in front of the model's origin."""

    def __init__(self, model: Model, scale: int, turn: float) -> None:
        right, up = vector(x=1.0), vector(y=sin(PITCH), z=cos(PITCH))
        axes = np.array([right, up, np.cross(right, up)])
        self.model = model
        self.scale = scale
        self.camera = Placement(scale * axes @ rotation(yaw=turn), vector())

        self.placements = [self.camera.around(part.placement) for part in model.parts]
        hulls = [
            placement.place(part.shape.hull())[:, :2] * (1, -1)
            for part, placement in zip(model.parts, self.placements, strict=True)
        ]
        starts = np.floor([hull.min(axis=0) for hull in hulls]).astype(int)
        stops = np.ceil([hull.max(axis=0) for hull in hulls]).astype(int)
        corner = starts.min(axis=0)
        self.windows = [
            (slice(top, bottom), slice(left, right))
            for (left, top), (right, bottom) in zip(starts - corner, stops - corner, strict=True)
        ]
        width, height = stops.max(axis=0) - corner
        self.canvas = Canvas(width, height, origin=(-int(corner[0]), -int(corner[1])))
        rows, columns = np.indices((height, width)) + 0.5
        self.pixels = np.dstack([columns + corner[0], -(rows + corner[1]), np.zeros_like(rows)])

    def trace(self) -> Canvas:
        canvas, parts = self.canvas, self.model.parts
        nearest = self._nearest_surfaces()
        struck = nearest.depth > FAR
        slots = np.array([canvas.slot_of(part.material) for part in parts])
        canvas.slot[struck] = slots[nearest.part[struck]]
        canvas.shade[struck] = np.array([part.shade for part in parts])[nearest.part[struck]]
        canvas.normal[struck] = unit(nearest.normal[struck])
        canvas.depth[struck] = nearest.depth[struck]
        self._paint(nearest)
        self._pin()
        return canvas

    def _nearest_surfaces(self) -> _Layer:
        by_mass: dict[Mass | None, list[int]] = defaultdict(list)
        for number, part in enumerate(self.model.parts):
            by_mass[part.mass].append(number)
        nearest = _Layer(self.canvas.slot.shape)
        for mass, numbers in by_mass.items():
            layer = _Layer(self.canvas.slot.shape)
            melt = mass.melt * self.scale if mass else 0.0
            for number in numbers:
                window = self.windows[number]
                depth, normal = self._hit(self.model.parts[number], self.placements[number], window)
                layer.cover(window, depth, normal, number, melt)
            nearest.cover((slice(None), slice(None)), layer.depth, layer.normal, layer.part)
        return nearest

    def _hit(self, part: Part, placement: Placement, window: Window) -> tuple[Floats, Floats]:
        pixels = self.pixels[window]
        to_part = placement.inverse()
        hits = part.shape.hit(to_part.place(pixels.reshape(-1, 3)), to_part.matrix @ INTO_PICTURE)
        depth = np.maximum(-hits.distance, FAR).reshape(pixels.shape[:2])
        return depth, unit(hits.normal @ to_part.matrix).reshape(pixels.shape)

    def _paint(self, nearest: _Layer) -> None:
        canvas = self.canvas
        for marking in self.model.markings:
            where = canvas.slot == canvas.slot_of(marking.over)
            if marking.mass:
                of_mass = np.array([part.mass == marking.mass for part in self.model.parts])
                where &= of_mass[nearest.part]
            where[where] = marking.region(self._surface(where, marking.placement))
            canvas.slot[where] = canvas.slot_of(marking.material)
        for graining in self.model.grainings:
            where = canvas.slot == canvas.slot_of(graining.material)
            canvas.shade[where] += graining.grain(self._surface(where, graining.placement))

    def _surface(self, where: Mask, placement: Placement) -> Floats:
        """The points seen at some pixels, in a placement's own space."""
        points = self.pixels[where]
        points[:, 2] = self.canvas.depth[where]
        return self.camera.around(placement).inverse().place(points)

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
