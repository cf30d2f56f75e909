"""A shot flies straight until it hits."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.aim import FOLLOW_TURN, bend
from coven_rush.rules.combat.blows import land_blow, touched
from coven_rush.rules.combat.moves.base import MissileMove
from coven_rush.rules.combat.shots import shoot
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot

# The nimble step aside when a shot is this near.
FLINCH_M: Final = 7.0


class ShotMove(MissileMove):
    weak_against_armour = True

    def release(self, game: Game, creature: Creature, target: Body) -> None:
        shoot(game, creature, target)

    def update_shot(self, game: Game, shooter: Creature, shot: Shot, slowness: int) -> bool:
        target = shot.target
        if isinstance(target, Creature) and target.about:
            east, north = direction(shot.velocity_x, shot.velocity_y)
            east, north = bend(east, north, target.x - shot.x, target.y - shot.y, FOLLOW_TURN)
            speed = shooter.breed.weapon.speed
            shot.velocity_x, shot.velocity_y = east * speed, north * speed
            if target.breed.nimble and shot.gap_to(target) < FLINCH_M:
                _sidestep(game, target, shot)
        shot.move(slowness)
        victim = touched(game, shooter, shot, shot.target)
        if victim is not None:
            land_blow(game, shooter, shot, victim)
        return victim is not None


def _sidestep(game: Game, creature: Creature, shot: Shot) -> None:
    traits = game.tuning.fights.traits
    if game.steps - creature.dodged_at < steps_in(traits.sidestep_gap_s):
        return
    east, north = direction(shot.velocity_x, shot.velocity_y)
    aside = traits.sidestep_m if (creature.id + shot.id) % 2 else -traits.sidestep_m
    creature.shove_x, creature.shove_y = -north * aside, east * aside
    creature.dodged_at = game.steps
    shot.target = None
    game.emit(EventKind.SHOT_DODGED, creature)
