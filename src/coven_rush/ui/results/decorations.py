"""The results' sky, fairy lights, confetti, sparks and beams."""

from math import cos, sin, tau

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.rules.state.game import Outcome
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import FESTIVE_BUNTING, HIGHLIGHT, PANEL_EDGE, RESULTS_SKIES
from coven_rush.ui.widgets.menu_row import Rect
from coven_rush.ui.widgets.shapes import fill_mask, swag_sag
from coven_rush.view.easing import ease_out_cubic

SKY_BANDS = 30
SKY_OPACITY = 0.8
SWAG_PX = 96
SAG_PX = 11
BULB_GAP_PX = 16
GLOW_SIZES = ((9, 5), (7, 9), (5, 11))
GLOW_OPACITY = 0.09
CONFETTI_PER_STAR = 24
CONFETTI_FRAMES = 12
TUMBLES_PER_S = 9
FALL_PX_PER_S = (22, 48)
SWAY_PX = 7
EDGE_PX = 12
BURST_FADES_FROM = 0.6
SPARKS = 10
BEAMS = 12

_SCRAPS = seeded_rng("confetti", 0).random((MAX_STARS * CONFETTI_PER_STAR, 3)).tolist()
"""Each scrap's place across the canvas, its head start and its speed, all from 0 to 1."""


def draw_sky(
    painter: Painter, canvas_size: tuple[int, int], outcome: Outcome, opacity: float
) -> None:
    colours = RESULTS_SKIES[outcome.value]
    painter.draw_cached(_draw_bands, canvas_size, colours, opacity=SKY_OPACITY * opacity)


def draw_fairy_lights(painter: Painter, width: int, lit_fraction: float) -> None:
    """As many of the bulbs are lit as there are soundsystems that held."""
    painter.draw_cached(_draw_string, width, round(width // BULB_GAP_PX * lit_fraction))


def draw_confetti(painter: Painter, size: tuple[int, int], stars: int, falling_s: float) -> None:
    width, height = (side - 2 * EDGE_PX for side in size)
    slowest, fastest = FALL_PX_PER_S
    for index, (across, start, speed) in enumerate(_SCRAPS[: stars * CONFETTI_PER_STAR]):
        fallen_px = falling_s * (slowest + speed * (fastest - slowest))
        x = EDGE_PX + across * width + SWAY_PX * sin(falling_s * (1 + speed) + index)
        y = EDGE_PX + (start * height + fallen_px) % max(1, height)
        frame = int(falling_s * TUMBLES_PER_S + index) % CONFETTI_FRAMES
        colour = FESTIVE_BUNTING[index % len(FESTIVE_BUNTING)]
        painter.icon("confetti", frame, x, y, colour, opacity=min(1.0, falling_s))


def draw_confetti_burst(painter: Painter, rect: Rect, flown: float) -> None:
    """From the middle of `rect`. `flown` runs from 0 to 1."""
    opacity = min(1.0, (1 - flown) / (1 - BURST_FADES_FROM))
    for index, (heading, _, speed) in enumerate(_SCRAPS):
        reach = ease_out_cubic(flown) * (1 + speed) / 4
        x = rect.centre_x + reach * rect.width * cos(tau * heading)
        y = rect.top + rect.height * (0.5 + reach * sin(tau * heading))
        frame = int(flown * TUMBLES_PER_S + index) % CONFETTI_FRAMES
        painter.icon(
            "confetti", frame, x, y, FESTIVE_BUNTING[index % len(FESTIVE_BUNTING)], opacity
        )


def draw_spark_ring(painter: Painter, at: tuple[int, int], radius_px: int, flown: float) -> None:
    """It spreads from half that radius as `flown` runs from 0 to 1."""
    reach_px = radius_px * (1 + ease_out_cubic(flown)) / 2
    for spark in range(SPARKS):
        angle = tau * spark / SPARKS
        x, y = at[0] + reach_px * cos(angle), at[1] + reach_px * sin(angle)
        painter.icon("spark", int(sheet_keys.SPARK_FRAMES * flown), x, y, HIGHLIGHT)


def draw_beams(
    painter: Painter, size: tuple[int, int], centre: tuple[int, int], colour: Rgb, phase: float
) -> None:
    """As `phase` runs from 0 to 1, each turns to the next one's place."""
    down, right = np.ogrid[: size[1], : size[0]]
    turn = np.arctan2(down - centre[1], right - centre[0], dtype=np.float32) / tau
    fill_mask(painter, 0, 0, (turn * BEAMS + phase) % 1 < 0.5, colour)


def _draw_bands(painter: Painter, canvas_size: tuple[int, int], colours: tuple[Rgb, ...]) -> None:
    width, height = canvas_size
    edges = np.linspace(0, height, SKY_BANDS + 1).round()
    along = np.linspace(0, len(colours) - 1, SKY_BANDS)
    tints = [np.interp(along, range(len(colours)), channel) for channel in np.transpose(colours)]
    painter.rects(0, edges[:-1], pairs(width, np.diff(edges)), np.transpose(tints))


def _draw_string(painter: Painter, width: int, lit: int) -> None:
    along = np.arange(width)
    sag = 1 + swag_sag(along - width // 2, SWAG_PX, SAG_PX)
    painter.rects(along, sag, (1, 1), PANEL_EDGE)
    bulbs = width // BULB_GAP_PX
    first_x = (width - (bulbs - 1) * BULB_GAP_PX) // 2
    for bulb in range(bulbs):
        x = first_x + bulb * BULB_GAP_PX
        # Spreads the lit ones evenly along the string.
        if (bulb + 1) * lit // bulbs > bulb * lit // bulbs:
            _draw_lit_bulb(painter, x, sag[x], FESTIVE_BUNTING[bulb % len(FESTIVE_BUNTING)])
        else:
            painter.icon("bulb", 0, x, sag[x] + 2, PANEL_EDGE, opacity=0.6)


def _draw_lit_bulb(painter: Painter, x: int, top: int, colour: Rgb) -> None:
    for size in GLOW_SIZES:
        painter.rect(x - size[0] // 2, top + 4 - size[1] // 2, size, colour, GLOW_OPACITY)
    painter.icon("bulb", 0, x, top + 2, colour)
