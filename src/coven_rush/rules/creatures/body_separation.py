"""Pushes creatures out of each other, and out of soundsystems and runestones."""

from math import sqrt
from typing import Final

from coven_rush.rules.creatures.spatial_grid import COLUMN, CreatureGrid
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import HOME
from coven_rush.rules.maths import direction
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import ACTIVITY_FLAGS, INTANGIBLE, Activity, Creature, State
from coven_rush.rules.state.game import Game

# Half of the eight neighbours, so that each pair of cells meets once.
LATER_CELLS: Final = (1, COLUMN - 1, COLUMN, COLUMN + 1)
# Of an overlap, each time. Mending it all at once would make a thick crowd boil.
PUSH_FRACTION: Final = 0.6


def separate_bodies(game: Game) -> None:
    """Bodies shove each other, the smaller giving more way. Sleepers and legends give none."""
    stretch = game.tuning.fights.spacing.north_factor
    movers: list[Creature] = []
    sleepers: list[Creature] = []
    giants: list[Creature] = []
    widest = 0.0
    for creature in game.awake:
        activity = creature.activity
        if activity is Activity.ASLEEP:
            sleepers.append(creature)
        elif creature.breed.level is Level.LEGEND:
            giants.append(creature)
        elif not ACTIVITY_FLAGS[activity] & INTANGIBLE:
            movers.append(creature)
            widest = max(widest, creature.breed.room)
    grid = CreatureGrid(2.0 * widest * stretch)
    for creature in movers:
        grid.add(creature)
    for key, cell in grid.cells.items():
        _separate_cell(grid, key, cell, stretch)
    for sleeper in sleepers:
        _push_out_of_circle(grid, sleeper.x, sleeper.y, sleeper.breed.room)
    for giant in giants:
        # Its bare radius, so that its assailants can reach it. A charge runs them down instead.
        if giant.activity is not Activity.LUNGE:
            _push_out_of_circle(grid, giant.x, giant.y, giant.radius)
    for system in game.speakers + game.soundsystems:
        _push_out_of_circle(grid, system.x, system.y, system.radius)
    for stone in _runestones_near_witches(game):
        _push_out_of_circle(grid, stone.x, stone.y, game.tuning.fights.spacing.runestone_m)


def _runestones_near_witches(game: Game) -> list[Point]:
    """Elsewhere, nobody would see a creature walk through one."""
    areas = game.island.areas
    ids = {id: None for witch in game.witches for id in [witch.area, *areas[witch.area].neighbours]}
    return [areas[id].stone for id in ids if id != HOME]


def _separate_cell(grid: CreatureGrid, key: int, cell: list[Creature], stretch: float) -> None:
    near = cell.copy()
    for offset in LATER_CELLS:
        later = grid.cells.get(key + offset)
        if later is not None:
            near.extend(later)
    for index, one in enumerate(cell):
        for other_index in range(index + 1, len(near)):
            other = near[other_index]
            east, north = other.x - one.x, (other.y - one.y) / stretch
            room = one.breed.room + other.breed.room
            square = east * east + north * north
            if square < room * room:
                _push_apart(one, other, room - sqrt(square))


def _push_apart(one: Creature, other: Creature, overlap: float) -> None:
    if one.activity is Activity.LUNGE or other.activity is Activity.LUNGE:
        return
    if _at_heel(one) and _at_heel(other):
        overlap = max(0.0, -one.gap_to(other))
    east, north = direction(other.x - one.x, other.y - one.y)
    push = overlap * PUSH_FRACTION / (one.radius + other.radius)
    one.shove_x -= east * push * other.radius
    one.shove_y -= north * push * other.radius
    other.shove_x += east * push * one.radius
    other.shove_y += north * push * one.radius


def _at_heel(creature: Creature) -> bool:
    """Such creatures stand shoulder to shoulder, or few would fit within a leash."""
    return creature.state is State.LEASHED and creature.target is None


def _push_out_of_circle(grid: CreatureGrid, x: float, y: float, radius: float) -> None:
    """Shoves the creatures that overlap a fixed circle out of it and round it."""
    for creature in grid.around(x, y, radius + grid.cell_size / 2.0):
        eager = creature.activity is Activity.LUNGE or creature.activity is Activity.GREET
        own = creature.radius if eager else creature.breed.room
        overlap = radius + own - creature.distance_to(x, y)
        if overlap <= 0.0:
            continue
        east, north = direction(creature.x - x, creature.y - y)
        # It is pushed along as well as out, or one that walked in head on would stay there.
        side = 1.0 if east * creature.heading_y >= north * creature.heading_x else -1.0
        creature.shove_x += (east - north * side) * overlap * PUSH_FRACTION
        creature.shove_y += (north + east * side) * overlap * PUSH_FRACTION
