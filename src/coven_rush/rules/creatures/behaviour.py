"""One step of one creature."""

from math import sqrt

from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.attacks import fight
from coven_rush.rules.creatures.defeat import keep_running, run_off
from coven_rush.rules.creatures.leashed_travel import travel
from coven_rush.rules.creatures.position_queries import nearest_witch
from coven_rush.rules.creatures.roaming import keep_to_leash, roam
from coven_rush.rules.creatures.steering import halt, walk_on
from coven_rush.rules.creatures.winning_back import update_trance
from coven_rush.rules.legends.awake_behaviour import act_awake
from coven_rush.rules.legends.slowed_time import slowness_of, steps_sat_out
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.twists.ice import lose_grip, slides
from coven_rush.rules.witch.letters import ebb_meter


def step_creature(game: Game, creature: Creature) -> None:
    slowness = slowness_of(game, creature) if game.slowed else 1
    if slowness != 1 and steps_sat_out(game, creature, slowness) != 0:
        creature.delay_timers()
    elif game.island.frozen and slides(game, creature):
        _decide_on_ice(game, creature)
    else:
        _decide(game, creature)
    creature.move(slowness)
    east, north = creature.velocity_x, creature.velocity_y
    creature.walked += sqrt(east * east + north * north) * STEP_S / slowness


def _decide_on_ice(game: Game, creature: Creature) -> None:
    was_x, was_y = creature.velocity_x, creature.velocity_y
    _decide(game, creature)
    if creature.activity is not Activity.GONE:
        lose_grip(game, creature, was_x, was_y)


def _decide(game: Game, creature: Creature) -> None:
    if creature.activity is Activity.HEADLINE:
        return  # `update_headliners` has steered it.
    if creature.meter > 0.0 and creature.state is not State.ENRAGED:
        ebb_meter(game, creature)
    if creature.slowed_share < 1.0 and game.steps >= creature.slowed_until:
        creature.slowed_share = 1.0
    target = creature.target
    if creature.breed.level is Level.LEGEND and creature.activity is not Activity.ASLEEP:
        act_awake(game, game.legend_of(creature))
    elif creature.activity is Activity.ENTRANCED:
        update_trance(game, creature)
    elif target is not None:
        fight(game, creature, target)
    elif not creature.about:
        _withdraw(game, creature)
    elif creature.travelling:
        travel(game, creature)
    elif creature.state is State.LEASHED:
        keep_to_leash(game, creature)
    else:
        roam(game, creature)


def _withdraw(game: Game, creature: Creature) -> None:
    if creature.activity is Activity.DAZED:
        halt(creature)
        if game.steps >= creature.until:
            run_off(game, creature, nearest_witch(game, creature.x, creature.y))
    elif creature.activity is Activity.RUN_OFF:
        keep_running(game, creature)
    elif creature.activity is Activity.HOMEWARD and walk_on(game, creature):
        creature.activity = Activity.ASLEEP
        creature.put_at(creature.x, creature.y)
