"""What a bot's task has to work with: the game, its skill, perception, controller and memory."""

from collections.abc import Iterator
from typing import NamedTuple

from coven_rush.bots.controller import BotController
from coven_rush.bots.memory import BotMemory
from coven_rush.bots.perception import Perception
from coven_rush.bots.reactions import Reactions
from coven_rush.content.world.saved_bot_state import BotStateRecord
from coven_rush.rules.random_streams import RandomStream
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch

# A generator that sets the controller and then yields until the bot next thinks. It may be dropped
# at any yield, so all that it has achieved must show in the game or the memory.
BotTask = Iterator[None]


class BotSkill(NamedTuple):
    think_steps: int
    """The bot looks and decides once in so many steps. In between, its controller carries on."""
    reaction_s: float
    """Seconds from a new mark, opening or turn of events until the bot has noticed it."""
    aim_error: float
    """The most that its aim errs to either side, as a fraction of the distance."""
    lead_fraction: float
    """How far ahead it aims, as a fraction of how far the target goes while the letter flies."""
    throwing_gap_m: float
    """How far it keeps from whoever it invites."""
    swerves: bool
    """Whether it steers out of an animal's marks. If not, a late blink is all that it has."""
    whim: float
    """How far chance decides its choice of favour, from 0 to 1."""
    leashes: bool = True
    """If not, it knows that favours for friends on a leash are of no use to it."""


class BotContext:
    def __init__(self, game: Game, witch: Witch, skill: BotSkill, rng: RandomStream) -> None:
        self.game = game
        self.witch = witch
        self.skill = skill
        self.rng = rng
        self.reactions = Reactions(game, skill.reaction_s)
        self.perception = Perception(game, witch, self.reactions)
        self.controller = BotController(game, witch, skill.lead_fraction)
        self.memory = BotMemory(game)
        # Which way it goes round whoever it invites: 1 or -1.
        self.orbit_direction = 1.0

    def save_state(self) -> BotStateRecord:
        """All the bot's lasting state but its task, which is a generator and cannot be saved."""
        controller = self.controller
        return BotStateRecord(
            dice=self.rng.state,
            stick=(controller.stick_x, controller.stick_y),
            pointer=(controller.pointer_x, controller.pointer_y),
            tapped=controller.tapped,
            turn=self.orbit_direction,
            memories=self.memory.save_state(),
            news=dict(self.reactions.first_seen_at),
        )

    def load_state(self, state: BotStateRecord) -> None:
        controller = self.controller
        self.rng.state = state.dice
        controller.stick_x, controller.stick_y = state.stick
        controller.pointer_x, controller.pointer_y = state.pointer
        controller.tapped = state.tapped
        self.orbit_direction = state.turn
        self.reactions.first_seen_at = dict(state.news)
        if state.memories is not None:
            self.memory.load_state(state.memories)
