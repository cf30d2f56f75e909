"""While every witch stands in a sleeper's circle, the world outside runs slow.

The clock keeps its pace. Whatever is outside moves a little at every step, so that it glides, but
acts only once in so many. At the steps that it sits out, its timers are delayed by one.
"""

from coven_rush.rules.events import EventKind
from coven_rush.rules.legends.circles import circle_stood_in, encircles
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.witch import Witch


def slow_or_resume_time(game: Game) -> None:
    # At the afterparty she is left to roam in peace, and no legend sleeps through a headliner.
    possible = not game.party_over and not game.headliner_up
    slowed = possible and all(_beside_a_sleeper(game, witch) for witch in game.witches)
    if slowed != game.slowed:
        game.slowed = slowed
        game.slowed_changed_at = game.steps
        game.emit_at(EventKind.TIME_SLOWED if slowed else EventKind.TIME_RESUMED)
    if world_waits(game):
        _delay_world_timers(game)


def world_slowness(game: Game) -> int:
    """How many steps the world outside takes over one of its own."""
    return game.tuning.legends.slowness_factor if game.slowed else 1


def world_waits(game: Game) -> bool:
    """Whether the world outside sits this step out."""
    return game.steps % world_slowness(game) != 0


def shut_out(game: Game, body: Body) -> bool:
    """Whether time is slowed, and the body is outside the circles that the witches stand in."""
    if not game.slowed:
        return False
    for witch in game.witches:
        legend = game.legends.get(witch.area)
        if legend is not None and encircles(legend, body.x, body.y):
            return False
    return True


def slowness_of(game: Game, body: Body) -> int:
    return world_slowness(game) if shut_out(game, body) else 1


def steps_sat_out(game: Game, body: Body, slowness: int) -> int:
    """Steps since the body last acted. Its id offsets the count, so that the work is spread."""
    return (game.steps + body.id) % slowness


def step_fraction(game: Game, body: Body, interpolation: float) -> float:
    """How far a frame lies through one of the body's own steps."""
    slowness = slowness_of(game, body)
    return (steps_sat_out(game, body, slowness) + interpolation) / slowness


def _beside_a_sleeper(game: Game, witch: Witch) -> bool:
    legend = circle_stood_in(game, witch)
    return legend is not None and legend.sleeping


def _delay_world_timers(game: Game) -> None:
    for band in game.gatecrashes:
        band.due_at += 1
    for patch in game.patches:
        patch.dries_at += 1
    for picking in game.pickings:
        picking.ripe_at += 1
    for legend in game.legends.values():
        if legend.mood is Mood.RESTLESS or legend.mood is Mood.WORN_OUT:
            legend.wakes_at += 1
