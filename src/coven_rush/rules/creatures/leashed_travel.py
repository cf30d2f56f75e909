"""A leashed creature is in the posse near its anchor. Otherwise it travels, by the borders."""

from typing import Final

from coven_rush.rules.clock import steps_in
from coven_rush.rules.creatures.roaming import anchor_of, keep_to_leash
from coven_rush.rules.creatures.steering import face, steer
from coven_rush.rules.creatures.wading import water_factor
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.maths import direction, length
from coven_rush.rules.state.creature import Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase

# Each traveller may plan once in so many steps, out of step with the others.
PLANNING_STEPS: Final = 30
# It plans again when its anchor has left the end of its way by this fraction of the distance.
STALE_FRACTION: Final = 0.3
# Wide enough that a crowd of travellers do not queue for one spot.
WAYPOINT_M: Final = 6.0


def muster(game: Game) -> None:
    posse = game.tuning.fights.posse
    for creature in game.leashed:
        witch = game.witches[creature.witch]
        landed = witch.on_ground or witch.phase is Phase.KNOCKED_OUT
        reach = game.tuning.leash.fight_m * (1.0 if creature.travelling else posse.leave_factor)
        x, y = anchor_of(game, creature)
        calm = game.steps - max(creature.began_at, creature.hurt_at) >= steps_in(posse.linger_s)
        if (landed or creature.rune is not None) and creature.distance_to(x, y) <= reach:
            creature.travelling = False
            creature.way = []
        elif calm and not creature.attacking:
            creature.travelling = True


def travel(game: Game, creature: Creature) -> None:
    x, y = anchor_of(game, creature)
    away = creature.distance_to(x, y)
    if away <= game.tuning.leash.fight_m:
        creature.way = []
    elif (game.steps + creature.id) % PLANNING_STEPS == 0 and _lost(game, creature, x, y, away):
        creature.way = game.pathfinder.between(Point(creature.x, creature.y), Point(x, y))
    if not creature.way:
        keep_to_leash(game, creature)
        return
    waypoint = creature.way[0]
    east, north = direction(waypoint.x - creature.x, waypoint.y - creature.y)
    creature.activity = Activity.TRAVEL
    pace = creature.breed.travel_pace * water_factor(game, creature)
    steer(creature, east * pace, north * pace)
    face(creature, east, north)
    if creature.distance_to(waypoint.x, waypoint.y) < WAYPOINT_M:
        creature.way.pop(0)


def _lost(game: Game, creature: Creature, x: float, y: float, away: float) -> bool:
    if not creature.way:
        return True
    end = creature.way[-1]
    return length(x - end.x, y - end.y) > max(game.tuning.leash.fight_m, away * STALE_FRACTION)
