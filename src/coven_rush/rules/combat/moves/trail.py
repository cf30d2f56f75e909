"""A trail strikes, and leaves slime wherever it goes in a fight."""

from coven_rush.rules.combat.moves.strike import StrikeMove
from coven_rush.rules.combat.slime import leave_slime
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game


class TrailMove(StrikeMove):
    def after_fight_step(self, game: Game, creature: Creature, target: Body) -> None:
        leave_slime(game, creature, target)
