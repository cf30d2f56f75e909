"""Lasers and the mirror ball."""

from math import cos, pow, sin, tau
from typing import Final

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import WHITE, mix, scale_colour
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.maths import lerp
from coven_rush.view.easing import ease_out_back
from coven_rush.view.party.party_context import Palette, PartyContext
from coven_rush.view.primitives import moved, on_circle

MIN_LASERS: Final = 3
MAX_LASERS: Final = 7
LASER_M: Final = 30.0
LASER_ALOFT_M: Final = 58.0
LASER_SEGMENTS: Final = 5
LASER_OPACITY: Final = 0.85
FAN_RADIANS: Final = 0.55
SWEEP_RADIANS: Final = 0.4
BEATS_PER_SWEEP: Final = 16
BEATS_PER_COLOUR: Final = 8

BALL_M: Final = 11.5
BALL_DROP_M: Final = 26.0
BALL_DROP_S: Final = 1.6
BALL_FRAMES: Final = 4
BEATS_PER_TURN: Final = 96
SPECKS: Final = 72
NEAREST_SPECK_M: Final = 14.5
FARTHEST_SPECK_M: Final = 33.0
SPECK_HALF_WIDTH_M: Final = 0.12
RAY_EVERY: Final = 9
SPOT_M: Final = 4.5


def draw_lasers(context: PartyContext, source: Place, strength: float, lean: float = 0.0) -> None:
    """A fan of lasers that opens, shuts and sweeps the sky. It gains beams as the night builds."""
    if strength <= 0:
        return
    scene, beat, palette = context.scene, context.frame.beat, Palette(party().lasers)
    count = round(lerp(MIN_LASERS, MAX_LASERS, context.intensity))
    sweep = beat * tau / BEATS_PER_SWEEP / (2 if context.reduced_flashing else 1)
    fan = FAN_RADIANS * (0.7 + 0.3 * sin(sweep * 2))
    middle = lean + SWEEP_RADIANS * sin(sweep) * (-1 if lean < 0 else 1)
    segment_m = (LASER_ALOFT_M if scene.aloft else LASER_M) / LASER_SEGMENTS
    nearer = scene.over_leaves(-1.0)
    for beam in range(count):
        tilt = middle + lerp(-fan, fan, beam / (count - 1))
        stride = (sin(tilt) * segment_m, 0.0, cos(tilt) * segment_m)
        start, colour = source, palette.at(beam % 2 + int(beat / BEATS_PER_COLOUR))
        for segment in range(LASER_SEGMENTS):
            end = moved(start, stride)
            opacity = LASER_OPACITY * strength * (1 - segment / LASER_SEGMENTS)
            scene.strokes.add(start, end, colour, opacity=opacity, nearer=nearer)
            start = end


def draw_mirror_ball(context: PartyContext, age_s: float, alive: float) -> None:
    """The ball drops in with wave one, and sends specks of light wheeling over the grass."""
    scene, frame, power = context.scene, context.frame, alive * context.power_at(0.0, 0.0)
    arrived = ease_out_back(age_s / BALL_DROP_S)
    ball = scene.prop("mirror-ball", "spin", int(frame.beat * 3) % BALL_FRAMES if power > 0 else 0)
    place = (0.0, 0.0, BALL_M + BALL_DROP_M * (1 - arrived) + 0.3 * sin(frame.seconds))
    opacity = min(1.0, arrived * 2)
    scene.solids.add(
        ball, place, glow=0.6 * power, opacity=opacity, nearer=3.0, stance=Stance.FLOATING
    )
    strength = power * pow(min(1.0, age_s / BALL_DROP_S), 4)
    if strength > 0:
        _draw_specks(context, place, strength)


def _draw_specks(context: PartyContext, ball: Place, strength: float) -> None:
    scene, palette = context.scene, Palette(presentation().party.tile_colours)
    turned, width = context.frame.beat * tau / BEATS_PER_TURN, 1.0 if scene.aloft else 2.2
    for speck in range(SPECKS):
        out_m = lerp(NEAREST_SPECK_M, FARTHEST_SPECK_M, speck / SPECKS)
        spot = on_circle((0.0, 0.0, 0.0), out_m, speck * GOLDEN_ANGLE + turned)
        west = moved(spot, (-SPECK_HALF_WIDTH_M, 0.0, 0.0))
        east = moved(spot, (SPECK_HALF_WIDTH_M, 0.0, 0.0))
        colour = palette.at(speck)
        pale = mix(colour, WHITE, 0.55)
        scene.strokes.add(west, east, pale, width=width, opacity=0.55 * strength)
        if speck % RAY_EVERY == 0:
            scene.strokes.add(ball, spot, colour, width=2.0, opacity=0.2 * strength)
            scene.lights.add(spot, scale_colour(colour, 2.4 * strength), SPOT_M)
