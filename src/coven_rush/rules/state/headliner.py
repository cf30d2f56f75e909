"""A legend that has woken to march on the party, and the blows of its patterns."""

from enum import IntEnum
from typing import Final

from coven_rush.content.world.headliners import HeadlinerAct, Pattern
from coven_rush.rules.clock import STEP_S, steps_in
from coven_rush.rules.maths import PI, atan2, clamp, cos, length, sin, wrap_angle
from coven_rush.rules.state.legend import Legend
from coven_rush.rules.state.soundsystem import Soundsystem

# Of the warning before a leap. It crouches for the rest.
AIRBORNE_SHARE: Final = 0.6


class HeadlinerStage(IntEnum):
    MARCHING = 0
    POUNDING = 1  # At its soundsystem, with no witch to fight.
    ENTERING = 2  # Showing itself, when a witch first comes to it.
    PERFORMING = 3  # Working through a routine of patterns.
    OPEN = 4  # Letters count.
    REELING = 5  # Between phases, and after an opening that has given all that it can.
    WON = 6


class Headliner:
    def __init__(self, legend: Legend, act: HeadlinerAct, number: int, woke_at: int) -> None:
        self.legend = legend
        self.creature = legend.creature
        self.act = act
        self.number = number  # How many woke before it, and so its index in `Game.headliners`.
        self.stage = HeadlinerStage.MARCHING
        self.stage_began_at = woke_at
        self.next_at = woke_at  # When its stage ends, or it next pounds or marks a pattern.
        self.entered = False
        self.siege: Soundsystem | None = None
        self.ruins = 0

        self.phase = 0
        self.meter = 0.0  # The fraction of this phase that is won.
        self.meter_at_opening = 0.0
        self.guard_damage = 0.0  # Taken since its last opening.
        self.routine = 0  # How many it has finished in this phase.
        self.routine_began_at = woke_at
        self.cue = 0  # Which of the routine's patterns it is making.
        self.repeats = 0  # Of that pattern, so far.
        self.kin: list[int] = []  # The creatures that it has summoned.

    @property
    def won(self) -> bool:
        return self.stage is HeadlinerStage.WON

    @property
    def won_fraction(self) -> float:
        """Of the whole fight."""
        return (self.phase + self.meter) / len(self.act.phases)

    @property
    def turns_taken(self) -> int:
        """A count that changes with each repeat, by which sides and targets alternate."""
        return self.routine + self.cue + self.repeats

    def stage_fraction(self, step: float) -> float:
        """How much of its entrance, its opening or its reeling has gone."""
        return clamp(
            (step - self.stage_began_at) / max(1, self.next_at - self.stage_began_at), 0.0, 1.0
        )

    def enter(self, stage: HeadlinerStage, step: int, seconds: float = 0.0) -> None:
        self.stage = stage
        self.stage_began_at = step
        self.next_at = step + steps_in(seconds)


class BlowShape(IntEnum):
    DISC = 0
    RING = 1
    BEAM = 2


class PatternBlow:
    """One blow of a pattern. Its whole path is fixed when it is marked.

    So its methods take any step, whole or not: the view asks of a frame, and a bot of the future.
    """

    def __init__(
        self, headliner: Headliner, name: str, x: float, y: float, heading: float, marked_at: int
    ) -> None:
        pattern: Pattern = headliner.act.patterns[name]
        self.headliner = headliner
        self.name = name
        self.pattern = pattern
        self.x = x  # Where it starts.
        self.y = y
        self.heading = heading  # Radians anticlockwise from east.
        self.side = 1  # Or -1: the way that a beam sweeps.
        self.ridden = False  # Whether the headliner's body goes with it.
        self.marked_at = marked_at
        self.struck: list[int] = []  # The friends that it has hurt.

        self.shape = BlowShape[pattern.shape.upper()]
        self.strikes_at = marked_at + steps_in(pattern.warn_s)
        self.ends_at = self.strikes_at + steps_in(pattern.lasts_s)
        self.radius = pattern.radius_m
        self.length = pattern.length_m
        self.speed = pattern.speed_mps
        self.turn = pattern.turn_deg_per_s * PI / 180.0  # Radians a second.
        self.half_gap = pattern.gap_deg * PI / 360.0

    def seconds_live(self, step: float) -> float:
        return clamp(step - self.strikes_at, 0.0, float(self.ends_at - self.strikes_at)) * STEP_S

    def leap_fraction(self, step: float) -> float:
        """From 0 as a leap leaves the ground to 1 as it lands."""
        airborne = (self.strikes_at - self.marked_at) * AIRBORNE_SHARE
        return clamp(1.0 - (self.strikes_at - step) / airborne, 0.0, 1.0)

    def carries_body(self, step: float) -> bool:
        """Whether the headliner is running, rolling or leaping with it."""
        if self.pattern.ride == "leap":
            return self.ridden and 0.0 < self.leap_fraction(step) < 1.0
        return self.ridden and step >= self.strikes_at

    def centre_at(self, step: float) -> tuple[float, float]:
        if self.shape is not BlowShape.DISC or self.speed == 0.0:
            return self.x, self.y
        gone = self.speed * self.seconds_live(step)
        return self.x + cos(self.heading) * gone, self.y + sin(self.heading) * gone

    def ring_radius_at(self, step: float) -> float:
        """To the middle of its band."""
        return self.headliner.creature.radius + self.speed * self.seconds_live(step)

    def heading_at(self, step: float) -> float:
        return self.heading - self.side * self.turn * self.seconds_live(step)

    def clearance(self, x: float, y: float, step: float) -> float:
        """How far a place is from the blow at a step, or less than zero inside it."""
        centre_x, centre_y = self.centre_at(step)
        east, north = x - centre_x, y - centre_y
        if self.shape is BlowShape.DISC:
            return length(east, north) - self.radius
        if self.shape is BlowShape.BEAM:
            heading = self.heading_at(step)
            ahead_x, ahead_y = cos(heading), sin(heading)
            along = clamp(east * ahead_x + north * ahead_y, 0.0, self.length)
            return length(east - ahead_x * along, north - ahead_y * along) - self.radius
        away = length(east, north)
        into_gap = self.half_gap - abs(wrap_angle(atan2(north, east) - self.heading))
        return length(away - self.ring_radius_at(step), max(0.0, into_gap) * away) - self.radius
