"""Lays each kind of layer on a floor's tiles.

All the growths share one set of places, and differ in how many they use, so that a stone or a
tuft carries on across the border between two of them.
"""

import numpy as np

from coven_rush.art.floors.spacing import bunched, offsets, spread_evenly
from coven_rush.art.floors.stamps import marks_in, variants
from coven_rush.art.floors.tile import SHAPE, Tile, moved
from coven_rush.content.art.floors import (
    ACCENT_MARKS,
    COLOUR_MARKS,
    GROUND_MARKS,
    Growth,
    Mottle,
    Scatter,
    Slabs,
)
from coven_rush.gfx.prop_poses import FLOOR_TILE_PX
from coven_rush.gfx.sprite import Floats, Ints, Mask

Tiles = dict[Growth, Tile]
Dice = np.random.Generator

FAR_SIZE = 0.6
"""Patches seen from the treetops are larger than life: at their true size they would be noise."""
FAR_BUNCH_SIZE = 3
SOLID_SHARE = 0.3
"""The heart of a patch is filled in. The rest is left to the brush, to fray its edge."""
SWATHE_STRETCH = 3.0
"""Flatter than the foreshortening alone: round patches read as stains."""
DABS = 1100
"""Brush marks to a whole tile."""


def lay_mottle(tiles: Tiles, mottle: Mottle, dice: Dice, *, near: bool) -> None:
    brushes = [marks_in(picture, GROUND_MARKS) for picture in variants(mottle.stamp, near=near)]
    lumps = _lumps(mottle.width_px * (1 if near else FAR_SIZE), dice)
    dabs = dice.uniform(0, FLOOR_TILE_PX, (DABS, 2))
    height_at_dab = lumps[tuple(dabs.astype(np.intp).T)]
    for growth, cover in mottle.cover.items():
        level = np.quantile(lumps, 1 - cover)
        patches = lumps > np.quantile(lumps, 1 - cover * SOLID_SHARE)
        for turn, brush in enumerate(brushes):
            patches[brush.at(dabs[height_at_dab > level][turn :: len(brushes)])] = True

        tile = tiles[growth]
        if mottle.colour:
            tile.paint(patches, mottle.colour, mottle.step)
        else:
            tile.shade(patches, mottle.step)
        tile.shade(patches & ~moved(patches, right=0, down=1), mottle.top_edge)
        tile.shade(~patches & moved(patches, right=0, down=1), mottle.bottom_edge)


def lay_scatter(tiles: Tiles, scatter: Scatter, dice: Dice, *, near: bool) -> None:
    stamps = [
        [marks_in(picture, marks) for marks in (GROUND_MARKS, COLOUR_MARKS, ACCENT_MARKS)]
        for picture in variants(scatter.stamp, near=near)
    ]
    if not stamps:
        return
    largest = scatter.bunch_size if near else min(scatter.bunch_size, FAR_BUNCH_SIZE)
    spacing = scatter.spacing_px * (1 if near else FAR_SIZE)
    pressings = []
    for bunch, centre in enumerate(spread_evenly(max(scatter.bunches.values(), default=0), dice)):
        size = int(dice.integers((largest + 1) // 2, largest + 1))
        for place in bunched(centre, size, spacing, dice):
            pressings.append((place, bunch, stamps[dice.integers(len(stamps))]))
    pressings.sort(key=lambda pressing: pressing[0][0])

    for growth, bunches in scatter.bunches.items():
        tile = tiles[growth]
        colour = scatter.colour or tile.ground
        for place, bunch, (ground, body, accent) in pressings:
            if bunch < bunches:
                tile.shade(ground.at(place), ground.steps)
                tile.paint(body.at(place), colour, body.steps)
                tile.paint(accent.at(place), scatter.accent or colour, accent.steps)


def lay_slabs(tiles: Tiles, slabs: Slabs, dice: Dice, *, near: bool) -> None:
    count = slabs.count if near else round(slabs.count / FAR_SIZE**2)
    slab, clearance = _cells(spread_evenly(count, dice))
    step_of_slab = dice.choice((-1, 0, 0), count)
    thickness = slabs.thickness_px if near else 0
    gap = slabs.gap_px * (1 if near else FAR_SIZE)
    for growth, cover in slabs.cover.items():
        tile = tiles[growth]
        tops: Mask = (slab < cover * count) & (clearance > gap)
        tile.shade(~tops & moved(tops, right=1, down=thickness + 1), -1)
        for drop in range(1, thickness + 1):
            tile.paint(moved(tops, right=0, down=drop), slabs.colour, -3)
        tile.paint(tops, slabs.colour, step_of_slab[slab[tops]])
        tile.shade(tops & ~moved(tops, right=0, down=1), 1)


def _lumps(width: float, dice: Dice) -> Floats:
    """Smooth, seamless noise with lumps of just one size. Larger ones would show the repeat."""
    down = np.fft.fftfreq(FLOOR_TILE_PX)[:, None] / SWATHE_STRETCH
    across = np.fft.rfftfreq(FLOOR_TILE_PX)
    frequency = np.hypot(down, across) * 2 * width
    band = frequency**3 * np.exp(-1.5 * frequency**2)
    return np.fft.irfft2(np.fft.rfft2(dice.normal(size=SHAPE)) * band)


def _cells(centres: Floats) -> tuple[Ints, Floats]:
    """Each pixel's nearest centre, and how much farther off the next nearest is."""
    gaps = offsets(np.arange(FLOOR_TILE_PX, dtype=np.float64)[:, None, None], centres)
    squares = (gaps**2).astype(np.float32)
    distances = squares[:, None, :, 0] + squares[None, :, :, 1]
    nearest_two = np.sqrt(np.partition(distances, 1, axis=-1)[..., :2])
    return distances.argmin(axis=-1), nearest_two[..., 1] - nearest_two[..., 0]
