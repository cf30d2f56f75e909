"""Leashed creatures eat the berries that they pass, and heal and grow on them."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.roaming import anchor_of, settle
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.geometry import Point, distance
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game, Picking


def forage(game: Game) -> None:
    """Runs for all the leashed: one that is parked by a bush feeds while its witch is away."""
    game.pickings = [picking for picking in game.pickings if game.steps < picking.ripe_at]
    bare = {(picking.area, picking.bush) for picking in game.pickings}
    # Only one goes out of its way for each bush.
    spoken_for = set(bare)
    for creature in game.leashed:
        seeking = _hungry(creature) and _seek_berry(game, creature, bare, spoken_for)
        if creature.activity is Activity.FORAGE and not seeking:
            settle(game, creature)


def _hungry(creature: Creature) -> bool:
    if creature.travelling or creature.attacking:
        return False
    return creature.level < Level.ADULT or creature.health < creature.breed.health


def _seek_berry(
    game: Game, creature: Creature, bare: set[tuple[int, int]], spoken_for: set[tuple[int, int]]
) -> bool:
    """Eats from a bush in reach, or makes for one near its leash. True if it is on its way."""
    berries = game.tuning.roaming.berries
    x, y = anchor_of(game, creature)
    anchor = Point(x, y)
    roam = creature.breed.leash_length + berries.detour_m
    reach = creature.radius + berries.reach_m
    area = game.island.areas[game.island.area_at(creature.x, creature.y)]
    for index, bush in enumerate(area.bushes):
        key = (area.id, index)
        away = creature.distance_to(bush.x, bush.y)
        if away <= reach and key not in bare:
            bare.add(key)
            spoken_for.add(key)
            regrow_s = berries.regrow_s / _berry_worth(game, creature)
            game.pickings.append(Picking(area.id, index, game.steps + steps_in(regrow_s)))
            _eat(game, creature, bush)
            return False
        free = creature.target is None and key not in spoken_for
        near = away <= 2.0 * roam and distance(anchor, bush) <= roam
        if free and near and not under_legend(game, bush):
            spoken_for.add(key)
            set_off(game, creature, Activity.FORAGE, bush)
            return True
    return False


def under_legend(game: Game, bush: Point) -> bool:
    """A legend gives no way, so whoever made for such a bush would push against it for ever."""
    for legend in game.awake:
        if legend.level is Level.LEGEND and legend.distance_to(bush.x, bush.y) < legend.breed.room:
            return True
    return False


def _eat(game: Game, creature: Creature, bush: Point) -> None:
    area = game.island.area_at(bush.x, bush.y)
    game.emit_at(EventKind.BERRY_EATEN, bush.x, bush.y, area, creature.id)
    if creature.level < Level.ADULT:
        creature.berries += _berry_worth(game, creature)
    if creature.berries >= game.tuning.roaming.berries.to_level:
        grow_up(game, creature)
    creature.health = creature.breed.health


def _berry_worth(game: Game, creature: Creature) -> int:
    return 1 + game.witches[creature.witch].modifiers.extra_berries


def grow_up(game: Game, creature: Creature) -> None:
    """Raises a baby or a young one a level. Berries beyond the last count toward the next."""
    raise_level(game, creature)
    to_level = game.tuning.roaming.berries.to_level
    creature.berries = 0 if creature.level is Level.ADULT else creature.berries % to_level
    game.emit(EventKind.LEVEL_UP, creature)


def raise_level(game: Game, creature: Creature) -> None:
    species = game.species[creature.breed.species]
    creature.breed = game.breed(species, Level(creature.level + 1))
    creature.radius = creature.breed.radius
    creature.health = creature.breed.health
