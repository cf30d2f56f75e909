"""What the rules of fighting ask of favours, in the middle of a blow or a choice of target."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.bass_drop import BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch


def taunts(game: Game, friend: Creature, foe: Creature) -> bool:
    if friend.state is not State.LEASHED:
        return False
    reach = game.witches[friend.witch].modifiers.taunt_m
    return reach > 0.0 and friend.gap_to(foe) <= reach


def heckle_factor(game: Game, attacker: Creature, victim: Creature) -> float:
    """What a blow's damage is multiplied by, if its victim is taunting its attacker."""
    if not taunts(game, victim, attacker):
        return 1.0
    return 1.0 - game.witches[victim.witch].modifiers.heckled_share


def cheers(game: Game, baby: Creature, fighter: Creature) -> bool:
    """Whether a creature is a baby of the party's, near enough to cheer a fighter on."""
    friendly = baby.state is State.HAPPY or baby.state is State.LEASHED
    if baby.breed.level is not Level.BABY or not friendly or not baby.about:
        return False
    return baby.gap_to(fighter) <= game.tuning.favour_effects.cheer_m


def cheer_factor(game: Game, attacker: Creature) -> float:
    """What its damage is multiplied by. One baby cheers as well as several."""
    if attacker.state is not State.LEASHED:
        return 1.0
    gain = game.witches[attacker.witch].modifiers.cheer_gain
    if gain > 0.0:
        for creature in game.awake:
            if cheers(game, creature, attacker):
                return 1.0 + gain
    return 1.0


def rescue(game: Game, beaten: Creature) -> bool:
    """Gets a beaten friend up again, if its witch has the favour and the hype. Says whether."""
    if beaten.state is not State.LEASHED:
        return False
    witch, price = game.witches[beaten.witch], game.tuning.favour_effects.rescue_hype_share
    if witch.modifiers.rescue_share == 0.0 or witch.hype < price:
        return False
    witch.hype -= price
    beaten.health = beaten.breed.health * witch.modifiers.rescue_share
    game.emit(EventKind.FRIEND_SAVED, beaten)
    if witch.modifiers.rescue_drops:
        strength = game.tuning.drop.small_share
        game.drops.append(BassDrop(witch.id, beaten.x, beaten.y, game.steps + 1, strength, False))
    return True


def barrier_left(game: Game, system: Soundsystem) -> float:
    """The seconds for which a new soundsystem is still shielded. Home's speakers never are."""
    longest = 0.0
    for witch in game.witches:
        longest = max(longest, witch.modifiers.barrier_s)
    return 0.0 if system.area == HOME else max(0.0, longest - game.seconds_since(system.rose_at))


def thorn_share(game: Game) -> float:
    most = 0.0
    for witch in game.witches:
        most = max(most, witch.modifiers.thorn_share)
    return most


def surfing(game: Game, witch: Witch) -> bool:
    return 0 <= game.steps - witch.dropped_at < steps_in(witch.modifiers.surf_s)
