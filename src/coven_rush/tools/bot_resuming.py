"""Checkpoints, which let bots go on from a save as if they had never stopped.

A bot's task is a generator, which cannot be saved. So a save has a checkpoint from a little
earlier, when no task was under way, and the bots play from there up to the save again.
"""

from contextlib import suppress

from coven_rush.bots.bot import Bot
from coven_rush.bots.registry import make_bot
from coven_rush.content.world.saved_bot_state import BotCheckpoint
from coven_rush.rules.clock import steps_in
from coven_rush.rules.snapshot.game_snapshot import snapshot
from coven_rush.rules.snapshot.restoring.restore_game import restore_game
from coven_rush.rules.state.game import Game
from coven_rush.rules.step import step

MAX_CATCH_UP_STEPS = steps_in(3600)
"""The longest wait for a wave, at which every bot drops its task."""


def bots_for(game: Game, name: str) -> list[Bot]:
    return [make_bot(name, witch.id, game.island.seed) for witch in game.witches]


def make_checkpoint(game: Game, name: str, bots: list[Bot]) -> BotCheckpoint:
    return BotCheckpoint(name, snapshot(game), [bot.save_state() for bot in bots])


def resume_bots(saved: Game, checkpoint: BotCheckpoint) -> tuple[Game, list[Bot]] | None:
    """Plays from the checkpoint up to the save. None if they differ, as after a change of rules."""
    with suppress(Exception):
        game = restore_game(
            checkpoint.snapshot,
            island=saved.island,
            fauna=saved.fauna,
            tour=saved.tour,
            first_tuning=saved.first_tuning,
            tuning=saved.tuning,
        )
        bots = bots_for(game, checkpoint.bot)
        for bot, bot_state in zip(bots, checkpoint.recollections, strict=True):
            bot.load_state(game, bot_state)
        if saved.steps - game.steps <= MAX_CATCH_UP_STEPS:
            for _ in range(saved.steps - game.steps):
                step(game, [bot.intent(game) for bot in bots])
        if snapshot(game) == snapshot(saved):
            return game, bots
    return None
