"""Decides which creatures step. The rest are idle, far from every witch and from any foe."""

from math import floor
from typing import Final

from coven_rush.rules.creatures.foes import OPPONENTS
from coven_rush.rules.creatures.roaming import anchor_of, settle
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, IDLE, Activity, Creature, State
from coven_rush.rules.state.game import Game

# Cells to a side. The grid wraps round, which on a huge island only wakes a few too many.
SIDE: Final = 64
WRAP: Final = SIDE - 1
# About what two creatures can close between one activation pass and the next.
CLOSING_M: Final = 24.0
STATE_BITS: Final = [1 << state for state in State]
WITCH_BIT: Final = 1 << len(State)
OPPONENT_BITS: Final = [sum([1 << other for other in others]) for others in OPPONENTS]


class PresenceGrid:
    """A coarse map of who is about: a bit for each state, and one for witches."""

    def __init__(self, cell_size: float) -> None:
        self.cell_size = cell_size
        self.inside = [0] * (SIDE * SIDE)
        self.nearby = [0] * (SIDE * SIDE)

    def cell_of(self, body: Body) -> int:
        size = self.cell_size
        return (floor(body.x / size) & WRAP) * SIDE + (floor(body.y / size) & WRAP)

    def mark(self, body: Body, bit: int, cells_round: int = 1) -> None:
        cell = self.cell_of(body)
        if self.inside[cell] & bit:
            return
        self.inside[cell] |= bit
        column, row = cell // SIDE, cell % SIDE
        for across in range(column - cells_round, column + cells_round + 1):
            for up in range(row - cells_round, row + cells_round + 1):
                self.nearby[(across & WRAP) * SIDE + (up & WRAP)] |= bit


def update_activation(game: Game) -> None:
    grid = PresenceGrid(game.tuning.fights.notice_m + CLOSING_M)
    candidates = _candidates(game, grid)
    for creature in candidates:
        if creature.about and not creature.travelling:
            grid.mark(creature, STATE_BITS[creature.state])
    awake_m = game.tuning.stepping.awake_m
    were_awake = game.awake
    game.awake = []
    game.wary = []
    stepping = [False] * len(game.creatures)
    for creature in candidates:
        nearby = grid.nearby[grid.cell_of(creature)]
        watched = nearby & WITCH_BIT != 0 and _witch_within(game, creature, awake_m)
        wary = watched or (nearby & OPPONENT_BITS[creature.state] != 0 and creature.about)
        if (wary or _busy(game, creature)) and creature.activity is not Activity.GONE:
            stepping[creature.id] = True
            creature.stride = 1 if watched else game.tuning.stepping.far_stride
            game.awake.append(creature)
            if wary or creature.state is State.ENRAGED or creature.target is not None:
                game.wary.append(creature)
    for creature in were_awake:
        if not stepping[creature.id]:
            _deactivate(game, creature)


def _candidates(game: Game, grid: PresenceGrid) -> list[Creature]:
    """A quick filter, since most creatures are far from any witch, leashed or enraged one."""
    cells_round = min(SIDE // 2, floor(game.tuning.stepping.awake_m / grid.cell_size) + 1)
    for witch in game.witches:
        grid.mark(witch, WITCH_BIT, cells_round)
    leashed, enraged = State.LEASHED, State.ENRAGED
    for creature in game.creatures:
        if (creature.state is leashed or creature.state is enraged) and creature.about:
            grid.mark(creature, STATE_BITS[creature.state])
            if creature.target is not None and creature.breed.level is Level.LEGEND:
                # Its blow lands far from it, and on the same guards whether or not she is there.
                grid.mark(creature.target, STATE_BITS[creature.state])
    return [
        creature
        for creature in game.creatures
        if grid.nearby[grid.cell_of(creature)]
        or not ACTIVITY_FLAGS[creature.activity] & IDLE
        or creature.meter > 0
    ]


def _witch_within(game: Game, creature: Creature, reach: float) -> bool:
    return any(creature.distance_to(witch.x, witch.y) < reach for witch in game.witches)


def _busy(game: Game, creature: Creature) -> bool:
    """Whether the creature has something to finish, watched or not."""
    if not ACTIVITY_FLAGS[creature.activity] & IDLE:
        return creature.activity is not Activity.ASLEEP
    if creature.state is State.WILD:
        return creature.meter > 0.0
    if creature.state is State.LEASHED:
        x, y = anchor_of(game, creature)
        return creature.distance_to(x, y) > creature.breed.leash_length
    return creature.state is State.ENRAGED


def _deactivate(game: Game, creature: Creature) -> None:
    creature.put_at(creature.x, creature.y)
    creature.slowed_share, creature.slowed_until = 1.0, 0
    creature.drift = creature.seen_x = creature.seen_y = 0.0
    creature.ring_closed = True
    creature.stride = 1
    creature.struck = []
    if creature.activity is Activity.AMBLE:
        settle(game, creature)
