"""What a witch's favours do for the creatures on her own leashes."""

from typing import Final

from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.lasers import fire_lasers
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature, Rune
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.letters import write_to_neighbours

SHORT_RUN_LEASHES: Final = 2.0
"""A friend within so many leashes' lengths of its new rune runs there."""


def help_friends(game: Game, witch: Witch) -> None:
    """A second's worth."""
    modifiers = witch.modifiers
    for friend in pen_pals_of(witch):
        write_to_neighbours(game, witch, friend, 1)
    if modifiers.campfire_share == 0.0 and modifiers.rune_lasers == 0:
        return
    for rune in game.runes:
        guard = game.creatures[rune.creature]
        if guard.witch != witch.id:
            continue
        if by_its_fire(game, guard, rune):
            healed = guard.health + guard.breed.health * modifiers.campfire_share
            guard.health = min(guard.breed.health, healed)
        if modifiers.rune_lasers > 0:
            fire_lasers(game, body_of(rune, guard), modifiers.rune_lasers)


def pen_pals_of(witch: Witch) -> list[Creature]:
    """The friends who write letters for her."""
    if witch.modifiers.pen_pals == 0 or not witch.on_ground:
        return []
    return [friend for friend in witch.stack if not friend.travelling][: witch.modifiers.pen_pals]


def by_its_fire(game: Game, guard: Creature, rune: Rune) -> bool:
    return guard.distance_to(rune.x, rune.y) <= game.tuning.favour_effects.campfire_m


def body_of(rune: Rune, guard: Creature) -> Body:
    """The rune as something that gaps can be measured from."""
    return Body(guard.id, guard.area, rune.x, rune.y, 0.0)


def call_to_rune(game: Game, friend: Creature) -> None:
    """Its sigil has just been put down. One that is only a short run off makes that run."""
    rune = friend.rune
    if rune is None or friend.attacking:
        return
    tuning = game.tuning.favour_effects
    farthest = game.witches[friend.witch].modifiers.summon_ranges * tuning.summon_m
    nearest = SHORT_RUN_LEASHES * friend.breed.leash_length
    if not nearest < friend.distance_to(rune.x, rune.y) <= farthest:
        return
    friend.put_at(rune.x, rune.y)
    friend.travelling = False
    friend.way = []
    friend.target = None
    friend.activity = Activity.REST
    game.emit(EventKind.FRIEND_APPEARED, friend)
    update_activation(game)
