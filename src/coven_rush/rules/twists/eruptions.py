"""A vent hits a witch and scorches her foes. Her friends are only thrown clear."""

from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.blows import hurt
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.creatures.position_queries import in_sight
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.island import Vent
from coven_rush.rules.maths import direction
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, INTANGIBLE, Activity, Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch
from coven_rush.rules.twists.ice import knock_back
from coven_rush.rules.twists.vent_timing import BEAT_STEPS, is_live, next_eruption
from coven_rush.rules.witch.hits import hit_witch


def update_vents(game: Game) -> None:
    if game.steps % BEAT_STEPS != 0:
        return
    for vent in game.island.vents:
        eruption = next_eruption(game, vent)
        if not is_live(game, eruption.warned_at):
            continue
        if game.steps == eruption.warned_at:
            _emit_if_seen(game, EventKind.VENT_RUMBLED, vent)
        elif game.steps == eruption.strikes_at:
            _emit_if_seen(game, EventKind.VENT_ERUPTED, vent)
            _erupt(game, vent)


def _emit_if_seen(game: Game, kind: EventKind, vent: Vent) -> None:
    """The whole island's vents would swamp a log."""
    x, y = vent.at.x, vent.at.y
    if in_sight(game, x, y):
        game.emit_at(kind, x, y, game.island.area_at(x, y))


def _erupt(game: Game, vent: Vent) -> None:
    crater = Body(0, 0, vent.at.x, vent.at.y, vent.radius)
    for witch in game.witches:
        if witch.on_ground and crater.gap_to(witch) < 0.0 and game.steps >= witch.grace_until:
            _strike_witch(game, crater, witch)
    for creature in game.wary:
        near = abs(creature.x - crater.x) < crater.radius + creature.radius
        if near and crater.gap_to(creature) < 0.0 and _can_be_thrown(creature):
            _strike_creature(game, crater, creature)


def _strike_witch(game: Game, crater: Body, witch: Witch) -> None:
    _throw(game, crater, witch)
    if game.steps - witch.phase_began_at >= steps_in(game.tuning.vents.landing_grace_s):
        hit_witch(game, witch)


def _can_be_thrown(creature: Creature) -> bool:
    tangible = ACTIVITY_FLAGS[creature.activity] & INTANGIBLE == 0
    return tangible and creature.about and creature.level is not Level.LEGEND


def _strike_creature(game: Game, crater: Body, creature: Creature) -> None:
    _throw(game, crater, creature)
    if creature.activity is Activity.WIND_UP:
        creature.activity = Activity.CHASE
    # The idle are spared, or an area would lose its natives while she only looked on.
    if hostile(creature) and creature.target is not None and creature.breed.fights:
        game.emit(EventKind.SCORCHED, creature)
        hurt(game, creature, game.tuning.vents.damage, crater)


def _throw(game: Game, crater: Body, body: Body) -> None:
    east, north = direction(body.x - crater.x, body.y - crater.y)
    knock_back(game, body, east, north, game.tuning.vents.throw_m)
