"""Draws her fighters a little apart from a crowd, since sprites are larger than bodies.

Foes are never moved, because she aims at them and dodges them. The rules know nothing of this.
"""

from typing import Final

from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.gfx.vertex_writers import ZERO, Pair
from coven_rush.rules.clock import NEVER
from coven_rush.rules.maths import capped, length, lerp
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import smoothing

REFRESH_STEPS: Final = 12
NEAR_WITCH_M: Final = 36.0
FARTHEST_M: Final = 4.0
LAG_S: Final = 0.45
SPRITE_RADII: Final = 1.5
"""About how many of its body's radii a sprite reaches to either side."""
WITCH_SPRITE_M: Final = 3.0
SETTLED_M: Final = 0.01


class CrowdSpread:
    def __init__(self) -> None:
        self.offsets: dict[int, Pair] = {}
        """By creature id. See `FrameContext.offsets`."""
        self._goals: dict[int, Pair] = {}
        self._refreshed_at = NEVER

    def update(self, game: Game, elapsed_s: float) -> None:
        if game.steps - self._refreshed_at >= REFRESH_STEPS:
            self._refreshed_at, self._goals = game.steps, _offsets_wanted(game)
        eased, offsets = smoothing(elapsed_s, LAG_S), {}
        for id in self.offsets | self._goals:
            (x, y), (goal_x, goal_y) = self.offsets.get(id, ZERO), self._goals.get(id, ZERO)
            if id in self._goals or length(x, y) > SETTLED_M:
                offsets[id] = (lerp(x, goal_x, eased), lerp(y, goal_y, eased))
        self.offsets = offsets


def _offsets_wanted(game: Game) -> dict[int, Pair]:
    witches = [witch for witch in game.witches if witch.on_ground]
    crowd: list[Creature] = []
    for witch in witches:
        for creature in game.awake:
            near = witch.distance_to(creature.x, creature.y) < NEAR_WITCH_M
            if near and creature.about and creature not in crowd:
                crowd.append(creature)
    offsets: dict[int, Pair] = {}
    for friend in crowd:
        if not _may_be_moved(friend):
            continue
        pushes = [_push(friend, witch, WITCH_SPRITE_M) for witch in witches]
        for other in crowd:
            if other is not friend:
                pushes.append(_push(friend, other, SPRITE_RADII * other.radius))
        east = sum((push[0] for push in pushes), 0.0)
        north = sum((push[1] for push in pushes), 0.0)
        if east or north:
            offsets[friend.id] = capped(east, north, FARTHEST_M)
    return offsets


def _may_be_moved(creature: Creature) -> bool:
    """One that she might leash stays where it is, so that she can fly to it."""
    fighting = creature.state is State.HAPPY and creature.target is not None
    return (fighting or creature.state is State.LEASHED) and creature.level is not Level.LEGEND


def _push(friend: Creature, other: Body, other_reach_m: float) -> Pair:
    """The move that would part their sprites. On the canvas, northern distances count for less."""
    right, up = friend.x - other.x, (friend.y - other.y) * GROUND_SQUASH
    apart_m = length(right, up)
    overlap_m = SPRITE_RADII * friend.radius + other_reach_m - apart_m
    if overlap_m <= 0.0 or apart_m == 0.0:
        return ZERO
    return right * overlap_m / apart_m, up / GROUND_SQUASH * overlap_m / apart_m
