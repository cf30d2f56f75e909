"""A pattern's blows: how they are marked, whom they strike, and what follows them."""

from math import sqrt
from typing import Final

from coven_rush.rules.combat.blows import SWEEP_STEPS, hurt
from coven_rush.rules.creatures.foes import foes
from coven_rush.rules.creatures.population import add_creature
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.audience import next_target
from coven_rush.rules.headliners.winning_over import enraged_kin
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import TAU, atan2, cos, direction, sin
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, PatternBlow
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.ice import knock_back
from coven_rush.rules.witch.hits import hit_witch, slow_witch
from coven_rush.rules.witch.letter_courses import DEGREE, fanned

# A blow that slows her clings for this long after she has left it.
CLING_STEPS: Final = 20
# The longest that the blow which hit her cannot do so again.
MERCY_STEPS: Final = 75
# No friend that is farther from the headliner is looked at.
FIGHT_M: Final = 90.0
# A witch who is nearer to the source is led as if she were this far off.
TIGHTEST_CIRCLE_M: Final = 10.0


def mark_pattern(game: Game, headliner: Headliner, name: str, source: Point, side: int) -> None:
    """Makes one repeat of a pattern, aimed at its next target. `side` is 1 or -1."""
    pattern = headliner.act.patterns[name]
    witch = next_target(game, headliner)
    if witch is None:
        return
    aim = _ahead_of(game, witch, source, pattern.lead_s)
    origin = aim if pattern.origin == "witch" else source
    middle = atan2(aim.y - source.y, aim.x - source.x) + side * pattern.aside_deg * DEGREE
    for index, heading in enumerate(fanned(middle, pattern.count, pattern.spread_deg * DEGREE)):
        x = origin.x + cos(heading) * pattern.offset_m
        y = origin.y + sin(heading) * pattern.offset_m
        if index > 0 and pattern.scatter_m > 0.0:
            angle = game.pattern_rng.between(0.0, TAU)
            # The root spreads them evenly over the ground, and not thickly in the middle.
            reach = pattern.scatter_m * sqrt(game.pattern_rng.fraction())
            x, y = x + cos(angle) * reach, y + sin(angle) * reach
        if pattern.ride == "leap" and game.island.inland(x, y) < 0.0:
            x, y = origin.x, origin.y
        blow = PatternBlow(headliner, name, x, y, heading, game.steps)
        blow.side = side
        blow.ridden = index == pattern.count // 2 and pattern.ride != "none"
        game.pattern_blows.append(blow)
    _emit(game, EventKind.PATTERN_MARKED, game.pattern_blows[-pattern.count])


def _ahead_of(game: Game, witch: Witch, source: Point, lead_s: float) -> Point:
    """Where she will be, if she keeps going round the source as she is."""
    east, north = direction(witch.x - source.x, witch.y - source.y)
    away = witch.distance_to(source.x, source.y)
    outward = witch.velocity_x * east + witch.velocity_y * north
    sideways = witch.velocity_y * east - witch.velocity_x * north
    angle = atan2(north, east) + sideways * lead_s / max(away, TIGHTEST_CIRCLE_M)
    reach = max(away + outward * lead_s, min(away, TIGHTEST_CIRCLE_M))
    x, y = source.x + cos(angle) * reach, source.y + sin(angle) * reach
    return Point(x, y) if game.island.inland(x, y) > 0.0 else Point(witch.x, witch.y)


def update_pattern_blows(game: Game) -> None:
    # A copy, since follow-ups are added meanwhile.
    for blow in game.pattern_blows.copy():
        if game.steps == blow.strikes_at:
            _emit(game, EventKind.PATTERN_STRUCK, blow)
            if blow.pattern.effect == "summon":
                _summon(game, blow)
        if game.steps >= blow.strikes_at:
            _strike(game, blow)
        if game.steps >= blow.ends_at or _meets_the_sea(game, blow):
            game.pattern_blows.remove(blow)
            _follow_up(game, blow)


def _meets_the_sea(game: Game, blow: PatternBlow) -> bool:
    """A roll or a charge pulls up at the water, so that its opening is never out of her reach."""
    if not blow.ridden or blow.speed == 0.0 or game.steps < blow.strikes_at:
        return False
    x, y = blow.centre_at(game.steps)
    next_x, next_y = blow.centre_at(game.steps + 1)
    return game.island.inland(next_x, next_y) < min(0.0, game.island.inland(x, y))


def _emit(game: Game, kind: EventKind, blow: PatternBlow) -> None:
    creature = blow.headliner.creature
    game.emit_at(kind, blow.x, blow.y, creature.area, creature.id, blow.name)


def _strike(game: Game, blow: PatternBlow) -> None:
    effect = blow.pattern.effect
    if effect == "summon":
        return
    for witch in game.witches:
        if witch.on_ground and blow.clearance(witch.x, witch.y, game.steps) < witch.radius:
            if effect == "slow":
                slow_witch(game, witch, blow.pattern.slow_share, CLING_STEPS)
            elif game.steps >= witch.grace_until:
                _hit(game, blow, witch)
    if effect == "hit" and (game.steps - blow.strikes_at) % SWEEP_STEPS == 0:
        _hurt_friends(game, blow)


def _hit(game: Game, blow: PatternBlow, witch: Witch) -> None:
    x, y = blow.centre_at(game.steps)
    east, north = direction(witch.x - x, witch.y - y)
    knock_back(game, witch, east, north, game.tuning.hits.farthest_throw_m)
    hit_witch(game, witch)
    # Or one beam, or one roll, would take all her hits.
    witch.grace_until = max(witch.grace_until, min(blow.ends_at + 1, game.steps + MERCY_STEPS))


def _hurt_friends(game: Game, blow: PatternBlow) -> None:
    attacker = blow.headliner.creature
    for creature in game.wary:
        if not creature.breed.fights or abs(creature.x - attacker.x) > FIGHT_M:
            continue
        fresh = foes(attacker, creature) and creature.id not in blow.struck
        if fresh and blow.clearance(creature.x, creature.y, game.steps) < creature.radius:
            blow.struck.append(creature.id)
            game.emit(EventKind.BLOW_STRUCK, creature)
            hurt(game, creature, game.tuning.headliners.friend_damage, attacker)


def _summon(game: Game, blow: PatternBlow) -> None:
    headliner = blow.headliner
    headliner.kin = [one.id for one in enraged_kin(game, headliner)]
    if len(headliner.kin) >= game.tuning.headliners.most_kin:
        return
    species = game.species[headliner.creature.breed.species]
    creature = add_creature(game, species, Level.YOUNG, blow.x, blow.y, State.ENRAGED)
    creature.area = headliner.creature.area
    creature.siege = headliner.siege
    headliner.kin.append(creature.id)
    game.emit(EventKind.KIN_SUMMONED, creature)


def _follow_up(game: Game, blow: PatternBlow) -> None:
    name = blow.pattern.then
    if name is not None:
        x, y = blow.centre_at(game.steps)
        mark_pattern(game, blow.headliner, name, Point(x, y), blow.side)
