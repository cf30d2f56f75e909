"""Draws on the HUD, in art pixels right of and down from the top left."""

from collections.abc import Callable
from copy import copy
from enum import Enum
from functools import lru_cache
from typing import TypeVarTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.ui.font import font
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Frame, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import SPRITE, WHITE, Batch, points, sprites
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, TEXT, TRACK

QUADS_KEPT = 512
"""Most of the HUD is the same from frame to frame, or has only moved or faded."""

Details = TypeVarTuple("Details")


class Align(float, Enum):
    """The share of a text's width that lies to the left of its place."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Pen:
    def __init__(self, book: SpriteBook) -> None:
        self._book = book
        self._batches: list[bytes] = []
        self._placings: list[float] = []
        """Three for each batch: how far right and down it is to be moved, and its opacity."""
        self._quads = lru_cache(QUADS_KEPT)(self._quad)
        self._lettered = lru_cache(QUADS_KEPT)(self._letter)
        self._stamps = lru_cache(QUADS_KEPT)(self._cut_stamp)

    def take(self) -> Batch:
        """All that has been drawn since the last call."""
        rows = np.frombuffer(bytearray().join(self._batches), SPRITE)
        if len(rows):
            counts = [len(batch) // SPRITE.itemsize for batch in self._batches]
            placings = np.array(self._placings, np.float32).reshape(-1, 3).repeat(counts, axis=0)
            rows["place"][:, :2] += placings[:, :2]
            rows["opacity"] *= placings[:, 2]
        self._batches, self._placings = [], []
        return rows

    def stamp(
        self,
        draw: Callable[["Pen", *Details], None],
        *details: *Details,
        at: tuple[float, float] = (0, 0),
        opacity: float = 1.0,
    ) -> None:
        """Calls `draw` once for each set of details, and from then on puts down the same quads."""
        self._put(self._stamps(draw, *details), *at, opacity)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        colour: Rgb = TEXT,
        align: Align = Align.CENTRE,
        *,
        large: bool = False,
        opacity: float = 1.0,
    ) -> None:
        """Whatever stands between asterisks is picked out in gold."""
        left = x - text_width(words, large=large) * align
        self._put(self._lettered(words, colour, large), left, y, opacity)

    def icon(
        self, name: str, frame: int, x: float, y: float, tint: Rgb = WHITE, opacity: float = 1.0
    ) -> None:
        self._put(self._quads(sheet_keys.ICONS, name, frame, tint), x, y, opacity)

    def sigil(self, species: str, x: float, y: float, opacity: float = 1.0) -> None:
        self._put(self._quads(sheet_keys.SIGILS, species, 0, WHITE), x, y, opacity)

    def hang(self, key: SheetKey, picture: Sprite) -> None:
        """Hands over a picture that was painted during play, in place of any with that key."""
        self._book.receive(key, {Frame(key.name): picture})

    def picture(self, key: SheetKey, x: float, y: float, opacity: float = 1.0) -> None:
        self._put(self._quads(key, key.name, 0, WHITE), x, y, opacity)

    def box(
        self,
        left: ArrayLike,
        top: ArrayLike,
        size: ArrayLike,
        colour: ArrayLike,
        opacity: float = 1,
    ) -> None:
        pixel = self._book.number(sheet_keys.ICONS, Frame("pixel"))
        quads = sprites(pixel, points(left, top), stretch=size, tint=colour)
        self._put(quads.tobytes(), 0, 0, opacity)

    def panel(
        self,
        left: float,
        top: float,
        width: int,
        height: int,
        opacity: float,
        colour: Rgb = BACKDROP,
    ) -> None:
        """A box with nicked corners."""
        self.stamp(_draw_panel, width, height, colour, at=(left, top), opacity=opacity)

    def bar(self, middle: float, top: float, width: int, share: float, colour: Rgb) -> None:
        self.stamp(_draw_bar, width, round(width * share), colour, at=(middle - width / 2, top))

    def _put(self, batch: bytes, x: float, y: float, opacity: float) -> None:
        if opacity > 0:
            self._batches.append(batch)
            self._placings += round(x), round(y), opacity

    def _cut_stamp(self, draw: Callable[..., None], *details: object) -> bytes:
        blank = copy(self)
        blank._batches, blank._placings = [], []
        draw(blank, *details)
        return blank.take().tobytes()

    def _letter(self, words: str, colour: Rgb, large: bool) -> bytes:
        numbers, lefts, tints = [], [], []
        left = 0
        for run, characters in enumerate(words.split("*")):
            for character in characters:
                if (shown := font().shown(character)) != " ":
                    glyph = Frame(shown, int(large))
                    numbers.append(self._book.number(sheet_keys.FONT, glyph))
                    lefts.append(left)
                    tints.append(HIGHLIGHT if run % 2 else colour)
                left += text_width(character, large=large)
        return sprites(numbers, points(lefts, 0), tint=np.reshape(tints, (-1, 3))).tobytes()

    def _quad(self, sheet: SheetKey, name: str, frame: int, tint: Rgb) -> bytes:
        return sprites(self._book.number(sheet, Frame(name, frame)), (0, 0, 0), tint=tint).tobytes()


def _draw_panel(pen: Pen, width: int, height: int, colour: Rgb) -> None:
    pen.box(1, 0, (width - 2, height), colour)
    pen.box((0, width - 1), 1, (1, height - 2), colour)


def _draw_bar(pen: Pen, width: int, filled: int, colour: Rgb) -> None:
    sizes = ((width + 2, 4), (width, 2), (filled, 2))
    pen.box((-1, 0, 0), (-1, 0, 0), sizes, (BACKDROP, TRACK, colour))


@lru_cache(QUADS_KEPT)
def text_width(words: str, *, large: bool = False) -> int:
    return sum(font().advance(character) for character in words.replace("*", "")) * (1 + large)
