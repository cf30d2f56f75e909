"""Each creature as it is at the instant of a frame, which lies between two steps."""

from enum import IntEnum
from typing import Final

from coven_rush.gfx.colour import BLACK
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import steps_in
from coven_rush.rules.combat.marks import activity_fraction
from coven_rush.rules.headliners.behaviour import blow_in_hand
from coven_rush.rules.maths import arch, clamp, length
from coven_rush.rules.state.breed import Breed, Level
from coven_rush.rules.state.creature import Activity, Creature, State
from coven_rush.rules.state.game import Game
from coven_rush.rules.state.headliner import Headliner, HeadlinerStage
from coven_rush.rules.state.legend import Legend, Mood
from coven_rush.view.creatures.headliners.clearing import sleeper_dissolved
from coven_rush.view.drops.hops import hop_height_m, seconds_in_bass
from coven_rush.view.frame_context import FrameContext

WALKING_MPS: Final = 0.3
STROLL_MPS: Final = 4.0
"""Below this a bird is on its feet, and a lunge is only a pose."""
FOLLOW_THROUGH_STEPS: Final = 12
"""How long a creature holds its attacking pose after a shot or a pulse."""

ROARS_FROM: Final = 0.4
"""Of a headliner's entrance."""
DANCES_UNTIL: Final = 0.7
"""Of a headliner's reeling between phases."""
STAMP_STEPS: Final = 30
"""A headliner crouches, jumps and holds its landing for this long each, as it pounds."""
STAMP_M: Final = 4.0
HEADLINER_LEAP_M: Final = 7.0
LOWEST_LEAP_M: Final = 2.0
CEILING_M: Final = 25.0
"""A tall headliner leaps less high, to keep its top under this and so in the picture."""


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
        x, y = frame.position_of(creature)
        self.x = x
        self.y = y
        self.place: Place = (self.x, self.y, _leap_height(frame, creature))
        self.speed = length(creature.velocity_x, creature.velocity_y)
        self.in_water = _would_get_wet(breed, self.speed) and game.island.in_lake(x, y)
        self.pose = _pose(game, creature, self.speed)
        if game.drops or creature.activity is Activity.ENTRANCED:
            self._move_to_the_bass(frame)
        self.friendly = creature.state is State.HAPPY or creature.state is State.LEASHED
        self.legend: Legend | None = None
        if breed.level is Level.LEGEND:
            self.legend = game.legend_of(creature)
        self.dissolved = 0.0 if self.legend is None else sleeper_dissolved(frame, self.legend)
        self.headliner: Headliner | None = None
        if creature.activity is Activity.HEADLINE:
            self.headliner = headliner = game.headliner_of(creature)
            self.pose = _headliner_pose(frame, headliner, self.pose)
            self.place = (self.x, self.y, _headliner_height(frame, headliner))
        self.special_pose = self._special_pose()
        """One of `gfx.creature_poses.SPECIAL_POSES`, shown in place of `pose` if it has that."""
        self.brightness = 1.0
        """Less for a friend who is out of the limelight, in the Tour's ending."""
        self.outline = BLACK
        """The colour of its side. Drawing it sets this, for its ring."""
        self.height_px = 0.0
        """How tall it stands on the canvas. Drawing it sets this, for the icons over its head."""

    def _special_pose(self) -> str:
        pose = self.pose
        if pose is Pose.ATTACK or pose is Pose.ROLL:
            return "slide" if self.speed >= STROLL_MPS else ""
        if pose is not Pose.WALK and pose is not Pose.STAND:
            return ""
        if self.in_water and self.creature.breed.swimmer:
            return "swim"
        return "stroll" if pose is Pose.WALK and self.speed < STROLL_MPS else ""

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


def _would_get_wet(breed: Breed, speed: float) -> bool:
    """A flier that can swim settles on a lake when it is in no hurry."""
    if breed.flier and breed.swimmer and breed.level is not Level.LEGEND:
        return speed < STROLL_MPS
    return not breed.above_water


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


def _headliner_pose(frame: FrameContext, headliner: Headliner, usual: Pose) -> Pose:
    stage, done = headliner.stage, headliner.stage_fraction(frame.step)
    if stage is HeadlinerStage.OPEN:
        # The dazed face the camera, which would hide which side is its back.
        return Pose.STAND if headliner.act.answer == "get-behind" else Pose.DAZED
    if stage is HeadlinerStage.ENTERING:
        return Pose.WIND_UP if done < ROARS_FROM else Pose.ATTACK
    if stage is HeadlinerStage.REELING:
        return Pose.DANCE if headliner.meter == 0.0 and done < DANCES_UNTIL else Pose.WIND_UP
    if stage is HeadlinerStage.POUNDING:
        return _pounding_pose(frame.game, headliner, usual)
    blow = blow_in_hand(frame.game, headliner)
    if blow is None:
        return usual
    if blow.carries_body(frame.game.steps) and blow.pattern.ride != "run":
        return Pose.ROLL if blow.pattern.ride == "roll" else Pose.LEAP
    winding_up = frame.game.steps < blow.strikes_at - FOLLOW_THROUGH_STEPS
    return Pose.WIND_UP if winding_up else Pose.ATTACK


def _pounding_pose(game: Game, headliner: Headliner, usual: Pose) -> Pose:
    to_go = headliner.next_at - game.steps
    if to_go < 2 * STAMP_STEPS:
        return Pose.LEAP if to_go < STAMP_STEPS else Pose.WIND_UP
    landed = steps_in(game.tuning.headliners.pound_s) - to_go < STAMP_STEPS
    return Pose.ATTACK if landed else usual


def _headliner_height(frame: FrameContext, headliner: Headliner) -> float:
    if headliner.stage is HeadlinerStage.POUNDING:
        return STAMP_M * arch(clamp((headliner.next_at - frame.step) / STAMP_STEPS, 0.0, 1.0))
    blow = blow_in_hand(frame.game, headliner)
    if blow is None or not blow.ridden or blow.pattern.ride != "leap":
        return 0.0
    leap_m = clamp(CEILING_M - headliner.act.stands_m, LOWEST_LEAP_M, HEADLINER_LEAP_M)
    return leap_m * arch(blow.leap_fraction(frame.step))
