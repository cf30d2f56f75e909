"""The row that shows the next few prizes, and opens the guest book at its prizes."""

from collections.abc import Callable

from coven_rush.content.tour.next_prizes import NextPrize, next_prizes
from coven_rush.content.tour.profile import Profile
from coven_rush.ui.painter import Painter
from coven_rush.ui.prizes import draw_prize_icon, how_and_progress, prize_face
from coven_rush.ui.theme import ACCENT, BACKDROP, HIGHLIGHT, PANEL_EDGE
from coven_rush.ui.widgets.menu_row import PADDING_PX, MenuRow, Rect
from coven_rush.ui.widgets.shapes import draw_arrowhead, draw_rounded_rect

SHOWN = 3
SLOT_PX = 17
GAP_PX = 2
ARROW_PX = 7


class NextPrizesRow(MenuRow):
    """Its help says how to win the prize that is pointed at, or stepped to."""

    height = SLOT_PX + 2

    def __init__(self, profile: Profile, open_prizes: Callable[[], None]) -> None:
        super().__init__("Next prizes")
        self.prizes = next_prizes(profile, SHOWN)
        self._open_prizes = open_prizes
        self._index = 0
        if self.prizes:
            self._describe(0)
        else:
            self.label, self.help = "Prizes", "You have won them all!"

    def confirm(self) -> None:
        self._open_prizes()

    def adjust(self, direction: int) -> None:
        if self.prizes:
            self._describe((self._index + direction) % len(self.prizes))

    def hover(self, rect: Rect, x: float) -> None:
        for index, slot in enumerate(self._slots(rect)):
            if slot.left <= x < slot.right:
                self._describe(index)

    def draw(self, painter: Painter, rect: Rect, *, focused: bool) -> None:
        super().draw(painter, rect, focused=focused)
        tip, middle = rect.right - PADDING_PX - 1, rect.top + rect.height // 2
        draw_arrowhead(painter, tip, middle, 1, ACCENT if focused else PANEL_EDGE)
        for index, slot in enumerate(self._slots(rect)):
            described = focused and index == self._index
            painter.draw_cached(_draw_slot, self.prizes[index], described, at=slot[:2])

    def _slots(self, rect: Rect) -> list[Rect]:
        step = SLOT_PX + GAP_PX
        left = rect.right - PADDING_PX - ARROW_PX + GAP_PX - step * len(self.prizes)
        return [
            Rect(left + index * step, rect.top + 1, SLOT_PX, SLOT_PX)
            for index in range(len(self.prizes))
        ]

    def _describe(self, index: int) -> None:
        prize = self.prizes[index]
        self._index = index
        self.help = f"*{prize_face(prize.prize).title}:* {how_and_progress(prize)}"


def _draw_slot(painter: Painter, prize: NextPrize, described: bool) -> None:
    draw_rounded_rect(painter, Rect(0, 0, SLOT_PX, SLOT_PX), HIGHLIGHT if described else PANEL_EDGE)
    draw_rounded_rect(painter, Rect(1, 1, SLOT_PX - 2, SLOT_PX - 2), BACKDROP)
    draw_prize_icon(painter, prize.prize, SLOT_PX // 2, SLOT_PX // 2)
    if prize.progress:
        done, needed = prize.progress
        painter.rect(1, SLOT_PX - 2, ((SLOT_PX - 2) * done // needed, 2), ACCENT)
