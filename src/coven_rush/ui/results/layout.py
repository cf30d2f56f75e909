"""Where each part of the results goes, on a canvas of any shape."""

from functools import lru_cache
from operator import ge
from typing import NamedTuple

from coven_rush.gfx.sheet_keys import LARGE_DANCER_PX
from coven_rush.ui.widgets.menu_row import Rect

MARGIN_PX = 5
TOOLBAR_PX = 13
TOOLBAR_GAP_PX = 2
BUTTON_PX = 19
MAX_BUTTON_PX = 112
HINT_PX = 15
FRIEND_SHARE = 0.24
"""Of the width, when the score lies between the route and the friend."""
STAGE_SHARE = 0.4
"""Of the width, when the prizes lie between the gains and those still to win."""
STACKED_STAGE_SHARE = 0.5
"""Of the height, when they lie above them."""
LEAD_BUTTON_WIDTHS = 2
"""The button to the next island or encore is as wide as so many of the others."""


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
    favour_row: int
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
    heading=74,
    score=162,
    pictures=162,
    favour_row=24,
    advice=24,
    dancer=LARGE_DANCER_PX,
    route_share=0.39,
)
SQUARE = WIDE._replace(least_canvas=(470, 372), advice=36, route_share=0.36)
LOW = WIDE._replace(
    least_canvas=(540, 320), gap=4, heading=70, score=134, pictures=134, route_share=0.36
)
SMALL_WIDE = ResultsSizes(
    least_canvas=(420, 262),
    roomy=False,
    stacked=False,
    max_width=500,
    gap=3,
    heading=32,
    score=110,
    pictures=110,
    favour_row=24,
    advice=35,
    dancer=64,
    route_share=0.34,
)
LEAST_WIDE = SMALL_WIDE._replace(least_canvas=(420, 0), gap=2, favour_row=22, advice=32)
TALL = ResultsSizes(
    least_canvas=(300, 600),
    roomy=True,
    stacked=True,
    max_width=380,
    gap=5,
    heading=122,
    score=128,
    pictures=148,
    favour_row=24,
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
    heading=72,
    score=110,
    pictures=112,
    favour_row=22,
    advice=48,
    dancer=64,
    route_share=0.56,
)
SIZES = (WIDE, SQUARE, LOW, SMALL_WIDE, LEAST_WIDE, TALL, SMALL_TALL)
"""A canvas gets the first that it is large enough for."""


class ResultsLayout(NamedTuple):
    roomy: bool
    stacked: bool
    heading: Rect
    toolbar: Rect
    route: Rect
    score: Rect
    friend: Rect
    dancer_px: int
    favour_rows: tuple[Rect, ...]
    """One that the favours and the buffs share, or one for each."""
    gains: Rect
    """On the leaf of prizes, this and the next two take the place of the four above."""
    stage: Rect
    to_win: Rect
    advice: Rect
    buttons: tuple[Rect, ...]
    hint: Rect


@lru_cache(maxsize=1)
def results_layout(
    canvas_size: tuple[int, int], buttons: int, favour_rows: int, *, has_lead_button: bool = False
) -> ResultsLayout:
    canvas_width, canvas_height = canvas_size
    sizes = next(each for each in SIZES if all(map(ge, canvas_size, each.least_canvas)))
    stacked = sizes.stacked
    width, gap = min(sizes.max_width, canvas_width - 2 * MARGIN_PX), sizes.gap

    middle = [sizes.score, sizes.pictures] if stacked else [sizes.pictures]
    row_heights = [sizes.favour_row] * (favour_rows if stacked else 1)
    buttons_px = 2 * BUTTON_PX + gap if stacked and has_lead_button else BUTTON_PX
    top_px = sizes.heading + TOOLBAR_PX + TOOLBAR_GAP_PX - gap
    heights = [top_px, *middle, *row_heights, sizes.advice, buttons_px]
    # With no row of its own, the hint is shown only in place of buttons that are waiting.
    has_hint_row = canvas_height >= sum(heights) + gap * len(heights) + HINT_PX
    spare_px = canvas_height - sum(heights) - gap * len(heights) - HINT_PX * has_hint_row
    rows, top = [], (spare_px + gap) // 2
    for height in heights:
        rows.append(Rect((canvas_width - width) // 2, top, width, height))
        top += height + gap
    heading, *panels, advice, button_row = rows
    heading = heading._replace(height=sizes.heading)
    if stacked:
        score, pictures, *row_rects = panels
        route, friend = _split(pictures, (sizes.route_share, 1 - sizes.route_share), gap)
    else:
        pictures, *row_rects = panels
        shares = sizes.route_share, 1 - sizes.route_share - FRIEND_SHARE, FRIEND_SHARE
        route, score, friend = _split(pictures, shares, gap)
    leaf = panels[0]._replace(height=panels[-1].bottom - panels[0].top)
    gains, stage, to_win = _prize_leaf(leaf, sizes)
    return ResultsLayout(
        roomy=sizes.roomy,
        stacked=stacked,
        heading=heading,
        toolbar=heading._replace(top=heading.bottom, height=TOOLBAR_PX),
        route=route,
        score=score,
        friend=friend,
        dancer_px=sizes.dancer,
        favour_rows=tuple(row_rects),
        gains=gains,
        stage=stage,
        to_win=to_win,
        advice=advice,
        buttons=tuple(_buttons(button_row, buttons, sizes, has_lead=has_lead_button)),
        hint=heading._replace(top=top, height=HINT_PX) if has_hint_row else button_row,
    )


def _prize_leaf(leaf: Rect, sizes: ResultsSizes) -> list[Rect]:
    if not sizes.stacked:
        side = (1 - STAGE_SHARE) / 2
        return _split(leaf, (side, STAGE_SHARE, side), sizes.gap)
    stage = leaf._replace(height=round(leaf.height * STACKED_STAGE_SHARE))
    below = leaf._replace(
        top=stage.bottom + sizes.gap, height=leaf.height - stage.height - sizes.gap
    )
    gains, to_win = _split(below, (0.5, 0.5), sizes.gap)
    return [gains, stage, to_win]


def _buttons(room: Rect, count: int, sizes: ResultsSizes, *, has_lead: bool) -> list[Rect]:
    row = room._replace(height=BUTTON_PX)
    if has_lead and sizes.stacked:
        below = row._replace(top=row.bottom + sizes.gap)
        return [row, *_split(below, (1 / (count - 1),) * (count - 1), sizes.gap)]
    widths = [LEAD_BUTTON_WIDTHS if has_lead else 1] + [1] * (count - 1)
    row_px = min(row.width, sum(widths) * (MAX_BUTTON_PX + sizes.gap))
    row = row._replace(left=row.centre_x - row_px // 2, width=row_px)
    return _split(row, tuple(width / sum(widths) for width in widths), sizes.gap)


def _split(row: Rect, shares: tuple[float, ...], gap: int) -> list[Rect]:
    rects, taken = [], 0.0
    for share in shares:
        left = round((row.width + gap) * taken)
        taken += share
        right = round((row.width + gap) * taken) - gap
        rects.append(row._replace(left=row.left + left, width=right - left))
    return rects
