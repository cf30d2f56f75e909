"""Where the guest book lies on the canvas. On a tall one, its pages lie one above the other."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.gfx.viewport import is_tall
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 3
RIBBON_PX = (58, 17)
RIBBON_GAP_PX = 3
RIBBONS = 3
HINT_PX = 16
CANDLE_ROOM_PX = 56
"""On each side of the book, if that leaves it wide enough."""
WIDE_BOOK_WIDTHS_PX = (414, 580)
WIDE_BOOK_HEIGHT_PX = 350
TALL_BOOK_PX = (300, 660)
BORDER_PX = 7
"""The cover and the edges of the other leaves, round the open pages."""
FOOT_PX = 13
ROOMY_PAGE_PX = (215, 240)
PADDINGS_PX = {False: (7, 5), True: (13, 10)}
"""Beside and above the writing, by whether the page is roomy."""


class PageSize(NamedTuple):
    """The part of a page that is written on."""

    width: int
    height: int

    @property
    def is_roomy(self) -> bool:
        return self.width >= ROOMY_PAGE_PX[0] and self.height >= ROOMY_PAGE_PX[1]

    @property
    def line_px(self) -> int:
        return 11 if self.is_roomy else 10


class BookLayout(NamedTuple):
    canvas: tuple[int, int]
    cover: Rect
    papers: tuple[Rect, Rect]
    pages: tuple[Rect, Rect]
    """The part of each paper that is written on."""
    corners: tuple[Rect, Rect]
    """What a click turns back by, and on by."""
    ribbons: tuple[Rect, ...]
    close_ribbon: Rect
    hint: Rect

    @property
    def is_tall(self) -> bool:
        return is_tall(self.canvas)

    @property
    def page_size(self) -> PageSize:
        return PageSize(self.pages[0].width, self.pages[0].height)


@lru_cache(maxsize=1)
def book_layout(canvas: tuple[int, int]) -> BookLayout:
    cover = _cover(canvas)
    first, second = _papers(cover, stacked=is_tall(canvas))
    pages = _written_part(first), _written_part(second)
    foot = Rect(second.left, pages[1].bottom, second.width // 2, second.bottom - pages[1].bottom)
    corners = foot._replace(left=first.left), foot._replace(left=second.right - foot.width)
    ribbon = Rect(cover.left + 2 * BORDER_PX, cover.top - RIBBON_PX[1], *RIBBON_PX)
    step_px = ribbon.width + RIBBON_GAP_PX
    ribbons = tuple(ribbon._replace(left=ribbon.left + n * step_px) for n in range(RIBBONS))
    close = ribbon._replace(left=cover.right - 2 * BORDER_PX - ribbon.width + step_px // 4)
    close = close._replace(width=ribbon.width - step_px // 4)
    hint = Rect(0, canvas[1] - HINT_PX, canvas[0], HINT_PX)
    return BookLayout(canvas, cover, (first, second), pages, corners, ribbons, close, hint)


def _cover(canvas: tuple[int, int]) -> Rect:
    top = MARGIN_PX + RIBBON_PX[1]
    free_width, free_height = canvas[0] - 2 * MARGIN_PX, canvas[1] - top - HINT_PX
    least_px, most_px = WIDE_BOOK_WIDTHS_PX
    wide_px = min(most_px, max(least_px, canvas[0] - 2 * CANDLE_ROOM_PX)), WIDE_BOOK_HEIGHT_PX
    most_width, most_height = TALL_BOOK_PX if is_tall(canvas) else wide_px
    # Even, so that the two pages are alike.
    width, height = min(most_width, free_width) // 2 * 2, min(most_height, free_height) // 2 * 2
    return Rect((canvas[0] - width) // 2, top + (free_height - height) // 2, width, height)


def _papers(cover: Rect, *, stacked: bool) -> tuple[Rect, Rect]:
    width, height = cover.width - 2 * BORDER_PX, cover.height - 2 * BORDER_PX
    both = Rect(cover.left + BORDER_PX, cover.top + BORDER_PX, width, height)
    if stacked:
        upper = both._replace(height=height // 2)
        return upper, upper._replace(top=upper.bottom)
    left = both._replace(top=both.top - 2, width=width // 2)
    return left, left._replace(left=left.right)


def _written_part(paper: Rect) -> Rect:
    def padded(beside: int, above: int) -> Rect:
        size = paper.width - 2 * beside, paper.height - above - FOOT_PX - above // 2
        return Rect(paper.left + beside, paper.top + above, *size)

    roomy = padded(*PADDINGS_PX[True])
    return roomy if PageSize(roomy.width, roomy.height).is_roomy else padded(*PADDINGS_PX[False])
