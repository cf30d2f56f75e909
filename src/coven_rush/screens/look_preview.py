"""The witch's bedroom sprites, baked in this process so that a change of look shows at once."""

from coven_rush.art.witch.sheet import broom_portrait, witch_portrait
from coven_rush.content.art.witch_looks import Broom, Look
from coven_rush.gfx.sprite import FrameKey, SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.witch_poses import WITCH_POSES

SHEET = SheetKey("fitting", "witch")
"""One sheet for every look, so each frame keeps its sprite id. The workers never bake it."""
BROOM = FrameKey("broom")
WALK = [FrameKey("walk", n, away) for away in (False, True) for n in range(WITCH_POSES["walk"])]


class LookPreview:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self._sprites = sprites
        self._baked_with: dict[FrameKey, tuple[Look | Broom, int]] = {}
        """The look and the scale that each frame was last baked with."""

    def witch_sprite(self, look: Look, scale: int, frame: FrameKey) -> int:
        if self._baked_with.get(frame) != (look, scale):
            self._baked_with[frame] = look, scale
            sprite = witch_portrait(look, scale, frame.pose, frame.number, away=frame.away)
            self._sprites.add_sheet(SHEET, {frame: sprite})
        return self._sprites.sprite_id(SHEET, frame)

    def broom_sprite(self, look: Look, scale: int) -> int:
        if self._baked_with.get(BROOM) != (look.broom, scale):
            self._baked_with[BROOM] = look.broom, scale
            self._sprites.add_sheet(SHEET, {BROOM: broom_portrait(look, scale)})
        return self._sprites.sprite_id(SHEET, BROOM)

    def bake_next_frame(self, look: Look, scale: int) -> None:
        """Bakes one more frame of the walk, if any is out of date."""
        for frame in WALK:
            if self._baked_with.get(frame) != (look, scale):
                self.witch_sprite(look, scale, frame)
                return
