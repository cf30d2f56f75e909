"""A model that knows its scale, and so can carry details drawn in whole pixels."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from math import cos

import numpy as np

from coven_rush.art.canvas import FROM_NORMAL, Canvas
from coven_rush.art.limits import CALL, DOT, charge
from coven_rush.art.material import Material, Tone
from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.space import Placement, Vector, vector
from coven_rush.art.modeller.trace import PICTURE_AXES, trace
from coven_rush.art.props.decals import Decal, Dot, Pool, apply_decals, apply_pools, picture_points
from coven_rush.art.props.paints import material_of, motif, paint_record
from coven_rush.art.stylise import FIGURE, KEY_LIGHT, Finish, stylise
from coven_rush.content.art.prop_pieces import SHADING_MARKS, Motif, Paint
from coven_rush.gfx.sprite import GROUND_SCALE, PITCH, Floats, Sprite

EAST, SOUTH, UP = vector(x=1.0), vector(y=-1.0), vector(z=1.0)
SOUTH_FILL = 0.42
"""The key light alone leaves a south wall in shadow, and props are mostly south walls."""
CREVICE_BELOW = -0.75
DECAL_MARGIN_PX = 24
MOSS_THICKNESS_PX = 2.6
"""Enough to cast a shadow, and too little to be outlined."""


class PropModel(Model):
    """Its x runs east and its y north. Paints and motifs are given by name."""

    def __init__(
        self,
        scale: int,
        *,
        ground: float = 0.0,
        paints: Mapping[str, Paint] | None = None,
        motifs: Mapping[str, Motif] | None = None,
    ) -> None:
        """Whatever lies below `ground` is buried. Its own paints and motifs come first."""
        super().__init__()
        self.ground = ground
        self.scale = scale
        self.pixel = 1 / scale
        """In metres."""
        self.close_up = scale >= GROUND_SCALE
        self._decals: list[Decal] = []
        self._pools: list[Pool] = []
        self._paints = paints or {}
        self._motifs = motifs or {}
        self._drawn: dict[tuple[str, str | None, Tone], list[Dot]] = {}

    def paint_record(self, name: str) -> Paint:
        return self._paints.get(name) or paint_record(name)

    def paint(self, name: str) -> Material:
        return material_of(name, self.paint_record(name))

    @contextmanager
    def facing_viewer(self) -> Iterator[None]:
        """Whatever is added within keeps its place and size, but is not turned."""
        outer = self._placement
        size = np.linalg.norm(outer.matrix[0])
        self._placement = Placement(np.eye(3) * size, outer.offset)
        yield
        self._placement = outer

    def in_picture(self, points: Floats) -> Floats:
        """Pixels right of, above and in front of the origin."""
        return np.asarray(self._placement.place(points) @ PICTURE_AXES.T * self.scale)

    def snapped(self, point: Vector) -> Vector:
        """The nearest point that falls between pixels, so that a circle round it is symmetrical."""
        seen = self.in_picture(point)
        right, up, _ = (np.round(seen) - seen) * self.pixel
        return point + vector(x=right, z=up / cos(PITCH))

    def thick(self, radius: float) -> float:
        """A radius, made no thinner than can be seen."""
        return max(radius, 0.6 * self.pixel)

    def hang(
        self,
        name: str,
        point: Vector,
        tint: str | None = None,
        *,
        tone: Tone = Tone.MID,
        reach: float = 0.6,
        bed: Material | None = None,
    ) -> None:
        """Centres a motif on a point. It covers solids up to `reach` metres in front of it."""
        if (name, tint, tone) not in self._drawn:
            self._drawn[name, tint, tone] = self._dots(name, tint, tone)
        dots = self._drawn[name, tint, tone]
        charge(1, CALL)
        flickers = self._motif(name).flickers
        self._decals.append(Decal(self.in_picture(point), dots, reach * self.scale, bed, flickers))

    def cord(self, through: Floats, material: Material, tone: Tone = Tone.MID) -> None:
        """A line one pixel wide."""
        for start, end in pairwise(np.floor(self.in_picture(through)) + 0.5):
            steps = int(np.abs(end - start)[:2].max())
            charge(steps + 1, CALL)
            for point in np.linspace(start, end, steps + 1):
                self._decals.append(Decal(point, [(0, 0, material, tone)], 0.4 * self.scale))

    def lamp(self, point: Vector, radius: float, tint: str = "amber") -> None:
        self._pools.append(Pool(self.in_picture(point), radius * self.scale, self.paint(tint)))

    def solids(self) -> Canvas:
        self._make_room_for_decals()
        canvas = trace(self, self.scale, turn=0.0)
        canvas.slot[picture_points(canvas) @ PICTURE_AXES[:, 2] < self.ground * self.scale - 1] = 0
        return canvas

    def canvas(self) -> Canvas:
        return self._dressed(self.solids(), self._decals)

    def bake(self, finish: Finish = FIGURE) -> Sprite:
        return stylise(self.canvas(), finish)

    def _dressed(self, canvas: Canvas, decals: list[Decal]) -> Canvas:
        canvas.depth[canvas.slot == canvas.slot_of(self.paint("moss"))] += MOSS_THICKNESS_PX
        fill = SOUTH_FILL * (canvas.normal @ (PICTURE_AXES @ SOUTH)).clip(0, 1)
        apply_decals(canvas, decals)
        apply_pools(canvas, self._pools)
        canvas.shade += fill
        crevice = canvas.normal @ KEY_LIGHT + canvas.shade < CREVICE_BELOW
        canvas.tone[crevice & (canvas.tone == FROM_NORMAL)] = Tone.LINE
        return canvas

    def _make_room_for_decals(self) -> None:
        """The tracer fits its canvas to the solids, so two specks mark the decals' corners."""
        points = np.array([vector(), *(decal.point for decal in self._decals)])
        for corner in (points.min(axis=0) - DECAL_MARGIN_PX, points.max(axis=0) + DECAL_MARGIN_PX):
            between_rays = np.round(corner) @ PICTURE_AXES * self.pixel
            self.add(Ellipsoid(between_rays, 0.1 * self.pixel), self.paint("cord"))

    def _motif(self, name: str) -> Motif:
        return self._motifs.get(name) or motif(name)

    def _dots(self, name: str, tint: str | None, tone: Tone) -> list[Dot]:
        drawing = self._motif(name)
        rows = (drawing.rows if self.close_up else drawing.far_rows).split()
        charge(sum(map(len, rows)), DOT)
        dots: list[Dot] = []
        for down, marks in enumerate(rows, start=-(len(rows) // 2)):
            for right, mark in enumerate(marks, start=-(len(marks) // 2)):
                if mark in SHADING_MARKS:
                    shaded = Tone(min(max(tone + SHADING_MARKS[mark], Tone.LINE), Tone.LIGHT))
                    dots.append((right, down, self.paint(tint or "amber"), shaded))
                elif mark in drawing.inks:
                    dots.append((right, down, self.paint(drawing.inks[mark]), Tone.MID))
        return dots
