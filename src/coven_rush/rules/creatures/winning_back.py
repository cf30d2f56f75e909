"""A drop entrances the enraged: they do no harm meanwhile, and can be won back."""

from coven_rush.rules.creatures.steering import halt
from coven_rush.rules.events import EventKind
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game


def put_in_trance(game: Game, creature: Creature, steps: int) -> None:
    """For so many steps, unless it is already entranced for longer."""
    if creature.activity is Activity.ENTRANCED:
        creature.until = max(creature.until, game.steps + steps)
        return
    creature.activity = Activity.ENTRANCED
    creature.until = game.steps + steps
    creature.target = None
    creature.velocity_x = creature.velocity_y = 0.0
    game.emit(EventKind.ENTRANCED, creature)


def update_trance(game: Game, creature: Creature) -> None:
    halt(creature)
    if game.steps >= creature.until:
        creature.activity = Activity.CHASE
        creature.ready_at = max(creature.ready_at, game.steps)
        creature.target = creature.siege


def join_party(game: Game, creature: Creature) -> None:
    """Makes one of the enraged happy. It lives from now on where it stands, and defends it."""
    creature.let_go()
    creature.state = State.HAPPY
    creature.health = creature.breed.health
    creature.activity = Activity.REST
    creature.area = game.island.area_at(creature.x, creature.y)
