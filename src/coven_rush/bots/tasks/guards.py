"""Weighing fighters' power, gathering an escort of spare friends, and posting it as guards."""

from typing import Final

from coven_rush.bots.bot_context import BotContext, BotTask
from coven_rush.bots.perception import SIGHT_M
from coven_rush.bots.tasks.sigils import pick_up, put_down, rune_position
from coven_rush.bots.tasks.travel import witch_distance
from coven_rush.rules.events import NOBODY
from coven_rush.rules.island.geometry import Point, between, distance
from coven_rush.rules.island.island import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Gatecrash, GatecrashKind

# A rune this near a stone guards it.
POST_M: Final = 25.0
# Guards are put down this far from the stone, toward its nearest bush, so that they feed as well.
POST_OFFSET_M: Final = 10.0
PLACING_M: Final = 8.0
# The power wanted, for each point of the attackers'.
POWER_MARGIN: Final = 1.5


def breed_power(game: Game, breed: Breed) -> float:
    """Fighting power, where an ordinary young one counts 1. Health and damage rise together."""
    return breed.health / game.tuning.levels.young.health if breed.fights else 0.0


def total_power(game: Game, creatures: list[Creature]) -> float:
    total = 0.0
    for creature in creatures:
        total += breed_power(game, creature.breed)
    return total


def next_bands(game: Game) -> list[Gatecrash]:
    """The next wave's gatecrashers, which the map shows."""
    return foresee_gatecrashers(game, game.waves + 1, next_areas(game))


def bands_at(game: Game, area: Area) -> list[Gatecrash]:
    """Those due at an area. For a stone beyond the next wave's, that wave's must stand in."""
    bands = next_bands(game)
    if area.id in next_areas(game) or any(one.area == area.id for one in game.soundsystems):
        return [band for band in game.gatecrashes + bands if band.area == area.id]
    return [band for band in bands if band.area == bands[0].area]


def band_species(game: Game, band: Gatecrash) -> str:
    return game.island.areas[band.origin].species


def power_needed(game: Game, area: Area) -> float:
    """The power that it takes to beat an area's gatecrashers."""
    attackers = 0.0
    for band in bands_at(game, area):
        attackers += len(band.levels) * _power_of_each(game, band)
    return attackers * POWER_MARGIN


def _power_of_each(game: Game, band: Gatecrash) -> float:
    """Nothing shows how many of a mixed band will be adults, so she counts on half."""
    species = band_species(game, band)
    if band.kind is GatecrashKind.MIXED or band.kind is GatecrashKind.RAID:
        young, adult = game.breed(species, Level.YOUNG), game.breed(species, Level.ADULT)
        return (breed_power(game, young) + breed_power(game, adult)) / 2.0
    return breed_power(game, game.breed(species, band.levels[0]))


def guards_at(context: BotContext, stone: Point) -> list[Creature]:
    return [
        guard
        for guard in context.perception.parked()
        if distance(rune_position(guard), stone) < POST_M
    ]


def defenders(context: BotContext, area: Area) -> list[Creature]:
    """Her guards there, and the friends that she last saw."""
    friends = [one for one in context.memory.friends.get(area.id, []) if one.witch == NOBODY]
    return friends + guards_at(context, area.stone)


def gather_escort(context: BotContext, area: Area, reserve: float, escort_power: float) -> BotTask:
    """Takes up her runes here and leashes friends, until her stack has `escort_power`."""
    while True:
        spare = _spare_creatures(context, area, reserve, escort_power)
        if not spare:
            return
        yield from pick_up(
            context, min(spare, key=lambda one: witch_distance(context, rune_position(one)))
        )
        yield


def _spare_creatures(
    context: BotContext, area: Area, reserve: float, escort_power: float
) -> list[Creature]:
    game = context.game
    if total_power(game, context.witch.stack) >= escort_power:
        return []
    holding = context.perception.happy_fighters(area) + guards_at(context, area.stone)
    surplus = total_power(game, holding) - reserve
    runes = [
        one
        for one in context.perception.parked()
        if distance(rune_position(one), area.stone) < SIGHT_M
    ]
    own = [one for one in runes if one not in holding or breed_power(game, one.breed) <= surplus]
    friends = [
        one
        for one in context.perception.happy_fighters(area)
        if breed_power(game, one.breed) <= surplus
    ]
    return [one for one in own or friends if not is_last_native(game, one)]


def post_guards(context: BotContext, stone: Point, wanted: float, against: list[str]) -> BotTask:
    """Parks guards with the `wanted` power. Any that are kin to the attackers stay with her."""
    game = context.game
    bushes = game.island.areas[game.island.area_at(stone.x, stone.y)].bushes
    bush = min(bushes, key=lambda bush: distance(bush, stone)) if bushes else None
    spot = stone if bush is None else between(stone, bush, POST_OFFSET_M / distance(bush, stone))
    for guard in context.witch.stack[::-1]:
        if wanted <= 0.0:
            return
        if guard.breed.fights and game.species[guard.breed.species] not in against:
            yield from put_down(context, guard, spot, PLACING_M)
            wanted -= breed_power(game, guard.breed)
