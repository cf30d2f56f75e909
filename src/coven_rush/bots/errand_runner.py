"""A bot that runs one errand at a time, and dodges meanwhile."""

from abc import abstractmethod
from typing import Final

from coven_rush.bots.bot import Bot
from coven_rush.bots.bot_context import Errand, Player
from coven_rush.bots.dodging import dodge
from coven_rush.bots.errands.waiting import hover
from coven_rush.bots.skill import Knack
from coven_rush.content.world.bot_checkpoints import Recollection
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase

# It thinks again about an errand that has taken this long.
PATIENCE_S: Final = 90.0


class Runner(Bot):
    """It chooses afresh when an errand is done, when a wave lands and after a knockout."""

    def __init__(self, witch_id: int, seed: int, knack: Knack) -> None:
        super().__init__(witch_id, seed)
        self._knack = knack
        self._player: Player | None = None
        self._errand: Errand | None = None
        self._chosen_at = 0
        self._chosen_in_wave = 0

    @abstractmethod
    def choose(self, player: Player) -> Errand | None:
        """The most pressing errand, if there is any."""

    def intent(self, game: Game) -> Intent:
        witch = game.witches[self.witch_id]
        if witch.phase is Phase.WAITING:
            return Intent(buttons=Button.CAST)
        if self._player is None:
            self._player = Player(game, witch, self._knack, self.dice)
        if game.steps % self._knack.glance_steps == 0:
            self._glance(self._player)
        return self._player.hands.intent()

    def between_errands(self, game: Game) -> bool:
        glancing = game.steps % self._knack.glance_steps == 0
        return self._player is None or (glancing and (self._errand is None or self._stale(game)))

    def recollection(self) -> Recollection:
        return super().recollection() if self._player is None else self._player.recollection()

    def recall(self, game: Game, recollection: Recollection) -> None:
        self._player = Player(game, game.witches[self.witch_id], self._knack, self.dice)
        self._player.recall(recollection)

    def _glance(self, player: Player) -> None:
        player.hands.relax()
        if player.witch.phase is Phase.CASTING or player.witch.phase is Phase.KNOCKED_OUT:
            self._errand = None
            return
        player.eyes.look()
        player.memory.note(player.eyes)
        if self._stale(player.game) or not self._carry_on():
            self._choose_afresh(player)
            self._carry_on()
        dodge(player)

    def _stale(self, game: Game) -> bool:
        return (
            game.waves != self._chosen_in_wave or game.seconds_since(self._chosen_at) > PATIENCE_S
        )

    def _carry_on(self) -> bool:
        """False if the errand is done."""
        return self._errand is not None and next(self._errand, False) is None

    def _choose_afresh(self, player: Player) -> None:
        game = player.game
        self._chosen_at, self._chosen_in_wave = game.steps, game.waves
        self._errand = (None if game.party_over else self.choose(player)) or hover(player)
