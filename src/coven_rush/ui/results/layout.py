"""Where each part of the results goes, on a canvas of any shape."""

from functools import lru_cache
from operator import ge
from typing import NamedTuple

from coven_rush.gfx.sheet_keys import LARGE_DANCER_PX
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 5
FAVOUR_ROW_PX = 24
BUTTON_PX = 19
MAX_BUTTON_PX = 112
HINT_PX = 15
FRIEND_SHARE = 0.24
"""Of the width, when the score lies between the route and the friend."""


class ResultsSizes(NamedTuple):
    """Lengths are in pixels. Those from `heading` to `advice` are heights."""

    least_canvas: tuple[int, int]
    roomy: bool
    """Whether there is room for large stars and the fairy lights."""
    stacked: bool
    """Whether the score goes above the route and the friend, and not between them."""
    max_width: int
    gap: int
    heading: int
    score: int
    pictures: int
    advice: int
    dancer: int
    route_share: float
    """Of the width."""


WIDE = ResultsSizes(
    least_canvas=(600, 356),
    roomy=True,
    stacked=False,
    max_width=610,
    gap=5,
    heading=76,
    score=168,
    pictures=168,
    advice=24,
    dancer=LARGE_DANCER_PX,
    route_share=0.39,
)
SQUARE = WIDE._replace(least_canvas=(470, 372), advice=36, route_share=0.36)
LOW = WIDE._replace(
    least_canvas=(540, 320), gap=4, heading=72, score=142, pictures=142, route_share=0.36
)
SMALL_WIDE = ResultsSizes(
    least_canvas=(420, 0),
    roomy=False,
    stacked=False,
    max_width=500,
    gap=3,
    heading=32,
    score=110,
    pictures=110,
    advice=36,
    dancer=64,
    route_share=0.34,
)
TALL = ResultsSizes(
    least_canvas=(300, 600),
    roomy=True,
    stacked=True,
    max_width=380,
    gap=5,
    heading=108,
    score=128,
    pictures=148,
    advice=52,
    dancer=LARGE_DANCER_PX,
    route_share=0.56,
)
SMALL_TALL = ResultsSizes(
    least_canvas=(0, 0),
    roomy=False,
    stacked=True,
    max_width=340,
    gap=3,
    heading=68,
    score=110,
    pictures=116,
    advice=52,
    dancer=64,
    route_share=0.56,
)
SIZES = (WIDE, SQUARE, LOW, SMALL_WIDE, TALL, SMALL_TALL)
"""A canvas gets the first that it is large enough for."""


class ResultsLayout(NamedTuple):
    roomy: bool
    stacked: bool
    heading: Rect
    route: Rect
    score: Rect
    friend: Rect
    dancer_px: int
    favour_rows: tuple[Rect, ...]
    """One that the favours and the buffs share, or one for each."""
    advice: Rect
    buttons: tuple[Rect, ...]
    hint: Rect

    def button_at(self, pointer: tuple[float, float] | None) -> int | None:
        under = (at for at, rect in enumerate(self.buttons) if pointer and rect.contains(*pointer))
        return next(under, None)


@lru_cache(maxsize=1)
def results_layout(canvas_size: tuple[int, int], buttons: int, favour_rows: int) -> ResultsLayout:
    canvas_width, canvas_height = canvas_size
    sizes = next(each for each in SIZES if all(map(ge, canvas_size, each.least_canvas)))
    stacked = sizes.stacked
    width, gap = min(sizes.max_width, canvas_width - 2 * MARGIN_PX), sizes.gap

    middle = [sizes.score, sizes.pictures] if stacked else [sizes.pictures]
    row_heights = [FAVOUR_ROW_PX] * (favour_rows if stacked else 1)
    heights = [sizes.heading, *middle, *row_heights, sizes.advice, BUTTON_PX]
    # With no row of its own, the hint is shown only in place of buttons that are waiting.
    has_hint_row = canvas_height >= sum(heights) + gap * len(heights) + HINT_PX
    spare_px = canvas_height - sum(heights) - gap * len(heights) - HINT_PX * has_hint_row
    rows, top = [], (spare_px + gap) // 2
    for height in heights:
        rows.append(Rect((canvas_width - width) // 2, top, width, height))
        top += height + gap
    heading, *panels, advice, button_row = rows
    if stacked:
        score, pictures, *row_rects = panels
        route, friend = _split(pictures, (sizes.route_share, 1 - sizes.route_share), gap)
    else:
        pictures, *row_rects = panels
        shares = sizes.route_share, 1 - sizes.route_share - FRIEND_SHARE, FRIEND_SHARE
        route, score, friend = _split(pictures, shares, gap)
    row_px = min(width, buttons * (MAX_BUTTON_PX + gap))
    button_row = button_row._replace(left=(canvas_width - row_px) // 2, width=row_px)
    return ResultsLayout(
        roomy=sizes.roomy,
        stacked=stacked,
        heading=heading,
        route=route,
        score=score,
        friend=friend,
        dancer_px=sizes.dancer,
        favour_rows=tuple(row_rects),
        advice=advice,
        buttons=tuple(_split(button_row, (1 / buttons,) * buttons, gap)),
        hint=heading._replace(top=top, height=HINT_PX) if has_hint_row else button_row,
    )


def _split(row: Rect, shares: tuple[float, ...], gap: int) -> list[Rect]:
    rects, taken = [], 0.0
    for share in shares:
        left = round((row.width + gap) * taken)
        taken += share
        right = round((row.width + gap) * taken) - gap
        rects.append(row._replace(left=row.left + left, width=right - left))
    return rects
