"""One sixtieth of a second, in the order that things happen."""

from collections.abc import Sequence
from typing import Final

from coven_rush.rules.combat.shots import fly_shots
from coven_rush.rules.combat.slime import mire
from coven_rush.rules.creatures.activation import call_roll
from coven_rush.rules.creatures.behaviour import act
from coven_rush.rules.creatures.berries import forage
from coven_rush.rules.creatures.places import keep_dry
from coven_rush.rules.creatures.posse import muster
from coven_rush.rules.creatures.spatial_grid import keep_apart
from coven_rush.rules.creatures.targeting import look_about
from coven_rush.rules.events import Event
from coven_rush.rules.intent import Button, CallItANight, Command, Intent, Retune
from coven_rush.rules.legends.moods import look_for_kin
from coven_rush.rules.legends.slowed_time import slow_or_resume_time, world_slowness
from coven_rush.rules.night.boot import cast_spell
from coven_rush.rules.night.endings import end_party
from coven_rush.rules.night.schedule import advance_night
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase
from coven_rush.rules.witch.control import obey
from coven_rush.rules.witch.letters import fly_letters

# The costly passes run once in so many steps, each on a beat of its own so that no step has two.
ROLL_CALL_STEPS: Final = 36
ROLL_CALL_BEAT: Final = 1
LOOK_STEPS: Final = 12
LOOK_BEAT: Final = 2
FORAGE_STEPS: Final = 12
FORAGE_BEAT: Final = 7
MIRE_STEPS: Final = 6
MIRE_BEAT: Final = 4
JOSTLE_STEPS: Final = 3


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
        obey(game, witch, intents[witch.id])
    slow_or_resume_time(game)
    look_for_kin(game)
    if game.steps % ROLL_CALL_STEPS == ROLL_CALL_BEAT:
        call_roll(game)
    if game.steps % LOOK_STEPS == LOOK_BEAT:
        muster(game)
        look_about(game, LOOK_STEPS)
    if game.steps % FORAGE_STEPS == FORAGE_BEAT:
        forage(game)
    if game.steps % MIRE_STEPS == MIRE_BEAT:
        mire(game)
    # Shoves are spent slowly in slowed time, and would pile up.
    if game.steps % (JOSTLE_STEPS * world_slowness(game)) == 0:
        keep_apart(game)
        keep_dry(game)
    for creature in game.awake:
        act(game, creature)
    fly_letters(game)
    fly_shots(game)
