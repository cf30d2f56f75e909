"""Bakes the font, at its own size and at a display size derived from it."""

from itertools import product

import numpy as np

from coven_rush.art.canvas import Canvas
from coven_rush.art.icons import OUTLINE_SHADE
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.stylise import FLAT, shifted, stylise
from coven_rush.content.ui.font import INK, Font, font
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey, Mask, Sheet, SheetKey, Sprite

WHITE = Material("lettering", "#ffffff", glow=1.0, shadow=OUTLINE_SHADE)
"""White, so that the HUD can tint it. The shadow tone is there only to darken the outline."""
BARE_WHITE = Material("bare lettering", "#ffffff", glow=1.0, outlined=False)


def generate_font(key: SheetKey) -> Sheet:
    return font_sheet(font(), BARE_WHITE if key == sheet_keys.INK_FONT else WHITE)


def font_sheet(font: Font, material: Material = WHITE) -> Sheet:
    """Frame 0 of a character is its text size; frame 1 is twice that, for clocks and titles."""
    sheet: Sheet = {}
    for character, rows in font.glyphs.items():
        ink = np.array([[mark == INK for mark in row] for row in rows])
        headroom = font.headroom(character)
        sheet[FrameKey(character, 0)] = _glyph(ink, headroom, material)
        sheet[FrameKey(character, 1)] = _glyph(_upscale_2x(ink), 2 * headroom, material)
    return sheet


def _glyph(ink: Mask, headroom: int, material: Material) -> Sprite:
    height, width = ink.shape
    canvas = Canvas(width, height, origin=(0, headroom))
    canvas.slot[ink] = canvas.slot_of(material)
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
