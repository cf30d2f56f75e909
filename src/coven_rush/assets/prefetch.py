"""Which sheets a night needs, soonest first."""

from itertools import product

from coven_rush.assets.prefetch_groups import (
    FOR_THE_PARTY,
    NATIVES,
    Lots,
    floors_of,
    scenery_of,
    species_of,
)
from coven_rush.content.art.dancefloors import dancefloor_prop
from coven_rush.content.art.looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey
from coven_rush.rules.island.land import HOME, Area, Island
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.terrain.generation import kind_ids

HOME_PROPS = ("treehouse", "ring-stone", "lantern", "balloons")
PARTY_PROPS = ("speaker", "runestone", "mirror-ball", "molehill", "relic")
BUSHES = (kind_ids.BERRY_BUSH, kind_ids.PICKED_BUSH)
IN_VIEW_M = 80.0
FLYING = (Phase.RISING, Phase.ALOFT)
LEAD_S = 2.0
SORTED_EVERY_M = 48.0


class Wishes:
    def __init__(self, island: Island, look: Look = sheet_keys.USUAL_LOOK) -> None:
        self._island = island
        self.witch = [
            sheet_keys.witch(scale, look, hatted) for hatted in (True, False) for scale in SCALES
        ]
        home = island.areas[HOME]
        self._always = [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS]
        self._always += [sheet_keys.plant(bush, GROUND_SCALE) for bush in BUSHES]
        for scale in SCALES:
            self._always += _of_home(island, look, scale)
            self._always += [sheet_keys.prop(name, scale) for name in PARTY_PROPS]
            self._always += [kind_ids.kind_named(name).sheet(scale) for name in kind_ids.WAYSIDE]

        soon = [*self._always, *_of_land(home, GROUND_SCALE), *_of_land(home, TREETOP_SCALE)]
        for area in (island.areas[neighbour] for neighbour in home.neighbours):
            soon += floors_of(area, TREETOP_SCALE) + species_of(area, NATIVES, TREETOP_SCALE)
            soon += floors_of(area, GROUND_SCALE)
        self.to_cast = list(dict.fromkeys(soon))
        """Home, and what of its neighbours could not fade in. The rest bakes while she casts."""

        self._lots = Lots(island)
        species = dict.fromkeys(area.species for area in island.areas if area.id != HOME)
        self._legends = [sheet_keys.waking_legend(*each) for each in product(species, SCALES)]
        self._sorted_for: object = None
        self._all: list[SheetKey] = []

    def start_from(self, game: Game, witch: Witch) -> None:
        """A night that is taken up again waits for what is round her, and not round home."""
        areas = self._island.areas
        here = areas[witch.area]
        soon = [*self._always, *self.witch, *FOR_THE_PARTY]
        soon += _of_land(here, GROUND_SCALE) + _of_land(here, TREETOP_SCALE)
        about = [each for each in game.awake if witch.distance_to(each.x, each.y) < IN_VIEW_M]
        for creature, scale in product(about, SCALES):
            species = game.species[creature.breed.species]
            soon.append(sheet_keys.creature(species, creature.level.name.lower(), scale))
            if creature.level is Level.LEGEND and not game.legends[creature.area].sleeping:
                soon.append(sheet_keys.waking_legend(species, scale))
        self.to_cast = list(dict.fromkeys(soon))
        self._sorted_for = None

    def now(self, game: Game, witch: Witch) -> list[SheetKey]:
        """Every sheet that she may meet, with those that she could see soonest first."""
        x, y = witch.x + witch.velocity_x * LEAD_S, witch.y + witch.velocity_y * LEAD_S
        flying = witch.phase in FLYING
        if (bound_for := (x // SORTED_EVERY_M, y // SORTED_EVERY_M, flying)) != self._sorted_for:
            self._sorted_for, soonest = bound_for, self._lots.soonest_from(x, y, flying=flying)
            self._all = list(dict.fromkeys(self.to_cast + soonest + self.witch + self._legends))
        # Legends are large and seldom get up, so they come last unless one may.
        has_relic = len(witch.carried) > len(witch.stack)
        stirring = [
            self._island.areas[area].species
            for area, legend in game.legends.items()
            if not legend.sleeping or (has_relic and area == witch.area)
        ]
        first = [sheet_keys.waking_legend(*each) for each in product(stirring, SCALES)]
        if any(each.hits_left < game.tuning.hits.count for each in game.witches):
            # A hat may be knocked off next.
            first += self.witch
        return first + self._all


def _of_home(island: Island, look: Look, scale: int) -> list[SheetKey]:
    names = (*HOME_PROPS, dancefloor_prop(island.floor_radius))
    return [sheet_keys.witch(scale, look), *(sheet_keys.prop(name, scale) for name in names)]


def _of_land(area: Area, scale: int) -> list[SheetKey]:
    return floors_of(area, scale) + scenery_of(area, scale)
