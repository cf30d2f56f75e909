"""The missiles that creatures have in the air. Each flies as its shooter's move says."""

from coven_rush.rules.combat.moves.base import MissileMove
from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.slowed_time import slowness_of, steps_sat_out
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot


def shoot(game: Game, creature: Creature, target: Body) -> None:
    shot = Shot(creature, target, game.steps)
    speed = creature.breed.weapon.speed
    shot.velocity_x, shot.velocity_y = creature.heading_x * speed, creature.heading_y * speed
    game.shots.append(shot)
    game.emit(EventKind.SHOT_FIRED, creature)


def fly_shots(game: Game) -> None:
    flying: list[Shot] = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        move = shooter.breed.weapon.move
        assert isinstance(move, MissileMove)
        slowness = slowness_of(game, shot)
        if steps_sat_out(game, shot, slowness) > 0:
            shot.delay_timers()
            shot.move(slowness)
        elif move.update_shot(game, shooter, shot, slowness):
            continue
        if game.steps < shot.falls_at:
            flying.append(shot)
    game.shots = flying
