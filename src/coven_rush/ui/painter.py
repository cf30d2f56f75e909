"""`Painter`, which draws the UI as sprite quads, in pixels right of and down from the top left."""

from collections.abc import Callable
from copy import copy
from enum import Enum
from functools import lru_cache
from typing import TypeVarTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.ui.font import font
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb
from coven_rush.gfx.sprite import FrameKey, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, points, sprite_batch
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, TEXT, TRACK

CACHE_SIZE = 512
"""Most of the HUD is the same from frame to frame, or has only moved or faded."""

DrawArgs = TypeVarTuple("DrawArgs")


class Align(float, Enum):
    """The fraction of a text's width that lies to the left of its `x`."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Painter:
    """Collects text, icons and rectangles until `flush` returns them as one batch."""

    def __init__(self, sprites: SpriteRegistry) -> None:
        self._sprites = sprites
        self._batches: list[bytes] = []
        self._transforms: list[float] = []
        """Three for each batch: how far right and down it is to be moved, and its opacity."""
        self._cached_quad = lru_cache(CACHE_SIZE)(self._quad)
        self._cached_text = lru_cache(CACHE_SIZE)(self._text_quads)
        self._cached_drawing = lru_cache(CACHE_SIZE)(self._record_drawing)

    def flush(self) -> Batch:
        """All that has been drawn since the last call."""
        rows = np.frombuffer(bytearray().join(self._batches), SPRITE)
        if len(rows):
            counts = [len(batch) // SPRITE.itemsize for batch in self._batches]
            transforms = (
                np.array(self._transforms, np.float32).reshape(-1, 3).repeat(counts, axis=0)
            )
            rows["place"][:, :2] += transforms[:, :2]
            rows["opacity"] *= transforms[:, 2]
        self._batches, self._transforms = [], []
        return rows

    def draw_cached(
        self,
        draw: Callable[["Painter", *DrawArgs], None],
        *args: *DrawArgs,
        at: tuple[float, float] = (0, 0),
        opacity: float = 1.0,
    ) -> None:
        """Calls `draw` once for each distinct `args`, and reuses its quads from then on."""
        self._append(self._cached_drawing(draw, *args), *at, opacity)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Rgb = TEXT,
        align: Align = Align.CENTRE,
        *,
        large: bool = False,
        opacity: float = 1.0,
    ) -> None:
        """Draws one line. Text between asterisks is highlighted in gold."""
        left = x - text_width(text, large=large) * align
        self._append(self._cached_text(text, colour, large), left, y, opacity)

    def icon(
        self, name: str, frame: int, x: float, y: float, tint: Rgb = WHITE, opacity: float = 1.0
    ) -> None:
        self._append(self._cached_quad(sheet_keys.ICONS, name, frame, tint), x, y, opacity)

    def sigil(self, species: str, x: float, y: float, opacity: float = 1.0) -> None:
        self._append(self._cached_quad(sheet_keys.SIGILS, species, 0, WHITE), x, y, opacity)

    def upload_image(self, key: SheetKey, sprite: Sprite) -> None:
        """Registers a sprite that was painted during play, replacing any with that key."""
        self._sprites.add_sheet(key, {FrameKey(key.name): sprite})

    def image(self, key: SheetKey, x: float, y: float, opacity: float = 1.0) -> None:
        self._append(self._cached_quad(key, key.name, 0, WHITE), x, y, opacity)

    def rect(
        self,
        left: ArrayLike,
        top: ArrayLike,
        size: ArrayLike,
        colour: ArrayLike,
        opacity: float = 1,
    ) -> None:
        pixel = self._sprites.sprite_id(sheet_keys.ICONS, FrameKey("pixel"))
        quads = sprite_batch(pixel, points(left, top), stretch=size, tint=colour)
        self._append(quads.tobytes(), 0, 0, opacity)

    def rounded_rect(
        self,
        left: float,
        top: float,
        width: int,
        height: int,
        opacity: float,
        colour: Rgb = BACKDROP,
    ) -> None:
        """A rectangle with its corner pixels left out."""
        self.draw_cached(_draw_rounded_rect, width, height, colour, at=(left, top), opacity=opacity)

    def bar(self, centre_x: float, top: float, width: int, fraction: float, colour: Rgb) -> None:
        self.draw_cached(
            _draw_bar, width, round(width * fraction), colour, at=(centre_x - width / 2, top)
        )

    def _append(self, batch: bytes, x: float, y: float, opacity: float) -> None:
        if opacity > 0:
            self._batches.append(batch)
            self._transforms += round(x), round(y), opacity

    def _record_drawing(self, draw: Callable[..., None], *args: object) -> bytes:
        recorder = copy(self)
        recorder._batches, recorder._transforms = [], []
        draw(recorder, *args)
        return recorder.flush().tobytes()

    def _text_quads(self, text: str, colour: Rgb, large: bool) -> bytes:
        sprite_ids, lefts, tints = [], [], []
        left = 0
        for run, characters in enumerate(text.split("*")):
            for character in characters:
                if (shown := font().glyph_for(character)) != " ":
                    glyph = FrameKey(shown, int(large))
                    sprite_ids.append(self._sprites.sprite_id(sheet_keys.FONT, glyph))
                    lefts.append(left)
                    tints.append(HIGHLIGHT if run % 2 else colour)
                left += text_width(character, large=large)
        return sprite_batch(sprite_ids, points(lefts, 0), tint=np.reshape(tints, (-1, 3))).tobytes()

    def _quad(self, sheet: SheetKey, name: str, frame: int, tint: Rgb) -> bytes:
        return sprite_batch(
            self._sprites.sprite_id(sheet, FrameKey(name, frame)), (0, 0, 0), tint=tint
        ).tobytes()


def _draw_rounded_rect(painter: Painter, width: int, height: int, colour: Rgb) -> None:
    painter.rect(1, 0, (width - 2, height), colour)
    painter.rect((0, width - 1), 1, (1, height - 2), colour)


def _draw_bar(painter: Painter, width: int, filled: int, colour: Rgb) -> None:
    sizes = ((width + 2, 4), (width, 2), (filled, 2))
    painter.rect((-1, 0, 0), (-1, 0, 0), sizes, (BACKDROP, TRACK, colour))


@lru_cache(CACHE_SIZE)
def text_width(text: str, *, large: bool = False) -> int:
    return sum(font().advance(character) for character in text.replace("*", "")) * (1 + large)
