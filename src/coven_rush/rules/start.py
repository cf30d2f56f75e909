"""Sets up a night."""

from coven_rush.content.areas import AreaType
from coven_rush.content.attacks import Attack
from coven_rush.content.tuning import Tuning
from coven_rush.rules.creatures.population import populate
from coven_rush.rules.creatures.roll_call import call_roll
from coven_rush.rules.island.land import Island
from coven_rush.rules.island.plan import plan_island
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def new_game(
    seed: int,
    tuning: Tuning,
    area_types: dict[str, AreaType],
    attacks: dict[str, Attack],
    witches: int = 1,
) -> Game:
    """A night on the seed's island, with the witches at the decks and the spell not yet cast."""
    species_by_type = {name: kind.species.name for name, kind in area_types.items()}
    island = plan_island(seed, tuning.island, tuning.home, tuning.route, species_by_type)
    game = empty_game(island, tuning, area_types, attacks, witches)
    populate(game)
    call_roll(game)
    return game


def empty_game(
    island: Island,
    tuning: Tuning,
    area_types: dict[str, AreaType],
    attacks: dict[str, Attack],
    witches: int = 1,
) -> Game:
    """A night with no creatures in it."""
    breeds: dict[str, list[Breed]] = {}
    for kind in area_types.values():
        species = kind.species
        if species.name not in breeds:
            attack = attacks[species.attack]
            breeds[species.name] = [
                Breed(len(breeds), species, level, attack, tuning) for level in Level
            ]
    game = Game(tuning, island, breeds)
    door = island.departure[0]
    for id in range(witches):
        game.witches.append(Witch(id, door.x, door.y, tuning.witch.radius_m, tuning.hits.count))
    return game
