"""What favours do for soundsystems. In a coven, each works as the witch with most of it has it."""

from typing import Final

from coven_rush.content.world.buffs import Modifiers
from coven_rush.rules.creatures.position_queries import nearest_standing
from coven_rush.rules.creatures.winning_back import join_party
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.lasers import fire_lasers
from coven_rush.rules.favours.nearby_foes import foes_near, throw_back
from coven_rush.rules.night.recovery import mending
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hype import add_hype, entranced_near
from coven_rush.rules.witch.letters import write_to_neighbours

THICKEST_FOG_SHARE: Final = 0.99
"""A tuning may ask for fog that takes every blow, but the next must still be due some time."""


def coven_modifiers(game: Game) -> Modifiers:
    first, *others = game.witches
    best = first.modifiers
    for witch in others:
        best = best.best_with(witch.modifiers)
    return best


def under_siege(game: Game) -> list[Soundsystem]:
    """Home acts as one soundsystem, through the besieged speaker that was struck last."""
    systems = [system for system in game.soundsystems if system.besieged and system.standing]
    speakers = [speaker for speaker in game.speakers if speaker.besieged and speaker.standing]
    if speakers:
        systems.append(max(speakers, key=lambda speaker: speaker.hit_at))
    return systems


def help_soundsystems(game: Game) -> None:
    """A second's worth."""
    modifiers = coven_modifiers(game)
    if modifiers.mend_gain > 0.0 or modifiers.siege_mend_share > 0.0:
        _mend(game, modifiers)
    if modifiers.lasers > 0:
        for system in under_siege(game):
            fire_lasers(game, system, modifiers.lasers)


def interval_in_fog(game: Game, attacker: Creature) -> int:
    """The steps from this attack to its next, which fog stretches.

    A mob's wait for its turns multiplies this. Two delays that added up could stop it for good.
    """
    interval = attacker.breed.weapon.interval
    if attacker.state is not State.ENRAGED or not attacker.breed.fights:
        return interval
    share = max([witch.modifiers.fog_share for witch in game.witches])
    reach = game.tuning.favour_effects.defence_m
    if share == 0.0 or all(system.gap_to(attacker) > reach for system in under_siege(game)):
        return interval
    return int(interval / (1.0 - min(share, THICKEST_FOG_SHARE)))


def thump(game: Game) -> None:
    metres = max([witch.modifiers.thump_m for witch in game.witches])
    if metres == 0.0:
        return
    for system in under_siege(game):
        if besiegers := _besiegers(game, system):
            throw_back(game, system, besiegers, metres)
            game.emit(EventKind.THUMPED, system)


def front_row_system(game: Game, witch: Witch) -> Soundsystem | None:
    """The soundsystem that she is on the ground beside, if there is one."""
    system = nearest_standing(game, witch.x, witch.y) if witch.on_ground else None
    if system is None or system.gap_to(witch) > game.tuning.favour_effects.front_row_m:
        return None
    return system


def play_to_witch(game: Game, witch: Witch) -> None:
    """A second's worth."""
    modifiers = witch.modifiers
    if modifiers.front_row_share == 0.0 and modifiers.system_letters == 0:
        return
    system = front_row_system(game, witch)
    if system is None:
        return
    add_hype(game, witch, modifiers.front_row_share)
    if modifiers.system_letters > 0 and entranced_near(game, witch):
        witch.throws += 1
        write_to_neighbours(game, witch, system, modifiers.system_letters)


def let_guests_in(game: Game, area: int) -> None:
    """A wave has just enraged the natives. The youngest are the ones to come round."""
    places = coven_modifiers(game).guest_places
    if places == 0:
        return
    natives = [
        creature
        for creature in game.awake
        if creature.area == area and creature.state is State.ENRAGED and creature.breed.fights
    ]
    natives.sort(key=lambda creature: creature.level)
    for creature in [one for one in natives if one.about][:places]:
        join_party(game, creature)
        game.emit(EventKind.LET_IN, creature)


def _besiegers(game: Game, system: Soundsystem) -> list[Creature]:
    foes = foes_near(game, system, game.tuning.favour_effects.defence_m)
    return [foe for foe in foes if foe.state is State.ENRAGED]


def _mend(game: Game, modifiers: Modifiers) -> None:
    """On top of what the dancers mend."""
    for system in game.speakers + game.soundsystems:
        if system.standing and system.health < system.full_health:
            share = modifiers.mend_gain if mending(game, system) else modifiers.siege_mend_share
            mended = system.full_health * share / game.tuning.recovery.mend_s
            system.health = min(system.full_health, system.health + mended)
