"""The bot that shows what a night does when left alone."""

from coven_rush.bots.bot import Bot
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.night.first_night import first_wave_waits
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase


class Idle(Bot):
    """Casts, rises and waits. It hurries only a first wave that would never come otherwise."""

    def intent(self, game: Game) -> Intent:
        phase = game.witches[self.witch_id].phase
        if phase is Phase.WAITING:
            return Intent(buttons=Button.CAST)
        if first_wave_waits(game):
            return Intent(buttons=Button.HURRY)
        return Intent(buttons=Button.RISE if phase is Phase.AT_DECKS else 0)
