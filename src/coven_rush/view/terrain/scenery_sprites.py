"""The sprites and lights of the scenery round the camera at one scale, cached until it changes."""

import numpy as np

from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Bounds
from coven_rush.gfx.sprite import Ints
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance, light_batch, points, sprite_batch
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.terrain.generation.scenery_kinds import BERRY_BUSH, SceneryKinds, SceneryLight
from coven_rush.view.terrain.generation.scenery_rows import SceneryRows, join_scenery

RIPE_GLOW = 0.44
"""Berries are food, and must be told from mere scenery."""
BERRY_LIGHT = SceneryLight(colour=(0.7, 0.15, 0.25), reach_m=4.5, at=(0.0, 0.0, 0.0))
NO_LIGHT = SceneryLight(colour=(0.0, 0.0, 0.0), reach_m=0.0, at=(0.0, 0.0, 0.0))
OCCLUDER_HEIGHT_M = 2.4
"""Anything taller could hide a young animal, and fades when someone is behind it."""
SHADOW_FRACTION = 0.45
"""The farthest that a shadow falls beside or below its object, as a fraction of the height."""
SPARE_PX = 4
"""Allows for the wind, the outline and the camera's sub-pixel offset."""
MIN_WIDTH_M = 20.0
"""No plant's record says how wide it grows, so until it is baked it counts as this wide."""


class ScenerySprites:
    def __init__(self, kinds: SceneryKinds, sprites: SpriteRegistry, scale: int) -> None:
        self._kinds, self._sprites, self._scale = kinds, sprites, scale
        all_kinds = kinds.objects
        self._frames = np.array([kind.frames_at(scale) for kind in all_kinds])
        self._sprite_ids = np.full((len(all_kinds), self._frames.max()), NO_SPRITE)
        for strip, kind, frames in zip(
            self._sprite_ids, all_kinds, self._frames.tolist(), strict=True
        ):
            if kind.is_visible_at(scale):
                strip[:frames] = sprites.pose_ids(kind.sheet(scale), kind.pose, frames)
        self._sizes_m = np.array([kind.size_m for kind in all_kinds])
        self._flat = np.array([kind.flat for kind in all_kinds])
        self._kind_animated = np.array([kind.animated for kind in all_kinds])
        self._smokes = np.array([kind.fire_at is not None for kind in all_kinds])
        self._fire_at = np.array([kind.fire_at or (0.0, 0.0, 0.0) for kind in all_kinds])
        glows = [BERRY_LIGHT if kind.name == BERRY_BUSH else kind.glow for kind in all_kinds]
        self._colour, self._reach_m, self._lamp_at = (
            np.array(column) for column in zip(*(glow or NO_LIGHT for glow in glows), strict=True)
        )
        self._sheets_baked = -1
        self._objects: SceneryRows | None = None
        self.set_objects(join_scenery([]))

    def set_objects(self, objects: SceneryRows) -> None:
        if objects is self._objects:
            return
        self._objects = objects
        shown = objects.compress(self._sprite_ids[objects["kind"], 0] != NO_SPRITE)
        self._kind = kind = shown["kind"]
        self._x, self._y = shown["place"].T.copy()
        place = points(self._x, self._y)
        flat = self._flat[kind] | shown["flat"]
        self.solids = sprite_batch(
            self._sprite_ids[kind, (shown["age"] * self._frames[kind]).astype(np.intp)],
            place,
            tint=shown["tint"],
            glow=RIPE_GLOW * (kind == self._kinds.id_of(BERRY_BUSH)),
            stance=np.where(flat, Stance.FLAT, Stance.SCENERY),
        )
        self.tall = (self._kinds.heights_m[kind] > OCCLUDER_HEIGHT_M) & ~flat
        self.animated = self._kind_animated[kind]
        smoking = self._smokes[kind]
        self.fires = place[smoking] + self._fire_at[kind[smoking]]
        glowing = self._reach_m[kind] > 0
        lamp = kind[glowing]
        self.lights = light_batch(
            place[glowing] + self._lamp_at[lamp], self._colour[lamp], self._reach_m[lamp]
        )

    def animation_frames(self, rows: Ints, count: int) -> Ints:
        """The sprite ids of animated scenery, `count` frames into its loop."""
        kind = self._kind[rows]
        sprite_ids: Ints = self._sprite_ids[kind, count % self._frames[kind]]
        return sprite_ids

    def bounds(self, scene: SceneBuilder) -> Bounds:
        """Where the largest object could stand and be seen, if only by its shadow or light."""
        self._update_extents()
        sideways_m = max(self._beside_px.max() / self._scale, self._reach_m.max())
        height_m = self._above_px.max() / self._scale / HEIGHT_SQUASH
        bounds = scene.projection.bounds(sideways_m, height_m)
        below_m = self._below_px.max() / self._scale / GROUND_SQUASH
        return bounds._replace(north=bounds.north + max(0.0, below_m - sideways_m))

    def visible_rows(self, scene: SceneBuilder) -> Ints:
        """The rows of `solids` that reach into the canvas, each by its own kind's size."""
        right, up = scene.projection.to_canvas(self._x, self._y)
        half_width, half_height = (side / 2 / scene.zoom for side in scene.projection.size)
        up /= scene.zoom
        visible = np.abs(right) / scene.zoom < half_width + self._beside_px[self._kind]
        visible &= up + self._above_px[self._kind] > -half_height
        visible &= up - self._below_px[self._kind] < half_height
        return np.flatnonzero(visible & (self._y < self.bounds(scene).north))

    def _update_extents(self) -> None:
        """How far each kind reaches from its foot: as baked, or until then as its record says."""
        if self._sheets_baked == len(self._sprites.baked):
            return
        self._sheets_baked = len(self._sprites.baked)
        width_m, depth_m, height_m = self._sizes_m.T
        width = self._sprites.width[self._sprite_ids].max(axis=1)
        height = self._sprites.height[self._sprite_ids].max(axis=1)
        width = np.where(width > 0, width, np.maximum(width_m, MIN_WIDTH_M) * self._scale)
        height = np.where(height > 0, height, (height_m + depth_m / 2) * self._scale)
        # A leaning tree's foot is not in the middle of its sprite.
        self._beside_px = width * 2 / 3 + height * SHADOW_FRACTION + SPARE_PX
        self._above_px = height + SPARE_PX
        self._below_px = depth_m * self._scale * GROUND_SQUASH + height * SHADOW_FRACTION + SPARE_PX
