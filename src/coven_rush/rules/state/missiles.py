"""What flies through the air, and what creatures leave on the ground."""

from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature


class Missile(Body):
    """A letter or a shot. It takes its id and area from whoever threw it."""

    def __init__(self, thrower: Body, radius: float, thrown_at: int, flight: int) -> None:
        super().__init__(thrower.id, thrower.area, thrower.x, thrower.y, radius)
        self.thrown_at = thrown_at
        self.falls_at = thrown_at + flight

    def delay_timers(self) -> None:
        """Makes its flight a step later, for a step of slowed time that it sits out."""
        self.thrown_at += 1
        self.falls_at += 1


class Shot(Missile):
    """A creature's shot or lob."""

    def __init__(self, shooter: Creature, target: Body, thrown_at: int) -> None:
        weapon = shooter.breed.weapon
        super().__init__(shooter, weapon.radius, thrown_at, weapon.flight)
        self.target: Body | None = target  # None once that has stepped aside.
        # Where a lob will land.
        self.goal_x = shooter.goal_x
        self.goal_y = shooter.goal_y


class SlimePatch:
    """Slime, which slows the foes of the creature that left it."""

    def __init__(self, creature: int, x: float, y: float, dries_at: int) -> None:
        self.creature = creature
        self.x = x
        self.y = y
        self.dries_at = dries_at
