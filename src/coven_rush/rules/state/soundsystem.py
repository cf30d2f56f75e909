"""The soundsystems, and those who come for them."""

from enum import IntEnum

from coven_rush.rules.clock import NEVER
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Level


class Soundsystem(Body):
    """A partified area's runestone, or one of home's speakers."""

    def __init__(
        self, id: int, area: int, x: float, y: float, radius: float, health: float, rose_at: int
    ) -> None:
        super().__init__(id, area, x, y, radius)
        self.full_health = health
        self.health = health
        self.rose_at = rose_at
        self.hit_at = NEVER  # For a ruin, the step at which it fell.
        self.besieged = False  # Whether any of the enraged was near at the last look.
        self.besieged_at = NEVER
        self.baby_home_at = NEVER  # For a ruin.

    @property
    def standing(self) -> bool:
        return self.health > 0.0


class GatecrashKind(IntEnum):
    MIXED = 0
    SWARM = 1  # Many light young ones.
    HEAVIES = 2  # A few heavy adults.
    WALL = 3  # Heavies, with shooters to follow.
    SHOOTERS = 4
    RAID = 5  # A mixed band, at an older stone.


class Gatecrash:
    """A band of the enraged that a wave draws from next door."""

    def __init__(
        self, area: int, origin: int, gate: int, kind: GatecrashKind, levels: list[Level]
    ) -> None:
        self.area = area
        self.origin = origin  # The area whose species they are.
        self.gate = gate  # The neighbouring area, whose border they cross.
        self.kind = kind
        self.levels = levels
        self.due_at = NEVER
