"""The weight of a witch's stack: how hard each leash pulls, and what they do to her together.

Nothing here is stored, so a sigil that leaves the stack, however it goes, takes its pull with it.
"""

from coven_rush.rules.maths import clamp, direction, length
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.witch import Witch


def tautness(game: Game, witch: Witch, creature: Creature) -> float:
    """How hard a stacked sigil's leash pulls, from 0 when slack to 1."""
    lengths = witch.distance_to(creature.x, creature.y) / creature.breed.leash_length
    # Capped, or one distant straggler would hold her still.
    return clamp(lengths - game.tuning.load.slack_share, 0.0, 1.0)


def weight(game: Game, creature: Creature) -> float:
    load = game.tuning.load
    by_level = [load.baby_weight, load.young_weight, load.adult_weight, load.legend_weight]
    return by_level[creature.level] * creature.breed.strength


def pull_on(game: Game, witch: Witch) -> tuple[float, float]:
    """The sum of her leashes' tugs, east and north. Opposite ones cancel."""
    pull_x = pull_y = 0.0
    for creature in witch.stack:
        taut = tautness(game, witch, creature)
        if taut > 0.0:
            tug = taut * weight(game, creature)
            east, north = direction(creature.x - witch.x, creature.y - witch.y)
            pull_x += east * tug
            pull_y += north * tug
    return pull_x, pull_y


def load_on(game: Game, witch: Witch) -> float:
    pull_x, pull_y = pull_on(game, witch)
    return _load_of(game, witch, pull_x, pull_y)


def laden_move(game: Game, witch: Witch, move_x: float, move_y: float) -> tuple[float, float]:
    """What her load makes of a move, both as fractions of her top speed."""
    pull_x, pull_y = pull_on(game, witch)
    load = _load_of(game, witch, pull_x, pull_y)
    if load == 0.0:
        return move_x, move_y
    tuning = game.tuning.load
    east, north = direction(pull_x, pull_y)
    away = max(0.0, -(move_x * east + move_y * north))
    held_back = away - away / (1.0 + tuning.drag_factor * load)
    drift = tuning.drift_share * min(1.0, load / tuning.full_drift_load)
    return move_x + east * (held_back + drift), move_y + north * (held_back + drift)


def _load_of(game: Game, witch: Witch, pull_x: float, pull_y: float) -> float:
    unfelt = game.tuning.load.free_weight + witch.modifiers.lifted_weight
    return max(0.0, length(pull_x, pull_y) - unfelt)
