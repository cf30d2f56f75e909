"""The bedroom's flat sprites: the title, flags, bulbs, patches of light and far trees."""

from itertools import cycle

import numpy as np

from coven_rush.art.bedroom.title import note_sprite, title_sprite
from coven_rush.art.canvas import Canvas
from coven_rush.art.material import Material, PaletteTone
from coven_rush.art.stylise import FLAT, TILE, shifted, stylise
from coven_rush.content.art.bedroom import room
from coven_rush.content.ui.font import INK, font
from coven_rush.gfx.bedroom_layout import (
    HALO_RADII_M,
    MOONBEAM_RADII_M,
    NOTE_HEIGHTS_PX,
    WOODS_WIDTH_PX,
    room_to_world,
)
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.sprite import FrameKey, Ints, Mask, Sheet, Sprite

WHITE = Material("white", "#ffffff", shadow="#b8b0d0", outlined=False)
"""White, so that the view can tint it."""
LETTER = Material("letter", "#2a1040")
FLAG_WIDTH_M = 0.68
NARROWEST_FLAG_PX = 9
"""Flags this narrow hang too close together to be outlined."""
BULB_RADIUS_M = 0.12
SHADOW_RADIUS_M = 0.85
POOL_RADIUS_M = 2.3
WOODS_HEIGHT_PX = 64
TREES_PER_RANK = 15
THICKET_TOP = 0.8
"""The fraction of the way down a rank of trees at which they merge into one mass."""
FIR_FRACTION = 0.6
FIR_SPREAD = 0.26
"""Pixels that a fir widens on each side for each pixel down."""
FARTHEST_TIER_PX = 5
CROWN_DROP_PX = 28
CROWN_RADII_PX = (12, 18)
CROWN_LOBES, LOBE_PX = 10, 2


def trimmings_sheet(scale: int) -> Sheet:
    sheet = {
        FrameKey("title"): title_sprite(scale),
        FrameKey("bulb"): _disc(BULB_RADIUS_M * scale, 1.3 * BULB_RADIUS_M * scale),
        FrameKey("shadow"): _disc(SHADOW_RADIUS_M * scale, SHADOW_RADIUS_M * scale / 2),
        FrameKey("pool"): _disc(POOL_RADIUS_M * scale, POOL_RADIUS_M * scale / 2),
        FrameKey("blank"): _mask_sprite(np.ones((1, 1), bool), origin=(0, 0)),
    }
    letters = "".join(banner.words for banner in room().banners)
    for number, (letter, colour) in enumerate(zip(letters, cycle(room().flags))):
        sheet[FrameKey("flag", number)] = _flag(letter, colour, scale)
    for number, height_px in enumerate(NOTE_HEIGHTS_PX):
        sheet[FrameKey("note", number)] = note_sprite(height_px)
    for number, radius_m in enumerate(HALO_RADII_M):
        sheet[FrameKey("halo", number)] = _disc(radius_m * scale, radius_m * scale)
    for number, radius_m in enumerate(MOONBEAM_RADII_M):
        sheet[FrameKey("moonbeam", number)] = _moonbeam(radius_m * scale, scale)
    for rank in range(len(room().woods)):
        sheet[FrameKey("woods", rank)] = _far_trees(rank)
    return sheet


def _flag(letter: str, colour: str, scale: int) -> Sprite:
    """A pennant that hangs from its origin."""
    ink = np.array([[mark == INK for mark in row] for row in font().glyphs[letter]])
    ink = ink[ink.any(axis=1)]
    width = max(NARROWEST_FLAG_PX, int(FLAG_WIDTH_M * scale) | 1)
    margin = max(2, (width - ink.shape[1]) // 2)
    height = margin + len(ink) + width // 2 + 1
    canvas = Canvas(width, height, origin=(width // 2, 0))
    rows, columns = np.indices((height, width))
    cloth = np.abs(columns - width // 2) < height - rows
    canvas.slot[cloth] = canvas.slot_of(
        Material("flag", colour, outlined=width > NARROWEST_FLAG_PX)
    )
    canvas.tone[:] = PaletteTone.MID
    canvas.tone[~shifted(cloth, 1, 1)] = PaletteTone.SHADOW
    canvas.tone[0] = PaletteTone.LIGHT
    down, right = np.nonzero(ink)
    letter_at = down + margin, right + (width - ink.shape[1]) // 2
    canvas.slot[letter_at] = canvas.slot_of(LETTER)
    canvas.tone[letter_at] = PaletteTone.MID
    return stylise(canvas, FLAT)


def _disc(across_px: float, down_px: float) -> Sprite:
    half_width, half_height = int(across_px) + 1, int(down_px) + 1
    rows, columns = np.mgrid[-half_height:half_height, -half_width:half_width] + 0.5
    return _mask_sprite(
        np.hypot(columns / across_px, rows / down_px) <= 1, (half_width, half_height)
    )


def _moonbeam(radius_px: float, scale: int) -> Sprite:
    """A beam from the window, where its origin is, down to the floor."""
    window, patch = room_to_world(room().moonbeam) * scale
    right, north, up = patch - window
    fall = np.array([right, -north * GROUND_SQUASH - up * HEIGHT_SQUASH])
    reach = int(np.abs(fall).max() + radius_px) + 1
    pixels = np.dstack(np.meshgrid(*[np.arange(-reach, reach) + 0.5] * 2))
    along = (pixels @ fall / (fall @ fall)).clip(0, 1)
    aside_px = np.linalg.norm(pixels - along[..., None] * fall, axis=-1)
    return _mask_sprite(aside_px < radius_px, origin=(reach, reach))


def _far_trees(rank: int) -> Sprite:
    """Firs and round crowns in silhouette. It tiles sideways, from an origin at bottom left."""
    rng = seeded_rng("far trees", rank)
    rows, columns = np.indices((WOODS_HEIGHT_PX, WOODS_WIDTH_PX))
    trees = rows > THICKET_TOP * WOODS_HEIGHT_PX
    for place in np.arange(TREES_PER_RANK) + rng.uniform(-0.4, 0.4, TREES_PER_RANK):
        middle = round(place * WOODS_WIDTH_PX / TREES_PER_RANK) + WOODS_WIDTH_PX // 2
        aside = (columns - middle) % WOODS_WIDTH_PX - WOODS_WIDTH_PX // 2
        below_tip = rows - rng.integers(0, WOODS_HEIGHT_PX // 2)
        if rng.random() < FIR_FRACTION:
            trees |= _fir(aside, below_tip, tier_px=FARTHEST_TIER_PX + rank)
        else:
            trees |= _round_crown(aside, below_tip - CROWN_DROP_PX, rng.uniform(*CROWN_RADII_PX))
    return _mask_sprite(trees, origin=(0, WOODS_HEIGHT_PX))


def _fir(aside: Ints, below_tip: Ints, tier_px: int) -> Mask:
    half_width = below_tip * FIR_SPREAD + below_tip % tier_px / 2
    return np.asarray((below_tip >= 0) & (np.abs(aside) <= half_width))


def _round_crown(aside: Ints, below_middle: Ints, radius_px: float) -> Mask:
    lobes = np.abs(np.sin(CROWN_LOBES / 2 * np.arctan2(aside, below_middle)))
    return np.asarray(np.hypot(aside, below_middle) < radius_px + LOBE_PX * lobes)


def _mask_sprite(shape: Mask, origin: tuple[int, int]) -> Sprite:
    canvas = Canvas(shape.shape[1], shape.shape[0], origin)
    canvas.slot[shape] = canvas.slot_of(WHITE)
    canvas.tone[:] = PaletteTone.MID
    return stylise(canvas, TILE)
