"""The bot that shows what a night does when left alone."""

from coven_rush.bots.bot import Bot
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase


class Idle(Bot):
    """Casts, rises and waits."""

    def intent(self, game: Game) -> Intent:
        phase = game.witches[self.witch_id].phase
        if phase is Phase.WAITING:
            return Intent(buttons=Button.CAST)
        return Intent(buttons=Button.RISE if phase is Phase.AT_DECKS else 0)
