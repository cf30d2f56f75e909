"""The soundsystems, and those who come for them."""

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

    @property
    def standing(self) -> bool:
        return self.health > 0.0


class Gatecrash:
    """A band of the enraged that a wave draws from next door."""

    def __init__(self, area: int, origin: int, levels: list[Level]) -> None:
        self.area = area
        self.origin = origin  # The neighbouring area, whose species they are.
        self.levels = levels
        self.due_at = NEVER
