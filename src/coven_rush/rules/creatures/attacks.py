"""An attack from the chase to the blow. Its wind-up shows where it will go, so it can be dodged."""

from typing import Final

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.creatures.departures import beat
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.creatures.steering import face, halt, steer
from coven_rush.rules.events import EventKind
from coven_rush.rules.maths import capped, direction
from coven_rush.rules.night.sieges import batter
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Move
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.missiles import Shot
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.witch.hits import hit_witch

# Between attacks it circles its quarry, within these shares of its range.
CLOSEST_SHARE: Final = 0.55
FARTHEST_SHARE: Final = 0.85
# Of a blow's throw. A creature thrown as far as a witch would spend the fight walking back.
CREATURE_THROW_SHARE: Final = 0.25
RECOIL_SHARE: Final = 0.25
FOLLOW_SHARE: Final = 0.2


def chase(game: Game, creature: Creature, quarry: Body) -> None:
    breed = creature.breed
    weapon = breed.weapon
    gap = creature.gap_to(quarry)
    if gap <= weapon.range and game.steps >= creature.ready_at:
        _begin_wind_up(game, creature, quarry)
        return
    east, north = direction(quarry.x - creature.x, quarry.y - creature.y)
    face(creature, east, north)
    if gap > weapon.range * FARTHEST_SHARE:
        speed = breed.march_speed if quarry is creature.siege else breed.speed
        steer(creature, east * speed, north * speed)
    elif gap < weapon.range * CLOSEST_SHARE:
        # A striker springs back for room. A shooter that did so could never be caught.
        speed = breed.march_speed if weapon.move is Move.STRIKE else breed.amble_speed
        steer(creature, -east * speed, -north * speed)
    else:
        # A pair both turn the same way, and so go round each other instead of drifting off.
        sideways = breed.amble_speed if (creature.id + quarry.id) % 2 else -breed.amble_speed
        steer(creature, -north * sideways, east * sideways)


def _begin_wind_up(game: Game, creature: Creature, quarry: Body) -> None:
    if not may_attack(game, creature, quarry):
        creature.quarry = None
        return
    weapon = creature.breed.weapon
    creature.activity = Activity.WIND_UP
    creature.until = game.steps + weapon.wind_up
    creature.ready_at = game.steps + weapon.interval
    _take_aim(game, creature, quarry)
    game.tell(EventKind.WIND_UP, creature)


def _take_aim(game: Game, creature: Creature, quarry: Body) -> None:
    weapon = creature.breed.weapon
    flight_s = max(0.0, creature.gap_to(quarry)) / weapon.speed
    lead_s = (min(creature.until - game.steps, weapon.committed) * STEP_S + flight_s) * weapon.lead
    if not isinstance(quarry, Witch):
        lead_s = 0.0  # Creatures stop and start too often to be led, so blows follow them instead.
    creature.goal_x = quarry.x + quarry.velocity_x * lead_s
    creature.goal_y = quarry.y + quarry.velocity_y * lead_s


def wind_up(game: Game, creature: Creature, quarry: Body) -> None:
    weapon = creature.breed.weapon
    halt(creature)
    if creature.until - game.steps >= weapon.committed:
        _take_aim(game, creature, quarry)
    east, north = direction(creature.goal_x - creature.x, creature.goal_y - creature.y)
    face(creature, east, north)
    if game.steps < creature.until:
        return
    if weapon.move is Move.STRIKE:
        creature.activity = Activity.LUNGE
        creature.until = game.steps + weapon.flight
        creature.velocity_x, creature.velocity_y = east * weapon.speed, north * weapon.speed
        game.tell(EventKind.LUNGE, creature)
    else:
        creature.activity = Activity.CHASE
        shot = Shot(creature, quarry, game.steps)
        shot.velocity_x, shot.velocity_y = east * weapon.speed, north * weapon.speed
        game.shots.append(shot)
        game.tell(EventKind.SHOT_FIRED, creature)


def lunge(game: Game, creature: Creature, quarry: Body) -> None:
    breed = creature.breed
    _follow(creature, quarry, breed.weapon.speed)
    victim = _touched(game, creature, creature, breed.weapon.radius, quarry)
    if victim is not None:
        creature.activity = Activity.CHASE
        _land_blow(game, creature, creature, victim)
        creature.velocity_x *= -RECOIL_SHARE
        creature.velocity_y *= -RECOIL_SHARE
    elif game.steps >= creature.until:
        creature.activity = Activity.CHASE
    else:
        return
    creature.velocity_x, creature.velocity_y = capped(
        creature.velocity_x, creature.velocity_y, breed.speed
    )


def fly_shots(game: Game) -> None:
    flying: list[Shot] = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        _follow(shot, shot.quarry, shooter.breed.weapon.speed)
        shot.move()
        victim = _touched(game, shooter, shot, 0.0, shot.quarry)
        if victim is not None:
            _land_blow(game, shooter, shot, victim)
        elif game.steps < shot.falls_at:
            flying.append(shot)
    game.shots = flying


def _follow(blow: Body, quarry: Body, speed: float) -> None:
    """Bends a blow toward a creature, so that fights go by the figures. At a witch it is true."""
    if isinstance(quarry, Creature) and quarry.about:
        east, north = direction(quarry.x - blow.x, quarry.y - blow.y)
        bend = speed * FOLLOW_SHARE
        east, north = direction(blow.velocity_x + east * bend, blow.velocity_y + north * bend)
        blow.velocity_x, blow.velocity_y = east * speed, north * speed


def _touched(game: Game, attacker: Creature, blow: Body, reach: float, quarry: Body) -> Body | None:
    """A blow hits its quarry, or any witch who gets in the way."""
    for witch in game.witches:
        touching = blow.gap_to(witch) <= reach and game.steps >= witch.grace_until
        if touching and may_attack(game, attacker, witch):
            return witch
    if isinstance(quarry, Witch) or blow.gap_to(quarry) > reach:
        return None
    return quarry if may_attack(game, attacker, quarry) else None


def _land_blow(game: Game, attacker: Creature, blow: Body, victim: Body) -> None:
    weapon = attacker.breed.weapon
    if isinstance(victim, Soundsystem):
        batter(game, victim, weapon.damage)
        return
    east, north = direction(blow.velocity_x, blow.velocity_y)
    throw = weapon.throw if isinstance(victim, Witch) else weapon.throw * CREATURE_THROW_SHARE
    victim.shove_x = east * throw
    victim.shove_y = north * throw
    if isinstance(victim, Witch):
        hit_witch(game, victim)
    elif isinstance(victim, Creature):
        victim.health = max(0.0, victim.health - weapon.damage)
        victim.hurt_at = game.steps
        game.tell(EventKind.BLOW_STRUCK, victim)
        if victim.health == 0.0:
            beat(game, victim, attacker)
