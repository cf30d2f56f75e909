"""All that an errand has to work with."""

from collections.abc import Iterator

from coven_rush.bots.controller import Hands
from coven_rush.bots.memory import Memory
from coven_rush.bots.perception import Eyes
from coven_rush.bots.skill import Knack
from coven_rush.content.world.bot_checkpoints import Recollection
from coven_rush.rules.random_streams import Dice
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# A generator that sets the hands and then yields until the next glance. It may be dropped at any
# yield, so all that it has achieved must show in the game or the memory.
Errand = Iterator[None]


class Player:
    def __init__(self, game: Game, witch: Witch, knack: Knack, dice: Dice) -> None:
        self.game = game
        self.witch = witch
        self.knack = knack
        self.dice = dice
        self.eyes = Eyes(game, witch)
        self.hands = Hands(game, witch, knack.lead_share)
        self.memory = Memory(game)
        # Which way it goes round whoever it invites: 1 or -1.
        self.turn = 1.0

    def recollection(self) -> Recollection:
        """All that outlasts a glance, but for the errand: a generator cannot be saved."""
        hands = self.hands
        return Recollection(
            dice=self.dice.state,
            stick=(hands.stick_x, hands.stick_y),
            pointer=(hands.pointer_x, hands.pointer_y),
            tapped=hands.tapped,
            turn=self.turn,
            memories=self.memory.memories(),
        )

    def recall(self, recollection: Recollection) -> None:
        hands = self.hands
        self.dice.state = recollection.dice
        hands.stick_x, hands.stick_y = recollection.stick
        hands.pointer_x, hands.pointer_y = recollection.pointer
        hands.tapped = recollection.tapped
        self.turn = recollection.turn
        if recollection.memories is not None:
            self.memory.recall(recollection.memories)
