"""Gives every sprite a number before it is baked, so that batches can be plain arrays."""

from collections import defaultdict

import numpy as np

from coven_rush.gfx.sprite import PALETTE_SIZE, Floats, Frame, Ints, Sheet, SheetKey, Sprite

MOST_SPRITES = 16_384
NOTHING = 0
"""The number of a sprite that draws nothing, as any sprite does until it is baked."""
BLANK = Sprite(np.zeros((1, 1, 4), np.uint8), np.zeros((PALETTE_SIZE, 4), np.uint8), (0, 0))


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
        self._strips: dict[tuple[SheetKey, str, int], Ints] = {}
        self._spare: list[int] = []
        self._sheets: dict[int, SheetKey] = {}
        self._anchors: dict[str, Floats] = defaultdict(lambda: np.full((MOST_SPRITES, 2), np.nan))
        self._arrivals: list[tuple[int, Sprite]] = []

    def number(self, sheet: SheetKey, frame: Frame) -> int:
        number = self._numbers.get((sheet, frame))
        if number is None:
            number = self._spare.pop() if self._spare else len(self._numbers) + 1
            self._numbers[sheet, frame], self._sheets[number] = number, sheet
        return number

    def forget(self, sheet: SheetKey) -> None:
        """Frees the numbers of a sheet that nothing will draw again, and its atlas space."""
        for entry in [entry for entry in self._numbers if entry[0] == sheet]:
            number = self._numbers.pop(entry)
            self.width[number] = self.height[number] = 0
            for offsets in self._anchors.values():
                offsets[number] = np.nan
            self._arrivals.append((number, BLANK))
            self._spare.append(number)
        self._strips.clear()
        self.baked.discard(sheet)
        self.frames.pop(sheet, None)

    def strip(self, sheet: SheetKey, pose: str, count: int) -> Ints:
        """The numbers of a pose's frames, in order."""
        strip = self._strips.get((sheet, pose, count))
        if strip is None:
            strip = np.array([self.number(sheet, Frame(pose, frame)) for frame in range(count)])
            strip.flags.writeable = False
            self._strips[sheet, pose, count] = strip
        return strip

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
