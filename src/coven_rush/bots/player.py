"""All that an errand has to work with."""

from collections.abc import Iterator

from coven_rush.bots.eyes import Eyes
from coven_rush.bots.hands import Hands
from coven_rush.bots.knack import Knack
from coven_rush.bots.memory import Memory
from coven_rush.rules.dice import Dice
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
