"""Her sprites in the bedroom, baked here and now so that a change of look shows at once."""

from coven_rush.art.witch.sheet import broom_portrait, witch_portrait
from coven_rush.content.art.looks import Broom, Look
from coven_rush.gfx.sprite import Frame, SheetKey
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.witch_poses import WITCH_POSES

SHEET = SheetKey("fitting", "witch")
"""Whatever she wears, each frame keeps its number. The workers are never asked for it."""
BROOM = Frame("broom")
WALK = [Frame("walk", n, away) for away in (False, True) for n in range(WITCH_POSES["walk"])]


class Fitting:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._worn: dict[Frame, tuple[Look | Broom, int]] = {}
        """What each frame was last baked in, and at what scale."""

    def figure(self, look: Look, scale: int, frame: Frame) -> int:
        if self._worn.get(frame) != (look, scale):
            self._worn[frame] = look, scale
            sprite = witch_portrait(look, scale, frame.pose, frame.number, away=frame.away)
            self._book.receive(SHEET, {frame: sprite})
        return self._book.number(SHEET, frame)

    def broom(self, look: Look, scale: int) -> int:
        if self._worn.get(BROOM) != (look.broom, scale):
            self._worn[BROOM] = look.broom, scale
            self._book.receive(SHEET, {BROOM: broom_portrait(look, scale)})
        return self._book.number(SHEET, BROOM)

    def catch_up(self, look: Look, scale: int) -> None:
        """Bakes one more frame of her walk, if any is out of date."""
        for frame in WALK:
            if self._worn.get(frame) != (look, scale):
                self.figure(look, scale, frame)
                return
