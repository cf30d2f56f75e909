"""Moves the witch about the bedroom: steered, sent to the item being edited, or wandering."""

from math import dist, hypot
from random import Random

from coven_rush.content.art.bedroom import FloorPoint, StandingSpot, room
from coven_rush.gfx.bedroom_layout import room_to_world, world_to_room
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.witch_poses import IDLE_POSES, WITCH_POSES
from coven_rush.view.bedroom.pathfinding import WalkGrid

SPEED_MPS = 6.5
WANDER_MPS = 3.6
STRIDE_M = 0.55
"""The distance covered in each frame of the walk."""
WANDER_AFTER_S = 6.0
FRAME_S = {"stand": 0.6, "hover": 0.13, "dj": 0.25, "dance-sway": 0.25}
IDLE_FRAME_S = 0.7
TURN_THRESHOLD = 0.2
"""The witch turns round only for a heading that is at least this much the other way."""


class BedroomWitch:
    def __init__(self) -> None:
        self.grid = WalkGrid()
        self._spot: StandingSpot | None = room().spots["rug"]
        self.place = self._spot.at
        self.faces_left = False
        self._faces_away = False
        self._path: list[FloorPoint] = []
        self._speed_mps = SPEED_MPS
        self._walked_m = 0.0
        self._walking = False
        self._idle_s = 0.0
        self._edited_item: str | None = None
        self._rng = Random(0)

    @property
    def pose(self) -> FrameKey:
        if self._walking:
            stride = int(self._walked_m / STRIDE_M)
            return FrameKey("walk", stride % WITCH_POSES["walk"], self._faces_away)
        pose = self._spot.pose if self._spot else "stand"
        if pose in IDLE_POSES:
            number = int(self._idle_s / IDLE_FRAME_S)
            if number < IDLE_POSES[pose]:
                return FrameKey(pose, number)
            pose = "stand"
        return FrameKey(pose, int(self._idle_s / FRAME_S[pose]) % WITCH_POSES[pose])

    @property
    def is_led(self) -> bool:
        """Whether the player has brought her here, and not her own wandering or an item."""
        return self._spot is None

    @property
    def resting_poses(self) -> list[FrameKey]:
        """Every frame that she may show where she is, or where she is going."""
        poses = (self._spot.pose if self._spot else "stand", "stand")
        return [FrameKey(pose, number) for pose in poses for number in range(WITCH_POSES[pose])]

    def go_to(self, place: FloorPoint) -> None:
        self._spot, self._speed_mps = None, SPEED_MPS
        self._path = self.grid.find_path(self.place, place)

    def set_edited_item(self, item: str | None) -> None:
        """Sends the witch to where an item of her look is kept, to stay while it is edited."""
        if item == self._edited_item:
            return
        self._edited_item = item
        for spot in room().spots.values():
            if item in spot.items:
                self._go_to_spot(spot, SPEED_MPS)

    def update(self, elapsed_s: float, steering: tuple[float, float]) -> None:
        """`steering` is right and up on the screen."""
        before = self.place
        if any(steering):
            self._steer(steering, SPEED_MPS * elapsed_s)
        elif self._path:
            self._follow_path(self._speed_mps * elapsed_s)
        self._walking = self.place != before
        if self._walking:
            self._record_step(before)
            return
        self._idle_s += elapsed_s
        if self._spot:
            self.faces_left = self._spot.faces == "left"
        if self._idle_s > WANDER_AFTER_S and not self._edited_item and not self._path:
            spots = room().spots.values()
            idle_spots = [spot for spot in spots if not spot.items and spot is not self._spot]
            self._go_to_spot(self._rng.choice(idle_spots), WANDER_MPS)

    def _go_to_spot(self, spot: StandingSpot, speed_mps: float) -> None:
        self.go_to(spot.at)
        self._spot, self._speed_mps = spot, speed_mps

    def _steer(self, steering: tuple[float, float], step_m: float) -> None:
        self._spot, self._path = None, []
        step = world_to_room((*steering, 0)) * step_m / max(1.0, hypot(*steering))
        (x, y), (east, north, _) = self.place, step.tolist()
        # She slides along whatever is in her way.
        candidates = ((x + east, y + north), (x + east, y), (x, y + north))
        self.place = next(filter(self.grid.is_clear, candidates), self.place)

    def _follow_path(self, step_m: float) -> None:
        while self._path and (gap_m := dist(self.place, self._path[0])) <= step_m:
            self.place, step_m = self._path.pop(0), step_m - gap_m
        if self._path:
            (x, y), (goal_x, goal_y), fraction = self.place, self._path[0], step_m / gap_m
            self.place = x + (goal_x - x) * fraction, y + (goal_y - y) * fraction

    def _record_step(self, before: FloorPoint) -> None:
        step_m = dist(before, self.place)
        right, up, _ = (room_to_world((*self.place, 0)) - room_to_world((*before, 0))) / step_m
        if abs(right) > TURN_THRESHOLD:
            self.faces_left = bool(right < 0)
        self._faces_away = bool(up > 2 * TURN_THRESHOLD)
        self._walked_m += step_m
        self._idle_s = 0.0
