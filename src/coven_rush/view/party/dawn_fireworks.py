"""Dawn's fireworks. Each cell of a grid launches its own by the clock, so no state is stored."""

from math import floor, pi

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.vertex_layouts import ON_TOP, light_batch, points, stroke_batch
from coven_rush.view.easing import smoothstep
from coven_rush.view.party.party_context import PartyContext, palette

CELL_M, CELL_ALOFT_M = 19.0, 34.0
HEIGHT_M, HEIGHT_ALOFT_M = 14.0, 27.0
RADIUS_M, RADIUS_ALOFT_M = 7.5, 13.0
ROCKET_PERIOD_S = 3.4
"""The time from one of a cell's rockets to its next."""
CLIMB_S = 0.8
BURST_S = 2.0
TAIL_S = 0.22
DROOP = 0.4
"""How far a burst has sunk when it fades, as a fraction of its radius."""
SPARKS = 42
GLOW = 0.5

RING_SPARKS = SPARKS // 2
INNER_RING = 0.58
"""The inner ring's radius, as a fraction of the outer ring's."""
INNER_TWIST = 0.15
"""Radians, which put the inner ring's sparks between the outer ring's."""
UPRIGHT_STRETCH = 1.15
"""Heights are foreshortened, and a burst should look round."""

_INNER = np.arange(SPARKS) >= RING_SPARKS
_ANGLES = np.arange(SPARKS) * 2 * pi / RING_SPARKS + _INNER * INNER_TWIST
_RADII = np.where(_INNER, INNER_RING, 1.0)[:, None]
_SHELL = points(np.cos(_ANGLES), 0.0, np.sin(_ANGLES) * UPRIGHT_STRETCH) * _RADII
"""Two rings of sparks that face the camera, one inside the other."""


def draw_fireworks(context: PartyContext) -> None:
    """The fireworks last longer for each star that the night has earned."""
    scene, frame, game = context.scene, context.frame, context.frame.game
    since_s, lasts_s = (
        frame.seconds_since(game.dawn_at),
        game.stars * party().fireworks.show_s_per_star,
    )
    if game.stars == 0 or since_s > lasts_s + ROCKET_PERIOD_S:
        return
    cell_m, height, radius = CELL_M, HEIGHT_M, RADIUS_M
    if scene.aloft:
        cell_m, height, radius = CELL_ALOFT_M, HEIGHT_ALOFT_M, RADIUS_ALOFT_M
    bounds = scene.projection.bounds(2 * radius, 1.3 * height + radius)
    west, south, east, north = (floor(edge / cell_m) for edge in bounds)
    column, row = np.mgrid[west : east + 1, south : north + 1].reshape(2, -1)
    first_s = _hash_noise(column * 7.1 + row * 13.7) * ROCKET_PERIOD_S
    rocket, age_s = np.divmod(since_s - first_s, ROCKET_PERIOD_S)
    flying = (rocket >= 0) & (since_s - age_s < lasts_s) & (age_s < CLIMB_S + BURST_S)
    column, row, rocket, age_s = column[flying], row[flying], rocket[flying], age_s[flying]
    seeds = column * 5.3 + row * 9.1 + rocket * 4
    across, along, high, colour_roll = _hash_noise(np.add.outer(range(4), seeds))
    tops = points((column + across) * cell_m, (row + along) * cell_m, height * (0.8 + 0.5 * high))

    climbing = age_s < CLIMB_S
    _draw_rockets(context, tops[climbing], age_s[climbing])
    colour_indices = (colour_roll * len(party().fireworks.colours)).astype(np.intp)
    _draw_bursts(
        context, tops[~climbing], age_s[~climbing] - CLIMB_S, colour_indices[~climbing], radius
    )


def _hash_noise(seeds: Floats) -> Floats:
    """Between 0 and 1, and always the same for a seed: the sine hash that shaders use."""
    return np.asarray(np.sin(seeds * 12.9898) * 43758.5453 % 1)


def _draw_rockets(context: PartyContext, tops: Floats, age_s: Floats) -> None:
    tail, head = (
        tops * points(1, 1, 1 - (1 - np.maximum(age_s - lag_s, 0) / CLIMB_S) ** 2)
        for lag_s in (TAIL_S / 2, 0.0)
    )
    context.scene.strokes.append(stroke_batch(tail, head, (1.0, 0.85, 0.6), nearer=ON_TOP))


def _draw_bursts(
    context: PartyContext, tops: Floats, age_s: Floats, colour_indices: Ints, radius: float
) -> None:
    def sparks(lag_s: float) -> Floats:
        progress = np.maximum(age_s - lag_s, 0) / BURST_S
        centres = tops - points(0, 0, DROOP * radius * progress**2)
        out = radius * (1 - (1 - progress) ** 5)
        return np.asarray(centres[:, None] + _SHELL * out[:, None, None]).reshape(-1, 3)

    scene, shades = context.scene, palette(*party().fireworks.colours)
    colours = shades[(colour_indices[:, None] + _INNER) % len(shades)].reshape(-1, 3)
    left = 1 - smoothstep(age_s / BURST_S, 0.5, 1.0)
    opacity, heads, necks = left.repeat(SPARKS), sparks(0.0), sparks(TAIL_S / 2)
    scene.strokes += [
        stroke_batch(sparks(TAIL_S * 2), necks, colours, opacity=opacity * 0.7, nearer=ON_TOP),
        stroke_batch(necks, heads, colours, width=1.8, opacity=opacity, nearer=ON_TOP),
        stroke_batch(heads, heads, 0.7 + 0.3 * colours, width=1.6, opacity=opacity, nearer=ON_TOP),
    ]
    if not context.reduced_flashing:
        glow = shades[colour_indices] * (GLOW * left * smoothstep(age_s, 0.0, 0.3))[:, None]
        scene.lights.append(light_batch(tops, glow, 2 * radius))
