"""The little witch who flies to the island that is chosen."""

from math import sin

from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.witch_poses import FLIGHT_POSES
from coven_rush.ui.painter import Painter
from coven_rush.ui.sea_chart.layout import SeaChartLayout
from coven_rush.view.easing import smoothing

FLIGHT_LAG_S = 0.14
FLYING_BEYOND_PX = 4
FRAMES_PER_S = 6
BOB_PX = 1.5
BOB_RADIANS_PER_S = 2.4
PERCH = (-0.55, -0.5)
"""In the island's radii, right of and down from its middle, which leaves its landmark in view."""


class ChartWitch:
    def __init__(self, look: Look) -> None:
        self.sheet = sheet_keys.witch(TREETOP_SCALE, look)
        self._place: tuple[float, float] | None = None
        self._to_go_px = 0.0

    def update(self, elapsed_s: float, layout: SeaChartLayout, island: str) -> None:
        (x, y), (across, down) = layout.island_middle(island), layout.island_radii(island)
        goal_x, goal_y = x + PERCH[0] * across, y + PERCH[1] * down
        x_now, y_now = self._place or (goal_x, goal_y)
        blend = smoothing(elapsed_s, FLIGHT_LAG_S)
        self._place = x_now + (goal_x - x_now) * blend, y_now + (goal_y - y_now) * blend
        self._to_go_px = goal_x - x_now

    def draw(self, painter: Painter, seconds: float) -> None:
        if self._place:
            pose = "fly" if abs(self._to_go_px) > FLYING_BEYOND_PX else "hover"
            frame = int(seconds * FRAMES_PER_S) % FLIGHT_POSES[pose]
            x, y = self._place
            y += BOB_PX * sin(seconds * BOB_RADIANS_PER_S)
            flies_west = self._to_go_px < -FLYING_BEYOND_PX
            painter.enlarged(self.sheet, pose, x, y, 1, frame=frame, mirrored=flies_west)
