"""Which sheets a night needs, soonest first."""

from itertools import product

from coven_rush.content.dancefloors import dancefloor_prop
from coven_rush.content.looks import Look
from coven_rush.drawing import sheets
from coven_rush.drawing.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey
from coven_rush.rules.island.geometry import distance
from coven_rush.rules.island.land import HOME, Area, Island
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.scenery import kinds

SCALES = (GROUND_SCALE, TREETOP_SCALE)
HOME_PROPS = ("treehouse", "ring-stone", "lantern", "balloons")
PARTY_PROPS = ("speaker", "runestone", "soundsystem", "mirror-ball", "molehill", "relic")
BUSHES = (kinds.BERRY_BUSH, kinds.PICKED_BUSH)
FIRST_LEVELS = (Level.BABY, Level.YOUNG)
IN_VIEW_M = 80.0
NEAREST_AREAS = 9


class Wishes:
    def __init__(self, island: Island, look: Look = sheets.USUAL_LOOK) -> None:
        self._island = island
        self.witch = [
            sheets.witch(scale, look, hatted) for hatted in (True, False) for scale in SCALES
        ]
        home = island.areas[HOME]
        self._always = [sheets.FONT, sheets.ICONS, sheets.SIGILS, *sheets.OVERLAYS]
        self._always += [sheets.plant(bush, GROUND_SCALE) for bush in BUSHES]
        for scale in SCALES:
            self._always += _of_home(island, look, scale)
            self._always += [sheets.prop(name, scale) for name in PARTY_PROPS]
            self._always += [kinds.kind_named(name).sheet(scale) for name in kinds.WAYSIDE]

        soon = [*self._always, *_of_land(home, GROUND_SCALE), *_of_land(home, TREETOP_SCALE)]
        for area in (island.areas[neighbour] for neighbour in home.neighbours):
            soon += _of_land(area, TREETOP_SCALE) + _of_species(area, FIRST_LEVELS, TREETOP_SCALE)
        self.to_cast = list(dict.fromkeys(soon))
        """Home, and its neighbours from the air. The rest bakes while she is at the decks."""

        self._from_area = HOME
        self._all = self._all_from(home)

    def start_from(self, game: Game) -> None:
        """A night that is taken up again waits for what is round her, and not round home."""
        witch, areas = game.witches[0], self._island.areas
        here = areas[witch.area]
        soon = [*self._always, *self.witch]
        soon += _of_land(here, GROUND_SCALE) + _of_land(here, TREETOP_SCALE)
        about = [each for each in game.awake if witch.distance_to(each.x, each.y) < IN_VIEW_M]
        for creature, scale in product(about, SCALES):
            species = game.species[creature.breed.species]
            soon.append(sheets.creature(species, creature.level.name.lower(), scale))
            if creature.level is Level.LEGEND and not game.legends[creature.area].sleeping:
                soon.append(sheets.waking_legend(species, scale))
        self.to_cast = list(dict.fromkeys(soon))
        self._from_area, self._all = here.id, self._all_from(here)

    def now(self, game: Game) -> list[SheetKey]:
        """Every sheet that she may meet, with those of the areas nearest her first."""
        witch = game.witches[0]
        if witch.area != self._from_area:
            self._from_area, self._all = witch.area, self._all_from(self._island.areas[witch.area])
        # Legends are large and seldom get up, so each is baked standing only when it may.
        has_relic = len(witch.carried) > len(witch.stack)
        stirring = [
            self._island.areas[area].species
            for area, legend in game.legends.items()
            if not legend.sleeping or (has_relic and area == witch.area)
        ]
        return [sheets.waking_legend(*each) for each in product(stirring, SCALES)] + self._all

    def _all_from(self, here: Area) -> list[SheetKey]:
        nearest = sorted(self._island.areas, key=lambda area: distance(area.centre, here.centre))
        one_of_each = list({area.type: area for area in nearest}.values())
        wishes = list(self.to_cast)
        # An early night has no adults, and every sleeper is slow to bake.
        for area, scale in product(one_of_each[:NEAREST_AREAS], SCALES):
            wishes += _of_species(area, FIRST_LEVELS, scale) + _of_land(area, scale)
        wishes += self.witch
        for scale in SCALES:
            wishes += _of_beach(scale)
            wishes += [sheets.party_witch(number, scale) for number in range(sheets.PARTY_WITCHES)]
        for area, scale in product(one_of_each, SCALES):
            wishes += _of_land(area, scale) + _of_species(area, tuple(Level), scale)
        return list(dict.fromkeys(wishes))


def _of_home(island: Island, look: Look, scale: int) -> list[SheetKey]:
    names = (*HOME_PROPS, dancefloor_prop(island.floor_radius))
    return [sheets.witch(scale, look), *(sheets.prop(name, scale) for name in names)]


def _of_land(area: Area, scale: int) -> list[SheetKey]:
    recipe = kinds.recipe_of(area)
    floors = [sheets.floor(name, scale) for name in (recipe.floor, recipe.path, kinds.BANK)]
    return floors + [kind.sheet(scale) for kind in kinds.kinds_in(recipe) if kind.shows_at(scale)]


def _of_beach(scale: int) -> list[SheetKey]:
    standing = [kind for kind in map(kinds.kind_named, kinds.SEASIDE) if kind.shows_at(scale)]
    return [sheets.floor(kinds.SAND, scale), *(kind.sheet(scale) for kind in standing)]


def _of_species(area: Area, levels: tuple[Level, ...], scale: int) -> list[SheetKey]:
    if area.id == HOME:
        return []
    return [sheets.creature(area.species, level.name.lower(), scale) for level in levels]
