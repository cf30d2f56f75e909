"""`Siege`: who is attacking a place or on the way to it, and whether its guards are enough."""

from typing import NamedTuple

from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.forecast import BAD_LUCK
from coven_rush.rules.night.siege_model import SiegeFighter, stone_holds
from coven_rush.rules.night.siege_sides import posted_guards, seconds_from_post
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Gatecrash, Soundsystem
from coven_rush.ui.night_queries import health_fraction, species_of, species_of_band

FRAIL_FRACTION = 0.4
"""The siege model starts from full health, so it is not trusted with a soundsystem under this."""


class Siege(NamedTuple):
    system: Soundsystem
    """At home, one of the speakers that are attacked."""
    besiegers: list[Creature]
    bands: list[Gatecrash]
    """The gatecrashers who have still to set out."""


def besiegers_by_area(game: Game) -> dict[int, Siege]:
    """Legends are left out, since no guard stops them."""
    sieges: dict[int, Siege] = {}
    for creature in enraged_animals(game):
        system = creature.siege
        if system is not None and system.standing:
            if system.area not in sieges:
                sieges[system.area] = Siege(system, [], [])
            sieges[system.area].besiegers.append(creature)
    for band in game.gatecrashes:
        for system in game.soundsystems:
            if system.area == band.area and system.standing:
                sieges.setdefault(system.area, Siege(system, [], [])).bands.append(band)
    return sieges


def enraged_animals(game: Game) -> list[Creature]:
    enraged = (one for one in game.wary if one.state is State.ENRAGED)
    return [one for one in enraged if one.about and one.level is not Level.LEGEND]


def attacking_species(game: Game, siege: Siege) -> set[str]:
    coming = {species_of_band(game, band) for band in siege.bands}
    return coming | {species_of(game, besieger) for besieger in siege.besiegers}


def needs_help(game: Game, siege: Siege) -> bool:
    """Whether it might fall with those who are posted there, by the forecast's own model."""
    area = game.island.areas[siege.system.area]
    if area.id == HOME or health_fraction(game, siege.system) < FRAIL_FRACTION:
        return True
    guards = [
        SiegeFighter(guard.breed, guard.health, seconds_from_post(game, guard))
        for guard in posted_guards(game, area)
    ]
    natives = (one for one in game.creatures if one.area == area.id and one.state is State.HAPPY)
    guards += [
        SiegeFighter(native.breed, native.health, 0.0)
        for native in natives
        if native.about and native.level is not Level.LEGEND
    ]
    besiegers = [SiegeFighter(one.breed, one.health, 0.0) for one in siege.besiegers]
    for band in siege.bands:
        breeds = (game.breed(species_of_band(game, band), level) for level in band.levels)
        besiegers += [SiegeFighter(breed, breed.health, 0.0) for breed in breeds]
    return not stone_holds(game, guards, besiegers, BAD_LUCK)
