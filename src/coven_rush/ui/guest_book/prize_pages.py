"""Every prize, with how it is won: the next few, the rest to win, and then those that she has."""

from coven_rush.content.tour.feats import feats
from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.next_prizes import NextPrize, all_prizes, next_prizes
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.gfx.colour import mix
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import PageBlock, Spread, paginate
from coven_rush.ui.guest_book.writing import (
    PageTitle,
    SectionHeading,
    filled_lines,
    subtitle,
)
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.prizes import draw_prize_icon, prize_face
from coven_rush.ui.theme import (
    BOOK_GILT,
    BOOK_PAPER,
    BOOK_RULE,
    BOOK_SHADE,
    FADED_INK,
    INK,
    PRIZE_GROUNDS,
    RED_INK,
    VIOLET_INK,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_rounded_rect

NEXT_COUNT = 3
PLAQUE_PX = 21
WORDS_PX = PLAQUE_PX + 5
LINE_PX = 10
GAP_PX = 4
BAR_PX = (28, 5)


def prize_spreads(profile: Profile, size: PageSize) -> list[Spread]:
    words, every = guest_book_texts().prizes, all_prizes(profile)
    upcoming = next_prizes(profile, NEXT_COUNT)
    won = [each for each in every if each.prize in profile.prizes]
    later = [each for each in every if each not in won and each not in upcoming]
    tally = words["tally"].format(
        won=len(won),
        prizes=len(every),
        done=sum(name in profile.feats for name in feats()),
        feats=len(feats()),
        stars=sum(profile.island(name).stars for name in tour_islands()),
        all_stars=MAX_STARS * len(tour_islands()),
    )
    blocks: list[PageBlock] = [PageTitle(words["title"]), subtitle(tally, size)]
    for heading, entries in (("next", upcoming), ("to_win", later), ("won", won)):
        if entries:
            blocks.append(SectionHeading(words[heading], size, str(len(entries))))
            blocks += [PrizeEntry(each, size, is_won=entries is won) for each in entries]
    return paginate(size, blocks)


class PrizeEntry(PageBlock):
    starts_section = True

    def __init__(self, entry: NextPrize, size: PageSize, *, is_won: bool) -> None:
        self.entry, self._is_won, self._face = entry, is_won, prize_face(entry.prize)
        width, feat_names = size.width - WORDS_PX, (feat.name for feat in feats().values())
        how = f"{entry.source}: {entry.how}" if entry.source in feat_names else entry.how
        self._lines = [(line, FADED_INK) for line in filled_lines(self._face.says, width)]
        self._lines += [(line, VIOLET_INK) for line in filled_lines(how, width)]
        self.height = (1 + len(self._lines)) * LINE_PX + GAP_PX

    def draw(self, painter: Painter, rect: Rect) -> None:
        left, top = rect.left + WORDS_PX, rect.top + 2
        draw_plaque(painter, self.entry.prize, rect.left, top, won=self._is_won)
        painter.ink(self._face.title, left, top, RED_INK)
        for row, (line, colour) in enumerate(self._lines, start=1):
            painter.ink(line, left, top + row * LINE_PX, colour)
        status_left = self._draw_status(painter, rect.right, top)
        kind, left = self._face.kind_label.lower(), left + text_width(self._face.title) + GAP_PX
        if left + text_width(kind) + GAP_PX <= status_left:
            painter.ink(kind, left, top, FADED_INK)

    def _draw_status(self, painter: Painter, right: int, top: int) -> int:
        """Returns its left edge."""
        if self._is_won:
            won = guest_book_texts().prizes["won"]
            painter.icon("ink-heart", 0, right - 4, top + 4, RED_INK)
            painter.ink(won, right - LINE_PX, top, RED_INK, Align.RIGHT)
            return right - LINE_PX - text_width(won)
        if self.entry.progress is None:
            return right
        (done, needed), (width, height) = self.entry.progress, BAR_PX
        count, bar_left = f"{done}/{needed}", right - width
        draw_rounded_rect(painter, Rect(bar_left, top + 1, width, height), BOOK_RULE)
        painter.rect(bar_left + 1, top + 2, ((width - 2) * done // needed, height - 2), RED_INK)
        painter.ink(count, bar_left - 2, top, INK, Align.RIGHT)
        return bar_left - 2 - text_width(count)


def draw_plaque(painter: Painter, prize: Prize, left: int, top: int, *, won: bool) -> None:
    painter.draw_cached(_draw_plaque_frame, prize.kind, won, at=(left, top))
    draw_prize_icon(painter, prize, left + PLAQUE_PX // 2, top + PLAQUE_PX // 2, won=won)


def _draw_plaque_frame(painter: Painter, kind: str, won: bool) -> None:
    ground = PRIZE_GROUNDS[kind] if won else mix(BOOK_PAPER, BOOK_RULE, 0.4)
    draw_rounded_rect(painter, Rect(1, 1, PLAQUE_PX, PLAQUE_PX), BOOK_SHADE, 0.5)
    draw_rounded_rect(painter, Rect(0, 0, PLAQUE_PX, PLAQUE_PX), BOOK_GILT if won else FADED_INK)
    draw_rounded_rect(painter, Rect(1, 1, PLAQUE_PX - 2, PLAQUE_PX - 2), ground)
