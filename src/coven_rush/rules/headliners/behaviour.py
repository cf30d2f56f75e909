"""One step of each headliner: it marches on a soundsystem, and turns to fight any witch there."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.position_queries import nearest_standing
from coven_rush.rules.creatures.steering import halt, head_for
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.audience import audience_of, next_target
from coven_rush.rules.headliners.footwork import (
    face_body,
    go_with_blow,
    keep_distance,
    stop_dead,
    turn_slowly,
)
from coven_rush.rules.headliners.patterns import mark_pattern, update_pattern_blows
from coven_rush.rules.headliners.winning_over import open_up
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import BlowShape, Headliner, HeadlinerStage, PatternBlow
from coven_rush.rules.state.soundsystem import Soundsystem
from coven_rush.rules.state.witch import Witch


def update_headliners(game: Game) -> None:
    for headliner in game.headliners:
        if not headliner.won and not game.party_over:
            _update(game, headliner)
    if game.pattern_blows:
        update_pattern_blows(game)


def blow_in_hand(game: Game, headliner: Headliner) -> PatternBlow | None:
    """The blow that its body is busy with: one that it rides, aims or sweeps."""
    found: PatternBlow | None = None
    for blow in game.pattern_blows:
        if blow.headliner is headliner:
            if blow.ridden:
                return blow
            if game.steps < blow.strikes_at or blow.shape is BlowShape.BEAM:
                found = blow
    return found


def _update(game: Game, headliner: Headliner) -> None:
    system = headliner.siege
    if system is None or not system.standing:
        system = headliner.siege = _next_soundsystem(game, headliner.creature)
    witch = next_target(game, headliner)
    for fighter in audience_of(game, headliner):
        fighter.calm_since = game.steps
    headliner.creature.slowed_share = 1.0  # It is too big for slime to hold.
    stage = headliner.stage
    if stage is HeadlinerStage.PERFORMING:
        _perform(game, headliner, witch)
    elif stage is HeadlinerStage.MARCHING or stage is HeadlinerStage.POUNDING:
        if witch is not None:
            _turn_to_fight(game, headliner, witch)
        elif system is not None:
            _besiege(game, headliner, system)
    else:
        stop_dead(headliner.creature)
        if witch is not None and stage is HeadlinerStage.ENTERING:
            face_body(headliner.creature, witch)
        elif witch is not None and stage is HeadlinerStage.OPEN:
            turn_slowly(headliner, witch)
        if game.steps >= headliner.next_at:
            _begin_routine(game, headliner)


def _next_soundsystem(game: Game, creature: Creature) -> Soundsystem | None:
    """The nearest, but home last."""
    standing = [system for system in game.soundsystems if system.standing]
    if standing:
        return min(standing, key=creature.gap_to)
    return nearest_standing(game, creature.x, creature.y)


def _turn_to_fight(game: Game, headliner: Headliner, witch: Witch) -> None:
    if headliner.entered:
        _begin_routine(game, headliner)
    elif _in_reach(game, headliner, witch):
        headliner.entered = True
        headliner.enter(HeadlinerStage.ENTERING, game.steps, game.tuning.headliners.entrance_s)
        game.emit(EventKind.HEADLINER_ENTERED, headliner.creature)
    else:
        # It saves its entrance until she can see it.
        _march(game, headliner)
        keep_distance(game, headliner, witch)


def _in_reach(game: Game, headliner: Headliner, witch: Witch) -> bool:
    return headliner.creature.gap_to(witch) <= game.tuning.headliners.reach_m


def _march(game: Game, headliner: Headliner) -> None:
    if headliner.stage is not HeadlinerStage.MARCHING:
        headliner.enter(HeadlinerStage.MARCHING, game.steps)


def _besiege(game: Game, headliner: Headliner, system: Soundsystem) -> None:
    creature, tuning = headliner.creature, game.tuning.headliners
    if creature.gap_to(system) > tuning.stand_off_m:
        _march(game, headliner)
        head_for(game, creature, system.x, system.y, headliner.act.speed_mps)
        return
    halt(creature)
    face_body(creature, system)
    if headliner.stage is not HeadlinerStage.POUNDING:
        headliner.enter(HeadlinerStage.POUNDING, game.steps, tuning.pound_s)
    elif game.steps >= headliner.next_at:
        headliner.next_at = game.steps + steps_in(tuning.pound_s)
        game.emit(EventKind.HEADLINER_POUNDED, creature)
        batter(game, system, tuning.pound_damage * (1.0 + tuning.ruin_gain * headliner.ruins))
        if not system.standing:
            headliner.ruins += 1


def _begin_routine(game: Game, headliner: Headliner) -> None:
    headliner.enter(HeadlinerStage.PERFORMING, game.steps)
    headliner.routine_began_at = game.steps
    headliner.cue = headliner.repeats = 0


def _perform(game: Game, headliner: Headliner, witch: Witch | None) -> None:
    blow = blow_in_hand(game, headliner)
    if blow is not None:
        go_with_blow(game, headliner.creature, blow, witch)
    elif witch is None:
        stop_dead(headliner.creature)
        _march(game, headliner)
    else:
        keep_distance(game, headliner, witch)
    if witch is None or game.steps < headliner.next_at:
        return
    routines = headliner.act.phases[headliner.phase].routines
    routine = routines[headliner.routine % len(routines)]
    if headliner.cue >= len(routine):
        if blow is None:
            open_up(game, headliner)
    elif (blow is None or not blow.ridden) and _in_reach(game, headliner, witch):
        # Only in its reach, or she could sit out a routine from afar and come in for the opening.
        _take_cue(game, headliner, routine[headliner.cue])


def _take_cue(game: Game, headliner: Headliner, name: str) -> None:
    creature, pattern = headliner.creature, headliner.act.patterns[name]
    side = 1 if headliner.turns_taken % 2 else -1
    stop_dead(creature)
    mark_pattern(game, headliner, name, Point(creature.x, creature.y), side)
    headliner.repeats += 1
    if headliner.repeats < pattern.repeats:
        headliner.next_at = game.steps + steps_in(pattern.every_s)
    else:
        headliner.next_at = game.steps + steps_in(pattern.rest_s)
        headliner.cue += 1
        headliner.repeats = 0
