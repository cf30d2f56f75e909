"""The night round her treehouse: the sky, its stars and ranks of far trees."""

import numpy as np

from coven_rush.content.art.bedroom import room
from coven_rush.gfx import bedroom_layout, sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Frame
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, joined, pairs
from coven_rush.view.bedroom.framing import Framing
from coven_rush.view.bedroom.interior import TREE_BEHIND_PX

SKY_BEHIND_PX = 1400
RANK_GAP_PX = 20
SKY_BANDS = 24
OVERSPILL_PX = 4
"""The renderer's picture may be a little larger than the window's."""
RANK_FEET = (0.74, 1.0)
"""Where the farthest and the nearest rank stand, as shares of the way down to the nearest."""
TRUNK_END_M = 21
"""How far below the middle of the floor the picture of her tree's trunk gives out."""
STARRY_SHARE = 0.55
PX_TO_A_STAR = 600
STARLIGHT = rgb("#c8d4ff")
TWINKLES = np.array([3, 3, 3, 3, 3, 3, 2, 1, 2, 3, 3, 3])
"""Frames of the spark."""
TWINKLES_PER_S = 4
FIREFLIES = 22
FIREFLY = rgb("#e8f090")
FIREFLY_ROAM_PX = (14, 7)
FIREFLY_PACE = (0.31, 0.47)
"""Radians a second, across and down."""


class Outdoors:
    def __init__(self, book: SpriteBook, framing: Framing) -> None:
        self._book, self._framing = book, framing
        self._sheet = bedroom_layout.sheet("trimmings", framing.scale)
        self._blank = book.number(self._sheet, Frame("blank"))
        width, height = framing.screen.picture
        trunk_end = framing.middle[1] + TRUNK_END_M * framing.scale
        self._ranks_behind_px = SKY_BEHIND_PX - RANK_GAP_PX * np.arange(1, len(room().woods) + 1)
        if trunk_end < height:
            # The woods rise to meet the trunk, and their nearest rank hides its end.
            self._ranks_behind_px[-1] = TREE_BEHIND_PX - RANK_GAP_PX
        self.solids = joined([self._sky(), *self._woods(min(height, trunk_end))], SPRITE)

        dice, count = dice_named("stars"), int(width * height * STARRY_SHARE / PX_TO_A_STAR)
        places = np.round(dice.random((count, 2)) * (width, height * STARRY_SHARE))
        self._sparks = book.strip(sheet_keys.ICONS, "spark", TWINKLES.max() + 1)
        self._stars = framing.pasted(self._sparks[-1], places, SKY_BEHIND_PX - 1, tint=STARLIGHT)
        self._stars["opacity"] = dice.random(count) ** 2 * 0.75 + 0.2
        self._haunts = dice.uniform((0, STARRY_SHARE), 1, (FIREFLIES, 2)) * (width, height)
        self._phases = dice.uniform(0, len(TWINKLES), count // 6)

    def fireflies(self, seconds: float) -> Batch:
        turns = np.arange(FIREFLIES)[:, None] * (2.4, 1.7) + np.multiply(seconds, FIREFLY_PACE)
        places = np.round(self._haunts + np.sin(turns) * FIREFLY_ROAM_PX)
        behind_px = self._ranks_behind_px[-1] - RANK_GAP_PX
        flies = self._framing.pasted(self._sparks[-2], places, behind_px, tint=FIREFLY, glow=1)
        flies["opacity"] = np.sin(3 * turns[:, 0]).clip(0)
        return flies

    def stars(self, seconds: float) -> Batch:
        steps = (self._phases + seconds * TWINKLES_PER_S).astype(np.intp) % len(TWINKLES)
        self._stars["sprite"][: len(steps)] = self._sparks[TWINKLES[steps]]
        return self._stars

    def _sky(self) -> Batch:
        width, height = np.add(self._framing.screen.picture, 2 * OVERSPILL_PX)
        band_px = height // SKY_BANDS + 1
        stops, bands = np.array([rgb(colour) for colour in room().sky]), np.arange(SKY_BANDS)
        heights = np.linspace(0, SKY_BANDS - 1, len(stops))
        colours = np.column_stack([np.interp(bands, heights, channel) for channel in stops.T])
        corners = pairs(0, bands * band_px) - OVERSPILL_PX
        return self._framing.pasted(
            self._blank, corners, SKY_BEHIND_PX, stretch=(width, band_px), tint=colours, glow=1
        )

    def _woods(self, nearest_foot: int) -> list[Batch]:
        (width, height), pasted = self._framing.screen.picture, self._framing.pasted
        feet = np.round(np.linspace(*RANK_FEET, len(room().woods)) * nearest_foot)
        lefts = np.arange(-OVERSPILL_PX, width + OVERSPILL_PX, bedroom_layout.WOODS_WIDTH_PX)
        ranks = []
        for rank, (colour, foot) in enumerate(zip(room().woods, feet, strict=True)):
            trees = self._book.number(self._sheet, Frame("woods", rank))
            behind_px, tint = self._ranks_behind_px[rank], rgb(colour)
            ranks.append(pasted(trees, pairs(lefts, foot), behind_px, tint=tint, glow=1))
            corner, size = pairs(-OVERSPILL_PX, foot), (width + 2 * OVERSPILL_PX, height)
            ranks.append(pasted(self._blank, corner, behind_px, stretch=size, tint=tint, glow=1))
        return ranks
