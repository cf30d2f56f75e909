"""Draws on the HUD, in art pixels right of and down from the top left."""

from enum import Enum
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.font import font
from coven_rush.drawing import sheets
from coven_rush.drawing.batches import SPRITE, WHITE, Batch, joined, points, sprites
from coven_rush.drawing.book import SpriteBook
from coven_rush.drawing.colour import Rgb, rgb
from coven_rush.drawing.sprite import Frame

CREAM = rgb("#fff0d8")
GOLD = rgb("#ffc858")
PINK = rgb("#ff7ab0")
MUTED = rgb("#c4bce8")
ALARM = rgb("#ff5a48")
NIGHT = rgb("#0e0a22")
TRACK = rgb("#463c68")
QUADS_KEPT = 256
"""Most of the HUD is the same from frame to frame."""


class Align(Enum):
    """The share of a text's width that lies to the left of its place."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Pen:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._batches: list[Batch] = []
        self._lettered = lru_cache(QUADS_KEPT)(self._letter)

    def take(self) -> Batch:
        """All that has been drawn since the last call."""
        batches, self._batches = self._batches, []
        return joined(batches, SPRITE)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        colour: Rgb = CREAM,
        align: Align = Align.CENTRE,
        *,
        large: bool = False,
        opacity: float = 1.0,
    ) -> None:
        """Whatever stands between asterisks is picked out in gold."""
        left = round(x - text_width(words, large=large) * align.value)
        self._batches.append(self._lettered(words, left, round(y), colour, large, opacity))

    def icon(
        self, name: str, frame: int, x: float, y: float, tint: Rgb = WHITE, opacity: float = 1.0
    ) -> None:
        number = self._book.number(sheets.ICONS, Frame(name, frame))
        self._batches.append(_placed(number, round(x), round(y), tint, opacity))

    def sigil(self, species: str, x: float, y: float, opacity: float = 1.0) -> None:
        number = self._book.number(sheets.SIGILS, Frame(species))
        self._batches.append(_placed(number, round(x), round(y), WHITE, opacity))

    def box(
        self,
        left: ArrayLike,
        top: ArrayLike,
        size: ArrayLike,
        colour: ArrayLike,
        opacity: float = 1,
    ) -> None:
        pixel = self._book.number(sheets.ICONS, Frame("pixel"))
        corner = points(left, top)
        self._batches.append(sprites(pixel, corner, stretch=size, tint=colour, opacity=opacity))

    def panel(self, left: float, top: float, width: int, height: int, opacity: float) -> None:
        """A dark plate with nicked corners."""
        self.box(left + 1, top, (width - 2, height), NIGHT, opacity)
        self.box((left, left + width - 1), top + 1, (1, height - 2), NIGHT, opacity)

    def bar(self, middle: float, top: float, width: int, share: float, colour: Rgb) -> None:
        left = round(middle - width / 2)
        self.box(left - 1, top - 1, (width + 2, 4), NIGHT)
        self.box(left, top, (width, 2), TRACK)
        self.box(left, top, (round(width * share), 2), colour)

    def _letter(
        self, words: str, left: int, top: int, colour: Rgb, large: bool, opacity: float
    ) -> Batch:
        numbers, lefts, tints = [], [], []
        for run, characters in enumerate(words.split("*")):
            for character in characters:
                if character != " ":
                    numbers.append(self._book.number(sheets.FONT, Frame(character, int(large))))
                    lefts.append(left)
                    tints.append(GOLD if run % 2 else colour)
                left += text_width(character, large=large)
        return sprites(
            numbers, points(lefts, top), tint=np.reshape(tints, (-1, 3)), opacity=opacity
        )


@lru_cache(QUADS_KEPT)
def _placed(number: int, x: int, y: int, tint: Rgb, opacity: float) -> Batch:
    return sprites(number, (x, y, 0), tint=tint, opacity=opacity)


@lru_cache(QUADS_KEPT)
def text_width(words: str, *, large: bool = False) -> int:
    return sum(font().advance(character) for character in words.replace("*", "")) * (1 + large)
