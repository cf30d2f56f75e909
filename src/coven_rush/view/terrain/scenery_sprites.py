"""The sprites and lights of the things round the camera at one scale, kept until they change."""

import numpy as np

from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Bounds
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.sprite_registry import NOTHING, SpriteBook
from coven_rush.gfx.vertex_layouts import Stance, lights, points, sprites
from coven_rush.view.scene_builder import Stage
from coven_rush.view.terrain.generation.kind_ids import BERRY_BUSH, Glow, Kinds
from coven_rush.view.terrain.generation.scenery_rows import Things, gathered

RIPE_GLOW = 0.44
"""Berries are food, and must be told from mere scenery."""
BERRY_LIGHT = Glow(colour=(0.7, 0.15, 0.25), reach_m=4.5, at=(0.0, 0.0, 0.0))
NO_LIGHT = Glow(colour=(0.0, 0.0, 0.0), reach_m=0.0, at=(0.0, 0.0, 0.0))
HIDES_HER_M = 2.4
"""Anything taller could hide a young animal, and fades when someone is behind it."""
SHADOW_SHARE = 0.45
"""The farthest that a shadow falls to the side of its thing or below it, by the thing's height."""
SPARE_PX = 4
"""For the wind, the outline and the camera's leftover."""
LEAST_WIDTH_M = 20.0
"""No plant's record says how wide it grows, so until it is baked it counts as this wide."""


class Scenery:
    def __init__(self, kinds: Kinds, book: SpriteBook, scale: int) -> None:
        self._kinds, self._book, self._scale = kinds, book, scale
        standing = kinds.standing
        self._frames = np.array([kind.frames_at(scale) for kind in standing])
        self._numbers = np.full((len(standing), self._frames.max()), NOTHING)
        for strip, kind, frames in zip(self._numbers, standing, self._frames.tolist(), strict=True):
            if kind.shows_at(scale):
                strip[:frames] = book.strip(kind.sheet(scale), kind.pose, frames)
        self._sizes_m = np.array([kind.size_m for kind in standing])
        self._flat = np.array([kind.flat for kind in standing])
        self._loops = np.array([kind.loops for kind in standing])
        self._smokes = np.array([kind.fire_at is not None for kind in standing])
        self._fire_at = np.array([kind.fire_at or (0.0, 0.0, 0.0) for kind in standing])
        glows = [BERRY_LIGHT if kind.name == BERRY_BUSH else kind.glow for kind in standing]
        self._colour, self._reach_m, self._lamp_at = (
            np.array(column) for column in zip(*(glow or NO_LIGHT for glow in glows), strict=True)
        )
        self._sheets_baked = -1
        self._things: Things | None = None
        self.arrange(gathered([]))

    def arrange(self, things: Things) -> None:
        if things is self._things:
            return
        self._things = things
        shown = things.compress(self._numbers[things["kind"], 0] != NOTHING)
        self._kind = kind = shown["kind"]
        self._x, self._y = shown["place"].T.copy()
        place = points(self._x, self._y)
        flat = self._flat[kind] | shown["flat"]
        self.solids = sprites(
            self._numbers[kind, (shown["age"] * self._frames[kind]).astype(np.intp)],
            place,
            tint=shown["tint"],
            glow=RIPE_GLOW * (kind == self._kinds.number(BERRY_BUSH)),
            stance=np.where(flat, Stance.FLAT, Stance.SCENERY),
        )
        self.tall = (self._kinds.heights_m[kind] > HIDES_HER_M) & ~flat
        self.loops = self._loops[kind]
        smoking = self._smokes[kind]
        self.fires = place[smoking] + self._fire_at[kind[smoking]]
        glowing = self._reach_m[kind] > 0
        lamp = kind[glowing]
        self.lights = lights(
            place[glowing] + self._lamp_at[lamp], self._colour[lamp], self._reach_m[lamp]
        )

    def frame(self, rows: Ints, count: int) -> Ints:
        """The sprites of things that loop, so many frames from their start."""
        kind = self._kind[rows]
        numbers: Ints = self._numbers[kind, count % self._frames[kind]]
        return numbers

    def bounds(self, stage: Stage) -> Bounds:
        """Where the largest thing could stand and show, be it only its shadow or its light."""
        self._measure()
        sideways_m = max(self._beside_px.max() / self._scale, self._reach_m.max())
        height_m = self._above_px.max() / self._scale / HEIGHT_SQUASH
        bounds = stage.projection.bounds(sideways_m, height_m)
        below_m = self._below_px.max() / self._scale / GROUND_SQUASH
        return bounds._replace(north=bounds.north + max(0.0, below_m - sideways_m))

    def seen(self, stage: Stage) -> Ints:
        """The rows of `solids` that reach into the picture, each by its own kind's size."""
        right, up = stage.projection.to_picture(self._x, self._y)
        half_width, half_height = (side / 2 / stage.zoom for side in stage.projection.size)
        up /= stage.zoom
        seen = np.abs(right) / stage.zoom < half_width + self._beside_px[self._kind]
        seen &= up + self._above_px[self._kind] > -half_height
        seen &= up - self._below_px[self._kind] < half_height
        return np.flatnonzero(seen & (self._y < self.bounds(stage).north))

    def _measure(self) -> None:
        """How far each kind reaches from its foot: as baked, or until then as its record says."""
        if self._sheets_baked == len(self._book.baked):
            return
        self._sheets_baked = len(self._book.baked)
        width_m, depth_m, height_m = self._sizes_m.T
        width = self._book.width[self._numbers].max(axis=1)
        height = self._book.height[self._numbers].max(axis=1)
        width = np.where(width > 0, width, np.maximum(width_m, LEAST_WIDTH_M) * self._scale)
        height = np.where(height > 0, height, (height_m + depth_m / 2) * self._scale)
        # A leaning tree's foot is not in the middle of its sprite.
        self._beside_px = width * 2 / 3 + height * SHADOW_SHARE + SPARE_PX
        self._above_px = height + SPARE_PX
        self._below_px = depth_m * self._scale * GROUND_SQUASH + height * SHADOW_SHARE + SPARE_PX
