"""The panel on which a night's prizes are unwrapped and shown in turn, or else the next to win."""

from math import sin, tau

import numpy as np

from coven_rush.content.tour.next_prizes import NextPrize
from coven_rush.content.tour.prizes import Prize
from coven_rush.content.ui.results import results_texts
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb
from coven_rush.ui.painter import Painter, text_width
from coven_rush.ui.prizes import draw_prize_icon, prize_face
from coven_rush.ui.results.decorations import draw_beams, draw_confetti_burst, draw_spark_ring
from coven_rush.ui.results.next_prize_list import draw_progress
from coven_rush.ui.results.timing import (
    NEXT_GIFT_S,
    PRIZE_SHOWN_S,
    first_gift_opens_s,
    fraction_done,
)
from coven_rush.ui.rich_text import wrap_lines
from coven_rush.ui.theme import (
    BACKDROP,
    FOCUS,
    HIGHLIGHT,
    MUTED,
    PANEL_EDGE,
    PRIZE_COLOURS,
    PRIZE_GROUNDS,
    SECTION_HEADER,
    TEXT,
)
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import draw_panel, draw_rounded_rect, fill_mask
from coven_rush.view.easing import ease_out_back

INSET_PX = 3
LINE_PX = 11
LARGE_TITLE_PX = 21
LARGE_TITLE_FROM_PX = 160
"""The height of a panel that has room for it."""
WORDS_GAP_PX = 4
TILE_PX = 23
TAG_PX = 11
CAPTION_FROM_PX = 84
"""The height of a stage that has room to say what the prize was for."""
DISC_PX_PER_SCALE = 8
MAX_SCALE = 5
BEAM_TURN_STEPS = 16
BEAM_STEPS_PER_S = 8
BEAMS_OPACITY = 0.3
WOBBLES_PER_S = 5
POP_S = 0.4
POP_PX = 10
BURST_S = 0.9
TILE_BURST_S = 0.4
TILE_BURST_PX = 14


