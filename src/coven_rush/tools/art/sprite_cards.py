"""A card on a contact sheet: a few sprites in a row, standing on a floor, under a heading."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import Rgb, mix, rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Sprite
from coven_rush.gfx.sprite_restyling import Style, apply_style
from coven_rush.tools.art.page_canvas import PageCanvas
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
"""The height above the sprites' feet over which the floor fades into the sky."""
FADE_STEPS = 6
EDGE_FRACTION = 0.3
STARS = 46
STARLIGHT = (0.08, 0.4)
HALO_RADII_PX = (104, 88, 72)
HALO_UP_PX = 76
HALO_OPACITY = 0.055
SHADOW_FRACTION = 0.33
"""A shadow's radius, as a fraction of its sprite's width."""


class CaptionedSprite(NamedTuple):
    sprite: Sprite
    caption: str = ""

    @property
    def width(self) -> int:
        return max(int(self.sprite.texels.shape[1]), text_width(self.caption))

    @property
    def ascent(self) -> int:
        return max(0, self.sprite.origin[1])

    @property
    def descent(self) -> int:
        return max(0, len(self.sprite.texels) - self.sprite.origin[1])


@dataclass(frozen=True)
class SpriteCard:
    title: str
    items: list[CaptionedSprite]
    floor: Sprite | None = None
    subtitle: str = ""
    sigil: Sprite | None = None
    colour: Rgb = TEXT
    shadows: bool = False

    @property
    def width(self) -> int:
        row = sum(item.width + GAP_PX for item in self.items) - GAP_PX
        return max(row, self._heading_width) + 2 * MARGIN_PX

    @property
    def ascent(self) -> int:
        """From the card's top to the sprites' feet. A tall sprite may stand beside the heading."""
        heading = (LARGE_LINE_PX if self.sigil else LINE_PX) + LINE_PX * bool(self.subtitle)
        lefts = accumulate((item.width + GAP_PX for item in self.items), initial=0)
        return MARGIN_PX + max(
            item.ascent + heading * (left < self._heading_width)
            for item, left in zip(self.items, lefts, strict=False)
        )

    @property
    def descent(self) -> int:
        captioned = any(item.caption for item in self.items)
        return max(item.descent for item in self.items) + LINE_PX * captioned + GAP_PX

    @property
    def _heading_width(self) -> int:
        title = text_width(self.title, large=bool(self.sigil))
        return max(title, text_width(self.subtitle)) + (SIGIL_PX + GAP_PX) * bool(self.sigil)

    def render(self, width: int, ascent: int, descent: int, style: Style) -> PageCanvas:
        """Draws the card at the given size, which must be at least its own."""
        canvas, centres = PageCanvas(width, ascent + descent, DUSK), self._centres(width)
        if self.sigil:
            self._draw_sky(canvas, centres[-1], ascent)
        if self.floor:
            _draw_floor(canvas, apply_style(self.floor, style), ascent)
        _draw_edge(canvas, mix(DUSK, self.colour, EDGE_FRACTION))
        for item, centre in zip(self.items, centres, strict=True):
            sprite_width = item.sprite.texels.shape[1]
            x = centre - sprite_width // 2 + item.sprite.origin[0]
            if self.shadows:
                canvas.draw_shadow(x, ascent, SHADOW_FRACTION * sprite_width)
            canvas.draw_sprite(apply_style(item.sprite, style), x, ascent)
            caption_left = centre - text_width(item.caption) // 2
            canvas.draw_text(item.caption, caption_left, ascent + descent - LINE_PX - 2, TEXT)
        self._draw_heading(canvas)
        return canvas

    def _centres(self, width: int) -> list[int]:
        """The x of each sprite's centre, with any spare width spread evenly around them."""
        widths = np.array([item.width for item in self.items])
        spare = width - 2 * MARGIN_PX - (widths + GAP_PX).sum() + GAP_PX
        rights = MARGIN_PX - GAP_PX + np.cumsum(widths + GAP_PX + spare // (len(widths) + 1))
        return [int(centre) for centre in rights - widths + widths // 2]

    def _draw_sky(self, canvas: PageCanvas, centre: int, baseline: int) -> None:
        """Stars, and a halo in the card's colour behind the last and largest sprite."""
        rng, (_, width, _) = seeded_rng("stars", self.title), canvas.pixels.shape
        rows, columns = rng.integers(baseline, size=STARS), rng.integers(width, size=STARS)
        canvas.pixels[rows, columns] += rng.uniform(*STARLIGHT, (STARS, 1))
        for radius_px in HALO_RADII_PX:
            canvas.draw_halo(centre, baseline - HALO_UP_PX, radius_px, self.colour, HALO_OPACITY)

    def _draw_heading(self, canvas: PageCanvas) -> None:
        left, top = MARGIN_PX, MARGIN_PX - 1
        if self.sigil:
            canvas.draw_sprite(_doubled(self.sigil), left, top + 2)
            left += SIGIL_PX + GAP_PX
        canvas.draw_text(self.title, left, top, self.colour, large=bool(self.sigil))
        canvas.draw_text(
            self.subtitle, left, top + (LARGE_LINE_PX if self.sigil else LINE_PX), MUTED
        )


def _doubled(sigil: Sprite) -> Sprite:
    """The sigil at twice its size to match the large font, with its origin at its top left."""
    return Sprite(sigil.texels.repeat(2, axis=0).repeat(2, axis=1), sigil.palette, origin=(0, 0))


def _draw_floor(canvas: PageCanvas, floor: Sprite, baseline: int) -> None:
    height, width, _ = canvas.pixels.shape
    tile = floor.to_rgba()[..., :3] / 255 * MOONLIGHT
    rows, columns = np.ogrid[:height, :width]
    ground = tile[rows % tile.shape[0], columns % tile.shape[1]]
    nearness = (1 - (baseline - rows) / FADE_PX).clip(0, 1)
    opacity = np.ceil(nearness * FADE_STEPS) / FADE_STEPS
    canvas.pixels += (ground - canvas.pixels) * opacity[..., None]


def _draw_edge(canvas: PageCanvas, colour: Rgb) -> None:
    """Draws a border without its corner pixels, like the game's own panels."""
    ends = [0, -1]
    canvas.pixels[ends] = canvas.pixels[:, ends] = colour
    canvas.pixels[np.ix_(ends, ends)] = BACKDROP
