"""Lasers and the mirror ball."""

from functools import cache
from math import sin, tau

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.golden_angle import GOLDEN_ANGLE
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Batch, Stance, lights, points, sprites, strokes
from coven_rush.view.easing import spring
from coven_rush.view.party.party_context import Show, palette
from coven_rush.view.primitives import evenly

FEWEST_LASERS, MOST_LASERS = 3, 7
LASER_M = 30.0
LASER_ALOFT_M = 58.0
LASER_PIECES = 5
LASER_OPACITY = 0.85
FAN_RADIANS = 0.55
SWEEP_RADIANS = 0.4
BEATS_PER_SWEEP = 16
BEATS_PER_COLOUR = 8

BALL_M = 11.5
BALL_DROP_M = 26.0
BALL_DROP_S = 1.6
BALL_FRAMES = 4
BEATS_PER_TURN = 96
SPECKS = 72
SPECKS_M = (14.5, 33.0)
RAY_EVERY = 9
SPOT_M = 4.5


def draw_lasers(show: Show, source: Floats, strength: float, lean: float = 0.0) -> None:
    """A fan that opens, shuts and sweeps the sky. It gains beams as the night builds."""
    if strength <= 0:
        return
    stage, beat = show.stage, show.moment.beat
    count = round(FEWEST_LASERS + (MOST_LASERS - FEWEST_LASERS) * show.swing)
    sweep = beat * tau / BEATS_PER_SWEEP / (2 if show.calm else 1)
    across = evenly(count - 1) * 2 - 1
    tilt = across * FAN_RADIANS * (0.7 + 0.3 * sin(sweep * 2))
    tilt += lean + SWEEP_RADIANS * sin(sweep) * (-1 if lean < 0 else 1)
    reach = evenly(LASER_PIECES) * (LASER_ALOFT_M if stage.aloft else LASER_M)
    beams = source + points(np.sin(tilt), 0.0, np.cos(tilt))[:, None] * reach[:, None]
    rows = _fan(count, int(beat / BEATS_PER_COLOUR) % len(party().lasers), stage.aloft).copy()
    rows["start"], rows["end"] = beams[:, :-1].reshape(-1, 3), beams[:, 1:].reshape(-1, 3)
    rows["opacity"] *= strength
    stage.strokes.append(rows)


@cache
def _fan(count: int, first_colour: int, aloft: bool) -> Batch:
    inks = palette(*party().lasers)
    colours = inks[(np.arange(count) % 2 + first_colour) % len(inks)].repeat(LASER_PIECES, axis=0)
    opacity = np.tile(1 - evenly(LASER_PIECES)[:-1], count) * LASER_OPACITY
    nearer = ON_TOP if aloft else -1.0
    return strokes((0, 0, 0), (0, 0, 0), colours, opacity=opacity, nearer=nearer)


def draw_mirror_ball(show: Show, age_s: float, life: float) -> None:
    """It drops in with wave one, and sends specks of light wheeling over the grass."""
    stage, moment, power = show.stage, show.moment, life * show.power_at(0.0, 0.0)
    arrived = spring(age_s / BALL_DROP_S)
    ball = stage.prop("mirror-ball", "spin", int(moment.beat * 3 * (power > 0)) % BALL_FRAMES)
    place = (0.0, 0.0, BALL_M + BALL_DROP_M * (1 - arrived) + 0.3 * sin(moment.seconds))
    shown = min(1.0, arrived * 2)
    stage.solids.append(
        sprites(ball, place, glow=0.6 * power, opacity=shown, nearer=3.0, stance=Stance.FLOATING)
    )
    strength = power * min(1.0, age_s / BALL_DROP_S) ** 4
    if strength == 0:
        return
    speck = np.arange(SPECKS)
    turn = speck * GOLDEN_ANGLE + moment.beat * tau / BEATS_PER_TURN
    out = SPECKS_M[0] + (SPECKS_M[1] - SPECKS_M[0]) * speck / SPECKS
    spots = points(out * np.sin(turn), out * np.cos(turn))
    inks = palette(*presentation().party.tile_colours)
    colours = inks[speck % len(inks)]
    half = (0.12, 0.0, 0.0)
    width, pale = 1.0 if stage.aloft else 2.2, 0.55 + 0.45 * colours
    stage.strokes.append(
        strokes(spots - half, spots + half, pale, width=width, opacity=0.55 * strength)
    )
    spots, colours = spots[::RAY_EVERY], colours[::RAY_EVERY]
    stage.strokes.append(strokes(place, spots, colours, width=2.0, opacity=0.2 * strength))
    stage.lights.append(lights(spots, colours * 2.4 * strength, SPOT_M))
