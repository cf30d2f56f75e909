"""Sets up a night."""

from coven_rush.content.tour.charms import charms
from coven_rush.content.tour.islands import islands_before, tour_island
from coven_rush.content.tour.night_choice import TourNight
from coven_rush.content.tuning.tuning import Tuning
from coven_rush.content.world.areas import AreaType, Species, free_area_types, species_by_type
from coven_rush.content.world.attacks import HAPPY_LEGEND_ATTACK, Attack
from coven_rush.content.world.rules_content import Fauna, RulesContent
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.population import populate
from coven_rush.rules.island.generation import plan_island
from coven_rush.rules.island.island import Island
from coven_rush.rules.night.first_night import add_home_babies
from coven_rush.rules.night.kit import bring_kit
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def new_game(
    seed: int,
    tuning: Tuning,
    content: RulesContent,
    witches: int = 1,
    tour: TourNight | None = None,
) -> Game:
    """A night on the seed's island, with the witches at the decks and the spell not yet cast."""
    island = plan_night_island(seed, tuning, content, tour)
    game = empty_game_with(_fauna(content, tuning, tour), island, tuning, witches, tour)
    populate(game)
    add_home_babies(game)
    if tour is not None:
        kit = tour.kit
        bring_kit(game, kit.plus_one, charms()[kit.charm] if kit.charm else None)
    update_activation(game)
    return game


def plan_night_island(
    seed: int, tuning: Tuning, content: RulesContent, tour: TourNight | None
) -> Island:
    species = species_by_type(_night_area_types(content, tour))
    return plan_island(seed, tuning, species)


def empty_game(island: Island, tuning: Tuning, content: RulesContent, witches: int = 1) -> Game:
    """A night with no creatures in it."""
    return empty_game_with(_fauna(content, tuning, None), island, tuning, witches, None)


def empty_game_with(
    fauna: Fauna, island: Island, tuning: Tuning, witches: int, tour: TourNight | None
) -> Game:
    breeds: dict[str, list[Breed]] = {}
    happy_legends: dict[str, Breed] = {}
    for index, species in enumerate(fauna.species):
        attack = fauna.attacks[species.attack]
        ordinary = [_breed(index, species, level, attack, tuning) for level in list(Level)[:-1]]
        legend = _breed(index, species, Level.LEGEND, fauna.attacks[species.legend_attack], tuning)
        lobber = _breed(index, species, Level.LEGEND, fauna.attacks[HAPPY_LEGEND_ATTACK], tuning)
        breeds[species.name] = [*ordinary, legend]
        happy_legends[species.name] = legend if legend.weapon.move.ranged else lobber
    game = Game(tuning, island, breeds, happy_legends, fauna, tour)
    door = island.departure[0]
    for id in range(witches):
        game.witches.append(Witch(id, door.x, door.y, tuning.witch.radius_m, tuning.hits.count))
    return game


def _night_area_types(content: RulesContent, tour: TourNight | None) -> dict[str, AreaType]:
    if tour is None:
        return free_area_types(content.area_types)
    return {name: content.area_types[name] for name in tour_island(tour.island).area_types}


def _fauna(content: RulesContent, tuning: Tuning, tour: TourNight | None) -> Fauna:
    """The species that the night can have, and those of a free night, whose buffs are offered."""
    kinds = free_area_types(content.area_types) | _night_area_types(content, tour)
    support_acts = _support_acts(content, tuning, tour)
    wanted = {*species_by_type(kinds).values(), *support_acts, tour.kit.plus_one if tour else None}
    species = {
        kind.species.name: kind.species
        for kind in content.area_types.values()
        if kind.species.name in wanted
    }
    absent = set(species_by_type(content.area_types).values()) - wanted
    buffs = {name: buff for name, buff in content.buffs.items() if name not in absent}
    acts = {name: act for name, act in content.acts.items() if name in species}
    favours = content.favours
    if tour is not None:
        unwon = tour.kit.unwon_favours
        favours = {name: favour for name, favour in favours.items() if name not in unwon}
        headliner = tour_island(tour.island).headliner
        acts = {headliner: content.acts[headliner]}
    return Fauna(list(species.values()), content.attacks, buffs, favours, acts, support_acts)


def _support_acts(content: RulesContent, tuning: Tuning, tour: TourNight | None) -> list[str]:
    """The earlier islands' headliners, less any whose area a pack has given to another species."""
    earlier = islands_before(tour.island) if tour else []
    installed = species_by_type(content.area_types).values()
    acts = [island.headliner for island in earlier if island.headliner in installed]
    return acts[: len(tuning.headliners.support_waves)]


def _breed(index: int, species: Species, level: Level, attack: Attack, tuning: Tuning) -> Breed:
    return Breed(index, species, level, attack, MOVES[attack.move], tuning)
