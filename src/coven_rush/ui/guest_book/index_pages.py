"""The guest book's index: a wax seal for each species, under the island that brings it in."""

from collections.abc import Sequence
from itertools import groupby

from coven_rush.content.art.genomes import LEVELS
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.gfx.sprite import SheetKey
from coven_rush.ui.guest_book.guests import GuestSpecies, guests, plus_one_of
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import GuestLink, PageBlock, PageMoment, Spread, paginate
from coven_rush.ui.guest_book.photos import GuestPhoto
from coven_rush.ui.guest_book.seals import SEAL_RADIUS_PX, draw_missing_seal, draw_seal
from coven_rush.ui.guest_book.writing import (
    PageTitle,
    SectionHeading,
    shortened,
    subtitle,
)
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import (
    FADED_INK,
    HIGHLIGHT,
    INK,
    RED_INK,
)
from coven_rush.ui.widgets.menu_row import Rect

LEAST_CELL_PX = 76
ROW_PX = 23
ROOMY_ROW_PX = 27
UNBROKEN_ROWS = 4
"""An island with no more rows than this is not split between roomy pages."""
NAME_PX = 23
HEART_GAP_PX = 9
PLUS_ONE_PHOTO_PX = (104, 94)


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
    columns = _columns(size)
    for place, group in groupby(guests(), lambda guest: guest.places[0]):
        residents = list(group)
        signed = sum(len(guest.signed_levels(profile)) for guest in residents)
        blocks.append(SectionHeading(place, size, f"{signed}/{len(residents) * len(LEVELS)}"))
        starts = range(0, len(residents), columns)
        rows = [SealRow(residents[start : start + columns], profile, size) for start in starts]
        for row in rows[:-1]:
            row.keeps_with_next = size.is_roomy and len(rows) <= UNBROKEN_ROWS
        blocks += rows
    if plus_one := plus_one_of(profile):
        blocks += [SectionHeading(words["plus_one"], size), PlusOnePhoto(plus_one)]
    return paginate(size, blocks)


def _columns(size: PageSize) -> int:
    return max(1, size.width // LEAST_CELL_PX)


class SealRow(PageBlock):
    def __init__(self, row: Sequence[GuestSpecies], profile: Profile, size: PageSize) -> None:
        self._row, self._columns, self._profile = row, _columns(size), profile
        self.height = ROOMY_ROW_PX if size.is_roomy else ROW_PX

    def links(self, rect: Rect) -> list[GuestLink]:
        width, top = rect.width // self._columns, rect.top + (rect.height - ROW_PX) // 2
        return [
            GuestLink(Rect(rect.left + column * width, top, width, ROW_PX), guest)
            for column, guest in enumerate(self._row)
        ]

    def draw(self, painter: Painter, rect: Rect) -> None:
        for cell, guest in self.links(rect):
            signed = guest.signed_levels(self._profile)
            x, y, left = cell.left + SEAL_RADIUS_PX + 1, cell.top + ROW_PX // 2, cell.left + NAME_PX
            if signed:
                draw_seal(painter, guest.name, x, y, is_gilt=signed == LEVELS)
                painter.ink(shortened(guest.title, cell.right - left), left, cell.top + 3, INK)
            else:
                draw_missing_seal(painter, x, y)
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

    def __init__(self, guest: GuestSpecies) -> None:
        self._photo = GuestPhoto(guest.name, "young", PLUS_ONE_PHOTO_PX, is_signed=True)

    def draw(self, painter: Painter, rect: Rect) -> None:
        self._photo.draw(painter, *self._corner(rect))

    def animate(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:
        self._photo.animate(painter, *self._corner(rect), moment)

    def sheets(self) -> list[SheetKey]:
        return [self._photo.sheet]

    def _corner(self, rect: Rect) -> tuple[int, int]:
        return rect.centre_x - PLUS_ONE_PHOTO_PX[0] // 2, rect.bottom - PLUS_ONE_PHOTO_PX[1]
