"""Sows a surveyed square with trees, undergrowth, props, and what lives by water."""

from typing import NamedTuple

import numpy as np

from coven_rush.content.world.area_recipes import Recipe
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Floats, Ints, Mask
from coven_rush.rules.island.land import Area, Island
from coven_rush.view.terrain.generation.circles import Circles, place_of, room_at
from coven_rush.view.terrain.generation.kind_ids import (
    DRIFTWOOD,
    MARRAM,
    Kinds,
    recipe_of,
    tints_of,
)
from coven_rush.view.terrain.generation.scenery_rows import RARER_BY, Things, deal, things_at
from coven_rush.view.terrain.generation.terrain_grids import CHUNK_M, WAY_CELL_M, Survey, plots
from coven_rush.view.terrain.generation.tree_layouts import planted

TREE_PLOT_M = 6.4
BIG_PLOT_M = 16.0
SMALL_PLOT_M = 3.2
"""Each storey has at most one thing in a square plot, which spaces them without a search."""
TREE_CHANCE = 0.55
BIG_CHANCE = 0.5
MARGIN_CHANCE = 0.75
AFLOAT_CHANCE = 0.4
DRIFTWOOD_CHANCE = 0.012
TREE_ROOM_M = 2.5
BIG_ROOM_M = 4.0
SMALL_ROOM_M = 1.6
BLEND_M = 9.0
"""How far an area's plants stray over its border."""
DUNE_M = 9.0
HIDDEN = ((0.9, 0.0), (1.5, 5.0))
"""What a crown's middle and top hide: heights north of the trunk, and metres of glade allowed."""
DIMMEST = 0.84
"""No two neighbours are quite as bright, which parts their crowns."""
UNDERGROWTH_TINT = 0.4
UNDERGROWTH_LIGHT = np.array([1.32, 1.26, 1.14])
"""Low things get less of the moon than crowns do, and would be lost on the floor."""
AFLOAT_LIGHT = 1.2
AGE_SKEW = 4.0


class Spots(NamedTuple):
    """Places where something might stand, with what the survey says of each."""

    places: Floats
    cells: Ints
    areas: Ints
    room: Floats
    """Metres to the nearest path, water, beach or fixture."""
    from_water: Floats
    luck: Floats


