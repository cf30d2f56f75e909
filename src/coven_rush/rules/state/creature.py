"""One animal, from its birth until long after it has run off."""

from enum import IntEnum
from typing import Final

from coven_rush.rules.clock import NEVER
from coven_rush.rules.events import NOBODY
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.state.body import Body
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.soundsystem import Soundsystem


class State(IntEnum):
    """Whose side a creature is on."""

    WILD = 0
    HAPPY = 1
    LEASHED = 2
    ENRAGED = 3


class Activity(IntEnum):
    """What a creature is doing. Saves hold these numbers, and their order means nothing."""

    REST = 0
    DANCE = 1
    AMBLE = 2
    HASTEN = 3  # To its goal, at its pace.
    GREET = 4  # Runs up to the witch who has just invited it.
    FOLLOW = 5  # Runs back to its witch or its rune.
    FORAGE = 6  # Runs to a ripe bush.
    TRAVEL = 7  # Follows its way along the borders.
    LOOM = 8  # A legend that is up, between its blows.
    CHASE = 9
    GUARD = 10
    WIND_UP = 11
    LUNGE = 12  # In a strike or a charge.
    LEAP = 13
    BURROW = 14
    BEAM = 15
    DAZED = 16
    RUN_OFF = 17
    GONE = 18
    HOMEWARD = 19
    ASLEEP = 20
    REVEL = 21  # A party legend's dance.
    ENTRANCED = 22  # One of the enraged, whom a drop has made harmless and open to letters.
    OPEN = 23  # Stands still after its attack, and a letter may count double.
    HEADLINE = 24  # All that a headliner does. Its `Headliner` has the rest.


# What the rules ask of an activity. These are plain bits, as an `enum.Flag` is slow to test.
ABOUT: Final = 1 << 0  # Up and taking part, so that it can be fought or invited.
IDLE: Final = 1 << 1  # With nothing to finish, so that it may stand still while unwatched.
PAUSED: Final = 1 << 2  # Stays where it is until its timer runs out.
WALKING: Final = 1 << 3  # Makes for its goal, even with no target and no way to follow.
ATTACKING: Final = 1 << 4  # Winding up, or in the middle of a blow.
INTANGIBLE: Final = 1 << 5  # Other bodies do not shove it.
LEAVING: Final = 1 << 6  # Running off, or has done.

_FLAGS: Final = {
    Activity.REST: ABOUT | IDLE | PAUSED,
    Activity.DANCE: ABOUT | IDLE | PAUSED,
    Activity.AMBLE: ABOUT | IDLE | WALKING,
    Activity.HASTEN: ABOUT | WALKING,
    Activity.GREET: ABOUT | WALKING,
    Activity.FOLLOW: ABOUT | WALKING,
    Activity.FORAGE: ABOUT | WALKING,
    Activity.TRAVEL: ABOUT,
    Activity.LOOM: ABOUT,
    Activity.CHASE: ABOUT,
    Activity.GUARD: ABOUT,
    Activity.WIND_UP: ABOUT | ATTACKING,
    Activity.LUNGE: ABOUT | ATTACKING,
    Activity.LEAP: ABOUT | ATTACKING | INTANGIBLE,
    Activity.BURROW: ABOUT | ATTACKING | INTANGIBLE,
    Activity.BEAM: ABOUT | ATTACKING,
    Activity.DAZED: 0,
    Activity.RUN_OFF: LEAVING,
    Activity.GONE: LEAVING | INTANGIBLE,
    Activity.HOMEWARD: 0,
    Activity.ASLEEP: 0,
    Activity.REVEL: 0,
    Activity.ENTRANCED: ABOUT,
    Activity.OPEN: ABOUT,
    Activity.HEADLINE: ABOUT,
}
# A list is quicker to index. Making it fails if an activity has no row above.
ACTIVITY_FLAGS: Final = [_FLAGS[activity] for activity in sorted(Activity)]


class Rune:
    """A leashed creature's sigil, put down on the ground."""

    def __init__(self, creature: int, x: float, y: float, placed_at: int) -> None:
        self.creature = creature
        self.x = x
        self.y = y
        self.placed_at = placed_at


class Creature(Body):
    def __init__(self, id: int, breed: Breed, state: State, area: int, x: float, y: float) -> None:
        super().__init__(id, area, x, y, breed.radius)
        self.breed = breed
        self.state = state
        self.health = breed.health
        self.hurt_at = NEVER
        self.meter = 0.0  # In letters.
        self.lettered_at = NEVER
        self.berries = 0  # Eaten toward its next level.
        self.slowed_share = 1.0  # Of its speed.
        self.slowed_until = 0

        self.activity = Activity.ASLEEP if breed.level is Level.LEGEND else Activity.REST
        self.until = 0  # The step at which a timed activity ends.
        # Where it is going or, in a wind-up, aiming.
        self.goal_x = x
        self.goal_y = y
        self.heading_x = 0.0
        self.heading_y = -1.0
        self.walked = 0.0  # Metres, which time its gait.
        self.stride = 1  # Steps from one change of course to the next: more, far from any witch.

        self.target: Body | None = None
        self.ready_at = 0  # The step from which it may next attack or, if a baby, skitter.
        self.siege: Soundsystem | None = None
        self.barging = False  # It passes by guards and witches until it has struck a soundsystem.
        self.drift = 0.0  # How hard its pack's crowding sends it anticlockwise, from -1 to 1.
        self.ring_closed = True  # Whether its pack stands all round its target.
        self.dodged_at = NEVER
        # Its latest attack: when it wound up, its target's velocity then, and whom it has hit.
        self.began_at = NEVER
        self.seen_x = 0.0
        self.seen_y = 0.0
        self.struck: list[Body] = []

        self.witch = NOBODY  # Whose leash it is on.
        self.rune: Rune | None = None
        self.travelling = False  # Leashed, but not in the posse.
        self.way: list[Point] = []  # The waypoints that a traveller has still to pass.

    @property
    def level(self) -> Level:
        return self.breed.level

    @property
    def dazed(self) -> bool:
        return self.activity is Activity.DAZED

    @property
    def attacking(self) -> bool:
        """Whether it is winding up or in the middle of a blow."""
        return ACTIVITY_FLAGS[self.activity] & ATTACKING != 0

    @property
    def leaving(self) -> bool:
        """Whether it is running off, or has done."""
        return ACTIVITY_FLAGS[self.activity] & LEAVING != 0

    @property
    def about(self) -> bool:
        """Whether it is up and taking part: not dazed, leaving, revelling, or in or off to bed."""
        return ACTIVITY_FLAGS[self.activity] & ABOUT != 0

    def delay_timers(self) -> None:
        """Makes all its timers a step later, for a step of slowed time that it sits out."""
        self.until += 1
        self.ready_at += 1
        self.began_at += 1
        self.hurt_at += 1
        self.lettered_at += 1
        self.slowed_until += 1
        self.dodged_at += 1

    def let_go(self) -> None:
        """Drops its leash, its fight and any invitation."""
        self.witch = NOBODY
        self.rune = None
        self.travelling = False
        self.way = []
        self.target = self.siege = None
        self.barging = False
        self.meter = 0.0
