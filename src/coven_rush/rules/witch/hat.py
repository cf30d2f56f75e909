"""A witch's hat, which stays where she was knocked out until she fetches it."""

from coven_rush.rules.events import EventKind
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Hat, Witch


def drop_hat(game: Game, witch: Witch) -> None:
    if witch.hat is Hat.WORN:
        witch.hat = Hat.DROPPED
        witch.hat_x, witch.hat_y = witch.x, witch.y
        game.emit(EventKind.HAT_DROPPED, witch)


def hat_in_reach(game: Game, witch: Witch) -> bool:
    if witch.hat is not Hat.DROPPED:
        return False
    return witch.distance_to(witch.hat_x, witch.hat_y) <= game.tuning.leash.reach_m


def take_hat(game: Game, witch: Witch) -> None:
    witch.hat = Hat.WORN
    game.emit(EventKind.HAT_TAKEN, witch)


def dress(witch: Witch, *, hatted: bool) -> None:
    """Before a night, or before it is taken up again. A hat that she has lost stays lost."""
    if not hatted:
        witch.hat = Hat.NONE
    elif witch.hat is Hat.NONE:
        witch.hat = Hat.WORN
