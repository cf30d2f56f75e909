"""The little witch who flies to the island that is chosen."""

from math import sin

from coven_rush.content.art.witch_looks import Look
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import TREETOP_SCALE, FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Batch
from coven_rush.gfx.vertex_writers import SpriteWriter
from coven_rush.gfx.witch_poses import FLIGHT_POSES
from coven_rush.ui.sea_chart.layout import SeaChartLayout
from coven_rush.view.easing import smoothing

FLIGHT_LAG_S = 0.14
FLYING_BEYOND_PX = 4
FRAMES_PER_S = 6
BOB_PX = 1.5
BOB_RADIANS_PER_S = 2.4
PERCH = (-0.55, -0.5)
"""In the island's radii, right of and down from its middle, which leaves its landmark in view."""


class WitchMarker:
    def __init__(self, sprites: SpriteRegistry, look: Look) -> None:
        self.sheet = sheet_keys.witch(TREETOP_SCALE, look)
        self._sprites = sprites
        self._place: tuple[float, float] | None = None
        self._to_go_px = 0.0

    def update(self, elapsed_s: float, layout: SeaChartLayout, island: str) -> None:
        (x, y), (across, down) = layout.island_middle(island), layout.island_radii(island)
        goal_x, goal_y = x + PERCH[0] * across, y + PERCH[1] * down
        x_now, y_now = self._place or (goal_x, goal_y)
        blend = smoothing(elapsed_s, FLIGHT_LAG_S)
        self._place = x_now + (goal_x - x_now) * blend, y_now + (goal_y - y_now) * blend
        self._to_go_px = goal_x - x_now

    def draw(self, seconds: float) -> Batch:
        quad = SpriteWriter()
        if self._place:
            pose = "fly" if abs(self._to_go_px) > FLYING_BEYOND_PX else "hover"
            facing = -1 if self._to_go_px < -FLYING_BEYOND_PX else 1
            frame = FrameKey(pose, int(seconds * FRAMES_PER_S) % FLIGHT_POSES[pose])
            x, y = self._place
            place = x, y + BOB_PX * sin(seconds * BOB_RADIANS_PER_S), 0
            quad.add(self._sprites.sprite_id(self.sheet, frame), place, stretch=(facing, 1))
        return quad.batch()
