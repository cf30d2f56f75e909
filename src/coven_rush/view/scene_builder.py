"""Collects the rows that the view draws for one viewport at one scale, and makes them a Scene."""

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.draw_list import NO_CANOPY_FADE, CanopyFade, Ground, Scene, StaticBatch
from coven_rush.gfx.projection import Projection
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import (
    BassRingWriter,
    GroundRingWriter,
    LightWriter,
    LimbWriter,
    PieceWriter,
    SpriteWriter,
    StrokeWriter,
    ZoneWriter,
)


class SceneBuilder:
    def __init__(self, sprites: SpriteRegistry, projection: Projection, scale: int) -> None:
        self.sprites = sprites
        self.projection = projection
        self.scale = scale
        """The baked scale of this scene's sprites."""
        self.aloft = scale != GROUND_SCALE
        self.zoom = projection.scale / scale
        self.scenery: list[StaticBatch] = []
        self.solids = SpriteWriter()
        self.pieces = PieceWriter()
        self.limbs = LimbWriter()
        self.overlays = SpriteWriter()
        self.strokes = StrokeWriter()
        self.zones = ZoneWriter()
        self.ground_rings = GroundRingWriter()
        self.bass_rings = BassRingWriter()
        self.lights = LightWriter((projection.x, projection.y))
        self._icons = sprites.sheet(sheet_keys.ICONS)

    def prop(self, name: str, pose: str, frame_number: int = 0) -> int:
        return self.sprites.sheet(sheet_keys.prop(name, self.scale)).frame(pose, frame_number)

    def icon(self, name: str, frame_number: int = 0) -> int:
        return self._icons.frame(name, frame_number)

    def width_px(self, sprite_id: int) -> float:
        """A sprite's width on the canvas."""
        return float(self.sprites.width[sprite_id]) * self.zoom

    def height_px(self, sprite_id: int) -> float:
        """How far a sprite reaches above its foot on the canvas."""
        return float(self.sprites.height[sprite_id]) * self.zoom

    def over_leaves(self, nearer: float = 0.0) -> float:
        """A `nearer` for a mark that must show through the treetops when the camera is aloft."""
        return ON_TOP if self.aloft else nearer

    def can_see(self, x: float, y: float, radius_m: float, height_m: float = 0.0) -> bool:
        return self.projection.bounds(radius_m, height_m).contains(x, y)

    def build(
        self, opacity: float, ground: Ground | None, canopy: CanopyFade = NO_CANOPY_FADE
    ) -> Scene:
        return Scene(
            baked_scale=self.scale,
            opacity=opacity,
            ground=ground,
            scenery=tuple(self.scenery),
            canopy=canopy,
            solids=self.solids.batch(),
            pieces=self.pieces.batch(),
            limbs=self.limbs.batch(),
            overlays=self.overlays.batch(),
            strokes=self.strokes.batch(),
            zones=self.zones.batch(),
            ground_rings=self.ground_rings.batch(),
            bass_rings=self.bass_rings.batch(),
            lights=self.lights.batch(),
        )
