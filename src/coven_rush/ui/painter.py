"""`Painter`, which draws the UI as sprite quads, in pixels right of and down from the top left."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import TypeVarTuple

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.ui.font import font
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb
from coven_rush.gfx.sprite import FrameKey, SheetKey, Sprite
from coven_rush.gfx.sprite_registry import NO_SPRITE, SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, points, sprite_batch
from coven_rush.gfx.vertex_writers import SpriteWriter
from coven_rush.ui.theme import BACKDROP, HIGHLIGHT, INK, RED_INK, TEXT, TRACK

CACHE_SIZE = 512
"""Most of the HUD is the same from frame to frame, or has only moved or faded."""
ROW_BYTES = SPRITE.itemsize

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
        self._cached_rect = lru_cache(CACHE_SIZE)(self._rect_quad)
        self._cached_rounded = lru_cache(CACHE_SIZE)(self._rounded_quads)
        self._cached_glyph = lru_cache(CACHE_SIZE)(self._glyph_id)
        self._cached_text = lru_cache(CACHE_SIZE)(self._text_quads)
        self._cached_drawing = lru_cache(CACHE_SIZE)(self._record_drawing)

    def flush(self) -> Batch:
        """All that has been drawn since the last call."""
        rows = np.frombuffer(bytearray().join(self._batches), SPRITE)
        if len(rows):
            counts = [len(batch) // ROW_BYTES for batch in self._batches]
            transforms = np.array(self._transforms, np.float32).reshape(-1, 3)
            right, down, opacity = transforms.repeat(counts, axis=0).T
            places = rows["place"]
            places[:, 0] += right
            places[:, 1] += down
            rows["opacity"] *= opacity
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
        self._append(self._cached_text(text, colour, large, sheet_keys.FONT), left, y, opacity)

    def ink(
        self,
        text: str,
        x: float,
        y: float,
        colour: Rgb = INK,
        align: Align = Align.LEFT,
        *,
        large: bool = False,
    ) -> None:
        """Writes one line on paper, with no outline. Text between asterisks is in red ink."""
        left = x - text_width(text, large=large) * align
        self._append(self._cached_text(text, colour, large, sheet_keys.INK_FONT), left, y, 1.0)

    def icon(
        self, name: str, frame: int, x: float, y: float, tint: Rgb = WHITE, opacity: float = 1.0
    ) -> None:
        self._append(self._cached_quad(sheet_keys.ICONS, name, frame, tint), x, y, opacity)

    def sigil(self, species: str, x: float, y: float, opacity: float = 1.0) -> None:
        self._append(self._cached_quad(sheet_keys.SIGILS, species, 0, WHITE), x, y, opacity)

    def enlarged(
        self,
        sheet: SheetKey,
        name: str,
        x: float,
        y: float,
        scale: int,
        *,
        frame: int = 0,
        tint: Rgb = WHITE,
        mirrored: bool = False,
    ) -> None:
        """A sprite of any sheet, with each of its pixels `scale` wide."""
        quad, sprite = SpriteWriter(), self._sprites.sprite_id(sheet, FrameKey(name, frame))
        quad.add(sprite, (0, 0, 0), stretch=(-scale if mirrored else scale, scale), tint=tint)
        self._append(quad.batch().tobytes(), x, y, 1.0)

    def upload_image(self, key: SheetKey, sprite: Sprite) -> None:
        """Registers a sprite that was painted during play, replacing any with that key."""
        self._sprites.add_sheet(key, {FrameKey(key.name): sprite})

    def image(self, key: SheetKey, x: float, y: float, opacity: float = 1.0) -> None:
        self._append(self._cached_quad(key, key.name, 0, WHITE), x, y, opacity)

    def rect(
        self, left: float, top: float, size: tuple[float, float], colour: Rgb, opacity: float = 1
    ) -> None:
        self._append(self._cached_rect(left, top, size, colour), 0, 0, opacity)

    def rects(
        self,
        left: ArrayLike,
        top: ArrayLike,
        size: ArrayLike,
        colour: ArrayLike,
        opacity: float = 1,
    ) -> None:
        """Many at once. Each argument is one value for them all, or an array with one for each."""
        quads = sprite_batch(self._pixel_id(), points(left, top), stretch=size, tint=colour)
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
        self._append(self._cached_rounded(width, height, colour), left, top, opacity)

    def bar(self, centre_x: float, top: float, width: int, fraction: float, colour: Rgb) -> None:
        self.draw_cached(
            _draw_bar, width, round(width * fraction), colour, at=(centre_x - width / 2, top)
        )

    def _append(self, batch: bytes, x: float, y: float, opacity: float) -> None:
        if opacity > 0:
            self._batches.append(batch)
            self._transforms += round(x), round(y), opacity

    def _record_drawing(self, draw: Callable[..., None], *args: object) -> bytes:
        collected = self._batches, self._transforms
        self._batches, self._transforms = [], []
        draw(self, *args)
        drawing = self.flush().tobytes()
        self._batches, self._transforms = collected
        return drawing

    def _text_quads(self, text: str, colour: Rgb, large: bool, sheet: SheetKey) -> bytes:
        quads, left = SpriteWriter(), 0
        highlight = RED_INK if sheet == sheet_keys.INK_FONT else HIGHLIGHT
        for run, characters in enumerate(text.split("*")):
            tint = highlight if run % 2 else colour
            for character in characters:
                if (glyph := self._cached_glyph(character, large, sheet)) != NO_SPRITE:
                    quads.add(glyph, (left, 0, 0), tint=tint)
                left += _advance(character) * (1 + large)
        return quads.batch().tobytes()

    def _glyph_id(self, character: str, large: bool, sheet: SheetKey) -> int:
        if (shown := font().glyph_for(character)) == " ":
            return NO_SPRITE
        return self._sprites.sprite_id(sheet, FrameKey(shown, int(large)))

    def _quad(self, sheet: SheetKey, name: str, frame: int, tint: Rgb) -> bytes:
        quad = SpriteWriter()
        quad.add(self._sprites.sprite_id(sheet, FrameKey(name, frame)), (0, 0, 0), tint=tint)
        return quad.batch().tobytes()

    def _rect_quad(self, left: float, top: float, size: tuple[float, float], colour: Rgb) -> bytes:
        quad = SpriteWriter()
        quad.add(self._pixel_id(), (left, top, 0), stretch=size, tint=colour)
        return quad.batch().tobytes()

    def _rounded_quads(self, width: int, height: int, colour: Rgb) -> bytes:
        middle = self._rect_quad(1, 0, (width - 2, height), colour)
        sides = [self._rect_quad(left, 1, (1, height - 2), colour) for left in (0, width - 1)]
        return b"".join([middle, *sides])

    def _pixel_id(self) -> int:
        return self._sprites.sheet(sheet_keys.ICONS).frame("pixel")


def _draw_bar(painter: Painter, width: int, filled: int, colour: Rgb) -> None:
    painter.rect(-1, -1, (width + 2, 4), BACKDROP)
    painter.rect(0, 0, (width, 2), TRACK)
    painter.rect(0, 0, (filled, 2), colour)


@lru_cache(CACHE_SIZE)
def _advance(character: str) -> int:
    return font().advance(character)


@lru_cache(CACHE_SIZE)
def text_width(text: str, *, large: bool = False) -> int:
    return sum(map(_advance, text.replace("*", ""))) * (1 + large)
