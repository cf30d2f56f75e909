"""The flat things in and round the room: its title, flags, bulbs and the far trees."""

from itertools import cycle

import numpy as np

from coven_rush.art.bedroom.title import note_sprite, title_sprite
from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, Tone
from coven_rush.art.stylise import FLAT, TILE, beside, stylise
from coven_rush.content.bedroom import room
from coven_rush.content.font import INK, font
from coven_rush.drawing.bedroom import NOTE_HEIGHTS_PX, WOODS_WIDTH_PX
from coven_rush.drawing.noise import dice_named
from coven_rush.drawing.sprite import Frame, Mask, Sheet, Sprite

WHITE = Material("white", "#ffffff", shadow="#b8b0d0", outlined=False)
"""The view tints it."""
LETTER = Material("letter", "#2a1040")
FLAG_WIDTH_M = 0.8
NARROWEST_FLAG_PX = 9
BULB_RADIUS_M = 0.125
POOL_RADIUS_M = 2.3
WOODS_HEIGHT_PX = 64
TREES_IN_A_RANK = 15


def trimmings_sheet(scale: int) -> Sheet:
    sheet = {
        Frame("title"): title_sprite(scale),
        Frame("bulb"): _disc(BULB_RADIUS_M * scale, BULB_RADIUS_M * scale),
        Frame("bulb-halo"): _disc(3 * BULB_RADIUS_M * scale, 3 * BULB_RADIUS_M * scale),
        Frame("pool"): _disc(POOL_RADIUS_M * scale, POOL_RADIUS_M * scale / 2),
        Frame("blank"): _flat(np.ones((1, 1), bool), origin=(0, 0)),
    }
    letters = "".join(banner.words for banner in room().banners)
    for number, (letter, colour) in enumerate(zip(letters, cycle(room().flags))):
        sheet[Frame("flag", number)] = _flag(letter, colour, scale)
    for number, height_px in enumerate(NOTE_HEIGHTS_PX):
        sheet[Frame("note", number)] = note_sprite(height_px)
    for rank in range(len(room().woods)):
        sheet[Frame("woods", rank)] = _far_trees(rank)
    return sheet


def _flag(letter: str, colour: str, scale: int) -> Sprite:
    """A pennant that hangs from its origin."""
    ink = np.array([[mark == INK for mark in row] for row in font().glyphs[letter]])
    width = max(NARROWEST_FLAG_PX, int(FLAG_WIDTH_M * scale) | 1)
    margin = (width - 5) // 2
    height = margin + 7 + width // 2 + 1
    canvas = Canvas(width, height, origin=(width // 2, 0))
    rows, columns = np.indices((height, width))
    cloth = np.abs(columns - width // 2) < height - rows
    canvas.slot[cloth] = canvas.slot_of(Material("flag", colour))
    canvas.tone[:] = Tone.MID
    canvas.tone[~beside(cloth, 1, 1)] = Tone.SHADOW
    canvas.tone[0] = Tone.LIGHT
    down, right = np.nonzero(ink)
    letter_at = down + margin, right + (width - ink.shape[1]) // 2
    canvas.slot[letter_at] = canvas.slot_of(LETTER)
    canvas.tone[letter_at] = Tone.MID
    return stylise(canvas, FLAT)


def _disc(across_px: float, down_px: float) -> Sprite:
    half_width, half_height = int(across_px) + 1, int(down_px) + 1
    rows, columns = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.5
    return _flat(np.hypot(columns / across_px, rows / down_px) <= 1, (half_width, half_height))


def _far_trees(rank: int) -> Sprite:
    """Firs and round crowns in silhouette. It repeats sideways, and stands on its bottom left."""
    dice = dice_named("far trees", rank)
    rows, columns = np.indices((WOODS_HEIGHT_PX, WOODS_WIDTH_PX))
    trees = rows > 0.8 * WOODS_HEIGHT_PX
    for place in np.arange(TREES_IN_A_RANK) + dice.uniform(-0.4, 0.4, TREES_IN_A_RANK):
        middle = round(place * WOODS_WIDTH_PX / TREES_IN_A_RANK) + WOODS_WIDTH_PX // 2
        aside = (columns - middle) % WOODS_WIDTH_PX - WOODS_WIDTH_PX // 2
        below_tip = rows - dice.integers(0, WOODS_HEIGHT_PX // 2)
        if dice.random() < 0.6:
            tier_px = 5 + rank
            trees |= (below_tip >= 0) & (
                np.abs(aside) <= below_tip * 0.26 + below_tip % tier_px / 2
            )
        else:
            radius, bearing = dice.uniform(12, 18), np.arctan2(aside, below_tip - 28)
            trees |= np.hypot(aside, below_tip - 28) < radius + 2 * np.abs(np.sin(5 * bearing))
    return _flat(trees, origin=(0, WOODS_HEIGHT_PX))


def _flat(shape: Mask, origin: tuple[int, int]) -> Sprite:
    canvas = Canvas(shape.shape[1], shape.shape[0], origin)
    canvas.slot[shape] = canvas.slot_of(WHITE)
    canvas.tone[:] = Tone.MID
    return stylise(canvas, TILE)
