"""What every bot is."""

from abc import ABC, abstractmethod

from coven_rush.content.world.bot_checkpoints import Recollection
from coven_rush.rules.intent import Intent
from coven_rush.rules.random_streams import dice_for
from coven_rush.rules.state.game import Game


class Bot(ABC):
    """Plays one witch through intents alone, knowing only what a player could see or remember."""

    def __init__(self, witch_id: int, seed: int) -> None:
        self.witch_id = witch_id
        self.dice = dice_for(seed, f"bot/{witch_id}")

    @abstractmethod
    def intent(self, game: Game) -> Intent:
        """Asked once before each step. It never changes the game."""

    def between_errands(self, game: Game) -> bool:
        """Whether its next intent starts afresh. Only then is its recollection all of its mind."""
        return True

    def recollection(self) -> Recollection:
        return Recollection(self.dice.state)

    def recall(self, game: Game, recollection: Recollection) -> None:
        self.dice.state = recollection.dice
