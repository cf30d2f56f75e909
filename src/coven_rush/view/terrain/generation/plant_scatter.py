"""Scatters trees, undergrowth, props and water plants over one chunk."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import AreaRecipe
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Floats, Ints, Mask
from coven_rush.rules.island.island import Area, Island
from coven_rush.view.terrain.generation.clearance_circles import Circles, as_array, clearance_at
from coven_rush.view.terrain.generation.scenery_kinds import (
    SceneryKinds,
    recipe_of,
    tints_of,
)
from coven_rush.view.terrain.generation.scenery_rows import (
    WEIGHT_FALLOFF,
    SceneryRows,
    pick_weighted,
    scenery_rows,
)
from coven_rush.view.terrain.generation.shoreline import shore_of
from coven_rush.view.terrain.generation.terrain_grids import (
    CHUNK_M,
    DETAIL_CELL_M,
    TerrainGrids,
    grid_corners,
)
from coven_rush.view.terrain.generation.tree_layouts import fixed_positions

TREE_PLOT_M = 6.4
BIG_PLOT_M = 16.0
SMALL_PLOT_M = 3.2
"""A square plot holds at most one object of its size, which spaces them with no search."""
TREE_CHANCE = 0.55
BIG_CHANCE = 0.5
MARGIN_CHANCE = 0.75
AFLOAT_CHANCE = 0.4
WADING_M, OVERGROWN_WADING_M = 0.8, 3.0
"""How far out a water's margin grows, and how much farther where it is wholly overgrown."""
TREE_CLEARANCE_M = 2.5
BIG_CLEARANCE_M = 4.0
SMALL_CLEARANCE_M = 1.6
BLEND_M = 9.0
"""How far an area's plants stray over its border."""
DUNE_FRACTION = 0.375
"""Of a beach's width."""
TIDELINE_M = 4.5
CROWN_SAMPLES = ((0.9, 0.0), (1.5, 5.0))
"""For a crown's middle and top: tree heights north of the trunk, and metres of glade allowed."""
MIN_BRIGHTNESS = 0.84
"""Brightness varies from this to 1, so that neighbouring crowns can be told apart."""
UNDERGROWTH_TINT = 0.4
UNDERGROWTH_LIGHT = np.array([1.32, 1.26, 1.14])
"""Low things get less of the moon than crowns do, and would be lost on the floor."""
AFLOAT_LIGHT = 1.2
AGE_SKEW = 4.0


class Candidates(NamedTuple):
    """Places where something might stand, with what the terrain grids say of each."""

    places: Floats
    cells: Ints
    areas: Ints
    clearance: Floats
    """Metres to the nearest path, water, beach or landmark."""
    from_water: Floats
    roll: Floats