class Sower:
    def __init__(self, island: Island, kinds: Kinds, survey: Survey, taken: Circles) -> None:
        self._island, self._kinds, self._survey, self._taken = island, kinds, survey, taken
        self._dice = dice_named("sowing", island.seed, survey.corner.tolist())

    def sow(self) -> list[Things]:
        trees, big, small = map(self._strewn, (TREE_PLOT_M, BIG_PLOT_M, SMALL_PLOT_M))
        has_room = room_at(big.places, self._survey.sacred) > BIG_ROOM_M
        has_room &= (big.room > BIG_ROOM_M) & (big.luck < BIG_CHANCE)
        grows, wades, floats = self._undergrowth(small), *self._by_water(small)

        things = self._dunes(small)
        for area in (self._island.areas[each] for each in np.unique(self._survey.areas).tolist()):
            recipe, own = recipe_of(area), small.areas == area.id
            things += self._trees(area, recipe, trees)
            things += self._some(recipe.big, big, has_room & (big.areas == area.id), recipe)
            things += self._some(recipe.small, small, grows & own, recipe)
            things += self._some(recipe.water.margin, small, wades & own, recipe)
            for afloat in self._some(recipe.water.afloat, small, floats & own, recipe):
                afloat["flat"] = True
                afloat["tint"] *= AFLOAT_LIGHT
                things.append(afloat)
        return things

    def _strewn(self, plot_m: float) -> Spots:
        corners = self._survey.corner + plots(plot_m)
        return self._spots(corners + self._dice.uniform(0.1, 0.9, corners.shape) * plot_m, BLEND_M)

    def _spots(self, places: Floats, blend_m: float) -> Spots:
        survey = self._survey
        cells, fine = survey.cell_of(places), survey.cell_of(places, WAY_CELL_M)
        astray = places + self._dice.uniform(-blend_m, blend_m, places.shape)
        dry = np.minimum(survey.from_path[fine], room_at(places, self._taken))
        from_beach = survey.inland[cells] - self._island.beach_width - TREE_ROOM_M
        dry = np.minimum(dry, from_beach)
        return Spots(
            places=places,
            cells=cells,
            areas=survey.areas[survey.cell_of(astray)],
            room=np.minimum(dry, survey.from_water[fine]),
            from_water=np.where(dry > SMALL_ROOM_M, survey.from_water[fine], np.inf),
            luck=self._dice.random(len(places)),
        )

    def _trees(self, area: Area, recipe: Recipe, spots: Spots) -> list[Things]:
        survey, layout = self._survey, recipe.layout
        if (offsets := planted(layout)) is None:
            chosen = survey.areas[spots.cells] == area.id
            chosen &= spots.luck < TREE_CHANCE * survey.thickness[spots.cells]
        else:
            places = place_of(area.stone) + offsets
            inside = ((places >= survey.corner) & (places < survey.corner + CHUNK_M)).all(axis=1)
            spots = self._spots(places[inside], blend_m=0.0)
            chosen = (spots.areas == area.id) & (spots.luck < 0.5 + layout.density / 2)
        chosen &= (spots.room > TREE_ROOM_M) & (room_at(spots.places, survey.sacred) > 0)

        trees = []
        # Near a border the layout is this area's, but some of the trees are its neighbour's.
        for owner in np.unique(spots.areas[chosen]).tolist():
            local = recipe_of(self._island.areas[owner])
            owned = chosen & (spots.areas == owner)
            for sown in self._some(local.flora.trees, spots, owned, local, are_trees=True):
                sown["age"] **= AGE_SKEW ** (1 - 2 * local.layout.height_mix)
                trees.append(sown[~self._hides_a_glade(sown)])
        return trees

    def _hides_a_glade(self, trees: Things) -> Mask:
        places, glades = trees["place"], self._survey.glades
        north = self._kinds.heights_m[trees["kind"], None] * (0.0, 1.0)
        hides = room_at(places, glades) < 1
        for share, spare_m in HIDDEN:
            hides |= room_at(places + share * north, glades) < -spare_m
        return hides

    def _undergrowth(self, spots: Spots) -> Mask:
        """In drifts, thicker under the trees and round the edges of glades."""
        survey = self._survey
        shelter = survey.thickness.clip(0, 1) * 0.2
        fringe = np.interp(survey.from_glade, (-6.0, 1.0, 7.0), (-0.5, 0.25, 0.0))
        vigour = survey.lumps.undergrowth + survey.undergrowth + shelter + fringe
        chance = np.interp(vigour, (0.55, 1.05), (0.04, 0.7))
        clear = (spots.room > SMALL_ROOM_M) & (room_at(spots.places, survey.sacred) > 0)
        grows: Mask = clear & (spots.luck < chance[spots.cells])
        return grows

    def _by_water(self, spots: Spots) -> tuple[Mask, Mask]:
        """What stands at its edge, and what floats on it."""
        survey = self._survey
        drift = survey.lumps.undergrowth[spots.cells]
        at_edge = (spots.from_water > -0.8) & (spots.from_water < SMALL_ROOM_M)
        still = survey.current[survey.cell_of(spots.places, WAY_CELL_M)] == 0
        open_water = still & (spots.from_water < -2.5)
        return (
            at_edge & (spots.luck < MARGIN_CHANCE * (0.6 + 1.5 * drift)),
            open_water & (spots.luck < AFLOAT_CHANCE * (0.3 - 2 * drift)),
        )

    def _dunes(self, spots: Spots) -> list[Things]:
        inland, beach_m = self._survey.inland[spots.cells], self._island.beach_width
        drift = self._survey.lumps.undergrowth[spots.cells]
        grassy = (np.abs(inland - beach_m + DUNE_M / 3) < DUNE_M / 2) & (spots.luck < drift + 0.1)
        washed_up = (inland > DUNE_M / 2) & (inland < beach_m - DUNE_M)
        washed_up &= spots.luck < DRIFTWOOD_CHANCE
        return [
            things_at(spots.places[mask], self._kinds.number(name), self._dice.random(mask.sum()))
            for name, mask in ((MARRAM, grassy), (DRIFTWOOD, washed_up))
            if mask.any()
        ]

    def _some(
        self,
        names: tuple[str, ...],
        spots: Spots,
        chosen: Mask,
        recipe: Recipe,
        *,
        are_trees: bool = False,
    ) -> list[Things]:
        if not names or not chosen.any():
            return []
        places, cells = spots.places[chosen], spots.cells[chosen]
        luck, ages, shade, hue = self._dice.random((4, len(places)))
        # Noise as well as dice, so that a kind grows in drifts.
        drift = self._survey.lumps.kinds[cells]
        rarer_by = recipe.flora.variety if are_trees else RARER_BY
        kinds = deal(self._kinds.numbers(names), (luck * 0.45 + drift * 1.1) % 1, rarer_by)
        palette = tints_of(recipe)
        hues = palette[deal(list(range(len(palette))), (hue * 0.7 - drift) % 1)]
        tints = hues if are_trees else UNDERGROWTH_LIGHT + (hues - 1) * UNDERGROWTH_TINT
        tints *= (DIMMEST + (1 - DIMMEST) * np.sqrt(shade))[:, None]
        return [things_at(places, kinds, ages, tints=tints)]
