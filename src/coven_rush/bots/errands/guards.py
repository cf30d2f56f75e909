"""Her band: gathering it where there are friends to spare, and posting it where there are not."""

from typing import Final

from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.errands.sigils import put_down, rune_of, take
from coven_rush.bots.errands.travel import way_to
from coven_rush.bots.perception import SIGHT_M
from coven_rush.rules.events import NOBODY
from coven_rush.rules.island.geometry import Point, between, distance
from coven_rush.rules.island.land import Area
from coven_rush.rules.legends.kin import is_last_native
from coven_rush.rules.night.gatecrashers import foresee_gatecrashers
from coven_rush.rules.night.waves import next_areas
from coven_rush.rules.state.breed import Breed
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.party import Gatecrash

# A rune this near a stone guards it.
POST_M: Final = 25.0
# Guards are put down this far from the stone, toward its nearest bush, so that they feed as well.
POST_OFFSET_M: Final = 10.0
PLACING_M: Final = 8.0
# The strength wanted, for each point of the attackers'.
ODDS: Final = 1.5


def worth(game: Game, breed: Breed) -> float:
    """In a fight, where an ordinary young one counts 1. Health and damage rise together."""
    return breed.health / game.tuning.levels.young.health if breed.fights else 0.0


def might(game: Game, creatures: list[Creature]) -> float:
    total = 0.0
    for creature in creatures:
        total += worth(game, creature.breed)
    return total


def gatecrash_at(game: Game, area: Area) -> Gatecrash | None:
    """The map shows only the next wave's, so for a later stone one of those must stand in."""
    bands = foresee_gatecrashers(game, game.waves + 1, next_areas(game))
    if area.id in next_areas(game):
        bands = [band for band in bands if band.area == area.id]
    return bands[0] if bands else None


def might_wanted(game: Game, area: Area) -> float:
    """To beat its gatecrashers."""
    band = gatecrash_at(game, area)
    attackers = 0.0
    if band is not None:
        for level in band.levels:
            attackers += worth(game, game.breed(game.island.areas[band.origin].species, level))
    return attackers * ODDS


def posted_at(player: Player, stone: Point) -> list[Creature]:
    return [guard for guard in player.eyes.parked() if distance(rune_of(guard), stone) < POST_M]


def defenders(player: Player, area: Area) -> list[Creature]:
    """Her guards there, and the friends that she last saw."""
    friends = [one for one in player.memory.friends.get(area.id, []) if one.witch == NOBODY]
    return friends + posted_at(player, area.stone)


def gather(player: Player, area: Area, leave: float, band: float) -> Errand:
    """Takes up her runes here and leashes friends, while the band is short of its might."""
    while True:
        spare = _spare(player, area, leave, band)
        if not spare:
            return
        yield from take(player, min(spare, key=lambda one: way_to(player, rune_of(one))))
        yield


def _spare(player: Player, area: Area, leave: float, band: float) -> list[Creature]:
    game = player.game
    if might(game, player.witch.stack) >= band:
        return []
    holding = player.eyes.friends(area) + posted_at(player, area.stone)
    surplus = might(game, holding) - leave
    runes = [one for one in player.eyes.parked() if distance(rune_of(one), area.stone) < SIGHT_M]
    own = [one for one in runes if one not in holding or worth(game, one.breed) <= surplus]
    friends = [one for one in player.eyes.friends(area) if worth(game, one.breed) <= surplus]
    return [one for one in own or friends if not is_last_native(game, one)]


def post(player: Player, stone: Point, wanted: float, against: str) -> Errand:
    """Parks guards of that much might. Any that are kin to the attackers stay with her."""
    game = player.game
    bushes = game.island.areas[game.island.area_at(stone.x, stone.y)].bushes
    bush = min(bushes, key=lambda bush: distance(bush, stone)) if bushes else None
    spot = stone if bush is None else between(stone, bush, POST_OFFSET_M / distance(bush, stone))
    for guard in player.witch.stack[::-1]:
        if wanted <= 0.0:
            return
        if guard.breed.fights and game.species[guard.breed.species] != against:
            yield from put_down(player, guard, spot, PLACING_M)
            wanted -= worth(game, guard.breed)
