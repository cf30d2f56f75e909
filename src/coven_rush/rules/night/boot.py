"""The spell, the step-off, and the pulse's round of home's stones."""

from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Phase, Witch


def cast_spell(game: Game) -> None:
    """One witch's cast starts the night for them all."""
    for witch in game.witches:
        if witch.phase is Phase.WAITING:
            witch.enter(Phase.CASTING, game.steps)
            game.emit(EventKind.CAST, witch)


def step_off(game: Game, witch: Witch) -> None:
    """She leaves the decks. The first time that anyone does, the pulse sets out."""
    witch.enter(Phase.GROUND, game.steps)
    if game.stepped_off_at == NEVER:
        game.stepped_off_at = game.steps
        game.emit(EventKind.STEP_OFF, witch)


def advance_boot(game: Game, steps: int) -> None:
    game.boot_gone += steps
    boot = game.tuning.boot
    gaps = len(game.island.ring) - 1
    round_the_ring = game.boot_gone - steps_in(boot.first_speaker_s)
    if round_the_ring >= steps_in(boot.ring_s):
        finish_boot(game)
    else:
        while round_the_ring * gaps >= len(game.speakers) * steps_in(boot.ring_s):
            _raise_speaker(game)


def finish_boot(game: Game) -> None:
    """Raises any speakers that are left, and starts the first countdown."""
    if game.booted:
        return
    while len(game.speakers) < len(game.island.ring):
        _raise_speaker(game)
    game.boot_done_at = game.steps
    game.emit_at(EventKind.BOOT_DONE)


def _raise_speaker(game: Game) -> None:
    game.emit(EventKind.SPEAKER_ON, add_speaker(game))


def add_speaker(game: Game) -> Soundsystem:
    tuning = game.tuning.soundsystems
    id = len(game.speakers)
    stone = game.island.ring[id]
    health = tuning.home_health / len(game.island.ring)
    speaker = Soundsystem(id, HOME, stone.x, stone.y, tuning.speaker_radius_m, health, game.steps)
    game.speakers.append(speaker)
    return speaker
