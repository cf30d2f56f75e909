"""Grows the scenery of one square of the island. The same square always grows the same."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coven_rush.drawing.ground import SHORE_RANGE_M
from coven_rush.drawing.noise import dice_named, noise
from coven_rush.drawing.poses import PLANT_VARIANTS
from coven_rush.drawing.sprite import Bytes, Floats, Ints
from coven_rush.rules.island.land import Island
from coven_rush.scenery.glades import Glades
from coven_rush.scenery.kinds import Kinds, Storey, kinds_in, recipe_of
from coven_rush.scenery.layouts import LAYOUTS

CHUNK_M = 64
CELL_M = 4
CELLS = CHUNK_M // CELL_M

PLOT_M = {Storey.TREES: 8, Storey.PROPS: 16, Storey.UNDERGROWTH: 4}
"""A storey has at most one thing in each square plot, which spaces them without a search."""
TREE_CHANCE = 0.5
PROP_CHANCE = 0.22
UNDERGROWTH_CHANCE = 0.42
CROWN_REACH_M = 20.0
"""A crown hides the ground this far north of its trunk."""
RARER_BY = 0.5
"""Each kind in a recipe's list is this much rarer than the one before."""

THING = np.dtype([("x", "f8"), ("y", "f8"), ("kind", "i8"), ("variant", "i8"), ("luck", "f8")])
Things = NDArray[np.void]


class Square(NamedTuple):
    column: int
    row: int


@dataclass(frozen=True)
class Chunk:
    cells: Bytes
    """As in a GroundMap."""
    things: Things


class Woodland:
    def __init__(self, island: Island) -> None:
        self.island = island
        self.kinds = Kinds(island.areas)
        self._glades = Glades(island)
        self._recipes = [recipe_of(area) for area in island.areas]
        self._floors = np.array([self.kinds.floors.index(each.floor) for each in self._recipes])

    def grow(self, square: Square) -> Chunk:
        corner = np.array(square) * float(CHUNK_M)
        middles = corner + _plots(CELL_M) + CELL_M / 2
        areas = np.array([self.island.area_at(x, y) for x, y in middles.tolist()])
        inland = np.array([self.island.inland(x, y) for x, y in middles.tolist()])
        wooded = inland > self.island.beach_width + CELL_M

        dice = dice_named("scenery", self.island.seed, square)
        things = [self._berry_bushes(corner, areas)]
        for storey in Storey:
            plots = _plots(PLOT_M[storey])
            offsets = plots + dice.uniform(0.1, 0.9, plots.shape) * PLOT_M[storey]
            cells = (offsets // CELL_M).astype(np.intp) @ (1, CELLS)
            for area in np.unique(areas[cells][wooded[cells]]).tolist():
                places = corner + offsets[(areas[cells] == area) & wooded[cells]]
                things.append(self._sow(storey, area, places, dice))
        return Chunk(self._cells(middles, areas, inland), np.concatenate(things))

    def _cells(self, middles: Floats, areas: Ints, inland: Floats) -> Bytes:
        trodden = np.interp(self._glades.share_out(middles), (0.25, 0.6, 1.15), (0.34, 0.12, 0.0))
        wear = 0.27 + 0.15 * noise(middles / 30.0) + trodden
        shore = 0.5 + 0.5 * inland / SHORE_RANGE_M
        shares = np.stack([wear, shore, np.zeros_like(wear)], axis=-1).clip(0, 1)
        cells = np.column_stack([self._floors[areas], np.round(shares * 255)])
        return cells.astype(np.uint8).reshape(CELLS, CELLS, 4)

    def _sow(self, storey: Storey, area: int, places: Floats, dice: np.random.Generator) -> Things:
        kinds = [self.kinds.standing.index(kind) for kind in kinds_in(self._recipes[area], storey)]
        if not kinds:
            return np.empty(0, THING)
        places = places[dice.random(len(places)) < self._chance(storey, area, places)]
        shares = np.cumsum(RARER_BY ** np.arange(len(kinds)))
        # Noise as well as dice, so that a kind grows in drifts.
        drift = (dice.random(len(places)) * 0.6 + noise(places / 19.0, seed=1) * 0.7) % 1
        things = _things(places, np.array(kinds)[np.searchsorted(shares / shares[-1], drift)])
        things["variant"] = dice.integers(PLANT_VARIANTS, size=len(places))
        things["luck"] = dice.random(len(places))
        return things

    def _chance(self, storey: Storey, area: int, places: Floats) -> Floats:
        out = self._glades.share_out(places)
        if storey is Storey.PROPS:
            return np.where(out > 1.0, PROP_CHANCE, 0.0)
        if storey is Storey.UNDERGROWTH:
            patchy: Floats = (0.55 + noise(places / 9.0, seed=2)).clip(0.05, 1.4)
            return np.interp(out, (0.88, 1.05), (0.0, UNDERGROWTH_CHANCE)) * patchy
        recipe, stone = self._recipes[area], self.island.areas[area].stone
        hides_glade = self._glades.share_out(places + np.array([0.0, CROWN_REACH_M])) < 1.0
        thickness = recipe.density * LAYOUTS[recipe.layout](places - (stone.x, stone.y))
        return np.where((out > 1.1) & ~hides_glade, TREE_CHANCE * thickness, 0.0)

    def _berry_bushes(self, corner: Floats, areas: Ints) -> Things:
        local = [self.island.areas[area] for area in np.unique(areas).tolist()]
        places = np.array([(bush.x, bush.y) for area in local for bush in area.bushes])
        places = places.reshape(-1, 2)
        inside = ((places >= corner) & (places < corner + CHUNK_M)).all(axis=1)
        return _things(places[inside], self.kinds.standing.index(self.kinds.berry_bush))


def _plots(side: int) -> Floats:
    """The south-west corners of a chunk's plots, row by row from the south."""
    rows, columns = np.mgrid[0:CHUNK_M:side, 0:CHUNK_M:side]
    return np.column_stack([columns.ravel(), rows.ravel()]).astype(np.float64)


def _things(places: Floats, kinds: Ints | int) -> Things:
    things = np.zeros(len(places), THING)
    things["x"], things["y"] = places.T
    things["kind"] = kinds
    return things
