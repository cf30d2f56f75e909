"""What lies behind the results: a sky, fairy lights, and the confetti of a bright dawn."""

from math import sin

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.noise import seeded_rng
from coven_rush.gfx.vertex_layouts import pairs
from coven_rush.rules.night.endings import MAX_STARS
from coven_rush.rules.state.game import Outcome
from coven_rush.ui.painter import Painter
from coven_rush.ui.theme import FESTIVE_BUNTING, PANEL_EDGE, RESULTS_SKIES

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


def _draw_bands(painter: Painter, canvas_size: tuple[int, int], colours: tuple[Rgb, ...]) -> None:
    width, height = canvas_size
    edges = np.linspace(0, height, SKY_BANDS + 1).round()
    along = np.linspace(0, len(colours) - 1, SKY_BANDS)
    tints = [np.interp(along, range(len(colours)), channel) for channel in np.transpose(colours)]
    painter.rects(0, edges[:-1], pairs(width, np.diff(edges)), np.transpose(tints))


def _draw_string(painter: Painter, width: int, lit: int) -> None:
    along = np.arange(width)
    swag = (along - width // 2) % SWAG_PX / SWAG_PX
    sag = 1 + np.round(4 * SAG_PX * swag * (1 - swag))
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
