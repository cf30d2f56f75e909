"""Gives every sprite a number before it is baked, so that batches can be plain arrays."""

from collections import defaultdict

import numpy as np

from coven_rush.drawing.sprite import Floats, Frame, Ints, Sheet, SheetKey, Sprite

MOST_SPRITES = 16_384
NOTHING = 0
"""The number of a sprite that draws nothing, as any sprite does until it is baked."""


class SpriteBook:
    def __init__(self) -> None:
        self.baked: set[SheetKey] = set()
        self.frames: dict[SheetKey, dict[Frame, int]] = {}
        """The numbers of what each baked sheet turned out to hold."""
        self.builds: dict[SheetKey, bytes] = {}
        self.width = np.zeros(MOST_SPRITES)
        self.height = np.zeros(MOST_SPRITES)
        """How far each sprite reaches above its origin, in pixels."""
        self._numbers: dict[tuple[SheetKey, Frame], int] = {}
        self._sheets: dict[int, SheetKey] = {}
        self._anchors: dict[str, Floats] = defaultdict(lambda: np.full((MOST_SPRITES, 2), np.nan))
        self._arrivals: list[tuple[int, Sprite]] = []

    def number(self, sheet: SheetKey, frame: Frame) -> int:
        number = self._numbers.setdefault((sheet, frame), len(self._numbers) + 1)
        self._sheets[number] = sheet
        return number

    def strip(self, sheet: SheetKey, pose: str, count: int) -> Ints:
        """The numbers of a pose's frames, in order."""
        return np.array([self.number(sheet, Frame(pose, frame)) for frame in range(count)])

    def anchor(self, name: str, numbers: Ints | int) -> Floats:
        """Pixels right and down from each sprite's origin; NaN where it has no such anchor."""
        return self._anchors[name].take(numbers, axis=0)

    def unbaked_sheets(self, numbers: Ints) -> list[SheetKey]:
        """The sheets that must be baked before these sprites can show."""
        blank = numbers[(self.width[numbers] == 0) & (numbers != NOTHING)]
        return sorted({self._sheets[number] for number in blank.tolist()} - self.baked)

    def receive(self, key: SheetKey, sheet: Sheet) -> None:
        for frame, sprite in sheet.items():
            number = self.number(key, frame)
            self.width[number] = sprite.texels.shape[1]
            self.height[number] = sprite.origin[1]
            for name, offset in sprite.anchors.items():
                self._anchors[name][number] = offset
            if sprite.build:
                self.builds[key] = sprite.build
            self._arrivals.append((number, sprite))
        self.frames[key] = {frame: self.number(key, frame) for frame in sheet}
        self.baked.add(key)

    def take_arrivals(self) -> list[tuple[int, Sprite]]:
        """The sprites received since the last call, for the renderer's atlas."""
        arrivals, self._arrivals = self._arrivals, []
        return arrivals
