"""Draws the open guest book, and the leaf that is turning."""

from enum import IntEnum, auto
from math import cos, pi, sin
from typing import NamedTuple

from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import SPRITE, Batch, concat_batches
from coven_rush.input.controls_snapshot import Controls
from coven_rush.ui.guest_book.book import Chapter, GuestBook, GuestBookPage
from coven_rush.ui.guest_book.cover_and_paper import draw_cover, draw_paper, draw_ribbon
from coven_rush.ui.guest_book.desk import draw_desk, draw_flames
from coven_rush.ui.guest_book.guests import GuestSpecies
from coven_rush.ui.guest_book.layout import FOOT_PX, BookLayout
from coven_rush.ui.guest_book.pages import BookPage, PageMoment, Spread
from coven_rush.ui.guest_book.writing import shortened
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.rich_text import draw_rich_text, layout_text
from coven_rush.ui.theme import BOOK_RIBBONS, BOOK_SHADE, FADED_INK, FLASH, RED_INK, TEXT
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

TURN_S = 0.3
LEAF_LIFT = 0.05
"""How much larger a leaf looks when it stands upright, and so is nearest."""
LEAF_SHADE = 0.25
HINT_GAP = "   "


class OpeningStep(IntEnum):
    """As the book opens, each part is added in a frame of its own, or the first would be late."""

    DESK = auto()
    PAPER = auto()
    CORNERS = auto()
    FIRST_PAGE = auto()
    SECOND_PAGE = auto()


class PageTurn(NamedTuple):
    was_open: Spread
    is_forward: bool
    started_s: float


class GuestBookView:
    def __init__(self, sprites: SpriteRegistry) -> None:
        self.turn: PageTurn | None = None
        self.step = OpeningStep.DESK
        self._sprites, self._painter = sprites, Painter(sprites)

    def is_turning(self, seconds: float) -> bool:
        return self.turn is not None and seconds - self.turn.started_s < TURN_S

    def draw(self, book: GuestBook, controls: Controls, seconds: float, *, flickers: bool) -> Batch:
        painter, layout, moment = self._painter, book.layout, PageMoment(self._sprites, seconds)
        painter.draw_cached(draw_desk, layout)
        draw_flames(painter, layout, seconds if flickers else 0.0)
        if self.step >= OpeningStep.PAPER:
            _draw_ribbons(painter, book, controls)
            _draw_hint(painter, book, controls)
        painter.draw_cached(draw_cover, layout)
        if self.turn and self.is_turning(seconds):
            batches = self._draw_turning(book, self.turn, moment)
        else:
            batches = []
            self._draw_lying_open(book, controls, moment)
        if controls.pointer:
            painter.icon("pointer", 0, *controls.pointer)
        return concat_batches([*batches, painter.flush()], SPRITE)

    def _draw_lying_open(self, book: GuestBook, controls: Controls, moment: PageMoment) -> None:
        painter, layout = self._painter, book.layout
        if self.step >= OpeningStep.PAPER:
            for side in (0, 1):
                painter.draw_cached(draw_paper, layout, side)
        if self.step is OpeningStep.SECOND_PAGE:
            _draw_focus(painter, book)
        for side, step in enumerate((OpeningStep.FIRST_PAGE, OpeningStep.SECOND_PAGE)):
            if self.step >= step:
                book.spread[side].draw(painter, layout.pages[side], moment)
        if self.step >= OpeningStep.CORNERS:
            _draw_corners(painter, book, controls)

    def _draw_turning(self, book: GuestBook, turn: PageTurn, moment: PageMoment) -> list[Batch]:
        """The leaf narrows to the spine with its old face, and widens again with its new one."""
        turned = (moment.seconds - turn.started_s) / TURN_S
        layout, lifted, covered = book.layout, int(turn.is_forward), int(not turn.is_forward)
        self._draw_page(layout, covered, turn.was_open[covered], moment)
        self._draw_page(layout, lifted, book.spread[lifted], moment)
        side, spread = (lifted, turn.was_open) if turned < 0.5 else (covered, book.spread)
        upright = sin(pi * turned)
        paper = layout.papers[side]
        self._painter.rect(paper.left, paper.top, paper[2:], BOOK_SHADE, LEAF_SHADE * upright)
        under = self._painter.flush()
        self._draw_page(layout, side, spread[side], moment)
        leaf = self._painter.flush()
        _stand_up(leaf, layout, abs(cos(pi * turned)), 1 + LEAF_LIFT * upright)
        return [under, leaf]

    def _draw_page(self, layout: BookLayout, side: int, page: BookPage, moment: PageMoment) -> None:
        self._painter.draw_cached(draw_paper, layout, side)
        page.draw(self._painter, layout.pages[side], moment)


