"""Blows on soundsystems, and what follows when one falls."""

from math import ceil

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.defeat import run_off
from coven_rush.rules.creatures.wild_foraging import feed_the_wild, night_progress
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.fights import barrier_left
from coven_rush.rules.island.island import HOME
from coven_rush.rules.night.endings import end_party, home_stands
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem


def batter(game: Game, system: Soundsystem, damage: float) -> None:
    if barrier_left(game, system) > 0.0:
        game.emit(EventKind.BLOW_BARRED, system)
        return
    system.health = max(0.0, system.health - damage)
    system.hit_at = game.steps
    game.emit(EventKind.SOUNDSYSTEM_HIT, system)
    if system.standing:
        return
    if system.area == HOME:
        game.emit(EventKind.SPEAKER_LOST, system)
    # The ring counts as one soundsystem, or losing home would cost twelve penalties.
    if system.area != HOME or not home_stands(game):
        _lose(game, system)


def send_satisfied_home(game: Game) -> None:
    """Some who have just made a ruin run off. It follows all blows, so that none is cut short."""
    for system in game.soundsystems:
        if system.hit_at == game.steps and not system.standing:
            mob = [creature for creature in game.creatures if _besieges(creature, system)]
            satisfied = ceil(len(mob) * game.tuning.soundsystems.satisfied_share)
            for creature in mob[:satisfied]:
                run_off(game, creature, system)


def _besieges(creature: Creature, system: Soundsystem) -> bool:
    """The entranced are left out, since she may be about to win them back."""
    enraged = creature.state is State.ENRAGED and creature.breed.level is not Level.LEGEND
    fighting = creature.about and creature.activity is not Activity.ENTRANCED
    return enraged and fighting and creature.siege is system


def _lose(game: Game, system: Soundsystem) -> None:
    game.emit(EventKind.SOUNDSYSTEM_LOST, system)
    waves = game.tuning.waves
    if not home_stands(game) and game.soundsystems_standing == 0:
        end_party(game)
        return
    before = night_progress(game)
    gone = game.countdown_gone + steps_in(waves.loss_penalty_s)
    # One step short, which the next step's count makes up, so the following interval is whole.
    game.countdown_gone = max(game.countdown_gone, min(gone, steps_in(waves.interval_s) - 1))
    feed_the_wild(game, before)
    for creature in game.creatures:
        dancer = creature.state is State.HAPPY and creature.level is Level.BABY
        if dancer and creature.area == system.area and creature.about:
            run_off(game, creature, system)
