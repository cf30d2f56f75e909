"""Who will be on each side of a siege that has still to begin, if no witch does any more."""

from typing import Final

from coven_rush.rules.creatures.population import foresee_births
from coven_rush.rules.creatures.wading import metres_added_by_water
from coven_rush.rules.creatures.wild_foraging import level_with, meals_between, night_progress
from coven_rush.rules.events import NOBODY
from coven_rush.rules.favours.soundsystem_effects import coven_modifiers
from coven_rush.rules.headliners.support_acts import support_act_of_wave
from coven_rush.rules.island.geometry import Point, between, distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.awake_behaviour import reach_of
from coven_rush.rules.night.gatecrashers import GATHERING_FRACTION, delay_s, foresee_gatecrashers
from coven_rush.rules.night.siege_model import SiegeFighter
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood

# How much longer a way by the borders is than the straight line, until it has been planned.
DETOUR_FACTOR: Final = 1.3
# Of a fight, for which a guard is near enough to its rune to be healed by a campfire.
BY_THE_FIRE_SHARE: Final = 0.6


class SiegeSides:
    """The two sides at one stone. Its natives are added by `enlist_natives`."""

    def __init__(self, game: Game, area: Area, wave: int, wave_in_s: float) -> None:
        self.area = area
        self.wave = wave
        self.wave_in_s = wave_in_s
        self.guards = _happy_legends(game, area) + _support_act_to_come(game, area, wave)
        self.traveller = NOBODY  # The guard who has farthest to come.
        self.travel_s = 0.0  # From now.
        for guard in posted_guards(game, area):
            travel_s = seconds_from_post(game, guard)
            late_s = max(0.0, travel_s - wave_in_s)
            self.guards.append(SiegeFighter(guard.breed, guard.health, late_s, guard.id))
            if travel_s > self.travel_s:
                self.traveller, self.travel_s = guard.id, travel_s
        self.locals: list[SiegeFighter] = []  # The natives whom the wave will enrage.
        self.gatecrashers = _gatecrashers(game, area, wave)

    @property
    def besiegers(self) -> list[SiegeFighter]:
        return self.locals + self.gatecrashers


def enlist_natives(game: Game, sieges: list[SiegeSides]) -> None:
    """The living and the unborn. One pass serves all, since a late night has thousands."""
    by_area = {sides.area.id: sides for sides in sieges}
    now = night_progress(game)
    for creature in game.creatures:
        sides = by_area.get(creature.area)
        if sides is None or not creature.about or creature.level is Level.LEGEND:
            continue
        native = SiegeFighter(creature.breed, creature.health, 0.0, creature.id)
        if creature.state is State.WILD:
            _enlist_wild(sides, _fed_until_wave(game, sides, native, creature.berries, now))
        elif creature.state is State.HAPPY:
            sides.guards.append(native)
    waves_before = max([sides.wave - game.waves - 1 for sides in sieges], default=0)
    for birth in foresee_births(game, waves_before):
        sides = by_area.get(birth.area.id)
        if sides is not None:
            breed = game.breed(birth.area.species, birth.level)
            newborn = SiegeFighter(breed, breed.health, 0.0)
            _enlist_wild(sides, _fed_until_wave(game, sides, newborn, 0, float(birth.wave)))


def _fed_until_wave(
    game: Game, sides: SiegeSides, native: SiegeFighter, berries: int, since: float
) -> SiegeFighter:
    """A wild one as it will be at its wave, if the wild eat berries."""
    berries += meals_between(game, sides.area, since, float(sides.wave))
    level = level_with(game, native.breed.level, berries)
    if level is native.breed.level:
        return native
    breed = game.breed(game.species[native.breed.species], level)
    return SiegeFighter(breed, breed.health, 0.0, native.id)


def apply_favours(game: Game, sides: SiegeSides) -> None:
    """Those that change who fights, or how well. The model has those of the soundsystem."""
    places = coven_modifiers(game).guest_places
    youngest_first = sorted(sides.locals, key=lambda native: native.breed.level)
    sides.guards += youngest_first[:places]
    sides.locals = youngest_first[places:]
    cheered = any(guard.breed.level is Level.BABY for guard in sides.guards)
    for guard in sides.guards:
        if guard.id == NOBODY or game.creatures[guard.id].witch == NOBODY:
            continue
        favours = game.witches[game.creatures[guard.id].witch].modifiers
        guard.healed_per_s = guard.breed.health * favours.campfire_share * BY_THE_FIRE_SHARE
        if cheered:
            guard.damage_per_s *= 1.0 + favours.cheer_gain
        guard.damage_per_s += favours.rune_lasers * game.tuning.favour_effects.laser_damage_per_s


