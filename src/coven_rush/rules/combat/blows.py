"""Whom a blow reaches, and what it does to them."""

from typing import Final

from coven_rush.rules.creatures.defeat import beat
from coven_rush.rules.creatures.foes import may_attack
from coven_rush.rules.events import EventKind
from coven_rush.rules.favours.fights import cheer_factor, heckle_factor, rescue, thorn_share
from coven_rush.rules.maths import clamp, direction, length
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.weapon import Weapon
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.ice import knock_back
from coven_rush.rules.witch.hits import hit_witch, slow_witch

# A blow that lasts looks for new victims once in so many steps.
SWEEP_STEPS: Final = 3


def exposed(game: Game, attacker: Creature, victim: Body) -> bool:
    if isinstance(victim, Witch) and game.steps < victim.grace_until:
        return False
    if isinstance(victim, Creature) and victim.activity is Activity.BURROW:
        return False
    return may_attack(game, attacker, victim)


def touched(game: Game, attacker: Creature, blow: Body, target: Body | None) -> Body | None:
    """A narrow blow hits its target, or any witch who gets in the way."""
    reach = attacker.breed.weapon.radius - blow.radius
    for witch in game.witches:
        if blow.gap_to(witch) <= reach and exposed(game, attacker, witch):
            return witch
    if target is not None and blow.gap_to(target) <= reach and exposed(game, attacker, target):
        return target
    return None


def blast(game: Game, attacker: Creature, centre: Body, kind: EventKind) -> None:
    game.emit(kind, centre)
    for victim in _within(game, attacker, centre, 0.0):
        land_blow(game, attacker, centre, victim)


def sweep(game: Game, attacker: Creature, reach: float) -> None:
    """Hits each foe from the attacker to `reach` ahead, unless this blow has hit it already."""
    for victim in _within(game, attacker, attacker, reach):
        if victim not in attacker.struck:
            attacker.struck.append(victim)
            land_blow(game, attacker, attacker, victim)


def land_blow(game: Game, attacker: Creature, source: Body, victim: Body) -> None:
    """The victim is thrown away from the source."""
    weapon = attacker.breed.weapon
    if isinstance(victim, Soundsystem):
        if victim.standing:
            _land_on_soundsystem(game, attacker, victim)
        return
    east, north = direction(victim.x - source.x, victim.y - source.y)
    slow(game, weapon, victim)
    if isinstance(victim, Witch):
        knock_back(game, victim, east, north, weapon.throw)
        hit_witch(game, victim)
        return
    assert isinstance(victim, Creature)
    damage = weapon.damage * trait_factor(game, weapon, victim.breed)
    damage *= cheer_factor(game, attacker) * heckle_factor(game, attacker, victim)
    if victim is not attacker.target:
        damage *= game.tuning.fights.bystander_share
    facing = victim.heading_x * east + victim.heading_y * north < 0.0
    if victim.activity is Activity.GUARD and facing:
        damage *= 1.0 - victim.breed.weapon.block_share
        game.emit(EventKind.BLOW_BLOCKED, victim)
    else:
        game.emit(EventKind.BLOW_STRUCK, victim)
        if not victim.breed.heavy:
            knock_back(game, victim, east, north, weapon.shove)
    hurt(game, victim, damage, attacker)


def _land_on_soundsystem(game: Game, attacker: Creature, system: Soundsystem) -> None:
    damage, legendary = attacker.breed.weapon.damage, attacker.level is Level.LEGEND
    batter(game, system, damage * (game.tuning.legends.siege_share if legendary else 1.0))
    attacker.barging = False
    returned = damage * thorn_share(game)
    if returned > 0.0 and attacker.about and not legendary:
        game.emit(EventKind.PRICKED, attacker)
        # Never the last of its health, since its blow is still under way.
        attacker.hurt_at = game.steps
        attacker.health = max(min(attacker.health, 1.0), attacker.health - returned)


def hurt(game: Game, victim: Creature, damage: float, attacker: Body) -> None:
    victim.hurt_at = game.steps
    if victim.activity is Activity.HEADLINE:
        game.headliner_of(victim).guard_damage += damage
        return
    victim.health = max(0.0, victim.health - damage)
    if victim.health == 0.0 and not rescue(game, victim):
        beat(game, victim, attacker)


def slow(game: Game, weapon: Weapon, victim: Body) -> None:
    if weapon.slow == 0:
        return
    if isinstance(victim, Witch):
        slow_witch(game, victim, weapon.slow_share, weapon.slow)
    elif isinstance(victim, Creature):
        victim.slowed_share = min(victim.slowed_share, weapon.slow_share)
        victim.slowed_until = max(victim.slowed_until, game.steps + weapon.slow)


def trait_factor(game: Game, weapon: Weapon, breed: Breed) -> float:
    """What a victim's traits multiply a weapon's damage by."""
    traits = game.tuning.fights.traits
    if breed.flier and weapon.move.strikes:
        return traits.flier_share
    if breed.armoured and weapon.move.weak_against_armour:
        return traits.armoured_share
    return traits.swarm_factor if breed.swarm and weapon.move.blasts else 1.0


def _within(game: Game, attacker: Creature, start: Body, reach: float) -> list[Body]:
    """The foes that a capsule touches, which runs from a body along the attacker's heading."""
    radius = attacker.breed.weapon.radius
    bodies: list[Body] = [*game.witches]
    # Every blow tests every fighter, so this first filter is as quick as it can be.
    span, x = reach + radius, start.x
    for creature in game.wary:
        if abs(creature.x - x) < span + creature.radius:
            bodies.append(creature)
    if attacker.state is State.ENRAGED:
        bodies += [*game.speakers, *game.soundsystems]
    found: list[Body] = []
    for body in bodies:
        east, north = body.x - start.x, body.y - start.y
        farthest = reach + radius + body.radius
        if -farthest < east < farthest and -farthest < north < farthest:
            along = clamp(east * attacker.heading_x + north * attacker.heading_y, 0.0, reach)
            aside = length(east - attacker.heading_x * along, north - attacker.heading_y * along)
            if aside <= radius + body.radius and exposed(game, attacker, body):
                found.append(body)
    return found
