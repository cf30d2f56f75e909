"""Each creature as it is at the instant of a frame, which lies between two steps."""

from enum import IntEnum
from typing import Final

from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.combat.marks import activity_fraction
from coven_rush.rules.maths import arch, length, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.drops.hops import hop_height_m, seconds_in_bass
from coven_rush.view.frame_context import FrameContext

WALKING_MPS: Final = 0.3
FOLLOW_THROUGH_STEPS: Final = 12
"""How long a creature holds its attacking pose after a shot or a pulse."""


class Pose(IntEnum):
    """How a creature is drawn. Each value is its index in `gfx.creature_poses.CREATURE_POSES`."""

    STAND = 0
    WALK = 1
    WIND_UP = 2
    ATTACK = 3
    DANCE = 4
    DAZED = 5
    ASLEEP = 6
    GUARD = 7
    LEAP = 8
    ROLL = 9


POSE_OF_ACTIVITY: Final = {
    Activity.ASLEEP: Pose.ASLEEP,
    Activity.DAZED: Pose.DAZED,
    Activity.WIND_UP: Pose.WIND_UP,
    Activity.GUARD: Pose.GUARD,
    Activity.LEAP: Pose.LEAP,
    Activity.ENTRANCED: Pose.DANCE,
}


class ShownCreature:
    def __init__(self, frame: FrameContext, creature: Creature) -> None:
        game, breed = frame.game, creature.breed
        self.creature = creature
        self.x = lerp(creature.previous_x, creature.x, frame.interpolation)
        self.y = lerp(creature.previous_y, creature.y, frame.interpolation)
        self.place: Place = (self.x, self.y, _leap_height(frame, creature))
        self.speed = length(creature.velocity_x, creature.velocity_y)
        self.pose = _pose(game, creature, self.speed)
        if game.drops or creature.activity is Activity.ENTRANCED:
            self._move_to_the_bass(frame)
        self.friendly = creature.state is State.HAPPY or creature.state is State.LEASHED
        self.legend: Legend | None = None
        if breed.level is Level.LEGEND:
            self.legend = game.legends.get(creature.area)
        self.height_px = 0.0
        """How tall it stands on the canvas. Drawing it sets this, for the icons over its head."""

    def _move_to_the_bass(self, frame: FrameContext) -> None:
        in_bass_s = seconds_in_bass(frame, self.creature)
        if in_bass_s >= 0.0 or self.creature.activity is Activity.ENTRANCED:
            self.place = (self.x, self.y, hop_height_m(frame, self.creature, in_bass_s))
            if self.pose is Pose.STAND:
                self.pose = Pose.DANCE

    @property
    def restless(self) -> bool:
        return self.legend is not None and self.legend.mood is Mood.RESTLESS


def creatures_within(frame: FrameContext, bounds: Bounds) -> list[ShownCreature]:
    west, south, east, north = bounds.edges
    return [
        ShownCreature(frame, creature)
        for creature in frame.game.creatures
        if west <= creature.x <= east
        and south <= creature.y <= north
        and creature.activity is not Activity.GONE
    ]


def _leap_height(frame: FrameContext, creature: Creature) -> float:
    if creature.activity is not Activity.LEAP:
        return 0.0
    weapon = creature.breed.weapon
    flown = activity_fraction(frame.game, creature, weapon.flight, frame.interpolation)
    return weapon.arc * arch(flown)


def _pose(game: Game, creature: Creature, speed: float) -> Pose:
    activity, weapon = creature.activity, creature.breed.weapon
    if activity in POSE_OF_ACTIVITY:
        return POSE_OF_ACTIVITY[activity]
    if creature.attacking:
        return Pose.ROLL if weapon.rolls else Pose.ATTACK
    since_release = game.steps - creature.began_at - weapon.wind_up
    poised = activity is Activity.CHASE or activity is Activity.LOOM
    if poised and weapon.move.holds_pose and 0 <= since_release < FOLLOW_THROUGH_STEPS:
        return Pose.ATTACK
    if speed > WALKING_MPS:
        return Pose.WALK
    return Pose.DANCE if activity is Activity.DANCE or activity is Activity.REVEL else Pose.STAND
