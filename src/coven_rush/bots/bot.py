"""The base class of every bot."""

from abc import ABC, abstractmethod

from coven_rush.content.world.saved_bot_state import BotStateRecord
from coven_rush.rules.intent import Intent
from coven_rush.rules.random_streams import random_stream
from coven_rush.rules.state.game import Game


class Bot(ABC):
    """Plays one witch through intents alone, knowing only what a player could see or remember."""

    def __init__(self, witch_id: int, seed: int) -> None:
        self.witch_id = witch_id
        self.rng = random_stream(seed, f"bot/{witch_id}")

    @abstractmethod
    def intent(self, game: Game) -> Intent:
        """Asked once before each step. It never changes the game."""

    def between_tasks(self, game: Game) -> bool:
        """Whether its next intent starts a new task. Only then does `save_state` lose nothing."""
        return True

    def save_state(self) -> BotStateRecord:
        return BotStateRecord(self.rng.state)

    def load_state(self, game: Game, state: BotStateRecord) -> None:
        self.rng.state = state.dice
