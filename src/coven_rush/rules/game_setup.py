"""Sets up a night."""

from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.areas import Species, species_by_type
from coven_rush.content.world.attacks import HAPPY_LEGEND_ATTACK, Attack
from coven_rush.content.world.rules_content import Fauna, RulesContent
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.population import populate
from coven_rush.rules.island.generation import plan_island
from coven_rush.rules.island.island import Island
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def new_game(seed: int, tuning: Tuning, content: RulesContent, witches: int = 1) -> Game:
    """A night on the seed's island, with the witches at the decks and the spell not yet cast."""
    species = species_by_type(content.area_types)
    island = plan_island(seed, tuning.island, tuning.home, tuning.route, species)
    game = empty_game(island, tuning, content, witches)
    populate(game)
    update_activation(game)
    return game


def empty_game(island: Island, tuning: Tuning, content: RulesContent, witches: int = 1) -> Game:
    """A night with no creatures in it."""
    every_species = {kind.species.name: kind.species for kind in content.area_types.values()}
    species = list(every_species.values())
    fauna = Fauna(species, content.attacks, content.buffs, content.favours, content.acts)
    return empty_game_with(fauna, island, tuning, witches)


def empty_game_with(fauna: Fauna, island: Island, tuning: Tuning, witches: int) -> Game:
    breeds: dict[str, list[Breed]] = {}
    happy_legends: dict[str, Breed] = {}
    for index, species in enumerate(fauna.species):
        attack = fauna.attacks[species.attack]
        ordinary = [_breed(index, species, level, attack, tuning) for level in list(Level)[:-1]]
        legend = _breed(index, species, Level.LEGEND, fauna.attacks[species.legend_attack], tuning)
        lobber = _breed(index, species, Level.LEGEND, fauna.attacks[HAPPY_LEGEND_ATTACK], tuning)
        breeds[species.name] = [*ordinary, legend]
        happy_legends[species.name] = legend if legend.weapon.move.ranged else lobber
    game = Game(tuning, island, breeds, happy_legends, fauna)
    door = island.departure[0]
    for id in range(witches):
        game.witches.append(Witch(id, door.x, door.y, tuning.witch.radius_m, tuning.hits.count))
    return game


def _breed(index: int, species: Species, level: Level, attack: Attack, tuning: Tuning) -> Breed:
    return Breed(index, species, level, attack, MOVES[attack.move], tuning)
