"""A card: a few sprites in a row, standing on a floor, under a heading."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import Rgb, mix, rgb
from coven_rush.gfx.noise import dice_named
from coven_rush.gfx.sprite import Sprite
from coven_rush.gfx.sprite_styles import Style, styled
from coven_rush.tools.art.page_canvas import Board
from coven_rush.ui.painter import text_width
from coven_rush.ui.theme import BACKDROP, MUTED, TEXT

MARGIN_PX = 8
GAP_PX = 6
LINE_PX = 12
LARGE_LINE_PX = 19
SIGIL_PX = 22
DUSK = rgb("#231d42")
MOONLIGHT = (0.62, 0.68, 0.82)
FADE_PX = 56
"""Above their feet, over which the floor sinks into the dusk."""
FADE_STEPS = 6
EDGE_SHARE = 0.3
STARS = 46
STARLIGHT = (0.08, 0.4)
HALO_RADII_PX = (104, 88, 72)
HALO_UP_PX = 76
HALO_SHARE = 0.055
SHADOW_SHARE = 0.33
"""A shadow's radius, against its sprite's width."""


class Exhibit(NamedTuple):
    sprite: Sprite
    caption: str = ""

    @property
    def width(self) -> int:
        return max(int(self.sprite.texels.shape[1]), text_width(self.caption))

    @property
    def rise(self) -> int:
        return max(0, self.sprite.origin[1])

    @property
    def drop(self) -> int:
        return max(0, len(self.sprite.texels) - self.sprite.origin[1])


@dataclass(frozen=True)
class Card:
    title: str
    exhibits: list[Exhibit]
    floor: Sprite | None = None
    subtitle: str = ""
    sigil: Sprite | None = None
    colour: Rgb = TEXT
    shadows: bool = False

    @property
    def width(self) -> int:
        row = sum(each.width + GAP_PX for each in self.exhibits) - GAP_PX
        return max(row, self._heading_width) + 2 * MARGIN_PX

    @property
    def rise(self) -> int:
        """From its top to their feet. A tall exhibit may stand beside the heading."""
        heading = (LARGE_LINE_PX if self.sigil else LINE_PX) + LINE_PX * bool(self.subtitle)
        lefts = accumulate((each.width + GAP_PX for each in self.exhibits), initial=0)
        return MARGIN_PX + max(
            each.rise + heading * (left < self._heading_width)
            for each, left in zip(self.exhibits, lefts, strict=False)
        )

    @property
    def drop(self) -> int:
        captioned = any(each.caption for each in self.exhibits)
        return max(each.drop for each in self.exhibits) + LINE_PX * captioned + GAP_PX

    @property
    def _heading_width(self) -> int:
        title = text_width(self.title, large=bool(self.sigil))
        return max(title, text_width(self.subtitle)) + (SIGIL_PX + GAP_PX) * bool(self.sigil)

    def drawn(self, width: int, rise: int, drop: int, style: Style) -> Board:
        """At a size no less than its own."""
        board, middles = Board(width, rise + drop, DUSK), self._middles(width)
        if self.sigil:
            self._light_sky(board, middles[-1], rise)
        if self.floor:
            _lay_floor(board, styled(self.floor, style), rise)
        _draw_edge(board, mix(DUSK, self.colour, EDGE_SHARE))
        for each, middle in zip(self.exhibits, middles, strict=True):
            across = each.sprite.texels.shape[1]
            x = middle - across // 2 + each.sprite.origin[0]
            if self.shadows:
                board.shade(x, rise, SHADOW_SHARE * across)
            board.pin(styled(each.sprite, style), x, rise)
            caption_left = middle - text_width(each.caption) // 2
            board.write(each.caption, caption_left, rise + drop - LINE_PX - 2, TEXT)
        self._write_heading(board)
        return board

    def _middles(self, width: int) -> list[int]:
        """Whatever room is spare is shared between the exhibits."""
        widths = np.array([each.width for each in self.exhibits])
        spare = width - 2 * MARGIN_PX - (widths + GAP_PX).sum() + GAP_PX
        rights = MARGIN_PX - GAP_PX + np.cumsum(widths + GAP_PX + spare // (len(widths) + 1))
        return [int(middle) for middle in rights - widths + widths // 2]

    def _light_sky(self, board: Board, middle: int, feet: int) -> None:
        """Stars, and a halo in its own colour behind the last and largest exhibit."""
        dice, (_, width, _) = dice_named("stars", self.title), board.pixels.shape
        rows, columns = dice.integers(feet, size=STARS), dice.integers(width, size=STARS)
        board.pixels[rows, columns] += dice.uniform(*STARLIGHT, (STARS, 1))
        for radius_px in HALO_RADII_PX:
            board.haze(middle, feet - HALO_UP_PX, radius_px, self.colour, HALO_SHARE)

    def _write_heading(self, board: Board) -> None:
        left, top = MARGIN_PX, MARGIN_PX - 1
        if self.sigil:
            board.pin(_doubled(self.sigil), left, top + 2)
            left += SIGIL_PX + GAP_PX
        board.write(self.title, left, top, self.colour, large=bool(self.sigil))
        board.write(self.subtitle, left, top + (LARGE_LINE_PX if self.sigil else LINE_PX), MUTED)


def _doubled(sigil: Sprite) -> Sprite:
    """To match the large lettering, with its origin at its top left."""
    return Sprite(sigil.texels.repeat(2, axis=0).repeat(2, axis=1), sigil.palette, origin=(0, 0))


def _lay_floor(board: Board, floor: Sprite, feet: int) -> None:
    height, width, _ = board.pixels.shape
    tile = floor.painted()[..., :3] / 255 * MOONLIGHT
    rows, columns = np.ogrid[:height, :width]
    ground = tile[rows % tile.shape[0], columns % tile.shape[1]]
    nearness = (1 - (feet - rows) / FADE_PX).clip(0, 1)
    board.pixels += (ground - board.pixels) * (np.ceil(nearness * FADE_STEPS) / FADE_STEPS)[
        ..., None
    ]


def _draw_edge(board: Board, colour: Rgb) -> None:
    """With nicked corners, like the game's own panels."""
    ends = [0, -1]
    board.pixels[ends] = board.pixels[:, ends] = colour
    board.pixels[np.ix_(ends, ends)] = BACKDROP
