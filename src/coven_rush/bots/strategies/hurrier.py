"""The one-track bot that holds *hurry*."""

from coven_rush.bots.strategies.skilled import Skilled
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.state.game import Game


class Hurrier(Skilled):
    """Does all that the skilled bot does, in whatever time that leaves it."""

    def intent(self, game: Game) -> Intent:
        base = super().intent(game)
        buttons = base.buttons | Button.HURRY
        return Intent(base.move_x, base.move_y, base.aim_x, base.aim_y, buttons, base.choice)
