"""The one-track bot that holds *hurry*."""

from coven_rush.bots.skilled import Skilled
from coven_rush.rules.intent import Button, Intent
from coven_rush.rules.state.game import Game


class Hurrier(Skilled):
    """Does all that the skilled bot does, in whatever time that leaves it."""

    def intent(self, game: Game) -> Intent:
        wish = super().intent(game)
        buttons = wish.buttons | Button.HURRY
        return Intent(wish.move_x, wish.move_y, wish.aim_x, wish.aim_y, buttons)
