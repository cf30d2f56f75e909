"""An invitation: in flight, waiting on the ground or circling its witch."""

from enum import IntEnum

from coven_rush.rules.state.body import Body
from coven_rush.rules.state.creature import Creature
from coven_rush.rules.state.missiles import Missile


class Course(IntEnum):
    FLYING = 0
    RETURNING = 1
    ORBITING = 2
    WAITING = 3  # Dropped on the ground.
    TRAILING = 4  # Hangs for a moment where a letter has flown.


class Round:
    """The creatures that a letter has landed on. Its offshoots share it, so none lands twice."""

    def __init__(self, number: int, throw: int) -> None:
        self.number = number  # Counted for each witch.
        self.throw = throw  # Which of her throws it came with.
        self.called_on: list[int] = []


class Letter(Missile):
    def __init__(
        self, witch: Body, radius: float, thrown_at: int, flight: int, round: Round, course: Course
    ) -> None:
        super().__init__(witch, radius, thrown_at, flight)
        self.round = round
        self.course = course
        self.mark: Creature | None = None  # What it homes on.
        self.worth = 1.0  # What it adds to a meter.
        self.seat = 0  # Its place among those in orbit.

        # What it has still to do.
        self.pierces = 0
        self.bounces = 0
        self.splits = 0
        self.trail = 0
        self.returns = False
