"""Where a venue's poles, strings, fires and plants go, by the island's seed and the area."""

from math import atan2, radians
from random import Random
from typing import Final

from coven_rush.content.art.area_themes import LANTERN_FRAMES, AreaTheme, area_themes
from coven_rush.content.art.party import Venue, VenueArc, VenueLayout
from coven_rush.content.art.prop_variants import VariantName
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.island.island import HOME, Area, Island
from coven_rush.rules.maths import length, lerp
from coven_rush.view.primitives import moved, on_circle, raised
from coven_rush.view.terrain.generation.island_variants import deal, island_variants
from coven_rush.view.terrain.generation.scenery_kinds import (
    CAMPFIRE,
    SceneryKind,
    kind_on,
    recipe_of,
)
from coven_rush.view.terrain.scenery_models import OCCLUDER_HEIGHT_M

STRING_M: Final = 4.1
SPOKE_HUB: Place = (0.0, 1.0, 7.0)
"""Where strings are tied to the back of a soundsystem."""
BALLOON_SIDESTEP: Place = (1.6, -0.6, 0.0)
BALLOON_FRAMES: Final = 3
MIN_BALLOONS: Final = 2
POLES_PER_BUNCH: Final = 3
STRAY_M: Final = 0.7
GARLANDS_PER_VENUE: Final = 2
ALWAYS_FIRM_M: Final = 12.0
"""Within this of the middle is the runestone's clearing, which the rules keep dry."""
INWARD_STEP_M: Final = 2.0
BED_KINDS: Final = 3


class PlannedProp:
    def __init__(self, place: Place, frame: int) -> None:
        self.place = place
        self.frame = frame


class PlannedString:
    def __init__(self, start: Place, end: Place, garland: str) -> None:
        self.start = start
        self.end = end
        self.garland = garland


class VenuePlan:
    def __init__(
        self, island: Island, area: Area, venue: Venue, centre: Place, radius_m: float, wave: int
    ) -> None:
        """`wave` is the venue's first. Venues that follow each other take the layouts in turn."""
        variants = island_variants(island)
        self._island = island
        self.venue = venue
        self.centre = centre
        self.radius_m = radius_m
        self.first_wave = wave
        self.theme: AreaTheme = area_themes()[variants.theme(area)]
        self.lantern_prop: str = variants.lanterns(area)
        self.guests: list[VariantName] = variants.guests_at(area)
        self.at_home: bool = area.id == HOME
        self._rng = Random(f"venue/{island.seed}/{area.id}")
        self._stray_m = 0.0 if self.at_home else STRAY_M
        self.side = 1.0 if self.at_home else self._rng.choice([-1.0, 1.0])
        """Minus one if east and west are swapped."""
        layouts = list(venue.layouts.values())
        layout = layouts[(deal(island.seed, "layout", len(layouts)) + wave) % len(layouts)]

        runs = [self._on_firm_ground(self._places([arc])) for arc in layout.poles]
        feet = [foot for run in runs for foot in run]
        self.poles = self._in_turn(feet, LANTERN_FRAMES)
        self.strings = self._strings(layout, runs)
        bunches = self._rng.randint(MIN_BALLOONS, len(feet) // POLES_PER_BUNCH + MIN_BALLOONS)
        tied = [moved(foot, BALLOON_SIDESTEP) for foot in self._rng.sample(feet, bunches)]
        self.balloons = self._in_turn(self._on_firm_ground(tied), BALLOON_FRAMES)
        self.fires = self._on_firm_ground(self._places(layout.fires))
        self.fire: SceneryKind = kind_on(island, area, CAMPFIRE)
        beds = [each for each in self._places(layout.beds) if _is_firm(island, each)]
        self.beds = self._beds(_low_scenery(island, area), beds)

    def firm_radius_m(self, bearing: float, wanted_m: float) -> float:
        """How far out a thing can stand. It steps inward from water, ice or a vent."""
        radius_m = wanted_m
        while radius_m > ALWAYS_FIRM_M:
            if _is_firm(self._island, on_circle(self.centre, radius_m, bearing)):
                break
            radius_m -= INWARD_STEP_M
        return radius_m

    def _on_firm_ground(self, places: list[Place]) -> list[Place]:
        firm = []
        for x, y, _ in places:
            east, north = x - self.centre[0], y - self.centre[1]
            bearing = atan2(east, north)
            radius_m = self.firm_radius_m(bearing, length(east, north))
            firm.append(on_circle(self.centre, radius_m, bearing))
        return firm

    def _places(self, arcs: list[VenueArc]) -> list[Place]:
        places = []
        for arc in arcs:
            for step in range(arc.count):
                degrees = lerp(arc.degrees[0], arc.degrees[1], step / max(1, arc.count - 1))
                east, north, _ = on_circle(
                    (arc.at[0], arc.at[1], 0.0), arc.radius, radians(degrees)
                )
                east_m = self.side * east * self.radius_m + self._stray()
                north_m = north * self.radius_m + self._stray()
                places.append(moved(self.centre, (east_m, north_m, 0.0)))
        return places

    def _stray(self) -> float:
        return self._rng.uniform(-self._stray_m, self._stray_m)

    def _in_turn(self, places: list[Place], frames: int) -> list[PlannedProp]:
        first = self._rng.randrange(frames)
        return [PlannedProp(place, (first + index) % frames) for index, place in enumerate(places)]

    def _strings(self, layout: VenueLayout, runs: list[list[Place]]) -> list[PlannedString]:
        ends: list[tuple[Place, Place]] = []
        for index, run in enumerate(runs):
            tops = [raised(foot, STRING_M) for foot in run]
            tie = layout.poles[index].tied
            if tie == "in-turn":
                ends += [(tops[pole - 1], tops[pole]) for pole in range(1, len(tops))]
            elif tie == "to-the-stack":
                ends += [(moved(self.centre, SPOKE_HUB), top) for top in tops]
        garlands = self._rng.sample(list(self.theme.garlands), GARLANDS_PER_VENUE)
        return [
            PlannedString(pair[0], pair[1], garlands[index % GARLANDS_PER_VENUE])
            for index, pair in enumerate(ends)
        ]

    def _beds(
        self, kinds: list[SceneryKind], places: list[Place]
    ) -> list[tuple[SceneryKind, PlannedProp]]:
        chosen = self._rng.sample(kinds, min(BED_KINDS, len(kinds)))
        beds = []
        for index, place in enumerate(places if chosen else []):
            kind = chosen[index % len(chosen)]
            beds.append((kind, PlannedProp(place, self._rng.randrange(kind.frames))))
        return beds


def _is_firm(island: Island, place: Place) -> bool:
    x, y, _ = place
    if island.inland(x, y) <= 0 or island.in_lake(x, y) or island.on_ice(x, y):
        return False
    vents = island.vents_near(x, y, 0.0)
    return all(length(x - vent.at.x, y - vent.at.y) >= vent.radius for vent in vents)


def _low_scenery(island: Island, area: Area) -> list[SceneryKind]:
    """The area's own plants and stones, if they would hide nobody."""
    recipe = recipe_of(area)
    names = dict.fromkeys([*recipe.rim, *recipe.small, *recipe.layout.decorations])
    kinds = [kind_on(island, area, name) for name in names]
    return [kind for kind in kinds if kind.size_m[2] <= OCCLUDER_HEIGHT_M and not kind.animated]
