"""The model of a prop, which knows its scale and so can carry details drawn in whole pixels."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from math import cos

import numpy as np

from coven_rush.art.bake_budget import CALL_COST, DOT_COST, spend_budget
from coven_rush.art.canvas import AUTO_TONE, Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.modeller.model import Model
from coven_rush.art.modeller.ray_tracer import CAMERA_AXES, trace
from coven_rush.art.modeller.shapes import Ellipsoid
from coven_rush.art.modeller.transforms import Transform, Vector, vector
from coven_rush.art.props.paint_and_motif_lookup import material_of, motif, paint_record
from coven_rush.art.props.surface_details import (
    Decal,
    DecalPixel,
    LightPool,
    apply_decals,
    apply_light_pools,
    surface_points,
)
from coven_rush.art.stylise import KEY_LIGHT, SOLID, StyliseOptions, stylise
from coven_rush.content.art.prop_basics import SHADING_MARKS, PaintRecord, PropMotif
from coven_rush.gfx.sprite import GROUND_SCALE, PITCH, Floats, Sprite

EAST, SOUTH, UP = vector(x=1.0), vector(y=-1.0), vector(z=1.0)
SOUTH_FILL = 0.42
"""The key light alone leaves a south wall in shadow, and props are mostly south walls."""
CREVICE_BELOW = -0.75
DECAL_MARGIN_PX = 24
MOSS_THICKNESS_PX = 2.6
"""Enough to cast a shadow, and too little to be outlined."""


class PropModel(Model):
    """A model whose x runs east and y north. Paints and motifs are given by name."""

    def __init__(
        self,
        scale: int,
        *,
        ground: float = 0.0,
        paints: Mapping[str, PaintRecord] | None = None,
        motifs: Mapping[str, PropMotif] | None = None,
    ) -> None:
        """Anything below `ground` is cut off. `paints` and `motifs` override the shared ones."""
        super().__init__()
        self.ground = ground
        self.scale = scale
        self.pixel = 1 / scale
        """The length of a pixel, in metres."""
        self.close_up = scale >= GROUND_SCALE
        self._decals: list[Decal] = []
        self._pools: list[LightPool] = []
        self._paints = paints or {}
        self._motifs = motifs or {}
        self._dot_cache: dict[tuple[str, str | None, PaletteTone], list[DecalPixel]] = {}

    def paint_record(self, name: str) -> PaintRecord:
        return self._paints.get(name) or paint_record(name)

    def paint(self, name: str) -> Material:
        return material_of(name, self.paint_record(name))

    @contextmanager
    def facing_viewer(self) -> Iterator[None]:
        """Whatever is added inside the block keeps its position and size, but is not turned."""
        outer = self._transform
        size = np.linalg.norm(outer.matrix[0])
        self._transform = Transform(np.eye(3) * size, outer.offset)
        yield
        self._transform = outer

    def to_camera(self, points: Floats) -> Floats:
        """Converts points to pixels right of, above and in front of the origin."""
        return np.asarray(self._transform.apply(points) @ CAMERA_AXES.T * self.scale)

    def snap_to_pixel(self, point: Vector) -> Vector:
        """The nearest point that falls between pixels, so that a circle round it is symmetrical."""
        seen = self.to_camera(point)
        right, up, _ = (np.round(seen) - seen) * self.pixel
        return point + vector(x=right, z=up / cos(PITCH))

    def visible_radius(self, radius: float) -> float:
        """A radius, made no thinner than can be seen."""
        return max(radius, 0.6 * self.pixel)

    def add_motif(
        self,
        name: str,
        point: Vector,
        tint: str | None = None,
        *,
        tone: PaletteTone = PaletteTone.MID,
        reach: float = 0.6,
        surface: Material | None = None,
        mirrors: bool = False,
    ) -> None:
        """Centres a motif on a point. It covers solids up to `reach` metres in front of it.

        If it `mirrors`, it faces the other way in a part that is mirrored.
        """
        if (name, tint, tone) not in self._dot_cache:
            self._dot_cache[name, tint, tone] = self._dots(name, tint, tone)
        dots = self._dot_cache[name, tint, tone]
        in_mirrored_part = mirrors and np.linalg.det(self._transform.matrix) < 0
        if in_mirrored_part and not self._motif(name).lettering:
            dots = [(-1 - right, down, ink, shade) for right, down, ink, shade in dots]
        spend_budget(1, CALL_COST)
        flickers = self._motif(name).flickers
        self._decals.append(
            Decal(self.to_camera(point), dots, reach * self.scale, surface, flickers)
        )

    def add_cord(
        self, through: Floats, material: Material, tone: PaletteTone = PaletteTone.MID
    ) -> None:
        """A line one pixel wide."""
        for start, end in pairwise(np.floor(self.to_camera(through)) + 0.5):
            steps = int(np.abs(end - start)[:2].max())
            spend_budget(steps + 1, CALL_COST)
            for point in np.linspace(start, end, steps + 1):
                self._decals.append(Decal(point, [(0, 0, material, tone)], 0.4 * self.scale))

    def add_lamp(self, point: Vector, radius: float, tint: str = "amber") -> None:
        self._pools.append(LightPool(self.to_camera(point), radius * self.scale, self.paint(tint)))

    def trace_solids(self) -> Canvas:
        self._pad_for_decals()
        canvas = trace(self, self.scale, turn=0.0)
        canvas.slot[surface_points(canvas) @ CAMERA_AXES[:, 2] < self.ground * self.scale - 1] = 0
        return canvas

    def to_canvas(self) -> Canvas:
        return self._add_details(self.trace_solids(), self._decals)

    def bake(self, options: StyliseOptions = SOLID) -> Sprite:
        return stylise(self.to_canvas(), options)

    def _add_details(self, canvas: Canvas, decals: list[Decal]) -> Canvas:
        canvas.depth[canvas.slot == canvas.slot_of(self.paint("moss"))] += MOSS_THICKNESS_PX
        fill = SOUTH_FILL * (canvas.normal @ (CAMERA_AXES @ SOUTH)).clip(0, 1)
        apply_decals(canvas, decals)
        apply_light_pools(canvas, self._pools)
        canvas.shade += fill
        crevice = canvas.normal @ KEY_LIGHT + canvas.shade < CREVICE_BELOW
        canvas.tone[crevice & (canvas.tone == AUTO_TONE)] = PaletteTone.LINE
        return canvas

    def _pad_for_decals(self) -> None:
        """The tracer fits its canvas to the solids, so two specks mark the decals' corners."""
        points = np.array([vector(), *(decal.point for decal in self._decals)])
        for corner in (points.min(axis=0) - DECAL_MARGIN_PX, points.max(axis=0) + DECAL_MARGIN_PX):
            between_rays = np.round(corner) @ CAMERA_AXES * self.pixel
            self.add(Ellipsoid(between_rays, 0.1 * self.pixel), self.paint("cord"))

    def _motif(self, name: str) -> PropMotif:
        return self._motifs.get(name) or motif(name)

    def _dots(self, name: str, tint: str | None, tone: PaletteTone) -> list[DecalPixel]:
        drawing = self._motif(name)
        rows = (drawing.rows if self.close_up else drawing.far_rows).split()
        spend_budget(sum(map(len, rows)), DOT_COST)
        dots: list[DecalPixel] = []
        for down, marks in enumerate(rows, start=-(len(rows) // 2)):
            for right, mark in enumerate(marks, start=-(len(marks) // 2)):
                if mark in SHADING_MARKS:
                    shaded = PaletteTone(
                        min(max(tone + SHADING_MARKS[mark], PaletteTone.LINE), PaletteTone.LIGHT)
                    )
                    dots.append((right, down, self.paint(tint or "amber"), shaded))
                elif mark in drawing.inks:
                    dots.append((right, down, self.paint(drawing.inks[mark]), PaletteTone.MID))
        return dots


def bearing_vectors(bearings: Floats) -> Floats:
    """Level directions, anticlockwise from east."""
    return np.stack([np.cos(bearings), np.sin(bearings), np.zeros_like(bearings)], axis=-1)


def sagging_line(start: Vector, end: Vector, sag_m: float, count: int) -> Floats:
    """Points along a cord. Every other one, from the second, holds one of `count` things."""
    fraction = np.linspace(0, 1, 2 * count + 1)[:, None]
    return np.asarray(
        start + (end - start) * fraction - vector(z=sag_m) * 4 * fraction * (1 - fraction)
    )
