"""The backdrop behind the bedroom: the sky, stars, fireflies and rows of far trees."""

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, concat_batches, pairs
from coven_rush.view.bedroom.interior import TREE_BEHIND_PX
from coven_rush.view.bedroom.room_camera import RoomCamera

SKY_BEHIND_PX = 1400
TREE_ROW_GAP_PX = 20
SKY_BANDS = 24
OVERSCAN_PX = 4
"""The renderer's canvas may be a little larger than the window."""
TREE_ROW_BASES = (0.74, 1.0)
"""Where the farthest and nearest rows stand, as fractions of the way down to the nearest."""
TRUNK_END_M = 21
"""How far below the middle of the floor the sprite of the tree's trunk ends."""
STARRY_FRACTION = 0.55
PX_PER_STAR = 600
STARLIGHT = rgb("#c8d4ff")
TWINKLE_FRAMES = np.array([3, 3, 3, 3, 3, 3, 2, 1, 2, 3, 3, 3])
"""The frames of the spark icon that a star shows in turn."""
TWINKLES_PER_S = 4
FIREFLIES = 22
FIREFLY = rgb("#e8f090")
FIREFLY_ROAM_PX = (14, 7)
FIREFLY_RADIANS_PER_S = (0.31, 0.47)
"""Across and down."""


class Outdoors:
    def __init__(self, sprites: SpriteRegistry, camera: RoomCamera) -> None:
        self._sprites, self._camera = sprites, camera
        self._sheet = bedroom_layout.sheet_key("trimmings", camera.scale)
        self._blank = sprites.sprite_id(self._sheet, FrameKey("blank"))
        width, height = camera.viewport.canvas_size
        trunk_end = camera.centre[1] + TRUNK_END_M * camera.scale
        self._rows_behind_px = SKY_BEHIND_PX - TREE_ROW_GAP_PX * np.arange(1, len(room().woods) + 1)
        if trunk_end < height:
            # The woods are raised to meet the trunk, and their nearest row hides its end.
            self._rows_behind_px[-1] = TREE_BEHIND_PX - TREE_ROW_GAP_PX
        self.solids = concat_batches([self._sky(), *self._woods(min(height, trunk_end))], SPRITE)

        rng, count = seeded_rng("stars"), int(width * height * STARRY_FRACTION / PX_PER_STAR)
        places = np.round(rng.random((count, 2)) * (width, height * STARRY_FRACTION))
        self._sparks = sprites.pose_ids(sheet_keys.ICONS, "spark", int(TWINKLE_FRAMES.max()) + 1)
        self._stars = camera.screen_sprites(
            self._sparks[-1], places, SKY_BEHIND_PX - 1, tint=STARLIGHT
        )
        self._stars["opacity"] = rng.random(count) ** 2 * 0.75 + 0.2
        self._firefly_homes = rng.uniform((0, STARRY_FRACTION), 1, (FIREFLIES, 2)) * (width, height)
        self._phases = rng.uniform(0, len(TWINKLE_FRAMES), count // 6)

    def fireflies(self, seconds: float) -> Batch:
        angles = np.arange(FIREFLIES)[:, None] * (2.4, 1.7) + np.multiply(
            seconds, FIREFLY_RADIANS_PER_S
        )
        places = np.round(self._firefly_homes + np.sin(angles) * FIREFLY_ROAM_PX)
        behind_px = self._rows_behind_px[-1] - TREE_ROW_GAP_PX
        flies = self._camera.screen_sprites(
            self._sparks[-2], places, behind_px, tint=FIREFLY, glow=1
        )
        flies["opacity"] = np.sin(3 * angles[:, 0]).clip(0)
        return flies

    def stars(self, seconds: float) -> Batch:
        steps = (self._phases + seconds * TWINKLES_PER_S).astype(np.intp) % len(TWINKLE_FRAMES)
        self._stars["sprite"][: len(steps)] = self._sparks[TWINKLE_FRAMES[steps]]
        return self._stars

    def _sky(self) -> Batch:
        width, height = np.add(self._camera.viewport.canvas_size, 2 * OVERSCAN_PX)
        band_px = height // SKY_BANDS + 1
        stops, bands = np.array([rgb(colour) for colour in room().sky]), np.arange(SKY_BANDS)
        heights = np.linspace(0, SKY_BANDS - 1, len(stops))
        colours = np.column_stack([np.interp(bands, heights, channel) for channel in stops.T])
        corners = pairs(0, bands * band_px) - OVERSCAN_PX
        return self._camera.screen_sprites(
            self._blank, corners, SKY_BEHIND_PX, stretch=(width, band_px), tint=colours, glow=1
        )

    def _woods(self, nearest_foot: int) -> list[Batch]:
        (width, height), screen_sprites = (
            self._camera.viewport.canvas_size,
            self._camera.screen_sprites,
        )
        feet = np.round(np.linspace(*TREE_ROW_BASES, len(room().woods)) * nearest_foot)
        lefts = np.arange(-OVERSCAN_PX, width + OVERSCAN_PX, bedroom_layout.WOODS_WIDTH_PX)
        batches = []
        for row, (colour, foot) in enumerate(zip(room().woods, feet, strict=True)):
            trees = self._sprites.sprite_id(self._sheet, FrameKey("woods", row))
            behind_px, tint = self._rows_behind_px[row], rgb(colour)
            batches.append(screen_sprites(trees, pairs(lefts, foot), behind_px, tint=tint, glow=1))
            corner, size = pairs(-OVERSCAN_PX, foot), (width + 2 * OVERSCAN_PX, height)
            batches.append(
                screen_sprites(self._blank, corner, behind_px, stretch=size, tint=tint, glow=1)
            )
        return batches