def _enlist_wild(sides: SiegeSides, native: SiegeFighter) -> None:
    """The wave makes a baby happy. It does no harm, but it draws blows."""
    side = sides.locals if native.breed.fights else sides.guards
    side.append(native)


def seconds_from_post(game: Game, guard: Creature) -> float:
    """How long a guard has still to travel before it is near enough to its rune to fight."""
    rune, reach = guard.rune, game.tuning.leash.fight_m
    if rune is None or guard.distance_to(rune.x, rune.y) <= reach:
        return 0.0
    if not guard.way:
        return (guard.distance_to(rune.x, rune.y) * DETOUR_FACTOR - reach) / guard.breed.travel_pace
    metres, place = 0.0, Point(guard.x, guard.y)
    for waypoint in [*guard.way, Point(rune.x, rune.y)]:
        metres += distance(place, waypoint)
        place = waypoint
    return (metres - reach + _water_on_way(game, guard, metres - reach)) / guard.breed.travel_pace


def _water_on_way(game: Game, guard: Creature, left_m: float) -> float:
    """The metres that lakes add to the first `left_m` of a traveller's way."""
    added_m, place = 0.0, Point(guard.x, guard.y)
    for waypoint in guard.way if game.island.lakes else []:
        leg_m = distance(place, waypoint)
        if leg_m > 0.0 and left_m > 0.0:
            end = between(place, waypoint, min(1.0, left_m / leg_m))
            added_m += metres_added_by_water(game, guard.breed, place, end)
        place, left_m = waypoint, left_m - leg_m
    return added_m


def posted_guards(game: Game, area: Area) -> list[Creature]:
    guards: list[Creature] = []
    for rune in game.runes:
        guard = game.creatures[rune.creature]
        near = distance(area.stone, Point(rune.x, rune.y)) <= game.tuning.fights.notice_m
        if near and guard.breed.fights:
            guards.append(guard)
    return guards


def _happy_legends(game: Game, area: Area) -> list[SiegeFighter]:
    giants: list[SiegeFighter] = []
    for legend in game.every_legend:
        if legend.mood is Mood.HAPPY and distance(legend.bed, area.stone) <= reach_of(game, legend):
            creature = legend.creature
            giants.append(SiegeFighter(creature.breed, creature.health, 0.0, creature.id))
    return giants


def _support_act_to_come(game: Game, area: Area, wave: int) -> list[SiegeFighter]:
    species = support_act_of_wave(game, wave)
    if species is None or _areas_of_wave(game, wave)[0] != area.id:
        return []
    breed = game.happy_legends[species]
    return [SiegeFighter(breed, breed.health, 0.0)]


def _areas_of_wave(game: Game, wave: int) -> list[int]:
    first = len(game.soundsystems) + (wave - game.waves - 1) * len(game.witches)
    return game.island.route[first : first + len(game.witches)]


def _gatecrashers(game: Game, area: Area, wave: int) -> list[SiegeFighter]:
    crashers: list[SiegeFighter] = []
    for band in foresee_gatecrashers(game, wave, _areas_of_wave(game, wave)):
        if band.area != area.id:
            continue
        gate = game.island.areas[band.gate].stone
        whole_m = distance(area.stone, gate) * GATHERING_FRACTION
        march_m = max(0.0, whole_m - game.tuning.fights.notice_m)
        start = between(area.stone, gate, GATHERING_FRACTION)
        end = between(start, area.stone, march_m / whole_m)
        for level in band.levels:
            breed = game.breed(game.island.areas[band.origin].species, level)
            dry_m = march_m + metres_added_by_water(game, breed, start, end)
            arrives_s = delay_s(game, band) + dry_m / (breed.speed * breed.march_share)
            crashers.append(SiegeFighter(breed, breed.health, arrives_s))
    return crashers
