"""What flies through the air, and creatures' shots."""

from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature


class Missile(Body):
    """It takes its id and area from whoever threw it."""

    def __init__(self, thrower: Body, radius: float, thrown_at: int, flight: int) -> None:
        super().__init__(thrower.id, thrower.area, thrower.x, thrower.y, radius)
        self.thrown_at = thrown_at
        self.falls_at = thrown_at + flight


class Shot(Missile):
    def __init__(self, shooter: Creature, quarry: Body, thrown_at: int) -> None:
        weapon = shooter.breed.weapon
        super().__init__(shooter, weapon.radius, thrown_at, weapon.flight)
        self.quarry = quarry
