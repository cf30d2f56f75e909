"""An island's picture on the chart, grown from the `chart` table of its file."""

from typing import NamedTuple

import numpy as np

from coven_rush.art.sea_chart.ink_canvas import InkCanvas, distance_to, grown
from coven_rush.art.stylise import shifted
from coven_rush.content.art.sea_chart import (
    IslandFeature,
    IslandPicture,
    LandPatch,
    chart_design,
    chart_stamps,
)
from coven_rush.gfx.chart_sizes import ChartSize
from coven_rush.gfx.noise import noise, seeded_rng
from coven_rush.gfx.sprite import Floats, Mask, Sprite

HEADROOM_PX = 34
"""Round the land, for its capes and for the tallest stamp."""
COAST_LUMPS = 2.2
"""Bays and capes in each of the island's radii."""
GRASS_WITHIN = 0.84
"""Of the way to the coast. The rest is beach."""
OFFSHORE_PX = (3, 9)
"""What is afloat lies between these distances from the coast."""
GRASS_PATCH_PX = (7, 3)
CANDIDATES = 14
"""Each stamp takes the most open of this many places, so that they neither bunch nor line up."""


class ChartedIsland(NamedTuple):
    sprite: Sprite
    """Its origin is the island's middle."""
    shore: Mask
    """The land at sea level, on the sprite's own pixels."""


class Planting(NamedTuple):
    y: int
    x: int
    feature: IslandFeature


def chart_island(picture: IslandPicture, size: ChartSize) -> ChartedIsland:
    painter = IslandPainter(picture, size)
    shore = painter.paint()
    return ChartedIsland(painter.canvas.sprite(painter.middle), shore)


class IslandPainter:
    def __init__(self, picture: IslandPicture, size: ChartSize) -> None:
        self._radii = across, down = size.radii_of(picture)
        self.middle = across + HEADROOM_PX, down + HEADROOM_PX
        self.canvas = InkCanvas(2 * self.middle[0], 2 * self.middle[1])
        self._picture, self._fraction = picture, size.fraction
        self._cliff_px = round(picture.cliff_px * (1 + size.fraction) / 2)
        self._east = (self.canvas.columns - self.middle[0]) / self._radii[0]
        self._south = (self.canvas.rows - self.middle[1]) / self._radii[1]
        self._rng = seeded_rng("charted island", picture.outline_seed)

    def paint(self) -> Mask:
        """Returns the shore."""
        picture, canvas = self._picture, self.canvas
        outward = np.min(
            [self._outward(land, picture.raggedness) for land in picture.lands], axis=0
        )
        shore: Mask = outward < 1
        canvas.fill(shore, picture.beach)
        canvas.fill(shore & ~shifted(shore, 0, 1), picture.cliff[-1])
        open_ground = self._raise_ground(outward < GRASS_WITHIN)
        for hill in picture.hills:
            foot = (self._outward(hill, picture.raggedness / 2) < 1) & open_ground
            top = self._raise_ground(foot)
            open_ground = open_ground & ~foot | top
        for lake in picture.lakes:
            water = (self._outward(lake, picture.raggedness / 2) < 1) & ~grown(grown(~open_ground))
            self._paint_lake(water)
            open_ground &= ~water
        offshore, (nearest, farthest) = distance_to(canvas.slots > 0), OFFSHORE_PX
        self._paint_features(~grown(~open_ground), (offshore > nearest) & (offshore < farthest))
        return shore

    def _outward(self, patch: LandPatch, raggedness: float) -> Floats:
        """0 in the middle of a patch, and 1 at its wandering edge."""
        seed, stretch = self._picture.outline_seed, self._picture.stretch
        points = np.dstack([self._east * stretch, self._south / stretch]) * COAST_LUMPS
        lumps = noise(points, seed) + noise(points * 3, seed + 1) / 3
        east = (self._east - patch.at[0]) / patch.reach[0]
        south = (self._south - patch.at[1]) / patch.reach[1]
        return np.asarray(np.hypot(east, south) + raggedness * lumps)

    def _raise_ground(self, foot: Mask) -> Mask:
        """Paints a cliff that stands on `foot`, and returns the grass on top of it."""
        picture, canvas = self._picture, self.canvas
        top = shifted(foot, 0, self._cliff_px)
        wall = np.any([shifted(foot, 0, up) for up in range(self._cliff_px + 1)], axis=0)
        canvas.fill(grown(wall), chart_stamps().outline)
        crags = canvas.noise(2, 9, picture.outline_seed)
        canvas.gradient(wall, 1.4 + 1.3 * crags - 0.7 * self._east, picture.cliff)
        patches = canvas.noise(*GRASS_PATCH_PX, picture.outline_seed)
        canvas.gradient(top, 1.5 + 0.8 * patches - 0.3 * self._east, picture.grass)
        canvas.fill(wall & ~top & shifted(top, 0, -1) & (crags < 0.2), picture.grass[0])
        canvas.fill(top & ~shifted(top, 0, 1), picture.grass[-1])
        return top

    def _paint_lake(self, water: Mask) -> None:
        canvas = self.canvas
        dark, mid, light = self._picture.lake_colours or chart_design().inks.lake
        canvas.fill(grown(water), self._picture.grass[0])
        canvas.fill(water, mid)
        canvas.fill(water & (canvas.noise(4, 1, self._picture.outline_seed) > 0.5), light)
        canvas.fill(water & ~shifted(water, 0, -1), dark)

    def _paint_features(self, ground: Mask, water: Mask) -> None:
        plantings: list[Planting] = []
        for feature in self._picture.features:
            for _ in range(max(1, round(feature.number * self._fraction**2))):
                plantings.append(
                    self._place(feature, water if feature.afloat else ground, plantings)
                )
        # What has no outline lies flat, under all that stands.
        for y, x, feature in sorted(plantings, key=lambda each: (each.feature.outlined, each.y)):
            variants = chart_stamps().variants(feature.stamp)
            stamp = variants[self._rng.integers(len(variants))]
            colours = feature.colours or self._picture.grass
            if feature.outlined:
                shadow = self.canvas.distance(x + 1, y, len(stamp[0]) / 2, 2) < 1
                self.canvas.fill(shadow & ground, self._picture.grass[0])
            self.canvas.stamp(stamp, x, y - feature.aloft_px, colours, outlined=feature.outlined)

    def _place(self, feature: IslandFeature, ground: Mask, planted: list[Planting]) -> Planting:
        rows, columns = np.nonzero(ground)
        outward = self._outward(feature, raggedness=0)[ground]
        within = np.flatnonzero(outward < 1)
        if feature.number == 1 or not len(within):
            best = outward.argmin()
        else:
            tried = self._rng.choice(within, CANDIDATES)
            gaps = [np.hypot(columns[tried] - each.x, rows[tried] - each.y) for each in planted]
            best = tried[np.min(gaps, axis=0).argmax()] if gaps else tried[0]
        return Planting(int(rows[best]), int(columns[best]), feature)
