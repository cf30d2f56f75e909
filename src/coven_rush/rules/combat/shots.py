"""Shots fly straight until they hit. Lobs arc over everything, and blast where they land."""

from typing import Final

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.combat.aim import FOLLOW_TURN, bend
from coven_rush.rules.combat.blows import blast, land_blow, touched
from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.slowed_time import slowness_of, steps_sat_out
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot
from coven_rush.rules.state.weapon import Move

# The nimble step aside when a shot is this near.
FLINCH_M: Final = 7.0


def shoot(game: Game, creature: Creature, quarry: Body) -> None:
    shot = Shot(creature, quarry, game.steps)
    speed = creature.breed.weapon.speed
    shot.velocity_x, shot.velocity_y = creature.heading_x * speed, creature.heading_y * speed
    game.shots.append(shot)
    game.tell(EventKind.SHOT_FIRED, creature)


def fly_shots(game: Game) -> None:
    flying: list[Shot] = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        slowness = slowness_of(game, shot)
        if steps_sat_out(game, shot, slowness) > 0:
            shot.put_off()
            shot.move(slowness)
        elif shooter.breed.weapon.move is Move.LOB:
            _arc(game, shooter, shot, slowness)
        elif _fly_and_hit(game, shooter, shot, slowness):
            continue
        if game.steps < shot.falls_at:
            flying.append(shot)
    game.shots = flying


def _arc(game: Game, shooter: Creature, lob: Shot, slowness: int) -> None:
    quarry = lob.quarry
    if isinstance(quarry, Creature) and quarry.about:
        lob.goal_x, lob.goal_y = quarry.x, quarry.y
    left_s = (lob.falls_at - game.steps + 1) * STEP_S
    lob.velocity_x = (lob.goal_x - lob.x) / left_s
    lob.velocity_y = (lob.goal_y - lob.y) / left_s
    lob.move(slowness)
    if game.steps >= lob.falls_at:
        lob.put_at(lob.goal_x, lob.goal_y)
        blast(game, shooter, lob, EventKind.BLAST)


def _fly_and_hit(game: Game, shooter: Creature, shot: Shot, slowness: int) -> bool:
    quarry = shot.quarry
    if isinstance(quarry, Creature) and quarry.about:
        east, north = direction(shot.velocity_x, shot.velocity_y)
        east, north = bend(east, north, quarry.x - shot.x, quarry.y - shot.y, FOLLOW_TURN)
        speed = shooter.breed.weapon.speed
        shot.velocity_x, shot.velocity_y = east * speed, north * speed
        if quarry.breed.nimble and shot.gap_to(quarry) < FLINCH_M:
            _sidestep(game, quarry, shot)
    shot.move(slowness)
    victim = touched(game, shooter, shot, shot.quarry)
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
    shot.quarry = None
    game.tell(EventKind.SHOT_DODGED, creature)
