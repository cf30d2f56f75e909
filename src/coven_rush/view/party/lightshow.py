"""Lasers and the mirror ball."""

from functools import cache
from math import sin, tau

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import (
    ON_TOP,
    Batch,
    Stance,
    light_batch,
    points,
    sprite_batch,
    stroke_batch,
)
from coven_rush.view.easing import ease_out_back
from coven_rush.view.party.party_context import PartyContext, palette
from coven_rush.view.primitives import unit_steps

MIN_LASERS, MAX_LASERS = 3, 7
LASER_M = 30.0
LASER_ALOFT_M = 58.0
LASER_SEGMENTS = 5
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


def draw_lasers(context: PartyContext, source: Floats, strength: float, lean: float = 0.0) -> None:
    """A fan of lasers that opens, shuts and sweeps the sky. It gains beams as the night builds."""
    if strength <= 0:
        return
    scene, beat = context.scene, context.frame.beat
    count = round(MIN_LASERS + (MAX_LASERS - MIN_LASERS) * context.intensity)
    sweep = beat * tau / BEATS_PER_SWEEP / (2 if context.reduced_flashing else 1)
    across = unit_steps(count - 1) * 2 - 1
    tilt = across * FAN_RADIANS * (0.7 + 0.3 * sin(sweep * 2))
    tilt += lean + SWEEP_RADIANS * sin(sweep) * (-1 if lean < 0 else 1)
    reach = unit_steps(LASER_SEGMENTS) * (LASER_ALOFT_M if scene.aloft else LASER_M)
    beams = source + points(np.sin(tilt), 0.0, np.cos(tilt))[:, None] * reach[:, None]
    rows = _laser_strokes(
        count, int(beat / BEATS_PER_COLOUR) % len(party().lasers), scene.aloft
    ).copy()
    rows["start"], rows["end"] = beams[:, :-1].reshape(-1, 3), beams[:, 1:].reshape(-1, 3)
    rows["opacity"] *= strength
    scene.strokes.append(rows)


@cache
def _laser_strokes(count: int, first_colour: int, aloft: bool) -> Batch:
    colour_table = palette(*party().lasers)
    colours = colour_table[(np.arange(count) % 2 + first_colour) % len(colour_table)].repeat(
        LASER_SEGMENTS, axis=0
    )
    opacity = np.tile(1 - unit_steps(LASER_SEGMENTS)[:-1], count) * LASER_OPACITY
    nearer = ON_TOP if aloft else -1.0
    return stroke_batch((0, 0, 0), (0, 0, 0), colours, opacity=opacity, nearer=nearer)


def draw_mirror_ball(context: PartyContext, age_s: float, alive: float) -> None:
    """The ball drops in with wave one, and sends specks of light wheeling over the grass."""
    scene, frame, power = context.scene, context.frame, alive * context.power_at(0.0, 0.0)
    arrived = ease_out_back(age_s / BALL_DROP_S)
    ball = scene.prop("mirror-ball", "spin", int(frame.beat * 3 * (power > 0)) % BALL_FRAMES)
    place = (0.0, 0.0, BALL_M + BALL_DROP_M * (1 - arrived) + 0.3 * sin(frame.seconds))
    opacity = min(1.0, arrived * 2)
    scene.solids.append(
        sprite_batch(
            ball, place, glow=0.6 * power, opacity=opacity, nearer=3.0, stance=Stance.FLOATING
        )
    )
    strength = power * min(1.0, age_s / BALL_DROP_S) ** 4
    if strength == 0:
        return
    speck = np.arange(SPECKS)
    angle = speck * GOLDEN_ANGLE + frame.beat * tau / BEATS_PER_TURN
    out = SPECKS_M[0] + (SPECKS_M[1] - SPECKS_M[0]) * speck / SPECKS
    spots = points(out * np.sin(angle), out * np.cos(angle))
    colour_table = palette(*presentation().party.tile_colours)
    colours = colour_table[speck % len(colour_table)]
    half = (0.12, 0.0, 0.0)
    width, pale = 1.0 if scene.aloft else 2.2, 0.55 + 0.45 * colours
    scene.strokes.append(
        stroke_batch(spots - half, spots + half, pale, width=width, opacity=0.55 * strength)
    )
    spots, colours = spots[::RAY_EVERY], colours[::RAY_EVERY]
    scene.strokes.append(stroke_batch(place, spots, colours, width=2.0, opacity=0.2 * strength))
    scene.lights.append(light_batch(spots, colours * 2.4 * strength, SPOT_M))
