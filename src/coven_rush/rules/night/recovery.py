"""What follows a siege: the party's buzz, the mending, and a ruin's baby coming home."""

from typing import Final

from coven_rush.rules.clock import NEVER, STEPS_PER_SECOND, steps_in
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.creatures.position_queries import sunflower_spot, unseen_spot
from coven_rush.rules.creatures.steering import set_off
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.party_level import add_buzz
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem

RECOVERY_STEPS: Final = STEPS_PER_SECOND
"""How often `recover` runs."""


def recover(game: Game) -> None:
    if game.party_over:
        return
    enraged = [one for one in game.wary if one.state is State.ENRAGED and one.about]
    for system in game.speakers + game.soundsystems:
        _watch_siege(game, system, enraged)
        if system.standing:
            _mend(game, system)
        elif system.area != HOME:
            _bring_baby_home(game, system)


def mending(game: Game, system: Soundsystem) -> bool:
    tuning = game.tuning.recovery
    quiet_s = game.seconds_since(max(system.hit_at, system.besieged_at))
    damaged = system.standing and system.health < system.full_health
    return damaged and tuning.enabled and quiet_s >= tuning.quiet_s and not game.party_over


def _watch_siege(game: Game, system: Soundsystem, enraged: list[Creature]) -> None:
    reach = game.tuning.recovery.siege_m
    was_besieged = system.besieged
    system.besieged = False
    for creature in enraged:
        in_line = abs(creature.x - system.x) < reach + system.radius + creature.radius
        # One that she has only lured away will be back, so its siege is not broken.
        lured = was_besieged and creature.siege is system and system.standing
        if lured or (in_line and system.gap_to(creature) < reach):
            system.besieged = True
            system.besieged_at = game.steps
            return
    # Home's speakers are one place, and would count twelve times.
    if was_besieged and system.standing and system.area != HOME:
        game.emit(EventKind.SIEGE_BROKEN, system)
        add_buzz(game, game.tuning.favours.siege_buzz)


def _mend(game: Game, system: Soundsystem) -> None:
    if mending(game, system):
        mended = system.full_health * RECOVERY_STEPS / steps_in(game.tuning.recovery.mend_s)
        system.health = min(system.full_health, system.health + mended)


def _bring_baby_home(game: Game, ruin: Soundsystem) -> None:
    tuning = game.tuning.recovery
    quiet_s = game.seconds_since(max(ruin.hit_at, ruin.besieged_at))
    if not tuning.enabled or ruin.baby_home_at != NEVER or quiet_s < tuning.baby_home_s:
        return
    ruin.baby_home_at = game.steps
    area = game.island.areas[ruin.area]
    place = sunflower_spot(area.stone, 1)
    start = unseen_spot(game, place)
    baby = add_creature(game, area.species, Level.BABY, start.x, start.y, State.HAPPY)
    baby.area = area.id
    set_off(game, baby, Activity.HASTEN, place)
    game.emit(EventKind.BABY_HOME, baby)
