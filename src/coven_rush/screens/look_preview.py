"""The witch's bedroom sprites, baked in this process so that a change of look shows at once."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from coven_rush.art.witch.sheet import broom_portrait, witch_portrait
from coven_rush.content.art.witch_looks import Broom, Look
from coven_rush.gfx.sprite import FrameKey, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.witch_poses import WITCH_POSES

SHEET = SheetKey("fitting", "witch")
"""One sheet for every look, so each frame keeps its sprite id. The workers never bake it."""
BROOM = FrameKey("broom")
WALK = [FrameKey("walk", n, away) for away in (False, True) for n in range(WITCH_POSES["walk"])]


class BakedFrame(NamedTuple):
    look: Look
    scale: int
    frame: FrameKey
    sprite: Sprite


class LookPreview:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self._sprites = sprites
        self._baked_with: dict[FrameKey, tuple[Look | Broom, int]] = {}
        """The look and the scale that each frame was last baked with."""
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._baking: Future[BakedFrame] | None = None

    def witch_sprite(self, look: Look, scale: int, frame: FrameKey) -> int:
        if self._baked_with.get(frame) != (look, scale):
            self._add(_bake(look, scale, frame))
        return self._sprites.sprite_id(SHEET, frame)

    def broom_sprite(self, look: Look, scale: int) -> int:
        if self._baked_with.get(BROOM) != (look.broom, scale):
            self._baked_with[BROOM] = look.broom, scale
            self._sprites.add_sheet(SHEET, {BROOM: broom_portrait(look, scale)})
        return self._sprites.sprite_id(SHEET, BROOM)

    def bake_next_frame(self, look: Look, scale: int, resting: Sequence[FrameKey]) -> None:
        """Bakes one more frame of `resting` or of the walk, if any is out of date.

        A bake takes most of a frame, so a thread does it while the game waits for the display.
        """
        if self._baking:
            if not self._baking.done():
                return
            baked, self._baking = self._baking.result(), None
            if (baked.look, baked.scale) == (look, scale):
                self._add(baked)
        for frame in (*resting, *WALK):
            if self._baked_with.get(frame) != (look, scale):
                self._baking = self._executor.submit(_bake, look, scale, frame)
                return

    def _add(self, baked: BakedFrame) -> None:
        self._baked_with[baked.frame] = baked.look, baked.scale
        self._sprites.add_sheet(SHEET, {baked.frame: baked.sprite})


def _bake(look: Look, scale: int, frame: FrameKey) -> BakedFrame:
    sprite = witch_portrait(look, scale, frame.pose, frame.number, away=frame.away)
    return BakedFrame(look, scale, frame, sprite)
