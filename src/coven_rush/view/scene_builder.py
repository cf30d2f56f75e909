"""Collects the batches that the view draws, and sorts them into a Scene for the renderer."""

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import Scene
from coven_rush.gfx.ground_map import FloorTiles, GroundMap
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE, Floats, FrameKey, Ints
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import (
    LIGHT,
    LIMB,
    PIECE,
    SPRITE,
    STROKE,
    ZONE,
    Batch,
    concat_batches,
)


class SceneBuilder:
    def __init__(self, sprites: SpriteRegistry, projection: Projection, scale: int) -> None:
        self.sprites = sprites
        self.projection = projection
        self.scale = scale
        """The baked scale of this scene's sprites."""
        self.solids: list[Batch] = []
        self.pieces: list[Batch] = []
        self.limbs: list[Batch] = []
        self.overlays: list[Batch] = []
        self.strokes: list[Batch] = []
        self.zones: list[Batch] = []
        self.lights: list[Batch] = []

    @property
    def aloft(self) -> bool:
        return self.scale != GROUND_SCALE

    @property
    def zoom(self) -> float:
        return self.projection.scale / self.scale

    def prop(self, name: str, pose: str, frame_number: int = 0) -> int:
        return self.sprites.sprite_id(
            sheet_keys.prop(name, self.scale), FrameKey(pose, frame_number)
        )

    def icon(self, name: str, frame_number: int = 0) -> int:
        return self.sprites.sprite_id(sheet_keys.ICONS, FrameKey(name, frame_number))

    def icons(self, name: str, count: int) -> Ints:
        return self.sprites.pose_ids(sheet_keys.ICONS, name, count)

    def extend(self, other: "SceneBuilder") -> None:
        self.solids += other.solids
        self.pieces += other.pieces
        self.limbs += other.limbs
        self.overlays += other.overlays
        self.strokes += other.strokes
        self.zones += other.zones
        self.lights += other.lights

    def build(self, opacity: float, ground: GroundMap, floors: FloorTiles) -> Scene:
        solids, lights = concat_batches(self.solids, SPRITE), concat_batches(self.lights, LIGHT)
        # Of two sprites at one depth the later wins, so ties must keep their order.
        nearest_first = (solids["place"][:, 1] - solids["nearer"]).argsort(kind="stable")
        return Scene(
            baked_scale=self.scale,
            opacity=opacity,
            ground=ground,
            floors=floors,
            solids=solids.take(nearest_first),
            pieces=concat_batches(self.pieces, PIECE),
            limbs=concat_batches(self.limbs, LIMB),
            overlays=concat_batches(self.overlays, SPRITE),
            strokes=concat_batches(self.strokes, STROKE),
            zones=concat_batches(self.zones, ZONE),
            lights=lights.take((-self._light_priority(lights)).argsort(kind="stable")),
        )

    def _light_priority(self, lights: Batch) -> Floats:
        from_centre = lights["place"][:, :2] - (self.projection.x, self.projection.y)
        reach = lights["reach"]
        power = lights["colour"].max(axis=1) * reach * reach
        return np.asarray(power / (reach + np.hypot(*from_centre.T)))
