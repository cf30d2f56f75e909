"""One sixtieth of a second, in the order that things happen."""

from collections.abc import Sequence
from typing import Final

from coven_rush.rules.combat.shots import fly_shots
from coven_rush.rules.combat.slime import mire
from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.creatures.behaviour import step_creature
from coven_rush.rules.creatures.berries import forage
from coven_rush.rules.creatures.body_separation import separate_bodies
from coven_rush.rules.creatures.leashed_travel import muster
from coven_rush.rules.creatures.position_queries import keep_dry
from coven_rush.rules.creatures.targeting import choose_targets
from coven_rush.rules.creatures.wild_foraging import forage_wild
from coven_rush.rules.events import Event
from coven_rush.rules.favours.effects import update_favours
from coven_rush.rules.headliners.behaviour import update_headliners
from coven_rush.rules.intent import Button, CallItANight, Command, Intent, Retune
from coven_rush.rules.legends.moods import look_for_kin
from coven_rush.rules.legends.slowed_time import slow_or_resume_time, world_slowness
from coven_rush.rules.night.boot import cast_spell
from coven_rush.rules.night.endings import end_party
from coven_rush.rules.night.recovery import RECOVERY_STEPS, recover
from coven_rush.rules.night.schedule import advance_night
from coven_rush.rules.night.soundsystem_damage import send_satisfied_home
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.twists.eruptions import update_vents
from coven_rush.rules.twists.gusts import announce_gust
from coven_rush.rules.witch.bass_drop import update_drops
from coven_rush.rules.witch.control import step_witch
from coven_rush.rules.witch.letters import fly_letters

# The costly passes run once in so many steps, each at its own offset so that no step has two.
ACTIVATION_STEPS: Final = 36
ACTIVATION_OFFSET: Final = 1
TARGETING_STEPS: Final = 12
TARGETING_OFFSET: Final = 2
FORAGE_STEPS: Final = 12
FORAGE_OFFSET: Final = 7
MIRE_STEPS: Final = 6
MIRE_OFFSET: Final = 4
RECOVERY_OFFSET: Final = 5
SEPARATION_STEPS: Final = 3


def step(game: Game, intents: Sequence[Intent], commands: Sequence[Command] = ()) -> list[Event]:
    """Advances the game by one step, given an intent for each witch, and says what happened."""
    for command in commands:
        if isinstance(command, CallItANight):
            end_party(game)
        elif isinstance(command, Retune):
            game.tuning = command.tuning
    if any(intent.buttons & Button.CAST for intent in intents):
        cast_spell(game)
    if any(witch.phase is not Phase.WAITING for witch in game.witches):
        _advance(game, intents)
    events = game.events
    game.events = []
    return events


def _advance(game: Game, intents: Sequence[Intent]) -> None:
    game.steps += 1
    advance_night(game, all(intent.buttons & Button.HURRY for intent in intents))
    # In order of id, which is how the lowest wins a contested rune.
    for witch in game.witches:
        step_witch(game, witch, intents[witch.id])
    slow_or_resume_time(game)
    look_for_kin(game)
    if game.steps % ACTIVATION_STEPS == ACTIVATION_OFFSET:
        update_activation(game)
    if game.steps % TARGETING_STEPS == TARGETING_OFFSET:
        muster(game)
        choose_targets(game, TARGETING_STEPS)
    if game.steps % FORAGE_STEPS == FORAGE_OFFSET:
        forage(game)
        forage_wild(game)
    if game.steps % MIRE_STEPS == MIRE_OFFSET:
        mire(game)
    if game.steps % (RECOVERY_STEPS * world_slowness(game)) == RECOVERY_OFFSET:
        recover(game)
    announce_gust(game)
    update_vents(game)
    update_drops(game)
    update_headliners(game)
    # Shoves are spent slowly in slowed time, and would pile up.
    if game.steps % (SEPARATION_STEPS * world_slowness(game)) == 0:
        separate_bodies(game)
        keep_dry(game)
    for creature in game.awake:
        step_creature(game, creature)
    fly_letters(game)
    fly_shots(game)
    update_favours(game)
    send_satisfied_home(game)
