"""Finds the creatures near a place without asking them all."""

from math import floor
from typing import Final

from coven_rush.rules.state.creature import Creature

# A cell's key is its column times this, plus its row.
COLUMN: Final = 1 << 20


class CreatureGrid:
    """Creatures filed by the square that they stand in."""

    def __init__(self, cell_size: float) -> None:
        self.cell_size = cell_size
        self.cells: dict[int, list[Creature]] = {}

    def add(self, creature: Creature) -> None:
        key = floor(creature.x / self.cell_size) * COLUMN + floor(creature.y / self.cell_size)
        cell = self.cells.get(key)
        if cell is None:
            self.cells[key] = [creature]
        else:
            cell.append(creature)

    def around(self, x: float, y: float, reach: float) -> list[Creature]:
        """All within reach, and some a little beyond."""
        found: list[Creature] = []
        if not self.cells:
            return found
        size = self.cell_size
        south, north = floor((y - reach) / size), floor((y + reach) / size)
        for column in range(floor((x - reach) / size), floor((x + reach) / size) + 1):
            for row in range(south, north + 1):
                cell = self.cells.get(column * COLUMN + row)
                if cell is not None:
                    found.extend(cell)
        return found
