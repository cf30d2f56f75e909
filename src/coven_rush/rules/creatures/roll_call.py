"""Decides which creatures step. The rest are idle, far from every witch and from any foe."""

from math import floor
from typing import Final

from coven_rush.rules.creatures.foes import OPPONENTS
from coven_rush.rules.creatures.roaming import anchor_of, settle
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game

# Cells to a side. The chart wraps round, which on a huge island only wakes a few too many.
SIDE: Final = 64
# About what two creatures can close between one roll call and the next.
CLOSING_M: Final = 20.0
OPPONENT_BITS: Final = [sum([1 << other for other in others]) for others in OPPONENTS]


class Chart:
    """A coarse map of which states are about, as a bit for each."""

    def __init__(self, cell_size: float) -> None:
        self.cell_size = cell_size
        self.inside = [0] * (SIDE * SIDE)
        self.nearby = [0] * (SIDE * SIDE)

    def mark(self, creature: Creature) -> int:
        """Notes its state in its cell and the eight round it, and gives the cell."""
        column = floor(creature.x / self.cell_size)
        row = floor(creature.y / self.cell_size)
        cell = column % SIDE * SIDE + row % SIDE
        state: int = creature.state
        bit = 1 << state
        if not self.inside[cell] & bit:
            self.inside[cell] |= bit
            for across in range(column - 1, column + 2):
                for up in range(row - 1, row + 2):
                    self.nearby[across % SIDE * SIDE + up % SIDE] |= bit
        return cell


def call_roll(game: Game) -> None:
    chart = Chart(game.tuning.fights.notice_m + CLOSING_M)
    cells = [chart.mark(creature) if creature.about else -1 for creature in game.creatures]
    awake_m = game.tuning.stepping.awake_m
    were_awake = game.awake
    game.awake = []
    game.wary = []
    steps = [False] * len(cells)
    for creature in game.creatures:
        cell = cells[creature.id]
        foe_near = cell >= 0 and chart.nearby[cell] & OPPONENT_BITS[creature.state] != 0
        wary = foe_near or _witch_within(game, creature, awake_m)
        if (wary or _busy(game, creature)) and creature.activity is not Activity.GONE:
            steps[creature.id] = True
            game.awake.append(creature)
            if wary or creature.state is State.ENRAGED or creature.quarry is not None:
                game.wary.append(creature)
    for creature in were_awake:
        if not steps[creature.id]:
            _stand_down(game, creature)


def _witch_within(game: Game, creature: Creature, reach: float) -> bool:
    return any(creature.distance_to(witch.x, witch.y) < reach for witch in game.witches)


def _busy(game: Game, creature: Creature) -> bool:
    """Whether it has something to finish, watched or not."""
    if creature.activity > Activity.AMBLE:
        return creature.activity is not Activity.ASLEEP
    if creature.state is State.WILD:
        return creature.meter > 0.0
    if creature.state is State.LEASHED:
        x, y = anchor_of(game, creature)
        return creature.distance_to(x, y) > creature.breed.leash_length
    return creature.state is State.ENRAGED


def _stand_down(game: Game, creature: Creature) -> None:
    creature.put_at(creature.x, creature.y)
    if creature.activity is Activity.AMBLE:
        settle(game, creature)
