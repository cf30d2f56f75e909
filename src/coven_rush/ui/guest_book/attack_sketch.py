"""A sketch of a species' attack: its sigil, her hat at its range, and the blow between them."""

import numpy as np
from numpy.typing import ArrayLike

from coven_rush.content.world.attacks import attacks
from coven_rush.gfx.sprite import Floats
from coven_rush.rules.combat.moves.registry import MOVES
from coven_rush.ui.guest_book.guests import GuestSpecies
from coven_rush.ui.guest_book.pages import PageBlock, PageMoment
from coven_rush.ui.guest_book.seals import draw_seal
from coven_rush.ui.guest_book.writing import draw_diamond, draw_ellipse
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import BOOK_RULE, FADED_INK, RED_INK
from coven_rush.ui.widgets.menu_row import Rect

PX_PER_M = 5
BODIES_PX = 20
"""From the middle of the attacker to hers, when they touch."""
MARGIN_PX = 28
GROUND_PX = 16
"""From the foot of the sketch to the line that they stand on."""
MOST_ARC_PX = 22
TUNNEL_PX = 10
MOST_RADIUS_PX = 44
FORESHORTENING = 0.35
MARK_OPACITY = 0.2
DOT_GAP_PX = 4


class AttackSketch(PageBlock):
    """The blow sets off after the attack's own wind-up, and comes round as often as it does."""

    def __init__(self, guest: GuestSpecies) -> None:
        self._guest, self._attack = guest, attacks()[guest.species.attack]
        self._move = MOVES[self._attack.move]
        self._arc_px = min(MOST_ARC_PX, round(self._attack.arc_m * PX_PER_M))
        self.height = GROUND_PX + max(GROUND_PX - 2, self._arc_px + DOT_GAP_PX)

    def draw(self, painter: Painter, rect: Rect) -> None:
        (start, end), y = self._ends(rect), rect.bottom - GROUND_PX
        radius = min(round(self._attack.radius_m * PX_PER_M), MOST_RADIUS_PX)
        if self._move.blasts:
            reach = radius + BODIES_PX // 2
            radii = reach, min(GROUND_PX - 2, round(reach * FORESHORTENING))
            x = start if self._attack.move == "pulse" else end
            draw_ellipse(painter, x, y + 1, radii, RED_INK, MARK_OPACITY)
        else:
            half_px = min(GROUND_PX - 2, radius + 2)
            lane = end - start + BODIES_PX // 2, 2 * half_px + 1
            painter.rect(start, y - half_px, lane, RED_INK, MARK_OPACITY)
        along = np.arange(0, end - start, DOT_GAP_PX) / (end - start)
        painter.rects(*self._path(rect, along), (2, 1), FADED_INK)
        draw_seal(painter, self._guest.name, start, y, is_gilt=False)
        draw_ellipse(painter, end, y + 5, (6, 1), BOOK_RULE)
        painter.icon("hat", 0, end, y)

    def animate(self, painter: Painter, rect: Rect, moment: PageMoment) -> None:
        attack = self._attack
        cycle_s = max(attack.every_s, attack.wind_up_s + attack.lasts_s)
        along = (moment.seconds % cycle_s - attack.wind_up_s) / attack.lasts_s
        if 0 <= along <= 1:
            x, y = self._path(rect, along)
            draw_diamond(painter, int(x), int(y), 3, RED_INK)

    def _ends(self, rect: Rect) -> tuple[int, int]:
        length = BODIES_PX + round(self._attack.range_m * PX_PER_M)
        length = min(length, rect.width - 2 * MARGIN_PX)
        return rect.centre_x - length // 2, rect.centre_x + length // 2

    def _path(self, rect: Rect, along: ArrayLike) -> tuple[Floats, Floats]:
        (start, end), share = self._ends(rect), np.asarray(along, float)
        arc_px = -TUNNEL_PX if self._attack.move == "burrow" else self._arc_px
        y = rect.bottom - GROUND_PX - 4 * arc_px * share * (1 - share)
        return np.round(start + share * (end - start)), np.round(y)