class PlantScatterer:
    def __init__(
        self, island: Island, kinds: SceneryKinds, grids: TerrainGrids, occupied: Circles
    ) -> None:
        self._island, self._kinds, self._grids, self._occupied = island, kinds, grids, occupied
        self._rng = seeded_rng("sowing", island.seed, grids.corner.tolist())

    def scatter(self) -> list[SceneryRows]:
        trees, big, small = map(self._jittered_grid, (TREE_PLOT_M, BIG_PLOT_M, SMALL_PLOT_M))
        is_clear = clearance_at(big.places, self._grids.reserved) > BIG_CLEARANCE_M
        is_clear &= (big.clearance > BIG_CLEARANCE_M) & (big.roll < BIG_CHANCE)
        grows = self._undergrowth_mask(small)

        objects = self._dunes(small)
        for area in (self._island.areas[each] for each in np.unique(self._grids.areas).tolist()):
            recipe, own = recipe_of(area), small.areas == area.id
            at_shore, on_water = self._waterside_masks(small, recipe.water.overgrown)
            objects += self._trees(area, recipe, trees)
            objects += self._place_kinds(recipe.big, big, is_clear & (big.areas == area.id), recipe)
            objects += self._place_kinds(recipe.small, small, grows & own, recipe)
            objects += self._place_kinds(recipe.water.margin, small, at_shore & own, recipe)
            for afloat in self._place_kinds(recipe.water.afloat, small, on_water & own, recipe):
                afloat["flat"] = True
                afloat["tint"] *= AFLOAT_LIGHT
                objects.append(afloat)
        return objects

    def _jittered_grid(self, plot_m: float) -> Candidates:
        corners = self._grids.corner + grid_corners(plot_m)
        return self._candidates_at(
            corners + self._rng.uniform(0.1, 0.9, corners.shape) * plot_m, BLEND_M
        )

    def _candidates_at(self, places: Floats, blend_m: float) -> Candidates:
        grids = self._grids
        cells, fine = grids.cell_of(places), grids.cell_of(places, DETAIL_CELL_M)
        jittered = places + self._rng.uniform(-blend_m, blend_m, places.shape)
        dry = np.minimum(grids.from_path[fine], clearance_at(places, self._occupied))
        from_beach = grids.inland[cells] - grids.beach_m[cells] - TREE_CLEARANCE_M
        dry = np.minimum(dry, from_beach)
        return Candidates(
            places=places,
            cells=cells,
            areas=grids.areas[grids.cell_of(jittered)],
            clearance=np.minimum(dry, grids.from_water[fine]),
            from_water=np.where(dry > SMALL_CLEARANCE_M, grids.from_water[fine], np.inf),
            roll=self._rng.random(len(places)),
        )

    def _trees(self, area: Area, recipe: AreaRecipe, candidates: Candidates) -> list[SceneryRows]:
        grids, layout = self._grids, recipe.layout
        if (offsets := fixed_positions(layout)) is None:
            chosen = grids.areas[candidates.cells] == area.id
            chosen &= candidates.roll < TREE_CHANCE * grids.tree_density[candidates.cells]
        else:
            places = as_array(area.stone) + offsets
            inside = ((places >= grids.corner) & (places < grids.corner + CHUNK_M)).all(axis=1)
            candidates = self._candidates_at(places[inside], blend_m=0.0)
            chosen = (candidates.areas == area.id) & (candidates.roll < 0.5 + layout.density / 2)
        chosen &= (candidates.clearance > TREE_CLEARANCE_M) & (
            clearance_at(candidates.places, grids.reserved) > 0
        )

        trees = []
        # Near a border the layout is this area's, but some of the trees are its neighbour's.
        for owner in np.unique(candidates.areas[chosen]).tolist():
            local = recipe_of(self._island.areas[owner])
            owned = chosen & (candidates.areas == owner)
            for placed in self._place_kinds(
                local.flora.trees, candidates, owned, local, are_trees=True
            ):
                placed["age"] **= AGE_SKEW ** (1 - 2 * local.layout.height_mix)
                trees.append(placed[~self._hides_a_glade(placed)])
        return trees

    def _hides_a_glade(self, trees: SceneryRows) -> Mask:
        places, glades = trees["place"], self._grids.glades
        north = self._kinds.heights_m[trees["kind"], None] * (0.0, 1.0)
        hides = clearance_at(places, glades) < 1
        for fraction, allowed_m in CROWN_SAMPLES:
            hides |= clearance_at(places + fraction * north, glades) < -allowed_m
        return hides

    def _undergrowth_mask(self, candidates: Candidates) -> Mask:
        """Where undergrowth grows: in drifts, thicker under trees and round the edges of glades."""
        grids = self._grids
        shelter = grids.tree_density.clip(0, 1) * 0.2
        fringe = np.interp(grids.from_glade, (-6.0, 1.0, 7.0), (-0.5, 0.25, 0.0))
        density = grids.noise.undergrowth + grids.undergrowth + shelter + fringe
        chance = np.interp(density, (0.55, 1.05), (0.04, 0.7))
        clear = (candidates.clearance > SMALL_CLEARANCE_M) & (
            clearance_at(candidates.places, grids.reserved) > 0
        )
        grows: Mask = clear & (candidates.roll < chance[candidates.cells])
        return grows

    def _waterside_masks(self, candidates: Candidates, overgrown: float) -> tuple[Mask, Mask]:
        """The candidates that stand at the water's edge, and those that float on it."""
        grids = self._grids
        drift = grids.noise.undergrowth[candidates.cells]
        wades_m = WADING_M + overgrown * OVERGROWN_WADING_M
        at_edge = (candidates.from_water > -wades_m) & (candidates.from_water < SMALL_CLEARANCE_M)
        still = grids.current[grids.cell_of(candidates.places, DETAIL_CELL_M)] == 0
        open_water = still & (candidates.from_water < -2.5) & (not self._island.frozen)
        return (
            at_edge & (candidates.roll < MARGIN_CHANCE * (0.6 + 1.5 * drift) + overgrown),
            open_water & (candidates.roll < AFLOAT_CHANCE * (0.3 - 2 * drift) + overgrown),
        )

    def _dunes(self, candidates: Candidates) -> list[SceneryRows]:
        grids, shore, roll = self._grids, shore_of(self._island), candidates.roll
        inland, beach_m = grids.inland[candidates.cells], grids.beach_m[candidates.cells]
        dune_m, drift = DUNE_FRACTION * beach_m, grids.noise.undergrowth[candidates.cells]
        grassy = (np.abs(inland - beach_m + dune_m / 3) < dune_m / 2) & (roll < drift + 0.1)
        strand = (inland > TIDELINE_M) & (inland < beach_m - dune_m)
        strewn = [(shore.fringe, grassy & (inland > TIDELINE_M))]
        for index, name in enumerate(shore.washed_up):
            each = shore.washed_up_share / len(shore.washed_up)
            strewn.append((name, strand & (roll >= index * each) & (roll < (index + 1) * each)))
        return [
            scenery_rows(
                candidates.places[mask], self._kinds.id_of(name), self._rng.random(mask.sum())
            )
            for name, mask in strewn
            if mask.any()
        ]

    def _place_kinds(
        self,
        names: tuple[str, ...],
        candidates: Candidates,
        chosen: Mask,
        recipe: AreaRecipe,
        *,
        are_trees: bool = False,
    ) -> list[SceneryRows]:
        if not names or not chosen.any():
            return []
        places, cells = candidates.places[chosen], candidates.cells[chosen]
        roll, ages, shade, hue = self._rng.random((4, len(places)))
        # Smooth noise is mixed into the random roll, so that each kind grows in drifts.
        drift = self._grids.noise.kinds[cells]
        falloff = recipe.flora.variety if are_trees else WEIGHT_FALLOFF
        kinds = pick_weighted(self._kinds.ids_of(names), (roll * 0.45 + drift * 1.1) % 1, falloff)
        palette = tints_of(recipe)
        hues = palette[pick_weighted(list(range(len(palette))), (hue * 0.7 - drift) % 1)]
        tints = hues if are_trees else UNDERGROWTH_LIGHT + (hues - 1) * UNDERGROWTH_TINT
        tints *= (MIN_BRIGHTNESS + (1 - MIN_BRIGHTNESS) * np.sqrt(shade))[:, None]
        return [scenery_rows(places, kinds, ages, tints=tints)]
