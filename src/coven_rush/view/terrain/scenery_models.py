"""How each kind of scenery is drawn at one scale, and how far it reaches from its foot."""

from math import inf
from typing import Final

from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH, Bounds, Projection
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import FADE_IN_S
from coven_rush.view.terrain.generation.scenery_kinds import BERRY_BUSH, SceneryKind, SceneryLight

BERRY_LIGHT: Final = SceneryLight(colour=(0.7, 0.15, 0.25), reach_m=4.5, at=(0.0, 0.0, 0.0))
OCCLUDER_HEIGHT_M: Final = 2.4
"""Anything taller could hide a young animal, and fades when someone is behind it."""
SHADOW_FRACTION: Final = 0.45
"""The farthest that a shadow falls beside or below its object, as a fraction of the height."""
SPARE_PX: Final = 4
"""Allows for the wind, the outline and the camera's sub-pixel offset."""
MIN_WIDTH_M: Final = 20.0
"""No plant's record says how wide it grows, so until it is baked it counts as this wide."""


class SceneryModel:
    def __init__(self, kind: SceneryKind, sprites: SpriteRegistry, scale: int) -> None:
        self.sheet = kind.sheet(scale)
        self.frames: list[int] = []
        """Empty if it is too small to see at this scale."""
        if kind.is_visible_at(scale):
            self.frames = sprites.sheet(self.sheet).strip(kind.pose, kind.frames_at(scale))
        self.flat = kind.flat
        self.season = kind.season
        self.facing = -1.0 if kind.mirrored else 1.0
        self.animated = kind.animated
        self.bears_berries = kind.name == BERRY_BUSH
        self.light = BERRY_LIGHT if self.bears_berries else kind.glow
        self.fire_at = kind.fire_at
        width_m, self._depth_m, height_m = kind.size_m
        self.tall = height_m > OCCLUDER_HEIGHT_M

        self.baked = False
        self.missed_s = -inf
        """When it was last in view without having been baked, as it can be on a first night."""
        self.opaque_s = 0.0
        self.beside_m = 0.0
        self.below_m = 0.0
        self.height_m = 0.0
        """How far it reaches with its shadow: as baked, or until then as its record says."""
        self._scale = scale
        self._set_size(max(width_m, MIN_WIDTH_M) * scale, (height_m + self._depth_m / 2) * scale)

    def measure(self, sprites: SpriteRegistry, seconds: float) -> None:
        self.baked = True
        width_px = max([float(sprites.width[frame]) for frame in self.frames])
        self._set_size(width_px, max([float(sprites.height[frame]) for frame in self.frames]))
        # What was missed fades in, unless the clock has stood still, as it does for a screenshot.
        if self.missed_s < seconds:
            self.opaque_s = max(0.0, self.missed_s + FADE_IN_S)

    def _set_size(self, width_px: float, height_px: float) -> None:
        shadow_px = height_px * SHADOW_FRACTION + SPARE_PX
        # A leaning tree's foot is not in the middle of its sprite.
        self.beside_m = (width_px * 2 / 3 + shadow_px) / self._scale
        self.below_m = self._depth_m + shadow_px / self._scale / GROUND_SQUASH
        self.height_m = (height_px + SPARE_PX) / self._scale / HEIGHT_SQUASH


class SceneryModels:
    def __init__(self, kinds: list[SceneryKind], sprites: SpriteRegistry, scale: int) -> None:
        self.by_kind = [SceneryModel(kind, sprites, scale) for kind in kinds]
        self._sprites = sprites
        self._sheets_baked = -1
        self._beside_m = 0.0
        self._below_m = 0.0
        self._height_m = 0.0

    def measure_new_sheets(self, seconds: float) -> None:
        baked = self._sprites.baked
        if len(baked) == self._sheets_baked:
            return
        self._sheets_baked = len(baked)
        shown = [model for model in self.by_kind if model.frames]
        for model in shown:
            if not model.baked and model.sheet in baked:
                model.measure(self._sprites, seconds)
        reaches = [model.light.reach_m for model in shown if model.light is not None]
        self._beside_m = max([model.beside_m for model in shown] + reaches)
        self._below_m = max([model.below_m for model in shown])
        self._height_m = max([model.height_m for model in shown])

    def bounds(self, projection: Projection) -> Bounds:
        """Where the largest object could stand and be seen, if only by its shadow or light."""
        bounds = projection.bounds(self._beside_m, self._height_m)
        bounds.north += max(0.0, self._below_m - self._beside_m)
        return bounds
