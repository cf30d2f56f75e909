"""A page of the guest book is a column of blocks. `paginate` flows blocks over pages."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coven_rush.gfx.sprite import SheetKey
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.ui.guest_book.guests import GuestSpecies
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.painter import Painter
from coven_rush.ui.widgets.menu_row import Rect

MOST_SPACING_PX = 9


class PageMoment(NamedTuple):
    """What the moving parts of a page are drawn from."""

    sprites: SpriteRegistry
    seconds: float


class GuestLink(NamedTuple):
    """A part of a page that can be chosen, and the guest that it stands for."""

    rect: Rect
    guest: GuestSpecies


class PageBlock(ABC):
    height: int
    keeps_with_next = False
    is_optional = False
    """It is left out rather than start a page."""
    starts_section = False
    """Some of the page's spare room goes above it."""
    sits_at_foot = False

    @abstractmethod
    def draw(self, painter: Painter, rect: Rect) -> None:
        """Draws what never changes. It is called once."""

    def animate(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:  # noqa: B027
        """Draws what moves, in every frame."""

    def links(self, rect: Rect) -> list[GuestLink]:
        return []

    def sheets(self) -> list[SheetKey]:
        return []


class BookPage:
    def __init__(self, blocks: Sequence[PageBlock], size: PageSize) -> None:
        self._placed = list(_place(blocks, size))

    def draw(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:
        painter.draw_cached(_draw_blocks, self, at=(rect.left, rect.top))
        for block, block_rect in self.blocks_within(rect):
            block.animate(painter, block_rect, moment)

    def blocks_within(self, page: Rect) -> list[tuple[PageBlock, Rect]]:
        return [
            (block, rect._replace(left=page.left, top=page.top + rect.top))
            for block, rect in self._placed
        ]

    def links(self, page: Rect) -> list[GuestLink]:
        return [link for block, rect in self.blocks_within(page) for link in block.links(rect)]

    def sheets(self) -> list[SheetKey]:
        return [sheet for block, _ in self._placed for sheet in block.sheets()]


Spread = tuple[BookPage, BookPage]


def paginate(size: PageSize, *runs: Sequence[PageBlock]) -> list[Spread]:
    """Each run of blocks starts a fresh page."""
    pages = [BookPage(blocks, size) for run in runs for blocks in _fill_pages(run, size.height)]
    if len(pages) % 2:
        pages.append(BookPage([], size))
    return list(zip(pages[::2], pages[1::2], strict=True))


def _fill_pages(blocks: Sequence[PageBlock], page_px: int) -> list[list[PageBlock]]:
    pages: list[list[PageBlock]] = [[]]
    group: list[PageBlock] = []
    for block in blocks:
        group.append(block)
        if block.keeps_with_next:
            continue
        if sum(each.height for each in (*pages[-1], *group)) <= page_px or not pages[-1]:
            pages[-1] += group
        elif not block.is_optional:
            pages.append(group)
        group = []
    return pages


def _place(blocks: Sequence[PageBlock], size: PageSize) -> Iterator[tuple[PageBlock, Rect]]:
    spare_px = max(0, size.height - sum(block.height for block in blocks))
    gaps = sum(block.starts_section for block in blocks[1:])
    spacing_px, top = min(MOST_SPACING_PX, spare_px // max(1, gaps)), 0
    for block in blocks:
        top += spacing_px if block.starts_section and top else 0
        top = size.height - block.height if block.sits_at_foot else top
        yield block, Rect(0, top, size.width, block.height)
        top += block.height


def _draw_blocks(painter: Painter, page: BookPage) -> None:
    for block, rect in page.blocks_within(Rect(0, 0, 0, 0)):
        block.draw(painter, rect)
