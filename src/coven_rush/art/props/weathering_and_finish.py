"""The model that a composition's parts are added to. It adds moss, textures and shadows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from math import cos

import numpy as np

from coven_rush.art.bake_budget import PIXEL_COST, spend_budget
from coven_rush.art.canvas import Canvas
from coven_rush.art.material import PaletteTone
from coven_rush.art.modeller.ray_tracer import CAMERA_AXES
from coven_rush.art.modeller.shapes import Ellipsoid, RoundCone
from coven_rush.art.modeller.transforms import vector
from coven_rush.art.plants.sway_encoding import Flexibility
from coven_rush.art.props import textures
from coven_rush.art.props.animation import SwayClump, animate_water, assign_sway, flicker_flame
from coven_rush.art.props.prop_model import PropModel
from coven_rush.art.props.surface_details import Decal, surface_points
from coven_rush.art.props.trunks_and_poles import WOOD, bark_texture, cut_corners
from coven_rush.art.stylise import SIDES, shifted
from coven_rush.content.art.composed_props import Composition
from coven_rush.content.art.prop_basics import PaintRecord
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import PITCH, Floats, Mask

TEXTURES = {
    "stone": textures.stone,
    "thatch": textures.thatch,
    "turf": textures.turf,
    "soil": textures.soil,
    "drift": textures.drift,
    "water": textures.water,
    "cascade": textures.cascade,
}
MOSSY_SURFACES = ("stone", "bark", "timber", "thatch")
MOSS_DRIPS = vector(x=3.6, y=2.4, z=1.4)
"""Noise frequencies, in lumps a metre, for the edge of the moss, which runs down in tongues."""
MIN_FURROWED_M = 0.3
CREASE = 0.3
"""How much more a facet must face the sky than the one below it, for their edge to catch light."""
LEVEL_SHADE = -0.3
"""Level ground faces the light, and would otherwise be all in its lightest tone."""
BLADES_PX = np.array([0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 2, 1, 0, 1, 0, 0, 0])
LEAF_NORMAL = vector(x=-0.1, y=0.5, z=0.86)
GAP_PX = 2.4
GAP_SHADE = 0.75
MIRRORED_BELOW_M = 2.2
SHELTER_CELL_M = 0.4
SHELTER_ABOVE_M = 1.1
SHELTER_SHADE = 0.42


class WeatheredModel(PropModel):
    def __init__(
        self, record: Composition, scale: int, paints: Mapping[str, PaintRecord], seed: int
    ) -> None:
        """Each `seed` grows the moss in other places."""
        super().__init__(scale, paints=paints, motifs=record.motifs)
        self._moss, self._seed = record.moss, seed
        self.leaf_paints: set[str] = set()
        self._swaying_paints: set[str] = set()
        self._clumps: list[SwayClump] = []
        self._wood: dict[str, list[RoundCone]] = defaultdict(list)

    def add_branch(self, through: Floats, radii: Sequence[float], paint: str) -> None:
        """Adds a limb that curves through some points, and tapers from one radius to another."""
        spine = cut_corners(through)
        girths = [
            self.visible_radius(radius) for radius in np.geomspace(radii[0], radii[1], len(spine))
        ]
        barked = self.surface_of(paint) == "bark" and max(radii) >= MIN_FURROWED_M
        for (start, end), ends in zip(pairwise(spine), pairwise(girths), strict=True):
            cone = RoundCone(start, end, *ends)
            self.add(cone, self.paint(paint), WOOD if barked else None)
            if barked:
                self.add_furrows(cone, paint)

    def add_furrows(self, wood: RoundCone, paint: str) -> None:
        """Makes the furrows of a bark paint follow a limb."""
        start, end = self._transform.apply(np.array([wood.start, wood.end]))
        if not np.allclose(start, end):
            self._wood[paint].append(RoundCone(start, end, wood.start_radius, wood.end_radius))

    def add_sway(self, clump: Ellipsoid, paints: Iterable[str], flexibility: Flexibility) -> None:
        """Makes the wind move the pixels of these paints within a clump."""
        size_px = np.linalg.norm(self._transform.matrix[0]) * self.scale
        radii = np.asarray(clump.radii) @ np.abs(CAMERA_AXES.T) * size_px
        flexibility = flexibility if self.close_up else Flexibility.STIFF
        self._clumps.append(SwayClump(self.to_camera(clump.centre), radii, flexibility))
        self._swaying_paints.update(paints)

    def surface_of(self, paint: str) -> str:
        return self.paint_record(paint).surface

    def trace_solids(self) -> Canvas:
        canvas = super().trace_solids()
        points = world_points(canvas, self.scale)
        _shade_gaps(canvas, self._surface_mask(canvas, "stone") & self.close_up)
        self._grow_moss(canvas, points)
        canvas.shade[self._surface_mask(canvas, "water", "soil")] += LEVEL_SHADE
        if self.close_up:
            self._apply_textures(canvas, points)
            self._light_edges(canvas)
        _add_overhang_shadows(canvas, points)
        _add_reflections(canvas, points, self._surface_mask(canvas, "water"), self.scale)
        if self.close_up:
            _add_grass_fringe(canvas, self._surface_mask(canvas, "turf"))
        return canvas

    def animation_frames(self, frames: int) -> list[Canvas]:
        """The frames of a loop. The model is traced once, however many there are."""
        solids, canvases = self.trace_solids(), []
        for phase in np.arange(frames) / frames:
            decals = [
                flicker_flame(each, phase) if each.flickers else each for each in self._decals
            ]
            spend_budget(solids.slot.size, PIXEL_COST)
            canvas = self._add_details(deepcopy(solids), decals)
            animate_water(canvas, self._surface_mask(canvas, "cascade"), phase)
            canvases.append(canvas)
        return canvases

    def _add_details(self, canvas: Canvas, decals: list[Decal]) -> Canvas:
        canvas = super()._add_details(canvas, decals)
        leafy = _paint_mask(canvas, self.leaf_paints)
        stamped = leafy & (canvas.tone > PaletteTone.LINE)
        # A gap between stamps would be inked as a lone black fleck.
        hemmed = np.sum([shifted(stamped, *side) for side in SIDES], axis=0) >= 2
        canvas.tone[leafy & hemmed & ~stamped] = PaletteTone.MID
        # Left round, each clump of leaves would shine like a balloon under the game's lights.
        canvas.normal[stamped] = LEAF_NORMAL
        assign_sway(canvas, _paint_mask(canvas, self._swaying_paints), self._clumps)
        return canvas

    def _surface_mask(self, canvas: Canvas, *surfaces: str) -> Mask:
        names = (material.name for material in canvas.materials)
        return _paint_mask(canvas, {name for name in names if self.surface_of(name) in surfaces})

    def _grow_moss(self, canvas: Canvas, points: Floats) -> None:
        """Grows moss on surfaces that face the sky, and round the foot."""
        where = self._surface_mask(canvas, *MOSSY_SURFACES) & (self._moss > 0)
        spots = points[where]
        skyward = canvas.normal[where] @ CAMERA_AXES[:, 2]
        foot = (0.9 - spots[:, 2]).clip(0, 0.7)
        patchiness = 0.9 * noise(spots * 0.75, seed=self._seed) + 0.3 * noise(spots * MOSS_DRIPS)
        where[where] = np.maximum(0.85 * skyward, foot) + patchiness + 1.3 * self._moss > 1.3
        canvas.slot[where] = canvas.slot_of(self.paint("moss"))

    def _apply_textures(self, canvas: Canvas, points: Floats) -> None:
        for slot, material in enumerate(canvas.materials, start=1):
            where = canvas.slot == slot
            wood = self._wood.get(material.name)
            if (
                texture := bark_texture(wood)
                if wood
                else TEXTURES.get(self.surface_of(material.name))
            ):
                canvas.shade[where] += texture(points[where])

    def _light_edges(self, canvas: Canvas) -> None:
        """Lights the top edges of rocks, and separates facets that would be lit alike."""
        faceted = self._surface_mask(canvas, "stone", "crystal")
        canvas.shade[faceted] -= 0.3 * canvas.normal[faceted, 0] + 0.1
        skyward = canvas.normal[..., 1] - 0.5 * canvas.normal[..., 0]
        joined = np.abs(shifted(canvas.depth, 0, -1) - canvas.depth) < 3
        brow = (shifted(skyward, 0, -1) - skyward > CREASE) & joined
        canvas.shade[brow & faceted] += 0.45


def world_points(canvas: Canvas, scale: int) -> Floats:
    """The point that each pixel shows, in metres east, north and up."""
    return np.asarray(surface_points(canvas) @ CAMERA_AXES / scale)


def _paint_mask(canvas: Canvas, paints: set[str]) -> Mask:
    wanted = [material.name in paints for material in canvas.materials]
    return np.asarray(np.array([False, *wanted])[canvas.slot])


def _shade_gaps(canvas: Canvas, stone: Mask) -> None:
    """Shades the gap behind each stone or plank, where the step is too small for a line."""
    gap = np.zeros(canvas.slot.shape, bool)
    for right, down in SIDES:
        step = shifted(canvas.depth, right, down) - canvas.depth
        slope = canvas.depth - shifted(canvas.depth, -right, -down)
        gap |= (step - slope.clip(0) > GAP_PX) & (shifted(canvas.slot, right, down) > 0)
        # Stones that run into each other leave no step, but no two have the same shade.
        joint = (
            stone
            & shifted(stone, right, down)
            & (shifted(canvas.shade, right, down) != canvas.shade)
        )
        gap |= joint & (right > 0 or down > 0)
    canvas.shade[gap] -= GAP_SHADE


def _add_grass_fringe(canvas: Canvas, turf: Mask) -> None:
    """Stands blades of grass on the skyline."""
    skyline = turf & (shifted(canvas.slot, 0, -1) == 0) & (canvas.normal[..., 1] > 0.5)
    rows, columns = np.nonzero(skyline)
    heights = np.minimum(BLADES_PX[columns % len(BLADES_PX)], rows)
    for rise in range(1, BLADES_PX.max() + 1):
        root = rows[heights >= rise], columns[heights >= rise]
        for layer in (canvas.slot, canvas.normal, canvas.depth, canvas.shade):
            layer[root[0] - rise, root[1]] = layer[root]


def _add_overhang_shadows(canvas: Canvas, points: Floats) -> None:
    """Darkens whatever lies under something else, or just east of it and so in its shadow."""
    solid = canvas.slot > 0
    if not solid.any():
        return
    spots = points[solid]
    cells = ((spots[:, :2] - spots[:, :2].min(axis=0)) / SHELTER_CELL_M).astype(np.intp)
    roof = np.zeros(cells.max(axis=0) + 1)
    np.maximum.at(roof, tuple(cells.T), spots[:, 2])
    for north, east in ((1, 0), (0, -1), (0, -1), (-1, 0)):
        roof = np.maximum(roof, shifted(roof, north, east))
    skyward = canvas.normal[solid] @ CAMERA_AXES[:, 2] > 0.8
    covered = roof[tuple(cells.T)] - spots[:, 2] > SHELTER_ABOVE_M
    canvas.shade[solid] -= SHELTER_SHADE * (covered & skyward & (spots[:, 2] < 0.3))


def _add_reflections(canvas: Canvas, points: Floats, water: Mask, scale: int) -> None:
    """Whatever stands over water darkens it, in bands that the ripples break."""
    if not water.any():
        return
    near_water = (points[..., 2] > 0.2) & (points[..., 2] < MIRRORED_BELOW_M)
    rows, columns = np.nonzero((canvas.slot > 0) & ~water & near_water)
    rows = rows + (2 * cos(PITCH) * scale * points[rows, columns, 2]).astype(np.intp)
    mirrored = np.zeros_like(water)
    inside = rows < len(water)
    mirrored[rows[inside], columns[inside]] = True
    mirrored |= shifted(mirrored, 0, 1)
    mirrored[::3] = shifted(mirrored, 2, 0)[::3]
    canvas.shade[water & mirrored] -= 0.4
