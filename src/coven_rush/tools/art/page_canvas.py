"""An image in memory on which sprites and the game's font are drawn, with no graphics card."""

from functools import cache

import numpy as np
from PIL import Image

from coven_rush.art.font import font_sheet
from coven_rush.content.ui.font import font
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.sprite import Floats, FrameKey, Sheet, Sprite
from coven_rush.ui.painter import text_width

SHADOW_FLATNESS = 0.2
SHADOW_LIGHT = (0.55, 0.55, 0.7)


class PageCanvas:
    def __init__(self, width: int, height: int, colour: Rgb) -> None:
        self.pixels: Floats = np.full((height, width, 3), colour)

    def draw_sprite(self, sprite: Sprite, x: int, y: int, tint: Rgb = (1, 1, 1)) -> None:
        """Draws a sprite with its origin at (x, y)."""
        rows, columns = np.nonzero(sprite.texels[..., 0])
        colours = sprite.to_rgba()[rows, columns, :3] / 255 * tint
        self.pixels[rows + y - sprite.origin[1], columns + x - sprite.origin[0]] = colours

    def draw_text(self, text: str, x: int, y: int, colour: Rgb, *, large: bool = False) -> None:
        for character in text:
            if (shown := font().glyph_for(character)) != " ":
                self.draw_sprite(_glyphs()[FrameKey(shown, int(large))], x, y, colour)
            x += text_width(character, large=large)

    def draw_halo(self, x: int, y: int, radius: float, colour: Rgb, opacity: float) -> None:
        """Blends a colour over a disc."""
        rows, columns = np.ogrid[: self.pixels.shape[0], : self.pixels.shape[1]]
        within = np.hypot(columns - x, rows - y) < radius
        self.pixels[within] += (colour - self.pixels[within]) * opacity

    def draw_shadow(self, x: int, y: int, radius: float) -> None:
        """Darkens a flat ellipse, as a shadow on the ground."""
        rows, columns = np.ogrid[: self.pixels.shape[0], : self.pixels.shape[1]]
        within = np.hypot(columns - x, (rows - y) / SHADOW_FLATNESS) < radius
        self.pixels[within] *= SHADOW_LIGHT

    def paste(self, other: "PageCanvas", left: int, top: int) -> None:
        height, width, _ = other.pixels.shape
        self.pixels[top : top + height, left : left + width] = other.pixels

    def to_image(self, pixel: int) -> Image.Image:
        small = Image.fromarray(np.rint(self.pixels.clip(0, 1) * 255).astype(np.uint8))
        return small.resize((small.width * pixel, small.height * pixel), Image.Resampling.NEAREST)


@cache
def _glyphs() -> Sheet:
    return font_sheet(font())
