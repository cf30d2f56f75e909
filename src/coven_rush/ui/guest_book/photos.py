"""A guest's photograph, in which it dances. One that has not signed is a silhouette."""

from typing import NamedTuple
from zlib import crc32

import numpy as np

from coven_rush.content.art.sigils import sigils
from coven_rush.content.ui.hud_text_and_colours import friend_names
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import WHITE, Rgb, mix, rgb
from coven_rush.gfx.creature_poses import CREATURE_POSES
from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.ui.guest_book.pages import PageMoment
from coven_rush.ui.guest_book.writing import draw_ellipse
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import (
    BACKDROP,
    BOOK_RULE,
    BOOK_SHADE,
    FADED_INK,
    FESTIVE,
    FESTIVE_BUNTING,
    INK,
    PHOTO_BORDER,
    PHOTO_FLOOR,
    PHOTO_SKY,
    PHOTO_TREES,
    SILHOUETTE,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

BORDER_PX = 3
CAPTION_PX = 12
SIDE_STEP_PX = 4
"""A dancer is fitted to a multiple of this, so that few sizes of window need their own bake."""
MOST_SIDES_PX = {"baby": 56, "young": 76}
"""Or a baby would be enlarged to the size of its parents."""
LEGEND_HEADROOM_PX = 12
"""A legend may stand out of the top of its picture, or a small one would shrink it by half."""
DANCE_FRAMES_PER_S = 5
SKY_BANDS = 7
SKY_GLOW = 0.45
"""How much of its sigil's colour the sky takes at the horizon."""
FLOOR_FRACTION = 0.24
FIR_GAP_PX = 11
PX_PER_STAR = 260
BULB_GAP_PX = 9
SAG_PX = 6
MOUNT_PX = 7
TAPE_PX = (22, 6)
SILHOUETTE_OPACITY = 0.5


class GuestPhoto(NamedTuple):
    species: str
    level: str
    size: tuple[int, int]
    is_signed: bool

    @property
    def sheet(self) -> SheetKey:
        headroom_px = LEGEND_HEADROOM_PX if self.level == "legend" else 0
        side_px = min(self.picture.width, self.picture.height + headroom_px) - 2
        side_px = min(side_px, MOST_SIDES_PX.get(self.level, side_px))
        side_px = max(SIDE_STEP_PX, side_px - side_px % SIDE_STEP_PX)
        return sheet_keys.dancer(self.species, self.level, side_px)

    def draw(self, painter: Painter, left: int, top: int) -> None:
        painter.draw_cached(_draw_print if self.is_signed else _draw_mount, self, at=(left, top))

    def animate(self, painter: Painter, left: int, top: int, moment: PageMoment) -> None:
        picture, frames = self.picture, CREATURE_POSES["dance"]
        # The dance's origin is its middle, so it reaches as far below that as above.
        half_px = int(
            moment.sprites.height[moment.sprites.pose_ids(self.sheet, "dance", frames)].max()
        )
        feet = max(picture.bottom - _floor_px(picture) // 3, picture.top + 2 * half_px)
        at = left + picture.centre_x, top + min(feet, picture.bottom - 1) - half_px
        if self.is_signed:
            frame = (int(moment.seconds * DANCE_FRAMES_PER_S) + self.luck) % frames
            painter.draw_cached(_draw_dancer, self.sheet, frame, WHITE, at=at)
        else:
            drawing = self.sheet, 0, SILHOUETTE
            painter.draw_cached(_draw_dancer, *drawing, at=at, opacity=SILHOUETTE_OPACITY)

    @property
    def picture(self) -> Rect:
        width, height = self.size
        return Rect(BORDER_PX, BORDER_PX, width - 2 * BORDER_PX, height - BORDER_PX - CAPTION_PX)

    @property
    def luck(self) -> int:
        """Decides its signature, its backdrop and where in the dance it starts."""
        return crc32(f"{self.species}/{self.level}".encode())


def _floor_px(picture: Rect) -> int:
    return round(picture.height * FLOOR_FRACTION)


def _draw_dancer(painter: Painter, sheet: SheetKey, frame: int, tint: Rgb) -> None:
    painter.enlarged(sheet, "dance", 0, 0, 1, frame=frame, tint=tint)


def _draw_print(painter: Painter, photo: GuestPhoto) -> None:
    (width, height), picture, luck = photo.size, photo.picture, photo.luck
    draw_rounded_rect(painter, Rect(1, 2, width, height), BOOK_SHADE, 0.45)
    painter.rect(0, 0, photo.size, PHOTO_BORDER)
    _draw_glade(painter, picture, rgb(sigils()[photo.species].neon), luck)
    tape = FESTIVE_BUNTING[luck % len(FESTIVE_BUNTING)]
    painter.rect((width - TAPE_PX[0]) // 2, -2, TAPE_PX, mix(tape, PHOTO_BORDER, 0.3), 0.85)
    level, top = photo.level.capitalize(), height - CAPTION_PX + 2
    signed = f"*{friend_names()[luck % len(friend_names())]},* {photo.level}"
    caption = signed if text_width(signed) <= picture.width else level
    painter.ink(caption, width // 2, top, INK, Align.CENTRE)


def _draw_glade(painter: Painter, picture: Rect, neon: Rgb, luck: int) -> None:
    """Firs against a glowing sky, a string of lights, and a pool of light to dance in."""
    chance, floor_px = np.random.default_rng(luck), _floor_px(picture)
    sky_px, horizon = picture.height - floor_px, picture.bottom - floor_px
    edges = np.linspace(0, sky_px, SKY_BANDS + 1).round()
    glows = [mix(PHOTO_SKY, neon, SKY_GLOW * (n / SKY_BANDS) ** 2) for n in range(SKY_BANDS)]
    painter.rects(
        picture.left, picture.top + edges[:-1], pairs(picture.width, np.diff(edges)), glows
    )
    stars = chance.integers(0, (picture.width, sky_px), (picture.width * sky_px // PX_PER_STAR, 2))
    painter.rects(picture.left + stars[:, 0], picture.top + stars[:, 1], (1, 1), TEXT, 0.6)

    across = np.arange(picture.width)
    firs = np.arange(0, picture.width + FIR_GAP_PX, FIR_GAP_PX)
    firs = firs + chance.integers(-3, 4, len(firs))
    tips = chance.uniform(0.2, 0.5, len(firs)) * sky_px
    skyline = (tips - 3 * np.abs(across[:, None] - firs)).max(axis=1).clip(2).round()
    painter.rects(picture.left + across, horizon - skyline, pairs(1, skyline), PHOTO_TREES)
    painter.rect(picture.left, horizon, (picture.width, floor_px), PHOTO_FLOOR)
    for share in (0.46, 0.32):
        radii = round(picture.width * share), round(floor_px * share) - 1
        draw_ellipse(
            painter,
            picture.centre_x,
            horizon + floor_px // 2,
            radii,
            mix(neon, FESTIVE, 0.45),
            0.26,
        )

    along = across / picture.width
    wire = picture.top + 1 + np.round(4 * SAG_PX * along * (1 - along))
    painter.rects(picture.left + across, wire, (1, 1), BACKDROP)
    bulbs = across[BULB_GAP_PX // 2 : -2 : BULB_GAP_PX]
    colours = np.array(FESTIVE_BUNTING)[np.arange(len(bulbs)) % len(FESTIVE_BUNTING)]
    painter.rects(picture.left + bulbs, wire[bulbs] + 1, (2, 2), colours)


def _draw_mount(painter: Painter, photo: GuestPhoto) -> None:
    """The four paper corners that are waiting for a photograph."""
    width, height = photo.size
    painter.rect(0, 0, photo.size, BOOK_RULE, 0.25)
    inward = np.arange(MOUNT_PX)
    lengths = MOUNT_PX - inward
    for tops in (inward, height - 1 - inward):
        for lefts in (0 * inward, width - lengths):
            painter.rects(lefts, tops, pairs(lengths, 1), BOOK_RULE)
    top = height - CAPTION_PX + 2
    painter.ink(photo.level.capitalize(), width // 2, top, FADED_INK, Align.CENTRE)
