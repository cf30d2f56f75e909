"""Nobody dies: whoever loses a fight lies dazed, or runs off."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.position_queries import in_sight, unseen_spot
from coven_rush.rules.creatures.steering import set_off, walk_on
from coven_rush.rules.events import NOBODY, EventKind
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.legends.moods import wear_out
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game

# A runaway's first dash is away from whatever beat it, and the rest are away from the witch.
BOLT_M: Final = 12.0


def beat(game: Game, creature: Creature, victor: Body) -> None:
    if creature.level is Level.LEGEND:
        wear_out(game, game.legend_of(creature))
        return
    if creature.state is State.LEASHED:
        area = game.island.area_at(creature.x, creature.y)
        game.emit_at(EventKind.FRIEND_LOST, creature.x, creature.y, area, creature.id)
    if creature.state is not State.WILD:
        run_off(game, creature, victor)
        return
    creature.activity = Activity.DAZED
    creature.until = game.steps + steps_in(game.tuning.fights.dazed_s)
    creature.target = None
    game.emit(EventKind.DAZED, creature)


def run_off(game: Game, creature: Creature, fright: Body) -> None:
    if creature.rune is not None:
        game.runes.remove(creature.rune)
    elif creature.witch != NOBODY:
        game.witches[creature.witch].carried.remove(creature)
    creature.let_go()
    away_x, away_y = direction(creature.x - fright.x, creature.y - fright.y)
    bolt = Point(creature.x + away_x * BOLT_M, creature.y + away_y * BOLT_M)
    set_off(game, creature, Activity.RUN_OFF, bolt)
    game.emit(EventKind.RAN_OFF, creature)


def keep_running(game: Game, creature: Creature) -> None:
    """A runaway runs until nobody can see it, and is gone."""
    if in_sight(game, creature.x, creature.y):
        if not walk_on(game, creature):
            return
        goal = unseen_spot(game, Point(creature.x, creature.y))
        if not in_sight(game, goal.x, goal.y):
            set_off(game, creature, Activity.RUN_OFF, goal)
            return
    creature.activity = Activity.GONE
    creature.put_at(creature.x, creature.y)
