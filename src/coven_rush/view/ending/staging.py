"""Sets out the ending's party as a Game that never steps, so that a night's own views draw it."""

from collections.abc import Sequence
from itertools import groupby
from math import atan2, ceil, copysign, pi, radians, sqrt, tau
from typing import NamedTuple

from msgspec.structs import replace

from coven_rush.content.art.party import Venue, party
from coven_rush.content.tour.ending import EndingGuest
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import Kit, tour_night
from coven_rush.content.tour.night_tuning import night_tuning
from coven_rush.content.tuning.tuning import Tuning, TuningLayer, with_layers
from coven_rush.content.world.rules_content import Fauna, current_content
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.game_setup import empty_game_with, plan_night_island
from coven_rush.rules.headliners.support_acts import add_support_act
from coven_rush.rules.island.island import Island
from coven_rush.rules.maths import clamp, lerp
from coven_rush.rules.night.boot import finish_boot
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.rules.night.waves import add_soundsystem
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Phase
from coven_rush.view.party.dancefloor import MIDDLE
from coven_rush.view.party.home import LASERS_FROM_WAVE
from coven_rush.view.party.party_context import FULL_INTENSITY_WAVES
from coven_rush.view.primitives import on_circle

SEED = 123
DANCER_ROOM_M2 = {"baby": 40.0, "young": 45.0, "adult": 70.0}
KERB_ROOM_M = 2.0
CROWD_DEPTH = 0.8
"""Of its width. It gathers toward the decks, which leaves the floor's front to the closing card."""
FLOOR_RADII_M = (14, 33)
"""The least and the most. A larger crowd dances closer."""
RING_BEYOND_FLOOR_M = 4
TREEHOUSE_BEYOND_RING_M = 9
RIM_BEYOND_RING_M = 10
LEAST_RIM_M = 36
"""Eight giants need this much, however small the floor."""
LAWN_RADIUS_M = 60
MEADOW_RADIUS_M = 110
GIANT_DEGREES = (29.0, 128.0)
"""The bearings between which each side's giants stand. Farther south, one would hide the floor."""
SETTLED_S = 60.0
"""The clock starts here, when all that rises or flies in with a wave has arrived."""


class StagedDancer(NamedTuple):
    creature: Creature
    guest: EndingGuest


class EndingParty:
    def __init__(self, guests: Sequence[EndingGuest]) -> None:
        friends = [guest for guest in guests if guest.level != "legend"]
        crowd_m = sqrt(sum(DANCER_ROOM_M2[guest.level] for guest in friends) / pi)
        floor_m = clamp(float(ceil(crowd_m + KERB_ROOM_M)), *FLOOR_RADII_M)
        ring_m = floor_m + RING_BEYOND_FLOOR_M
        self.game = _game_at_dawn(guests, _party_tuning(floor_m, ring_m))
        [self.witch] = self.game.witches
        self.witch.enter(Phase.AT_DECKS, 0)
        self.rim_m = max(LEAST_RIM_M, ring_m + RIM_BEYOND_RING_M)
        self.dancers: list[StagedDancer] = []
        self._fill_floor(friends, min(crowd_m, floor_m - KERB_ROOM_M))
        self.front_m = min((dancer.creature.y for dancer in self.dancers), default=0.0)
        """How far north the foremost friend stands."""
        for guest in guests:
            if guest.level == "legend":
                self._add_giant(guest)

    def dancers_of(self, island: str | None) -> list[StagedDancer]:
        return [dancer for dancer in self.dancers if dancer.guest.island == island]

    def _fill_floor(self, friends: list[EndingGuest], radius_m: float) -> None:
        """Each island has a wedge, clockwise from the south, with its largest at the back."""
        spots = [
            on_circle(MIDDLE, radius_m * sqrt((index + 0.5) / len(friends)), index * GOLDEN_ANGLE)
            for index in range(len(friends))
        ]
        spots.sort(key=lambda spot: (atan2(spot[0], spot[1]) + pi) % tau)
        for _, group in groupby(friends, key=lambda guest: guest.island):
            guests = sorted(group, key=self._radius_m)
            wedge, spots = spots[: len(guests)], spots[len(guests) :]
            for guest, (x, y, z) in zip(guests, sorted(wedge, key=lambda at: at[1]), strict=True):
                spot = x, lerp(radius_m, y, CROWD_DEPTH), z
                self._add(guest, spot).activity = Activity.DANCE

    def _add_giant(self, guest: EndingGuest) -> None:
        """The islands' giants follow each other clockwise too, on both sides of the decks."""
        middle = (len(tour_islands()) - 1) / 2
        aside = list(tour_islands()).index(str(guest.island)) - middle
        degrees = lerp(*GIANT_DEGREES, (abs(aside) - 0.5) / (middle - 0.5))
        spot = on_circle(MIDDLE, self.rim_m, radians(degrees if aside > 0 else -degrees))
        creature = self._add(guest, spot)
        creature.activity, creature.heading_x = Activity.REVEL, copysign(1.0, -aside)
        add_support_act(self.game, creature).mood = Mood.PARTYING

    def _add(self, guest: EndingGuest, spot: Place) -> Creature:
        level = Level[guest.level.upper()]
        creature = add_creature(self.game, guest.species.name, level, spot[0], spot[1], State.HAPPY)
        self.dancers.append(StagedDancer(creature, guest))
        return creature

    def _radius_m(self, guest: EndingGuest) -> float:
        return self.game.breed(guest.species.name, Level[guest.level.upper()]).radius


def home_venue() -> Venue:
    """With only the guest witches who fly, since one on the floor would hide a friend."""
    home = party().home
    return replace(home, guests=tuple(guest for guest in home.guests if guest.doing == "cruise"))


def plan_grounds() -> Island:
    """The island whose scenery is drawn. Trees keep clear of home's ring, so it has a wide one."""
    return _plan_island(_party_tuning(FLOOR_RADII_M[0], LAWN_RADIUS_M))


def _party_tuning(floor_m: float, ring_m: float) -> Tuning:
    home = {
        "meadow_radius_m": MEADOW_RADIUS_M,
        "floor_radius_m": floor_m,
        "ring_radius_m": ring_m,
        "treehouse_north_m": ring_m + TREEHOUSE_BEYOND_RING_M,
        "bushes": 0,
    }
    knobs = {"home": home, "coast": {"shaped": False}}
    first_night = tour_night(next(iter(tour_islands())), Kit())
    return with_layers(night_tuning(first_night), [TuningLayer("the ending", knobs)])


def _plan_island(tuning: Tuning) -> Island:
    first_night = tour_night(next(iter(tour_islands())), Kit())
    return plan_night_island(SEED, tuning, current_content(), first_night)


def _game_at_dawn(guests: Sequence[EndingGuest], tuning: Tuning) -> Game:
    species = list({guest.species.name: guest.species for guest in guests}.values())
    fauna = Fauna(species, current_content().attacks, {}, {}, {}, [])
    game = empty_game_with(fauna, _plan_island(tuning), tuning, 1, None)
    finish_boot(game)
    for area in game.island.route[:LASERS_FROM_WAVE]:
        add_soundsystem(game, area)
    game.waves, game.stars = FULL_INTENSITY_WAVES, MAX_STARS
    game.steps = game.dawn_at = steps_in(SETTLED_S)
    return game
