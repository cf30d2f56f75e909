"""Which sheets a night needs, soonest first."""

from itertools import product

from coven_rush.assets.island_sheet_priority import (
    NATIVE_LEVELS,
    SheetGroups,
    creature_sheets,
    floor_sheets,
    scenery_sheets,
    venue_sheets,
)
from coven_rush.content.art.prop_catalogue import dancefloor_prop
from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sheet_keys import SCALES
from coven_rush.gfx.sprite import GROUND_SCALE, TREETOP_SCALE, SheetKey
from coven_rush.rules.headliners.line_up import headliner_of_wave
from coven_rush.rules.headliners.support_acts import support_act_of_wave
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Witch
from coven_rush.view.terrain.generation import scenery_kinds

HOME_PROPS = ("treehouse", "ring-stone", "lantern", "balloons")
PARTY_PROPS = ("speaker", "runestone", "mirror-ball", "molehill", "snow-mound", "relic")
BUSHES = (scenery_kinds.BERRY_BUSH, scenery_kinds.PICKED_BUSH)
IN_VIEW_M = 80.0
FLYING = (Phase.RISING, Phase.ALOFT)
LEAD_S = 2.0
RESORT_EVERY_M = 48.0


class Prefetcher:
    """Lists the sheets that must load before play starts, and ranks the rest as the witch moves."""

    def __init__(self, island: Island, look: Look = sheet_keys.DEFAULT_LOOK) -> None:
        self._island = island
        self.witch_sheets = [
            sheet_keys.witch(scale, look, hatted) for hatted in (True, False) for scale in SCALES
        ]
        home = island.areas[HOME]
        self._always = [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS]
        self._always += [sheet_keys.plant(bush, GROUND_SCALE) for bush in BUSHES]
        for scale in SCALES:
            self._always += _home_sheets(island, look, scale)
            self._always += [sheet_keys.prop(name, scale) for name in PARTY_PROPS]
            if island.frozen:
                self._always.append(sheet_keys.floor(scenery_kinds.FROZEN_BANK, scale))
            if island.vents:
                self._always.append(sheet_keys.prop("vent", scale))
            self._always += [
                scenery_kinds.kind_named(name).sheet(scale) for name in scenery_kinds.PATHSIDE_KINDS
            ]

        required = [
            *self._always,
            *_area_sheets(island, home, GROUND_SCALE),
            *_area_sheets(island, home, TREETOP_SCALE),
        ]
        for area in (island.areas[neighbour] for neighbour in home.neighbours):
            required += floor_sheets(island, area, TREETOP_SCALE)
            required += creature_sheets(area, NATIVE_LEVELS, TREETOP_SCALE)
            required += floor_sheets(island, area, GROUND_SCALE)
        self.required = list(dict.fromkeys(required))
        """What play waits for: home, and whatever of its neighbours could not fade in later."""

        self._groups = SheetGroups(island)
        species = dict.fromkeys(area.species for area in island.areas if area.id != HOME)
        self._legends = [sheet_keys.waking_legend(*each) for each in product(species, SCALES)]
        self._sorted_for: object = None
        self._all: list[SheetKey] = []
        self._named_for_wave = -1
        self._next_giants: list[str] = []

    def require_home_creatures(self, game: Game) -> None:
        """For a new night: her plus-one, and any baby that waits at home, are seen at once."""
        at_home = [each for each in game.creatures if each.area == HOME]
        self.required = list(dict.fromkeys(self.required + _sheets_of(game, at_home)))
        self._sorted_for = None

    def start_from(self, game: Game, witch: Witch) -> None:
        """For a resumed night: requires the sheets round the witch, and not those round home."""
        areas = self._island.areas
        here = areas[witch.area]
        required = [*self._always, *self.witch_sheets, *sheet_keys.OVERLAYS]
        required += [key for scale in SCALES for key in _area_sheets(self._island, here, scale)]
        nearby = [each for each in game.awake if witch.distance_to(each.x, each.y) < IN_VIEW_M]
        self.required = list(dict.fromkeys(required + _sheets_of(game, nearby)))
        self._sorted_for = None

    def wanted_sheets(self, game: Game, witch: Witch) -> list[SheetKey]:
        """Every sheet that the night may need, in the order that the witch could see them."""
        x, y = witch.x + witch.velocity_x * LEAD_S, witch.y + witch.velocity_y * LEAD_S
        flying = witch.phase in FLYING
        if (sort_key := (x // RESORT_EVERY_M, y // RESORT_EVERY_M, flying)) != self._sorted_for:
            self._sorted_for = sort_key
            soonest = self._groups.by_priority(x, y, flying=flying)
            later = _plus_one_sheets(game) + self.witch_sheets + self._legends
            self._all = list(dict.fromkeys(self.required + soonest + later))
        # A waking legend's sheets are large and seldom needed, so they come last unless it may
        # wake.
        has_relic = len(witch.carried) > len(witch.stack)
        waking = [
            self._island.areas[area].species
            for area, legend in game.legends.items()
            if not legend.sleeping or (has_relic and area == witch.area)
        ]
        if game.waves != self._named_for_wave:
            self._named_for_wave = game.waves
            self._next_giants = _giants_to_come(game)
        waking += self._next_giants
        first = [sheet_keys.waking_legend(*each) for each in product(waking, SCALES)]
        if game.party_over:
            # They lie down to sleep, and have no area whose sheets would show that.
            first += _sheets_of(game, [act.creature for act in game.support_acts])
        if any(each.hits_left < game.tuning.hits.count for each in game.witches):
            # A hat may be knocked off next.
            first += self.witch_sheets
        return first + self._all


def _giants_to_come(game: Game) -> list[str]:
    """The next wave's headliner and support act, and the support acts that have come."""
    wave = game.waves + 1
    named = [headliner_of_wave(game, wave), support_act_of_wave(game, wave)]
    come = game.fauna.support_acts[: len(game.support_acts)]
    return [species for species in named if species is not None] + come


def _sheets_of(game: Game, creatures: list[Creature]) -> list[SheetKey]:
    sheets = []
    for creature, scale in product(creatures, SCALES):
        species = game.species[creature.breed.species]
        sheets.append(sheet_keys.creature(species, creature.level.name.lower(), scale))
        if creature.level is Level.LEGEND and not game.legend_of(creature).sleeping:
            sheets.append(sheet_keys.waking_legend(species, scale))
    return sheets


def _plus_one_sheets(game: Game) -> list[SheetKey]:
    """It grows up, and its species need have no area on the island."""
    species = game.tour.kit.plus_one if game.tour else None
    if species is None:
        return []
    return [sheet_keys.creature(species, *each) for each in product(("young", "adult"), SCALES)]


def _home_sheets(island: Island, look: Look, scale: int) -> list[SheetKey]:
    names = (*HOME_PROPS, dancefloor_prop(island.floor_radius))
    return [sheet_keys.witch(scale, look), *(sheet_keys.prop(name, scale) for name in names)]


def _area_sheets(island: Island, area: Area, scale: int) -> list[SheetKey]:
    scenery = scenery_sheets(island, [area], scale)
    return floor_sheets(island, area, scale) + scenery + venue_sheets(island, [area], scale)
