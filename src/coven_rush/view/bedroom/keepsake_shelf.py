"""The keepsakes that she has brought home from the Tour's islands."""

from collections.abc import Collection

from coven_rush.content.art.bedroom import room
from coven_rush.content.tour.islands import tour_islands
from coven_rush.gfx import bedroom_layout
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import Stance, sprite_batch
from coven_rush.view.scene_builder import SceneBuilder

GLOW = 0.45
"""They stand above the lamps, where they would be lost in the dark."""


class KeepsakeShelf:
    def __init__(self, sprites: SpriteRegistry, scale: int) -> None:
        sheet = bedroom_layout.sheet_key("keepsakes", scale)
        self._islands = list(tour_islands())
        ids = [sprites.sprite_id(sheet, FrameKey(island)) for island in self._islands]
        places = bedroom_layout.room_to_world(room().keepsake_places[: len(ids)])
        self._keepsakes = sprite_batch(ids, places, stance=Stance.FLOATING)

    def draw(self, scene: SceneBuilder, won: Collection[str], brightness: float) -> None:
        self._keepsakes["glow"] = GLOW * brightness
        scene.solids.add_batch(self._keepsakes[[island in won for island in self._islands]])
