"""Paints each kind of layer on a floor's tiles: mottle, scattered stamps and slabs.

A floor has a tile for each growth: lush, plain and worn. They share one set of positions, and
differ in how many they use, so that a stone or a tuft carries on across the border between two.
"""

from typing import NamedTuple

import numpy as np

from coven_rush.art.floors.spacing import spiral_points, spread_evenly, wrapped_offsets
from coven_rush.art.floors.tile_canvas import SHAPE, FloorTile, shift_wrapped
from coven_rush.content.art.ascii_sprites import AsciiSprite, parse_strip
from coven_rush.content.art.floors import (
    ACCENT_MARKS,
    COLOUR_MARKS,
    GROUND_MARKS,
    FloorGrowth,
    MottleLayer,
    ScatterLayer,
    SlabLayer,
    floor_stamps,
)
from coven_rush.gfx.pose_names_and_counts import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Floats, Ints, Mask

TilesByGrowth = dict[FloorGrowth, FloorTile]

FAR_SCALE = 0.6
"""Patches seen from the treetops are larger than life: at their true size they would be noise."""
FAR_BUNCH_SIZE = 3
SOLID_FRACTION = 0.3
"""The middle of a patch is filled in. The rest is painted with brush marks, to fray its edge."""
PATCH_STRETCH = 3.0
"""Flatter than the foreshortening alone: round patches read as stains."""
BRUSH_MARKS = 1100
"""Brush marks to a whole tile."""


class StampPixels(NamedTuple):
    """The pixels of one stamp that take one ink, measured from the stamp's centre."""

    rows: Ints
    columns: Ints
    steps: Ints

    def at(self, points: Floats) -> tuple[Ints, Ints]:
        """The rows and columns that the pixels fall on, for one position or for many."""
        whole = np.floor(points).astype(np.intp)
        rows = whole[..., :1] + self.rows
        columns = whole[..., 1:] + self.columns
        return rows % FLOOR_TILE_PX, columns % FLOOR_TILE_PX


def stamp_variants(stamp: str, *, near: bool) -> list[AsciiSprite]:
    record = floor_stamps()[stamp]
    strip = record.near if near else record.far
    return parse_strip(strip) if strip else []


def stamp_pixels(drawing: AsciiSprite, steps: dict[str, int]) -> StampPixels:
    middle_row, middle_column = len(drawing) // 2, len(drawing[0]) // 2
    found = [
        (row - middle_row, column - middle_column, steps[mark])
        for row, marks in enumerate(drawing)
        for column, mark in enumerate(marks)
        if mark in steps
    ]
    return StampPixels(*np.array(found, np.intp).reshape(-1, 3).T)


def paint_mottle(
    tiles: TilesByGrowth, mottle: MottleLayer, rng: np.random.Generator, *, near: bool
) -> None:
    brushes = [
        stamp_pixels(drawing, GROUND_MARKS) for drawing in stamp_variants(mottle.stamp, near=near)
    ]
    heights = _tileable_noise(mottle.width_px * (1 if near else FAR_SCALE), rng)
    brush_points = rng.uniform(0, FLOOR_TILE_PX, (BRUSH_MARKS, 2))
    brush_heights = heights[tuple(brush_points.astype(np.intp).T)]
    for growth, cover in mottle.cover.items():
        level = np.quantile(heights, 1 - cover)
        patches = heights > np.quantile(heights, 1 - cover * SOLID_FRACTION)
        for turn, brush in enumerate(brushes):
            patches[brush.at(brush_points[brush_heights > level][turn :: len(brushes)])] = True

        tile = tiles[growth]
        if mottle.colour:
            tile.paint(patches, mottle.colour, mottle.step)
        else:
            tile.shade(patches, mottle.step)
        tile.shade(patches & ~shift_wrapped(patches, right=0, down=1), mottle.top_edge)
        tile.shade(~patches & shift_wrapped(patches, right=0, down=1), mottle.bottom_edge)


def paint_scatter(
    tiles: TilesByGrowth, scatter: ScatterLayer, rng: np.random.Generator, *, near: bool
) -> None:
    stamps = [
        [stamp_pixels(drawing, marks) for marks in (GROUND_MARKS, COLOUR_MARKS, ACCENT_MARKS)]
        for drawing in stamp_variants(scatter.stamp, near=near)
    ]
    if not stamps:
        return
    largest = scatter.bunch_size if near else min(scatter.bunch_size, FAR_BUNCH_SIZE)
    spacing = scatter.spacing_px * (1 if near else FAR_SCALE)
    placements = []
    for bunch, centre in enumerate(spread_evenly(max(scatter.bunches.values(), default=0), rng)):
        size = int(rng.integers((largest + 1) // 2, largest + 1))
        for position in spiral_points(centre, size, spacing, rng):
            placements.append((position, bunch, stamps[rng.integers(len(stamps))]))
    placements.sort(key=lambda placement: placement[0][0])

    for growth, bunches in scatter.bunches.items():
        tile = tiles[growth]
        colour = scatter.colour or tile.ground
        for position, bunch, (ground, body, accent) in placements:
            if bunch < bunches:
                tile.shade(ground.at(position), ground.steps)
                tile.paint(body.at(position), colour, body.steps)
                tile.paint(
                    accent.at(position), scatter.accent or colour, accent.steps, scatter.glow
                )


def paint_slabs(
    tiles: TilesByGrowth, slabs: SlabLayer, rng: np.random.Generator, *, near: bool
) -> None:
    count = slabs.count if near else round(slabs.count / FAR_SCALE**2)
    slab, clearance = _voronoi_cells(spread_evenly(count, rng))
    step_of_slab = rng.choice((-1, 0, 0), count)
    thickness = slabs.thickness_px if near else 0
    gap = slabs.gap_px * (1 if near else FAR_SCALE)
    for growth, cover in slabs.cover.items():
        tile = tiles[growth]
        tops: Mask = (slab < cover * count) & (clearance > gap)
        tile.shade(~tops & shift_wrapped(tops, right=1, down=thickness + 1), -1)
        for drop in range(1, thickness + 1):
            tile.paint(shift_wrapped(tops, right=0, down=drop), slabs.colour, -3)
        tile.paint(tops, slabs.colour, step_of_slab[slab[tops]])
        tile.shade(tops & ~shift_wrapped(tops, right=0, down=1), 1)


def _tileable_noise(width: float, rng: np.random.Generator) -> Floats:
    """Smooth, seamless noise with lumps of just one size. Larger ones would show the repeat."""
    down = np.fft.fftfreq(FLOOR_TILE_PX)[:, None] / PATCH_STRETCH
    across = np.fft.rfftfreq(FLOOR_TILE_PX)
    frequency = np.hypot(down, across) * 2 * width
    band = frequency**3 * np.exp(-1.5 * frequency**2)
    return np.fft.irfft2(np.fft.rfft2(rng.normal(size=SHAPE)) * band)


def _voronoi_cells(centres: Floats) -> tuple[Ints, Floats]:
    """Each pixel's nearest centre, and how much farther off the next nearest is."""
    gaps = wrapped_offsets(np.arange(FLOOR_TILE_PX, dtype=np.float64)[:, None, None], centres)
    squares = (gaps**2).astype(np.float32)
    distances = squares[:, None, :, 0] + squares[None, :, :, 1]
    nearest_two = np.sqrt(np.partition(distances, 1, axis=-1)[..., :2])
    return distances.argmin(axis=-1), nearest_two[..., 1] - nearest_two[..., 0]
