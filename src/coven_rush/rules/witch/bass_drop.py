"""The drop: a breath of silence, and then a ring of bass that entrances the enraged."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.creatures.winning_back import put_in_trance
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.winning_over import stagger
from coven_rush.rules.maths import length
from coven_rush.rules.state.bass_drop import FADE_STEPS, BassDrop
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import BlowShape
from coven_rush.rules.state.witch import Witch


def can_drop(game: Game, witch: Witch) -> bool:
    """Not in slowed time, in which no meter fills and the drop would be wasted."""
    return witch.hype >= 1.0 and witch.on_ground and not game.slowed


def cue_drop(game: Game, witch: Witch) -> None:
    if not can_drop(game, witch):
        if game.tuning.drop.enabled:
            game.emit(EventKind.DROP_REFUSED, witch)
        return
    tuning = game.tuning.drop
    due_at = game.steps + steps_in(tuning.breath_s)
    witch.hype = 0.0
    witch.dropped_at = due_at
    witch.grace_until = max(witch.grace_until, due_at + 1)
    game.drops.append(BassDrop(witch.id, witch.x, witch.y, due_at, 1.0, True))
    for echo in range(1, witch.modifiers.drop_echoes + 1):
        echoes_at = due_at + echo * steps_in(tuning.echo_s)
        game.drops.append(BassDrop(witch.id, witch.x, witch.y, echoes_at, tuning.small_share, True))
    game.emit(EventKind.DROP_CUED, witch)


def drop_radius(game: Game, witch: Witch) -> float:
    return game.tuning.drop.radius_m * (1.0 + witch.modifiers.drop_radius_gain)


def trance_seconds(game: Game, witch: Witch) -> float:
    return game.tuning.drop.trance_s * (1.0 + witch.modifiers.trance_gain)


def ring_radius(game: Game, drop: BassDrop) -> float:
    return drop_radius(game, game.witches[drop.witch]) * drop.strength


def update_drops(game: Game) -> None:
    if not game.drops:
        return
    game.drops = [drop for drop in game.drops if game.steps < drop.due_at + FADE_STEPS]
    for drop in game.drops:
        if drop.follows and game.steps <= drop.due_at:
            witch = game.witches[drop.witch]
            drop.x, drop.y = witch.x, witch.y
        if game.steps == drop.due_at:
            _strike(game, drop)


def _strike(game: Game, drop: BassDrop) -> None:
    radius = ring_radius(game, drop)
    kind = EventKind.DROP if drop.full else EventKind.SMALL_DROP
    game.emit_at(kind, drop.x, drop.y, game.island.area_at(drop.x, drop.y), drop.witch)
    _clear_shots(game, drop, radius)
    for creature in game.awake:
        if creature.about and creature.distance_to(drop.x, drop.y) <= radius + creature.radius:
            _reach(game, drop, creature)


def _clear_shots(game: Game, drop: BassDrop, radius: float) -> None:
    """Those in the ring, and lobs that would land in it."""
    kept = []
    for shot in game.shots:
        shooter = game.creatures[shot.id]
        inside = shot.distance_to(drop.x, drop.y) <= radius
        if shooter.breed.weapon.move.lands:
            inside = inside or length(shot.goal_x - drop.x, shot.goal_y - drop.y) <= radius
        if not (inside and hostile(shooter)):
            kept.append(shot)
    game.shots = kept
    game.pattern_blows = [
        blow
        for blow in game.pattern_blows
        if blow.ridden
        or blow.shape is BlowShape.BEAM
        or blow.clearance(drop.x, drop.y, game.steps) > radius
    ]


def _reach(game: Game, drop: BassDrop, creature: Creature) -> None:
    tuning, witch = game.tuning.drop, game.witches[drop.witch]
    if not hostile(creature):
        healed = creature.health + creature.breed.health * tuning.heal_share * drop.strength
        creature.health = min(creature.breed.health, healed)
    elif creature.activity is Activity.HEADLINE:
        if drop.full:
            stagger(game, game.headliner_of(creature))
    elif creature.state is State.ENRAGED and creature.level is not Level.LEGEND:
        put_in_trance(game, creature, steps_in(trance_seconds(game, witch) * drop.strength))
    elif creature.activity is Activity.WIND_UP:
        creature.activity = Activity.LOOM if creature.level is Level.LEGEND else Activity.CHASE
