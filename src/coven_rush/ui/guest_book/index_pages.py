"""The guest book's index: a wax seal for each species, under the island that brings it in."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.art.sigils import sigils
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.gfx.colour import Rgb, mix, rgb
from coven_rush.gfx.sprite import SheetKey
from coven_rush.ui.guest_book.guests import Guest, guests, plus_one_of
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import GuestLink, PageBlock, PageMoment, Spread, paginate
from coven_rush.ui.guest_book.photos import GuestPhoto
from coven_rush.ui.guest_book.writing import (
    PageTitle,
    SectionHeading,
    draw_ellipse,
    shortened,
    subtitle,
)
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import (
    BOOK_GILT,
    BOOK_RULE,
    BOOK_SHADE,
    FADED_INK,
    HIGHLIGHT,
    INK,
    RED_INK,
    SEAL_WAX,
)
from coven_rush.ui.widgets.menu_row import Rect

LEAST_CELL_PX = 76
ROW_PX = 23
SEAL_RADIUS_PX = 9
NAME_PX = 23
HEART_GAP_PX = 9
DASHES = 10
PLUS_ONE_PHOTO_PX = (92, 88)


def index_spreads(profile: Profile, size: PageSize) -> list[Spread]:
    words = guest_book_texts().index
    counts = [len(guest.signed_levels(profile)) for guest in guests()]
    tally = words["tally" if any(counts) else "empty"].format(
        met=sum(map(bool, counts)),
        species=len(counts),
        signed=sum(counts),
        signatures=len(counts) * len(LEVELS),
    )
    blocks: list[PageBlock] = [PageTitle(words["title"]), subtitle(tally, size)]
    columns = max(1, size.width // LEAST_CELL_PX)
    for place, group in groupby(guests(), lambda guest: guest.places[0]):
        residents = list(group)
        signed = sum(len(guest.signed_levels(profile)) for guest in residents)
        blocks.append(SectionHeading(place, size, f"{signed}/{len(residents) * len(LEVELS)}"))
        starts = range(0, len(residents), columns)
        blocks += [
            SealRow(residents[start : start + columns], columns, profile) for start in starts
        ]
    if plus_one := plus_one_of(profile):
        blocks += [SectionHeading(words["plus_one"], size), PlusOnePhoto(plus_one)]
    return paginate(size, blocks)


class SealRow(PageBlock):
    height = ROW_PX

    def __init__(self, row: Sequence[Guest], columns: int, profile: Profile) -> None:
        self._row, self._columns, self._profile = row, columns, profile

    def links(self, rect: Rect) -> list[GuestLink]:
        width = rect.width // self._columns
        return [
            GuestLink(Rect(rect.left + column * width, rect.top, width, rect.height), guest)
            for column, guest in enumerate(self._row)
        ]

    def draw(self, painter: Painter, rect: Rect) -> None:
        for cell, guest in self.links(rect):
            signed = guest.signed_levels(self._profile)
            x, y, left = cell.left + SEAL_RADIUS_PX + 1, cell.top + ROW_PX // 2, cell.left + NAME_PX
            if signed:
                wax = mix(SEAL_WAX, rgb(sigils()[guest.name].neon), 0.3)
                painter.draw_cached(_draw_seal, wax, signed == LEVELS, at=(x, y))
                painter.sigil(guest.name, x, y)
                painter.ink(shortened(guest.title, cell.right - left), left, cell.top + 3, INK)
            else:
                painter.draw_cached(_draw_missing_seal, at=(x, y))
                painter.ink(guest_book_texts().index["unmet"], left, cell.top + 3, FADED_INK)
            for number, level in enumerate(LEVELS):
                frame, tint = (0, RED_INK) if level in signed else (1, FADED_INK)
                painter.icon("ink-heart", frame, left + 3 + number * HEART_GAP_PX, y + 5, tint)
            if guest.name == self._profile.selection.plus_one:
                right = left + len(LEVELS) * HEART_GAP_PX
                painter.text("+1", right + 1, y + 2, HIGHLIGHT, Align.LEFT)


class PlusOnePhoto(PageBlock):
    height = PLUS_ONE_PHOTO_PX[1] + 3
    is_optional = True

    def __init__(self, guest: Guest) -> None:
        self._photo = GuestPhoto(guest.name, "young", PLUS_ONE_PHOTO_PX, is_signed=True)

    def draw(self, painter: Painter, rect: Rect) -> None:
        self._photo.draw(painter, *self._corner(rect))

    def animate(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:
        self._photo.animate(painter, *self._corner(rect), moment)

    def sheets(self) -> list[SheetKey]:
        return [self._photo.sheet]

    def _corner(self, rect: Rect) -> tuple[int, int]:
        return rect.centre_x - PLUS_ONE_PHOTO_PX[0] // 2, rect.bottom - PLUS_ONE_PHOTO_PX[1]


def _draw_seal(painter: Painter, wax: Rgb, is_complete: bool) -> None:
    """One that all four levels have signed has a gilt rim."""
    outer, inner = (SEAL_RADIUS_PX,) * 2, (SEAL_RADIUS_PX - 2,) * 2
    rim = BOOK_GILT if is_complete else wax
    draw_ellipse(painter, 1, 1, outer, BOOK_SHADE, 0.5)
    draw_ellipse(painter, 0, 0, outer, mix(rim, INK, 0.4))
    draw_ellipse(painter, 0, -1, (SEAL_RADIUS_PX - 1,) * 2, mix(rim, HIGHLIGHT, 0.25))
    draw_ellipse(painter, 0, 0, inner, mix(wax, SEAL_WAX, 0.7))


def _draw_missing_seal(painter: Painter) -> None:
    down, right = np.mgrid[
        -SEAL_RADIUS_PX : SEAL_RADIUS_PX + 1, -SEAL_RADIUS_PX : SEAL_RADIUS_PX + 1
    ]
    on_ring = np.abs(np.hypot(down, right) - SEAL_RADIUS_PX + 0.6) < 0.55
    dashed = on_ring & (np.arctan2(down, right) / (2 * np.pi) * DASHES % 1 < 0.65)
    draw_ellipse(painter, 0, 0, (SEAL_RADIUS_PX - 1,) * 2, BOOK_RULE, 0.25)
    painter.rects(right[dashed], down[dashed], (1, 1), mix(BOOK_RULE, FADED_INK, 0.4))
