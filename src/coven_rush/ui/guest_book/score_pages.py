"""The best scores: each island's, with its stars, then the free nights' and the latest parties'."""

from contextlib import suppress
from datetime import date

import numpy as np

from coven_rush.content.tour.islands import tour_islands
from coven_rush.content.tour.night_choice import TOP_ENCORE
from coven_rush.content.tour.night_codes import PACES
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.tour.profile import Profile
from coven_rush.content.ui.guest_book import guest_book_texts
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.ui.guest_book.layout import PageSize
from coven_rush.ui.guest_book.pages import PageBlock, Spread, paginate
from coven_rush.ui.guest_book.prize_pages import PLAQUE_PX, draw_plaque
from coven_rush.ui.guest_book.writing import PageTitle, Paragraph, SectionHeading
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import BOOK_RULE, FADED_INK, INK
from coven_rush.ui.widgets.menu_row import Rect

STAR_GAP_PX = 12
LEADER_GAP_PX = 3
ISLAND_ROW_PX = 26


def score_spreads(profile: Profile, size: PageSize) -> list[Spread]:
    words, scores = guest_book_texts().scores, profile.best_scores
    tour: list[PageBlock] = [PageTitle(words["title"]), SectionHeading(words["tour"], size)]
    tour += [IslandScore(name, profile) for name in tour_islands()]
    others: list[PageBlock] = [SectionHeading(words["free_nights"], size)]
    others += [ScoreEntry(pace.capitalize(), scores.get(pace)) for pace in reversed(PACES)]
    others.append(SectionHeading(words["daily"], size))
    room = (size.height - sum(block.height for block in others)) // ScoreEntry.height
    latest = sorted(_daily_scores(profile).items(), reverse=True)[: max(1, room - 1)]
    others += [ScoreEntry(f"{day:%a} {day.day} {day:%B %Y}", score) for day, score in latest]
    if not latest:
        others.append(Paragraph(words["no_daily"], size, FADED_INK))
    return paginate(size, tour, others)


def _daily_scores(profile: Profile) -> dict[date, int]:
    scores = {}
    for name, score in profile.best_scores.items():
        # The others are the paces'.
        with suppress(ValueError):
            scores[date.fromisoformat(name)] = score
    return scores


class ScoreEntry(PageBlock):
    height = 15

    def __init__(self, label: str, score: int | None) -> None:
        self._label, self._score = label, score

    def draw(self, painter: Painter, rect: Rect) -> None:
        _draw_score_line(painter, rect._replace(top=rect.top + 3), self._label, _shown(self._score))


class IslandScore(PageBlock):
    height = ISLAND_ROW_PX
    starts_section = True

    def __init__(self, name: str, profile: Profile) -> None:
        self._name, self._profile = name, profile

    def draw(self, painter: Painter, rect: Rect) -> None:
        words, progress = guest_book_texts().scores, self._profile.island(self._name)
        keepsake = Prize("keepsake", self._name)
        draw_plaque(painter, keepsake, rect.left, rect.top + 2, won=progress.stars > 0)
        left = rect.left + PLAQUE_PX + 5
        line = Rect(left, rect.top + 2, rect.right - left, rect.height)
        is_open = self._profile.is_open(self._name)
        score = _shown(progress.best_score or None) if is_open else words["closed"]
        _draw_score_line(painter, line, tour_islands()[self._name].title, score)
        for star in range(MAX_STARS):
            x = left + 5 + star * STAR_GAP_PX
            painter.icon("ink-star", int(star >= progress.stars), x, line.top + 15)
        if progress.stars:
            encores = words["encores"].format(won=progress.encores_won, top=TOP_ENCORE)
            painter.ink(encores, rect.right, line.top + 12, FADED_INK, Align.RIGHT)


def _shown(score: int | None) -> str:
    return guest_book_texts().scores["unplayed"] if score is None else f"*{score:,}*"


def _draw_score_line(painter: Painter, rect: Rect, label: str, score: str) -> None:
    painter.ink(label, rect.left, rect.top, INK)
    painter.ink(score, rect.right, rect.top, FADED_INK, Align.RIGHT)
    first, last = rect.left + text_width(label), rect.right - text_width(score)
    dots = np.arange(first + LEADER_GAP_PX, last - LEADER_GAP_PX, LEADER_GAP_PX)
    painter.rects(dots, rect.top + 6, (1, 1), BOOK_RULE)
