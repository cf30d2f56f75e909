"""The dancefloor's tiles: a waxing moon until wave one, and then patterns on the beat."""

from collections.abc import Callable
from math import cos, pi, tau

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.content.props import props
from coven_rush.drawing.batches import Stance, lights, points, sprites
from coven_rush.drawing.colour import rgb
from coven_rush.drawing.poses import DANCE_TILE_M
from coven_rush.drawing.sprite import Floats
from coven_rush.rules.clock import NEVER
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment
from coven_rush.view.moon import FULL, moon_over
from coven_rush.view.stage import Stage

TILED_RADIUS_M = props().dancefloor.tiled_radius_m
MOON_RADIUS_M = 9.2
MOONLIGHT = np.array(rgb("#98acf0"))
EARTHSHINE = np.array(rgb("#2c2c6c"))
FLARE_S = 1.5
BEATS_PER_PATTERN = 16
LIGHT_REACH_M = 29.0

_steps = np.arange(-6, 7) * DANCE_TILE_M
_x, _y = (axis.ravel() for axis in np.meshgrid(_steps, _steps))
X, Y = (axis[np.hypot(_x, _y) <= TILED_RADIUS_M] for axis in (_x, _y))
RADIUS, BEARING = np.hypot(X, Y), np.arctan2(X, Y)

# Each gives every tile a place in a cycle. The cycle's whole part picks a colour.
PATTERNS: list[Callable[[float], Floats]] = [
    lambda beat: RADIUS / 4.4 - beat / 2,
    lambda beat: BEARING / tau * 4 + RADIUS / 9 - beat / 2,
    lambda beat: (np.abs(X) + np.abs(Y)) / 6 - beat / 2,
    lambda beat: X / 7 + np.sin(Y / 3 + beat * pi / 2) * 0.4 - beat / 2,
]


def draw_dancefloor(stage: Stage, moment: Moment) -> None:
    stage.solids.append(sprites(stage.prop("dancefloor", "base"), (0, 0, 0), stance=Stance.FLAT))
    systems = moment.game.soundsystems
    first_wave_at = systems[0].rose_at if systems else NEVER
    party = moment.eased_since(first_wave_at, FLARE_S)
    colours = _moon(moment) * (1 - party) + _pattern(moment) * party + party * (1 - party) * 2
    colours = colours.clip(0, 1) * moment.party_left
    lit = colours.max(axis=1) > 0.12
    stage.solids.append(
        sprites(
            stage.prop("dancefloor", "tile"),
            points(X, Y)[lit],
            tint=colours[lit],
            nearer=1.0,
            stance=Stance.FLAT,
        )
    )
    # Squared, so that the brightest tiles give the light its hue and it does not average to grey.
    stage.lights.append(lights((0, 0, 3), (colours**2).mean(axis=0) * 4.0, LIGHT_REACH_M))


def _moon(moment: Moment) -> Floats:
    """The sky's moon, held at the full while it flares into the party."""
    phase = FULL if moment.game.waves else moon_over(moment.game).phase
    half_chord = np.sqrt(np.maximum(MOON_RADIUS_M**2 - Y * Y, 0))
    sunlit = ramp(X - half_chord * cos(phase * tau), -DANCE_TILE_M, 0.0)
    face = EARTHSHINE + (MOONLIGHT - EARTHSHINE) * sunlit[:, None]
    return np.asarray(face * (RADIUS <= MOON_RADIUS_M)[:, None])


def _pattern(moment: Moment) -> Floats:
    palette = np.array([rgb(colour) for colour in presentation().party.tile_colours])
    cycle = PATTERNS[int(moment.beat / BEATS_PER_PATTERN) % len(PATTERNS)](moment.beat)
    brightness = 0.12 + 0.72 * (cycle % 1)[:, None] ** 1.4
    lit = palette[np.floor(cycle).astype(np.intp) % len(palette)]
    # A dim tile sinks toward violet, not toward mud.
    return np.asarray(EARTHSHINE + (lit - EARTHSHINE) * brightness)