class PrizeStage:
    def __init__(self, prizes: tuple[NextPrize, ...], stars: int) -> None:
        self._prizes = prizes
        self._open_s = -first_gift_opens_s(stars)
        """Since the first gift was opened."""
        self.shown, self._shown_s = 0, 0.0

    def update(
        self, elapsed_s: float, pointer: tuple[float, float] | None, rect: Rect
    ) -> list[str]:
        """Returns the sounds to play. A prize whose tile is pointed at stays on the stage."""
        opened_before, self._open_s = self._opened, self._open_s + elapsed_s
        self._shown_s = min(self._shown_s + elapsed_s, self._open_s) if self._opened else 0.0
        tiles = self._tiles(rect).items()
        pointed = next((at for at, tile in tiles if pointer and tile.contains(*pointer)), None)
        wanted = self.shown
        if pointed is not None and pointed < self._opened:
            wanted = pointed
        elif self._shown_s >= PRIZE_SHOWN_S:
            wanted = (self.shown + 1) % self._opened
        if wanted != self.shown:
            self.shown, self._shown_s = wanted, 0.0
        if self._opened == opened_before:
            return []
        return ["another-prize" if opened_before else "prize"]

    def draw(self, painter: Painter, rect: Rect) -> None:
        draw_panel(painter, rect)
        won, tiles = self._prizes[self.shown], self._tiles(rect)
        room = rect._replace(height=rect.height - TILE_PX * bool(tiles))
        is_large = rect.height >= LARGE_TITLE_FROM_PX
        # The wordiest decides, so that the stage keeps its size from one prize to the next.
        lines = max(len(_lines_of(each.prize, room)) for each in self._prizes)
        stage = _stage_in(room, lines, is_large=is_large)
        if self._opened:
            self._draw_prize(painter, won, stage)
            face, colour = prize_face(won.prize), PRIZE_COLOURS[won.prize.kind]
            words = face.title, colour, _lines_of(won.prize, room), stage.width, is_large
            painter.draw_cached(
                _draw_words,
                *words,
                at=(stage.centre_x, stage.bottom + WORDS_GAP_PX),
                opacity=fraction_done(self._shown_s, 0.0),
            )
        else:
            self._draw_gift(painter, stage)
        for index, tile in tiles.items():
            self._draw_tile(painter, index, tile)

    @property
    def _opened(self) -> int:
        return (
            0 if self._open_s < 0 else min(len(self._prizes), 1 + int(self._open_s / NEXT_GIFT_S))
        )

    def _tiles(self, rect: Rect) -> dict[int, Rect]:
        """If they do not all fit, they come a row at a time. One prize needs none."""
        if len(self._prizes) == 1:
            return {}
        fitting = max(1, (rect.width - 2 * INSET_PX) // TILE_PX)
        first = self.shown - self.shown % fitting
        row = range(first, min(first + fitting, len(self._prizes)))
        left, top = rect.centre_x - len(row) * TILE_PX // 2, rect.bottom - TILE_PX - INSET_PX + 1
        return {at: Rect(left + (at - first) * TILE_PX, top, TILE_PX, TILE_PX) for at in row}

    def _draw_gift(self, painter: Painter, stage: Rect) -> None:
        x, y, scale = _draw_backdrop(painter, stage, SECTION_HEADER, PANEL_EDGE, 0)
        wobble_px = sin(tau * WOBBLES_PER_S * self._open_s) * scale / (1 - self._open_s) ** 2
        painter.enlarged(sheet_keys.ICONS, "gift", x + wobble_px, y, scale)

    def _draw_prize(self, painter: Painter, won: NextPrize, stage: Rect) -> None:
        kind, words = won.prize.kind, results_texts().winnings
        turn = int(self._open_s * BEAM_STEPS_PER_S) % BEAM_TURN_STEPS
        x, y, scale = _draw_backdrop(painter, stage, PRIZE_GROUNDS[kind], PRIZE_COLOURS[kind], turn)
        if (burst := self._open_s / BURST_S) < 1:
            draw_confetti_burst(painter, stage, burst)
        sunk_px = POP_PX * scale / MAX_SCALE * (1 - ease_out_back(self._shown_s / POP_S))
        draw_prize_icon(painter, won.prize, x, y + sunk_px, scale)
        if (flown := self._shown_s / BURST_S) < 1:
            draw_spark_ring(painter, (x, y), (scale + 1) * DISC_PX_PER_SCALE, flown)
        tag = words["new_prize"].format(kind=prize_face(won.prize).kind_label.lower())
        if len(self._prizes) > 1:
            tag = words["one_of"].format(prize=tag, nth=self.shown + 1, all=len(self._prizes))
        painter.draw_cached(_draw_tag, tag, PRIZE_COLOURS[kind], at=(x, stage.top - INSET_PX))
        caption = words["won_for"].format(how=won.how)
        if stage.height >= CAPTION_FROM_PX and text_width(caption) <= stage.width - 2 * INSET_PX:
            strip_top = stage.bottom - LINE_PX - 1
            painter.rect(stage.left, strip_top, (stage.width, LINE_PX + 1), BACKDROP, 0.6)
            painter.text(caption, x, strip_top + 2, TEXT)

    def _draw_tile(self, painter: Painter, index: int, tile: Rect) -> None:
        x, y, prize = tile.centre_x, tile.top + tile.height // 2, self._prizes[index].prize
        if index >= self._opened:
            painter.icon("gift", 0, x, y)
            return
        if index == self.shown:
            draw_rounded_rect(painter, tile, TEXT)
        inside = Rect(tile.left + 1, tile.top + 1, TILE_PX - 2, TILE_PX - 2)
        draw_rounded_rect(painter, inside, PRIZE_COLOURS[prize.kind])
        inside = Rect(tile.left + 2, tile.top + 2, TILE_PX - 4, TILE_PX - 4)
        draw_rounded_rect(painter, inside, FOCUS if index == self.shown else BACKDROP)
        draw_prize_icon(painter, prize, x, y)
        if (flown := (self._open_s - index * NEXT_GIFT_S) / TILE_BURST_S) < 1:
            draw_spark_ring(painter, (x, y), TILE_BURST_PX, flown)


def draw_prize_to_win(painter: Painter, nearest: NextPrize | None, rect: Rect) -> None:
    """In place of the stage, after a night that won none. It is None once she has them all."""
    draw_panel(painter, rect)
    words, is_large = results_texts().winnings, rect.height >= LARGE_TITLE_FROM_PX
    if nearest:
        face = prize_face(nearest.prize)
        title, tag = face.title, words["next_prize"].format(kind=face.kind_label)
        lines = _wrapped(face.says, MUTED, rect) + _wrapped(nearest.how, HIGHLIGHT, rect)
    else:
        title, tag = words["all_won"], words["all_won_tag"]
        lines = _wrapped(words["all_won_says"], MUTED, rect)
    progress = nearest.progress if nearest else None
    stage = _stage_in(rect, len(lines) + bool(progress), is_large=is_large)
    x, y, scale = _draw_backdrop(painter, stage, SECTION_HEADER, PANEL_EDGE, 0)
    if nearest:
        draw_prize_icon(painter, nearest.prize, x, y, scale, won=False)
    else:
        painter.enlarged(sheet_keys.ICONS, "gift", x, y, scale)
    painter.draw_cached(_draw_tag, tag, MUTED, at=(x, rect.top))
    at = x, stage.bottom + WORDS_GAP_PX
    painter.draw_cached(_draw_words, title, TEXT, lines, stage.width, is_large, at=at)
    if progress:
        width = rect.width // 2
        draw_progress(painter, progress, Rect(x - width // 2, rect.bottom - LINE_PX - 1, width, 0))


def _lines_of(prize: Prize, rect: Rect) -> tuple[tuple[str, Rgb], ...]:
    face = prize_face(prize)
    return _wrapped(face.says, TEXT, rect) + _wrapped(face.use, HIGHLIGHT, rect)


def _wrapped(text: str, colour: Rgb, rect: Rect) -> tuple[tuple[str, Rgb], ...]:
    return tuple((line, colour) for line in wrap_lines(text, rect.width - 4 * INSET_PX))


def _stage_in(room: Rect, lines: int, *, is_large: bool) -> Rect:
    """What is left above a title and so many lines."""
    words_px = WORDS_GAP_PX + (LARGE_TITLE_PX if is_large else LINE_PX) + lines * LINE_PX
    width, height = room.width - 2 * INSET_PX, room.height - INSET_PX - words_px - 2
    return Rect(room.left + INSET_PX, room.top + INSET_PX, max(1, width), max(1, height))


def _draw_backdrop(
    painter: Painter, stage: Rect, ground: Rgb, colour: Rgb, turn_step: int
) -> tuple[int, int, int]:
    """A disc in a club's beams. Returns its centre, and the scale of an icon that fits it."""
    margin_px = LINE_PX * (stage.height >= CAPTION_FROM_PX)
    radius_px = (stage.height - margin_px - TAG_PX // 2) // 2
    scale = min(MAX_SCALE, max(1, radius_px // DISC_PX_PER_SCALE))
    x, y = stage.centre_x, stage.top + TAG_PX // 2 + radius_px
    size, centre = (stage.width, stage.height), (x - stage.left, y - stage.top)
    painter.rect(stage.left, stage.top, size, ground)
    beams = size, centre, colour, turn_step / BEAM_TURN_STEPS
    painter.draw_cached(draw_beams, *beams, at=stage[:2], opacity=BEAMS_OPACITY)
    painter.draw_cached(_draw_disc, scale * DISC_PX_PER_SCALE, colour, at=(x, y))
    return x, y, scale


def _draw_disc(painter: Painter, radius_px: int, colour: Rgb) -> None:
    distance = np.hypot(*np.ogrid[-radius_px : radius_px + 1, -radius_px : radius_px + 1])
    fill_mask(painter, -radius_px, -radius_px, distance < radius_px + 0.5, colour)
    fill_mask(painter, -radius_px, -radius_px, distance < radius_px - 0.5, BACKDROP)


def _draw_tag(painter: Painter, tag: str, colour: Rgb) -> None:
    width = text_width(tag) + TAG_PX
    draw_rounded_rect(painter, Rect(-width // 2 - 1, -1, width + 2, TAG_PX + 3), colour)
    draw_rounded_rect(painter, Rect(-width // 2, 0, width, TAG_PX + 1), BACKDROP)
    painter.text(tag, 0, 2, colour)


def _draw_words(
    painter: Painter,
    title: str,
    colour: Rgb,
    lines: tuple[tuple[str, Rgb], ...],
    width: int,
    is_large: bool,
) -> None:
    top = LARGE_TITLE_PX if is_large else LINE_PX
    if is_large and text_width(title, large=True) <= width:
        painter.text(title, 0, 0, colour, large=True)
    else:
        painter.text(title, 0, (top - LINE_PX) // 2, colour)
    for row, (line, ink) in enumerate(lines):
        painter.text(line, 0, top + row * LINE_PX, ink)
