"""The hits that a witch takes, and the knockout that follows the last."""

from coven_rush.rules.clock import NEVER, steps_in
from coven_rush.rules.creatures.activation import update_activation
from coven_rush.rules.events import EventKind
from coven_rush.rules.island.island import HOME
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Phase, Slowing, Witch
from coven_rush.rules.witch.hat import drop_hat
from coven_rush.rules.witch.relics import drop_relics
from coven_rush.rules.witch.sigil_stack import place_sigil


def hit_witch(game: Game, witch: Witch) -> None:
    witch.hits_left = max(witch.hits_left - 1, 1 if is_spared(game, witch) else 0)
    witch.hit_at = witch.calm_since = game.steps
    grace_s = game.tuning.hits.grace_s * (1.0 + witch.modifiers.grace_gain)
    witch.grace_until = game.steps + steps_in(grace_s)
    game.emit(EventKind.WITCH_HIT, witch)
    if witch.hits_left == 0:
        _knock_out(game, witch)


def slow_witch(game: Game, witch: Witch, fraction: float, steps: int) -> None:
    """Leaves her `fraction` of her top speed for the next so many steps."""
    until = game.steps + steps
    for slowing in witch.slowings:
        # Slime slows her afresh at every step that she stands in it.
        if slowing.share == fraction:
            slowing.until = max(slowing.until, until)
            return
    witch.slowings.append(Slowing(fraction, until))


def slowed_share(game: Game, witch: Witch) -> float:
    """The fraction of her top speed that she has now. The slowest in force wins."""
    fraction = 1.0
    for slowing in witch.slowings:
        if game.steps <= slowing.until:
            fraction = min(fraction, slowing.share)
    return fraction


def regain_hits(game: Game, witch: Witch) -> None:
    hits = game.tuning.hits
    if witch.hits_left < hits.count and game.steps - witch.calm_since >= steps_in(hits.regain_s):
        witch.hits_left += 1
        witch.calm_since = game.steps
        game.emit(EventKind.HIT_REGAINED, witch)


def is_spared(game: Game, witch: Witch) -> bool:
    """Whether she keeps her last hit, whatever strikes her."""
    is_beginner = witch.threw_at == NEVER or witch.blinked_at == NEVER
    return game.tuning.knockout.spared or (is_beginner and game.tuning.first_night.spares_beginner)


def _knock_out(game: Game, witch: Witch) -> None:
    knockout = game.tuning.knockout
    sheddings = min(len(witch.stack), knockout.shed_singly + 1)
    shed_and_sparkle = sheddings * steps_in(knockout.shed_s) + steps_in(knockout.sparkle_s)
    witch.back_at = game.steps + max(steps_in(knockout.shortest_s), shed_and_sparkle)
    witch.reaching_for = None
    witch.volley_held = 0
    witch.enter(Phase.KNOCKED_OUT, game.steps)
    game.emit(EventKind.KNOCKOUT, witch)
    drop_hat(game, witch)
    drop_relics(game, witch)


def lie_knocked_out(game: Game, witch: Witch) -> None:
    """She sheds her sigils, each under its own animal, and then is back behind her decks."""
    knockout = game.tuning.knockout
    lain = game.steps - witch.phase_began_at
    shed_steps = steps_in(knockout.shed_s)
    if witch.stack and lain % shed_steps == 0:
        singly = lain // shed_steps <= knockout.shed_singly
        for _ in range(1 if singly else len(witch.stack)):
            place_sigil(game, witch, witch.stack[-1].x, witch.stack[-1].y)
    if game.steps >= witch.back_at:
        door = game.island.departure[0]
        witch.put_at(door.x, door.y)
        witch.area = HOME
        witch.hits_left = game.tuning.hits.count
        witch.enter(Phase.AT_DECKS, game.steps)
        game.emit(EventKind.BACK_AT_DECKS, witch)
        update_activation(game)
