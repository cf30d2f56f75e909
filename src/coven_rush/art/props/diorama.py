"""The model that a composition's parts are added to, and what the weather does to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import pairwise
from math import cos

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.limits import PIXEL, charge
from coven_rush.art.material import Tone
from coven_rush.art.modeller.shapes import Cone, Ellipsoid
from coven_rush.art.modeller.space import vector
from coven_rush.art.modeller.trace import PICTURE_AXES
from coven_rush.art.plants.sway import Give
from coven_rush.art.props import grains
from coven_rush.art.props.decals import Decal, picture_points
from coven_rush.art.props.limbs import WOOD, furrows, rounded
from coven_rush.art.props.model import PropModel
from coven_rush.art.props.motion import Clump, flickered, loosen, pour
from coven_rush.art.stylise import SIDES, beside
from coven_rush.content.art.compositions import Composition
from coven_rush.content.art.prop_pieces import Paint
from coven_rush.gfx.noise import noise
from coven_rush.gfx.sprite import PITCH, Floats, Mask

GRAINS = {
    "stone": grains.weathered,
    "thatch": grains.combed,
    "turf": grains.tussocks,
    "soil": grains.trodden,
    "water": grains.rippled,
    "cascade": grains.streaming,
}
OVERGROWN = ("stone", "bark", "timber", "thatch")
MOSS_DRIPS = vector(x=3.6, y=2.4, z=1.4)
"""Lumps a metre in the edge of the moss, which runs down in tongues."""
THINNEST_FURROWED_M = 0.3
CREASE = 0.3
"""How much more a facet must face the sky than the one below it, for their edge to catch light."""
LEVEL_SHADE = -0.3
"""Level ground faces the light, and would otherwise be all in its lightest tone."""
BLADES_PX = np.array([0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 2, 1, 0, 1, 0, 0, 0])
LEAF_NORMAL = vector(x=-0.1, y=0.5, z=0.86)
CHINK_PX = 2.4
CHINK_SHADE = 0.75
MIRRORED_BELOW_M = 2.2
SHELTER_CELL_M = 0.4
SHELTER_ABOVE_M = 1.1
SHELTER_SHADE = 0.42


class Diorama(PropModel):
    def __init__(
        self, record: Composition, scale: int, paints: Mapping[str, Paint], roll: int
    ) -> None:
        """Each `roll` grows its moss in other places."""
        super().__init__(scale, paints={**paints, **record.paints}, motifs=record.motifs)
        self._moss, self._roll = record.moss, roll
        self.leaf_paints: set[str] = set()
        self._swaying_paints: set[str] = set()
        self._clumps: list[Clump] = []
        self._wood: dict[str, list[Cone]] = defaultdict(list)

    def branch(self, through: Floats, radii: Sequence[float], paint: str) -> None:
        """A limb that curves through some points, and tapers from one radius to another."""
        spine = rounded(through)
        girths = [self.thick(radius) for radius in np.geomspace(radii[0], radii[1], len(spine))]
        barked = self.surface_of(paint) == "bark" and max(radii) >= THINNEST_FURROWED_M
        for (start, end), ends in zip(pairwise(spine), pairwise(girths), strict=True):
            cone = Cone(start, end, *ends)
            self.add(cone, self.paint(paint), WOOD if barked else None)
            if barked:
                self.furrow(cone, paint)

    def furrow(self, wood: Cone, paint: str) -> None:
        """Has the grain of some bark follow a limb."""
        start, end = self._placement.place(np.array([wood.start, wood.end]))
        if not np.allclose(start, end):
            self._wood[paint].append(Cone(start, end, wood.start_radius, wood.end_radius))

    def sway(self, clump: Ellipsoid, paints: Iterable[str], give: Give) -> None:
        """Has the wind move whatever is of these paints in a clump."""
        size_px = np.linalg.norm(self._placement.matrix[0]) * self.scale
        radii = np.asarray(clump.radii) @ np.abs(PICTURE_AXES.T) * size_px
        give = give if self.close_up else Give.STIFF
        self._clumps.append(Clump(self.in_picture(clump.centre), radii, give))
        self._swaying_paints.update(paints)

    def surface_of(self, paint: str) -> str:
        return self.paint_record(paint).surface

    def solids(self) -> Canvas:
        canvas = super().solids()
        points = places(canvas, self.scale)
        _part_neighbours(canvas, self._showing(canvas, "stone") & self.close_up)
        self._grow_moss(canvas, points)
        canvas.shade[self._showing(canvas, "water", "soil")] += LEVEL_SHADE
        if self.close_up:
            self._texture(canvas, points)
            self._light_edges(canvas)
        _shelter(canvas, points)
        _reflect(canvas, points, self._showing(canvas, "water"), self.scale)
        if self.close_up:
            _fringe(canvas, self._showing(canvas, "turf"))
        return canvas

    def loop(self, frames: int) -> list[Canvas]:
        """It is traced once, however many frames there are."""
        solids, canvases = self.solids(), []
        for phase in np.arange(frames) / frames:
            decals = [flickered(each, phase) if each.flickers else each for each in self._decals]
            charge(solids.slot.size, PIXEL)
            canvas = self._dressed(deepcopy(solids), decals)
            pour(canvas, self._showing(canvas, "cascade"), phase)
            canvases.append(canvas)
        return canvases

    def _dressed(self, canvas: Canvas, decals: list[Decal]) -> Canvas:
        canvas = super()._dressed(canvas, decals)
        leafy = _painted(canvas, self.leaf_paints)
        stamped = leafy & (canvas.tone > Tone.LINE)
        # A gap between stamps would be inked as a lone black fleck.
        hemmed = np.sum([beside(stamped, *side) for side in SIDES], axis=0) >= 2
        canvas.tone[leafy & hemmed & ~stamped] = Tone.MID
        # Left round, each clump of leaves would shine like a balloon under the game's lights.
        canvas.normal[stamped] = LEAF_NORMAL
        loosen(canvas, _painted(canvas, self._swaying_paints), self._clumps)
        return canvas

    def _showing(self, canvas: Canvas, *surfaces: str) -> Mask:
        names = (material.name for material in canvas.materials)
        return _painted(canvas, {name for name in names if self.surface_of(name) in surfaces})

    def _grow_moss(self, canvas: Canvas, points: Floats) -> None:
        """On what faces the sky, and round the foot."""
        where = self._showing(canvas, *OVERGROWN) & (self._moss > 0)
        spots = points[where]
        skyward = canvas.normal[where] @ PICTURE_AXES[:, 2]
        foot = (0.9 - spots[:, 2]).clip(0, 0.7)
        patchiness = 0.9 * noise(spots * 0.75, seed=self._roll) + 0.3 * noise(spots * MOSS_DRIPS)
        where[where] = np.maximum(0.85 * skyward, foot) + patchiness + 1.3 * self._moss > 1.3
        canvas.slot[where] = canvas.slot_of(self.paint("moss"))

    def _texture(self, canvas: Canvas, points: Floats) -> None:
        for slot, material in enumerate(canvas.materials, start=1):
            where = canvas.slot == slot
            wood = self._wood.get(material.name)
            if grain := furrows(wood) if wood else GRAINS.get(self.surface_of(material.name)):
                canvas.shade[where] += grain(points[where])

    def _light_edges(self, canvas: Canvas) -> None:
        """Catches each brow of rock, and sets facets apart that the fill would light alike."""
        faceted = self._showing(canvas, "stone", "crystal")
        canvas.shade[faceted] -= 0.3 * canvas.normal[faceted, 0] + 0.1
        skyward = canvas.normal[..., 1] - 0.5 * canvas.normal[..., 0]
        joined = np.abs(beside(canvas.depth, 0, -1) - canvas.depth) < 3
        brow = (beside(skyward, 0, -1) - skyward > CREASE) & joined
        canvas.shade[brow & faceted] += 0.45


def places(canvas: Canvas, scale: int) -> Floats:
    """The point that each pixel shows, in metres east, north and up."""
    return np.asarray(picture_points(canvas) @ PICTURE_AXES / scale)


def _painted(canvas: Canvas, paints: set[str]) -> Mask:
    wanted = [material.name in paints for material in canvas.materials]
    return np.asarray(np.array([False, *wanted])[canvas.slot])


def _part_neighbours(canvas: Canvas, stone: Mask) -> None:
    """Shades the chink behind each stone or plank, where the step is too small for a line."""
    chink = np.zeros(canvas.slot.shape, bool)
    for right, down in SIDES:
        step = beside(canvas.depth, right, down) - canvas.depth
        slope = canvas.depth - beside(canvas.depth, -right, -down)
        chink |= (step - slope.clip(0) > CHINK_PX) & (beside(canvas.slot, right, down) > 0)
        # Stones that run into each other leave no step, but no two have the same shade.
        joint = (
            stone & beside(stone, right, down) & (beside(canvas.shade, right, down) != canvas.shade)
        )
        chink |= joint & (right > 0 or down > 0)
    canvas.shade[chink] -= CHINK_SHADE


def _fringe(canvas: Canvas, turf: Mask) -> None:
    """Stands blades of grass on the skyline."""
    skyline = turf & (beside(canvas.slot, 0, -1) == 0) & (canvas.normal[..., 1] > 0.5)
    rows, columns = np.nonzero(skyline)
    heights = np.minimum(BLADES_PX[columns % len(BLADES_PX)], rows)
    for rise in range(1, BLADES_PX.max() + 1):
        root = rows[heights >= rise], columns[heights >= rise]
        for layer in (canvas.slot, canvas.normal, canvas.depth, canvas.shade):
            layer[root[0] - rise, root[1]] = layer[root]


def _shelter(canvas: Canvas, points: Floats) -> None:
    """Darkens whatever lies under something else, or just east of it and so in its shadow."""
    solid = canvas.slot > 0
    if not solid.any():
        return
    spots = points[solid]
    cells = ((spots[:, :2] - spots[:, :2].min(axis=0)) / SHELTER_CELL_M).astype(np.intp)
    roof = np.zeros(cells.max(axis=0) + 1)
    np.maximum.at(roof, tuple(cells.T), spots[:, 2])
    for north, east in ((1, 0), (0, -1), (0, -1), (-1, 0)):
        roof = np.maximum(roof, beside(roof, north, east))
    skyward = canvas.normal[solid] @ PICTURE_AXES[:, 2] > 0.8
    covered = roof[tuple(cells.T)] - spots[:, 2] > SHELTER_ABOVE_M
    canvas.shade[solid] -= SHELTER_SHADE * (covered & skyward & (spots[:, 2] < 0.3))


def _reflect(canvas: Canvas, points: Floats, water: Mask, scale: int) -> None:
    """Whatever stands over water darkens it, in bands that the ripples break."""
    near_water = (points[..., 2] > 0.2) & (points[..., 2] < MIRRORED_BELOW_M)
    rows, columns = np.nonzero((canvas.slot > 0) & ~water & near_water)
    rows = rows + (2 * cos(PITCH) * scale * points[rows, columns, 2]).astype(np.intp)
    mirrored = np.zeros_like(water)
    inside = rows < len(water)
    mirrored[rows[inside], columns[inside]] = True
    mirrored |= beside(mirrored, 0, 1)
    mirrored[::3] = beside(mirrored, 2, 0)[::3]
    canvas.shade[water & mirrored] -= 0.4