def _stand_up(leaf: Batch, layout: BookLayout, out_scale: float, along_scale: float) -> None:
    """Scales a leaf about the middle of the spine."""
    paper = layout.papers[1]
    if layout.is_tall:
        middle, scales = (paper.centre_x, paper.top), (along_scale, out_scale)
    else:
        middle, scales = (paper.left, paper.top + paper.height // 2), (out_scale, along_scale)
    # A sprite's place is rounded and its nudge is not, so this leaves no gaps between rectangles.
    leaf["nudge"] = (leaf["place"][:, :2] - middle) * scales
    leaf["place"][:, :2] = middle
    leaf["stretch"] *= scales


def _is_pointed_at(rect: Rect, controls: Controls) -> bool:
    return controls.pointer is not None and rect.contains(*controls.pointer)


def _draw_ribbons(painter: Painter, book: GuestBook, controls: Controls) -> None:
    names = [*(page.name.lower() for page in GuestBookPage), "close"]
    for name, rect in zip(names, [*book.layout.ribbons, book.layout.close_ribbon], strict=True):
        is_raised = name == book.ribbon.name.lower() or _is_pointed_at(rect, controls)
        label = guest_book_texts().ribbons[name]
        painter.draw_cached(draw_ribbon, label, rect, BOOK_RIBBONS[name], is_raised)


def _draw_focus(painter: Painter, book: GuestBook) -> None:
    if book.chapter is GuestBookPage.GUESTS:
        cell = next(link.rect for link in book.links() if link.guest == book.focus)
        draw_rounded_rect(
            painter, Rect(cell.left - 2, cell.top, cell.width + 2, cell.height), RED_INK
        )
        inner = Rect(cell.left - 1, cell.top + 1, cell.width, cell.height - 2)
        draw_rounded_rect(painter, inner, FLASH)


def _draw_corners(painter: Painter, book: GuestBook, controls: Controls) -> None:
    """Each names what lies a turn that way."""
    for direction, corner in zip((-1, 1), book.layout.corners, strict=True):
        if (chapter := book.chapter_after_turn(direction)) is None:
            continue
        colour = RED_INK if _is_pointed_at(corner, controls) else FADED_INK
        pages, top = book.layout.pages, corner.bottom - FOOT_PX + 2
        tip = pages[0].left if direction < 0 else pages[1].right - 1
        draw_arrowhead(painter, tip, top + 3, direction, RED_INK)
        label = shortened(_chapter_name(book, chapter), corner.width - 2 * FOOT_PX)
        align = Align.LEFT if direction < 0 else Align.RIGHT
        painter.ink(label, tip - 6 * direction + (direction > 0), top, colour, align)


def _chapter_name(book: GuestBook, chapter: Chapter) -> str:
    texts = guest_book_texts()
    if chapter == book.chapter:
        return texts.index["more"]
    if isinstance(chapter, GuestSpecies):
        return chapter.title if chapter.signed_levels(book.profile) else texts.index["unmet"]
    return (
        texts.index["name"]
        if chapter is GuestBookPage.GUESTS
        else texts.ribbons[chapter.name.lower()]
    )


def _draw_hint(painter: Painter, book: GuestBook, controls: Controls) -> None:
    hints, rect = guest_book_texts().hints, book.layout.hint
    shown = ["open"] if book.chapter is GuestBookPage.GUESTS else ["turn"]
    shown += ["bring"] if book.can_bring_guest else []
    shown += ["index"] if isinstance(book.chapter, GuestSpecies) else ["ribbon", "close"]
    names = controls.menu_names
    line = layout_text(HINT_GAP.join(hints[name] for name in shown), rect.width, names)
    painter.draw_cached(draw_rich_text, line, TEXT, Align.CENTRE, at=(rect.centre_x, rect.top + 5))
