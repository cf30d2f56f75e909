"""What decorates the chart's open sea: the compass rose, the moon, clouds and swimmers."""

from math import pi, sin, tau

import numpy as np

from coven_rush.art.sea_chart.ink_canvas import InkCanvas, grown
from coven_rush.art.stylise import shifted
from coven_rush.content.art.sea_chart import ChartOrnament, chart_design, chart_stamps
from coven_rush.gfx.chart_sizes import SEA_FRAMES, ChartSize
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.sprite import Mask

COMPASS_RADIUS_PX = 23
POINT_WIDTH = 0.24
"""A point's half width at the middle of the rose, as a fraction of its length."""
MOON_RADIUS_PX = 19
CRATERS = ((-0.5, -0.45, 0.2), (0.35, -0.6, 0.13), (0.68, -0.25, 0.1))
"""Right, down and radius, in the moon's radii."""
CLOUD_PX = (44, 13)
"""Half its width, and the radius of its largest puff."""
CLOUD_PUFFS = 7
SWIMMER_GAP_PX = 3
SINKS_PX = 2
CAPTION_DOWN_PX = 6
CAPTION_LINE_PX = 10
CAPTIONS_FROM_PX = 400
"""A narrower chart has no room for them."""


def paint_still_ornament(
    canvas: InkCanvas, ornament: ChartOrnament, size: ChartSize, water: Mask
) -> None:
    x, y = size.to_pixel(ornament.place)
    match ornament.kind:
        case "compass":
            _paint_compass(canvas, x, y, round(COMPASS_RADIUS_PX * size.fraction))
        case "moon":
            _paint_moon(canvas, x, y, MOON_RADIUS_PX * (0.3 + 0.7 * size.fraction))
        case "cloud":
            _paint_cloud(canvas, x, y, size.fraction, water)
    if size.width >= CAPTIONS_FROM_PX:
        for row, line in enumerate(ornament.caption):
            top = y + CAPTION_DOWN_PX + row * CAPTION_LINE_PX
            canvas.write(line, x, top, chart_design().inks.wave[1])


def paint_swimmer(canvas: InkCanvas, ornament: ChartOrnament, size: ChartSize, frame: int) -> None:
    """Its parts rise and sink one after another."""
    x, y = size.to_pixel(ornament.place)
    parts = [chart_stamps().variants(name)[0] for name in ornament.stamps]
    left = x - sum(len(part[0]) + SWIMMER_GAP_PX for part in parts) // 2
    for index, part in enumerate(parts):
        width = len(part[0])
        sunk = round(SINKS_PX * (1 + sin(tau * (frame / SEA_FRAMES - index / 4) + x)) / 2)
        above = part[: len(part) - sunk]
        canvas.stamp(above, left + width // 2, y)
        waterline = np.pad([[mark != "." for mark in above[-1]]], ((0, 0), (2, 2)))
        canvas.paste(grown(grown(waterline)), left - 2, y + 1, chart_design().inks.wave[-1])
        left += width + SWIMMER_GAP_PX


def _paint_compass(canvas: InkCanvas, x: int, y: int, radius: int) -> None:
    inks, away = chart_design().inks, canvas.distance(x, y)
    right, down = canvas.columns - x, canvas.rows - y
    ring = np.abs(away - 0.72 * radius) < 1.6
    canvas.fill(away < 0.72 * radius, inks.deep[0])
    canvas.fill(ring, inks.brass[0])
    canvas.fill(ring & (np.floor(np.arctan2(down, right) * 16 / pi) % 2 == 0), inks.brass[1])
    for first, length, (dark, _, light) in (
        (pi / 4, 0.68 * radius, inks.ribbon),
        (0, radius, inks.brass),
    ):
        points, lit = np.zeros_like(ring), np.zeros_like(ring)
        for angle in first + np.arange(4) * pi / 2:
            ahead = np.round(right * np.cos(angle) + down * np.sin(angle), 3)
            aside = np.round(down * np.cos(angle) - right * np.sin(angle), 3)
            point = np.abs(aside) <= np.minimum(ahead, (length - ahead) * POINT_WIDTH)
            points |= point
            lit |= point & (aside <= 0)
        canvas.fill(grown(points), chart_stamps().outline)
        canvas.fill(points, dark)
        canvas.fill(lit, light)
    canvas.fill(away < 2.5, chart_stamps().outline)
    canvas.fill(away < 1.5, inks.ribbon[-1])
    canvas.write("N", x + 1, y - radius - 9, inks.brass[-1])


def _paint_moon(canvas: InkCanvas, x: int, y: int, radius: float) -> None:
    dark, mid, light = chart_design().inks.moon
    disc = canvas.distance(x, y) < radius
    canvas.fill(disc, dark)
    canvas.fill(disc & (canvas.distance(x - 1, y - 2) < radius), mid)
    canvas.fill(disc & (canvas.distance(x - 3, y - 4) < radius - 1), light)
    for right, down, crater in CRATERS:
        canvas.fill(canvas.distance(x + right * radius, y + down * radius) < crater * radius, mid)
    face = chart_stamps().variants("moon-face")[0]
    canvas.stamp(face, x, y + len(face) - 1, outlined=False)


def _paint_cloud(canvas: InkCanvas, x: int, y: int, fraction: float, water: Mask) -> None:
    """Puffs on a flat base, of which the nearer lie over the farther."""
    dark, mid, light = chart_design().inks.cloud
    half_width, tallest = (side * fraction for side in CLOUD_PX)
    rng, sky = seeded_rng("chart cloud", x, y), water & (canvas.rows <= y)
    for along in sorted(np.linspace(-1, 1, CLOUD_PUFFS), key=abs):
        radius = tallest * (1 - 0.6 * abs(along)) * rng.uniform(0.8, 1.1)
        centre = x + along * (half_width - tallest / 2), y - radius * (1 - abs(along)) * 0.6 - 1
        puff = sky & (canvas.distance(*centre, across=1.25) < radius)
        canvas.fill(puff, mid)
        canvas.fill(puff & ~shifted(puff, -1, -2), light)
        canvas.fill(puff & (canvas.rows > y - 2), dark)
