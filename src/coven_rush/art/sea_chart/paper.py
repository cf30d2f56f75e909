"""The chart's parchment: its worn edge, its graduated border, its ribbon and its pins."""

import numpy as np

from coven_rush.art.sea_chart.ink_canvas import InkCanvas, grown
from coven_rush.art.stylise import shifted
from coven_rush.content.art.sea_chart import chart_design, chart_stamps
from coven_rush.gfx.chart_sizes import ChartSize
from coven_rush.gfx.sprite import Ints, Mask

WORN_PX = 2.5
NICK_PX = 9
SCORCH_BAND_PX = 1.8
BORDER_PX = 4
GRADUATION_PX = 12
PIN_INSET_PX = (8, 12)
RIBBON_TAIL_PX = 14
RIBBON_DROP_PX = 4


def sea_mask(canvas: InkCanvas, size: ChartSize) -> Mask:
    return _inset(canvas, size) >= size.margin


def paint_paper(canvas: InkCanvas, size: ChartSize) -> None:
    inks, inset = chart_design().inks, _inset(canvas, size)
    nicks = np.maximum(0, canvas.noise(3, 3, seed=2) - 0.6) * NICK_PX * size.fraction
    inward = inset - size.fraction * WORN_PX * (1 + canvas.noise(17, 17, seed=1)) / 2 - nicks
    stains = canvas.noise(11, 7, seed=3).clip(max=0)
    level = np.minimum(1 + inward / (SCORCH_BAND_PX * size.fraction), len(inks.paper) - 0.5)
    level += stains
    canvas.gradient(inward >= 0, level, inks.paper)
    canvas.fill(grown(inward < 0) & (inward >= 0), inks.paper[0])

    outer = size.margin - BORDER_PX
    canvas.fill(inset >= outer, inks.pen)
    is_level = np.minimum(canvas.rows, size.height - 1 - canvas.rows) == inset
    along = np.where(is_level, canvas.columns, canvas.rows) - size.margin
    is_blank = along // GRADUATION_PX % 2 == 0
    canvas.fill((inset > outer) & (inset < size.margin - 1) & is_blank, inks.paper[-1])


def paint_pins(canvas: InkCanvas, size: ChartSize) -> None:
    across, down = PIN_INSET_PX
    corners = [(x, y) for y in (down, size.height - 4) for x in (across, size.width - 1 - across)]
    for (x, y), pin in zip(corners, chart_stamps().variants("pin"), strict=True):
        canvas.stamp(pin, x, y)


def paint_ribbon(canvas: InkCanvas, size: ChartSize) -> None:
    """The screen writes the title on it."""
    dark, mid, light = chart_design().inks.ribbon
    width, height = size.ribbon
    aside = np.abs(canvas.columns - (size.width - 1) / 2) - width / 2
    down = canvas.rows - 1
    notch = np.abs(down - RIBBON_DROP_PX - height / 2) / 2
    tails = (aside > -RIBBON_DROP_PX) & (aside < RIBBON_TAIL_PX - height / 4 + notch)
    tails &= (down >= RIBBON_DROP_PX) & (down < height + RIBBON_DROP_PX)
    front = (aside < 0) & (down >= 0) & (down < height)
    canvas.fill(grown(tails), chart_stamps().outline)
    canvas.fill(tails, dark)
    canvas.fill(grown(front), chart_stamps().outline)
    canvas.fill(front, mid)
    canvas.fill(front & ~shifted(front, 0, -1), light)
    canvas.fill(front & ~shifted(front, 0, 2), dark)


def _inset(canvas: InkCanvas, size: ChartSize) -> Ints:
    """How far each pixel lies from the nearest side."""
    across = np.minimum(canvas.columns, size.width - 1 - canvas.columns)
    return np.asarray(np.minimum(across, np.minimum(canvas.rows, size.height - 1 - canvas.rows)))
