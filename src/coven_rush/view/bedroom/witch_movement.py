"""The witch in her bedroom: led about, called to what is being changed, or left to potter."""

from math import dist, hypot
from random import Random

from coven_rush.content.art.bedroom import Place, Spot, room
from coven_rush.gfx.bedroom_layout import in_room, in_world
from coven_rush.gfx.sprite import Frame
from coven_rush.gfx.witch_poses import IDLE_MOMENTS, WITCH_POSES
from coven_rush.view.bedroom.floor_plan import FloorPlan

SPEED_MPS = 6.5
AMBLE_MPS = 3.6
STRIDE_M = 0.55
"""She goes this far in each frame of her walk."""
RESTLESS_S = 6.0
FRAME_S = {"stand": 0.6, "hover": 0.13, "dj": 0.25, "dance-sway": 0.25}
MOMENT_FRAME_S = 0.7
LEAST_TURN = 0.2
"""She turns round only for a heading that is at least this much the other way."""


class Pottering:
    def __init__(self) -> None:
        self.plan = FloorPlan()
        self._spot: Spot | None = room().spots["rug"]
        self.place = self._spot.at
        self.faces_left = False
        self._away = False
        self._way: list[Place] = []
        self._speed_mps = SPEED_MPS
        self._walked_m = 0.0
        self._walking = False
        self._still_s = 0.0
        self._dressing: str | None = None
        self._whims = Random(0)

    @property
    def pose(self) -> Frame:
        if self._walking:
            stride = int(self._walked_m / STRIDE_M)
            return Frame("walk", stride % WITCH_POSES["walk"], self._away)
        pose = self._spot.pose if self._spot else "stand"
        if pose in IDLE_MOMENTS:
            number = int(self._still_s / MOMENT_FRAME_S)
            if number < IDLE_MOMENTS[pose]:
                return Frame(pose, number)
            pose = "stand"
        return Frame(pose, int(self._still_s / FRAME_S[pose]) % WITCH_POSES[pose])

    def go_to(self, place: Place) -> None:
        self._spot, self._speed_mps = None, SPEED_MPS
        self._way = self.plan.way(self.place, place)

    def dress(self, item: str | None) -> None:
        """She goes to where an item of her look is kept, and stays until it is put away."""
        if item == self._dressing:
            return
        self._dressing = item
        for spot in room().spots.values():
            if item in spot.items:
                self._visit(spot, SPEED_MPS)

    def advance(self, elapsed_s: float, steering: tuple[float, float]) -> None:
        """`steering` is right and up the picture."""
        before = self.place
        if any(steering):
            self._steer(steering, SPEED_MPS * elapsed_s)
        elif self._way:
            self._follow(self._speed_mps * elapsed_s)
        self._walking = self.place != before
        if self._walking:
            self._note_step(before)
            return
        self._still_s += elapsed_s
        if self._spot:
            self.faces_left = self._spot.faces == "left"
        if self._still_s > RESTLESS_S and not self._dressing and not self._way:
            spots = room().spots.values()
            haunts = [spot for spot in spots if not spot.items and spot is not self._spot]
            self._visit(self._whims.choice(haunts), AMBLE_MPS)

    def _visit(self, spot: Spot, speed_mps: float) -> None:
        self.go_to(spot.at)
        self._spot, self._speed_mps = spot, speed_mps

    def _steer(self, steering: tuple[float, float], step_m: float) -> None:
        self._spot, self._way = None, []
        step = in_room((*steering, 0)) * step_m / max(1.0, hypot(*steering))
        (x, y), (east, north, _) = self.place, step.tolist()
        # She slides along whatever is in her way.
        tries = ((x + east, y + north), (x + east, y), (x, y + north))
        self.place = next(filter(self.plan.is_clear, tries), self.place)

    def _follow(self, step_m: float) -> None:
        while self._way and (gap_m := dist(self.place, self._way[0])) <= step_m:
            self.place, step_m = self._way.pop(0), step_m - gap_m
        if self._way:
            (x, y), (goal_x, goal_y), share = self.place, self._way[0], step_m / gap_m
            self.place = x + (goal_x - x) * share, y + (goal_y - y) * share

    def _note_step(self, before: Place) -> None:
        step_m = dist(before, self.place)
        right, up, _ = (in_world((*self.place, 0)) - in_world((*before, 0))) / step_m
        if abs(right) > LEAST_TURN:
            self.faces_left = bool(right < 0)
        self._away = bool(up > 2 * LEAST_TURN)
        self._walked_m += step_m
        self._still_s = 0.0
