"""The row under her hearts that shows a gust: the way that it blows, and how hard."""

from math import atan2

from coven_rush.gfx.pose_names_and_counts import arrow_frame
from coven_rush.gfx.projection import GROUND_SQUASH
from coven_rush.rules.twists.gusts import Gust
from coven_rush.ui.painter import Align, Painter
from coven_rush.ui.theme import FRIENDLY, HIGHLIGHT

ARROW_PX = 16
BAR_LEFT_PX = 25
BAR_PX = 30


def draw_gust_sign(painter: Painter, gust: Gust, step: float, at: tuple[int, int]) -> None:
    x, y = at
    coming = step < gust.blows_at
    painter.icon("wind", 0, x, y)
    arrow = arrow_frame(atan2(gust.north * GROUND_SQUASH, gust.east))
    painter.icon("arrow", arrow, x + ARROW_PX, y, HIGHLIGHT if coming else FRIENDLY)
    if coming:
        painter.text("Gust!", x + BAR_LEFT_PX, y - 3, HIGHLIGHT, Align.LEFT)
    else:
        painter.bar(x + BAR_LEFT_PX + BAR_PX / 2, y, BAR_PX, gust.strength_at(step), FRIENDLY)
