"""One step of each headliner: it marches on a soundsystem, and turns to fight any witch there."""

from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.creatures.position_queries import nearest_grounded_witch, nearest_standing
from coven_rush.rules.creatures.steering import face, halt, head_for
from coven_rush.rules.events import EventKind
from coven_rush.rules.headliners.patterns import mark_pattern, update_pattern_blows
from coven_rush.rules.headliners.winning_over import open_up
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import cos, direction, sin
from coven_rush.rules.night.soundsystem_damage import batter
from coven_rush.rules.state.body import Body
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
    witch = _opponent(game, headliner)
    if witch is not None:
        witch.calm_since = game.steps
    stage = headliner.stage
    if stage is HeadlinerStage.PERFORMING:
        _perform(game, headliner, witch)
    elif stage is HeadlinerStage.MARCHING or stage is HeadlinerStage.POUNDING:
        if witch is not None:
            _turn_to_fight(game, headliner)
        elif system is not None:
            _besiege(game, headliner, system)
    else:
        _stop(headliner.creature)
        if stage is HeadlinerStage.ENTERING and witch is not None:
            _face(headliner.creature, witch)
        if game.steps >= headliner.next_at:
            _begin_routine(game, headliner)


def _next_soundsystem(game: Game, creature: Creature) -> Soundsystem | None:
    """The nearest, but home last."""
    standing = [system for system in game.soundsystems if system.standing]
    if standing:
        return min(standing, key=creature.gap_to)
    return nearest_standing(game, creature.x, creature.y)


def _opponent(game: Game, headliner: Headliner) -> Witch | None:
    creature, system, tuning = headliner.creature, headliner.siege, game.tuning.headliners
    witch = nearest_grounded_witch(game, creature.x, creature.y)
    if witch is None or creature.gap_to(witch) > tuning.notice_m:
        return None
    # She may meet it on its way, but not lead it off.
    led_off = system is not None and system.gap_to(witch) > max(
        tuning.tether_m, system.gap_to(creature) + tuning.notice_m / 2.0
    )
    return None if led_off else witch


def _turn_to_fight(game: Game, headliner: Headliner) -> None:
    if headliner.entered:
        _begin_routine(game, headliner)
        return
    headliner.entered = True
    headliner.enter(HeadlinerStage.ENTERING, game.steps, game.tuning.headliners.entrance_s)
    game.emit(EventKind.HEADLINER_ENTERED, headliner.creature)


def _besiege(game: Game, headliner: Headliner, system: Soundsystem) -> None:
    creature, tuning = headliner.creature, game.tuning.headliners
    if creature.gap_to(system) > tuning.stand_off_m:
        if headliner.stage is not HeadlinerStage.MARCHING:
            headliner.enter(HeadlinerStage.MARCHING, game.steps)
        head_for(creature, system.x, system.y, headliner.act.speed_mps)
        return
    halt(creature)
    _face(creature, system)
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
        _go_with(game, headliner.creature, blow)
    elif witch is None:
        headliner.enter(HeadlinerStage.MARCHING, game.steps)
    else:
        _keep_distance(headliner, witch)
    if witch is not None and game.steps >= headliner.next_at:
        _take_cue(game, headliner)


def _take_cue(game: Game, headliner: Headliner) -> None:
    routines = headliner.act.phases[headliner.phase].routines
    routine = routines[headliner.routine % len(routines)]
    if headliner.cue >= len(routine):
        open_up(game, headliner)
        return
    name, creature = routine[headliner.cue], headliner.creature
    pattern = headliner.act.patterns[name]
    side = 1 if (headliner.routine + headliner.cue + headliner.repeats) % 2 else -1
    _stop(creature)
    mark_pattern(game, headliner, name, Point(creature.x, creature.y), side)
    headliner.repeats += 1
    if headliner.repeats < pattern.repeats:
        headliner.next_at = game.steps + steps_in(pattern.every_s)
    else:
        headliner.next_at = game.steps + steps_in(pattern.rest_s)
        headliner.cue += 1
        headliner.repeats = 0


def _go_with(game: Game, creature: Creature, blow: PatternBlow) -> None:
    heading = blow.heading_at(game.steps)
    if blow.pattern.count == 1 or blow.ridden:
        face(creature, cos(heading), sin(heading))
    leaps = blow.pattern.ride == "leap"
    warning = game.steps < blow.strikes_at
    if not blow.ridden or warning != leaps:
        _stop(creature)
        return
    x, y = blow.centre_at(game.steps)
    left_s = (blow.strikes_at - game.steps if leaps else 1) * STEP_S
    creature.velocity_x = (x - creature.x) / left_s
    creature.velocity_y = (y - creature.y) / left_s


def _keep_distance(headliner: Headliner, witch: Witch) -> None:
    creature, act = headliner.creature, headliner.act
    if abs(creature.velocity_x) + abs(creature.velocity_y) > 2.0 * act.speed_mps:
        _stop(creature)  # It has just ridden a blow.
    east, north = direction(creature.x - witch.x, creature.y - witch.y)
    head_for(creature, witch.x + east * act.keeps_m, witch.y + north * act.keeps_m, act.speed_mps)


def _stop(creature: Creature) -> None:
    creature.velocity_x = creature.velocity_y = 0.0


def _face(creature: Creature, body: Body) -> None:
    east, north = direction(body.x - creature.x, body.y - creature.y)
    face(creature, east, north)
