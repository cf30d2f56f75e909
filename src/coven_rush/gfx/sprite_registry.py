"""Gives every sprite an id before it is baked, so that the view never waits for one."""

import numpy as np

from coven_rush.gfx.sheet_ids import SheetIds
from coven_rush.gfx.sprite import PALETTE_SIZE, Anchors, FrameKey, Ints, Sheet, SheetKey, Sprite

MAX_SPRITES = 16_384
NO_SPRITE = 0
"""The id of a sprite that draws nothing, as any sprite does until it is baked."""
BLANK = Sprite(np.zeros((1, 1, 4), np.uint8), np.zeros((PALETTE_SIZE, 4), np.uint8), (0, 0))


class SpriteRegistry:
    def __init__(self) -> None:
        self.baked: set[SheetKey] = set()
        self.frames: dict[SheetKey, dict[FrameKey, int]] = {}
        """The id of each frame that each baked sheet turned out to hold."""
        self.rig_data: dict[SheetKey, bytes] = {}
        self.width = np.zeros(MAX_SPRITES)
        self.height = np.zeros(MAX_SPRITES)
        """How far each sprite reaches above its origin, in pixels."""
        self.anchors: dict[int, Anchors] = {}
        """By sprite id, for the baked sprites that have any."""
        self._ids: dict[tuple[SheetKey, FrameKey], int] = {}
        self._sheet_ids: dict[SheetKey, SheetIds] = {}
        self._free_ids: list[int] = []
        self._sheets: dict[int, SheetKey] = {}
        self._uploads: list[tuple[int, Sprite]] = []
        self._expected: Ints = np.zeros(0, np.intp)

    def sprite_id(self, key: SheetKey, frame: FrameKey) -> int:
        sprite_id = self._ids.get((key, frame))
        if sprite_id is None:
            sprite_id = self._free_ids.pop() if self._free_ids else len(self._ids) + 1
            self._ids[key, frame], self._sheets[sprite_id] = sprite_id, key
        return sprite_id

    def remove_sheet(self, key: SheetKey) -> None:
        """Frees the ids of a sheet that nothing will draw again, and its atlas space."""
        for entry in [entry for entry in self._ids if entry[0] == key]:
            sprite_id = self._ids.pop(entry)
            self.width[sprite_id] = self.height[sprite_id] = 0
            self.anchors.pop(sprite_id, None)
            self._uploads.append((sprite_id, BLANK))
            self._free_ids.append(sprite_id)
        self.sheet(key).forget()
        self.baked.discard(key)
        self.frames.pop(key, None)

    def sheet(self, key: SheetKey) -> SheetIds:
        """A quicker way to the ids of one sheet's front views."""
        ids = self._sheet_ids.get(key)
        if ids is None:
            ids = self._sheet_ids[key] = SheetIds(key, self.sprite_id)
        return ids

    def pose_ids(self, key: SheetKey, pose: str, count: int) -> Ints:
        """The ids of a pose's frames, in order."""
        return np.array(self.sheet(key).strip(pose, count))

    def unbaked_sheets(self, ids: Ints) -> list[SheetKey]:
        """The sheets that must be baked before these sprites can show."""
        blank = ids[(self.width[ids] == 0) & (ids != NO_SPRITE)]
        return sorted({self._sheets[sprite_id] for sprite_id in blank.tolist()} - self.baked)

    def add_sheet(self, key: SheetKey, sheet: Sheet) -> None:
        for frame, sprite in sheet.items():
            sprite_id = self.sprite_id(key, frame)
            self.width[sprite_id] = sprite.texels.shape[1]
            self.height[sprite_id] = sprite.origin[1]
            if sprite.anchors:
                # A fresh bake's are NumPy's integers, which compiled code refuses.
                anchors = sprite.anchors.items()
                self.anchors[sprite_id] = {name: (int(x), int(y)) for name, (x, y) in anchors}
            if sprite.rig_data:
                self.rig_data[key] = sprite.rig_data
            self._uploads.append((sprite_id, sprite))
        self.frames[key] = {frame: self.sprite_id(key, frame) for frame in sheet}
        self.baked.add(key)

    def expect(self, ids: Ints) -> None:
        """Names sprites that will soon be drawn all at once, so that the atlas can get ready."""
        self._expected = np.fromiter({*self._expected.tolist(), *ids.tolist()}, np.intp)

    def take_expected(self, most: int) -> Ints:
        ids, self._expected = self._expected[:most], self._expected[most:]
        return ids

    def take_uploads(self) -> list[tuple[int, Sprite]]:
        """The sprites added or removed since the last call, for the renderer's atlas."""
        uploads, self._uploads = self._uploads, []
        return uploads
