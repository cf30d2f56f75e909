"""An invitation in flight."""

from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.missiles import Missile


class Letter(Missile):
    def __init__(
        self, witch: Body, radius: float, thrown_at: int, flight: int, mark: Creature | None
    ) -> None:
        super().__init__(witch, radius, thrown_at, flight)
        self.mark = mark  # What it homes on.
