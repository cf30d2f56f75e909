"""A guard strikes, and between strikes it stands and blocks blows from in front."""

from coven_rush.rules.combat.footwork import SETTLED_DRIFT
from coven_rush.rules.combat.moves.strike import StrikeMove
from coven_rush.rules.creatures.steering import face, halt
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Activity, Creature


class GuardMove(StrikeMove):
    def wait_in_range(self, creature: Creature, target: Body) -> bool:
        if abs(creature.drift) >= SETTLED_DRIFT:
            return False
        creature.activity = Activity.GUARD
        halt(creature)
        east, north = direction(target.x - creature.x, target.y - creature.y)
        face(creature, east, north)
        return True
