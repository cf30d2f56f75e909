"""Where an offer's heading, cards, slots and hint lie on the canvas."""

from functools import lru_cache
from typing import NamedTuple

from coven_rush.gfx.viewport import is_tall
from coven_rush.ui.favours.card_drawing import SIDEWAYS_PX, UPRIGHT_PX
from coven_rush.ui.widgets.menu_row import Rect

HEADING_PX = 31
SLOTS_PX = 33
HINT_PX = 17
MAX_GAP_PX = 14
MIN_MARGINS_PX = 12


class OfferLayout(NamedTuple):
    top: int
    cards: tuple[Rect, ...]
    slots_y: int
    hint_top: int
    stacked: bool
    """Whether the cards lie one above another."""

    def card_at(self, pointer: tuple[float, float] | None) -> int | None:
        if pointer is None:
            return None
        return next((at for at, card in enumerate(self.cards) if card.contains(*pointer)), None)


@lru_cache(maxsize=4)
def offer_layout(canvas_size: tuple[int, int], count: int) -> OfferLayout:
    tall = is_tall(canvas_size)
    width, height = SIDEWAYS_PX if tall else UPRIGHT_PX
    gaps = count - 1
    if tall:
        across, down = 0, height + MAX_GAP_PX
    else:
        spare = canvas_size[0] - MIN_MARGINS_PX - count * width
        across, down = width + min(MAX_GAP_PX, spare // max(gaps, 1)), 0
    cards_px = height + gaps * down
    left = (canvas_size[0] - width - gaps * across) // 2
    top = (canvas_size[1] - HEADING_PX - cards_px - SLOTS_PX - HINT_PX) // 2
    cards = tuple(
        Rect(left + index * across, top + HEADING_PX + index * down, width, height)
        for index in range(count)
    )
    bottom = cards[-1].bottom
    return OfferLayout(top, cards, bottom + SLOTS_PX * 2 // 3, bottom + SLOTS_PX + 5, tall)
