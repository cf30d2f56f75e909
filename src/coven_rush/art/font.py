"""Bakes the font, at its own size and at a display size derived from it."""

from itertools import product

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.icons import OUTLINE_SHADE
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.stylise import FLAT, shifted, stylise
from coven_rush.content.ui.font import INK, Font, font
from coven_rush.gfx.sprite import FrameKey, Mask, Sheet, SheetKey, Sprite

WHITE = Material("lettering", "#ffffff", glow=1.0, shadow=OUTLINE_SHADE)
"""White, so that the HUD can tint it. The shadow tone is there only to darken the outline."""


def generate_font(_key: SheetKey) -> Sheet:
    return font_sheet(font())


def font_sheet(font: Font) -> Sheet:
    """Frame 0 of a character is its text size; frame 1 is twice that, for clocks and titles."""
    sheet: Sheet = {}
    for character, rows in font.glyphs.items():
        ink = np.array([[mark == INK for mark in row] for row in rows])
        headroom = font.headroom(character)
        sheet[FrameKey(character, 0)] = _glyph(ink, headroom)
        sheet[FrameKey(character, 1)] = _glyph(_upscale_2x(ink), 2 * headroom)
    return sheet


def _glyph(ink: Mask, headroom: int) -> Sprite:
    height, width = ink.shape
    canvas = Canvas(width, height, origin=(0, headroom))
    canvas.slot[ink] = canvas.slot_of(WHITE)
    canvas.tone[ink] = PaletteTone.MID
    return stylise(canvas, FLAT)


def _upscale_2x(ink: Mask) -> Mask:
    """Splits each pixel into four corners, and fills those that lie in the step of a diagonal."""
    height, width = ink.shape
    large = np.zeros((2 * height, 2 * width), bool)
    for (row, down), (column, right) in product(enumerate((-1, 1)), repeat=2):
        between_strokes = shifted(ink, right, 0) & shifted(ink, 0, down)
        in_a_step = between_strokes & ~shifted(ink, right, down)
        large[row::2, column::2] = ink | in_a_step
    return large
