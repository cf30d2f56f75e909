"""What points from the edge of the picture: the wave pointer, and an alarm for each siege."""

from math import atan2, cos, sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.drawing.colour import Rgb
from coven_rush.drawing.projection import GROUND_SQUASH, Projection
from coven_rush.rules import ley_line
from coven_rush.rules.island.land import HOME
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.state.witch import Hat
from coven_rush.ui.pen import ALARM, CREAM, GOLD, NIGHT, PINK, TRACK, Pen
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment
from coven_rush.view.soundsystems import UNDER_SIEGE_S

SIDE_MARGIN_PX = 26
TOP_AND_BOTTOM_MARGIN_PX = 58
"""Clear of the clock above and the hints below."""
RING_PX = 10
ARROW_PX = 17
ARROW_HEADINGS = 16
FADE_IN_S = 0.6

_down, _right = np.mgrid[-RING_PX : RING_PX + 1, -RING_PX : RING_PX + 1].reshape(2, -1)
_radius = np.hypot(_down, _right)
_DISC = _radius < RING_PX + 0.5
_RING = (_radius > RING_PX - 2.5) & (_radius < RING_PX - 0.5)
_TURN = np.arctan2(_right, -_down)[_RING] % tau / tau


class Bearing(NamedTuple):
    x: int
    y: int
    angle: float
    beyond: float
    """0 for a place well inside the picture, rising to 1 as it leaves."""


def draw_pointers(pen: Pen, moment: Moment, projection: Projection) -> None:
    game, witch = moment.game, moment.witch
    if witch.hat is Hat.DROPPED:
        bearing = bearing_of(projection, witch.hat_x, witch.hat_y)
        _badge(pen, bearing, "hat", 1.0, GOLD, bearing.beyond)
    if game.party_over:
        return
    if game.booted:
        pulse = ley_line.pulse_position(game)
        bearing = bearing_of(projection, pulse.x, pulse.y)
        opacity = moment.eased_since(game.boot_done_at, FADE_IN_S) * bearing.beyond
        _badge(pen, bearing, "note", 1 - ley_line.countdown_share(game), PINK, opacity)
    for system, health in _besieged(moment):
        bearing = bearing_of(projection, system.x, system.y)
        _badge(pen, bearing, "speaker", health, ALARM, bearing.beyond)


def bearing_of(projection: Projection, x: float, y: float) -> Bearing:
    """Where the way to a place leaves the picture."""
    width, height = projection.size
    right = (x - projection.x) * projection.scale
    up = (y - projection.y) * projection.scale * GROUND_SQUASH
    half_width = max(1, width / 2 - SIDE_MARGIN_PX)
    half_height = max(1, height / 2 - TOP_AND_BOTTOM_MARGIN_PX)
    overshoot = max(abs(right) / half_width, abs(up) / half_height)
    shrink = 1 / max(1.0, overshoot)
    edge_x, edge_y = round(width / 2 + right * shrink), round(height / 2 - up * shrink)
    return Bearing(edge_x, edge_y, atan2(up, right), ramp(overshoot, 1.0, 1.2))


def draw_arrow(pen: Pen, bearing: Bearing, colour: Rgb, opacity: float) -> None:
    x, y = bearing.x + cos(bearing.angle) * ARROW_PX, bearing.y - sin(bearing.angle) * ARROW_PX
    heading = round(bearing.angle / tau * ARROW_HEADINGS) % ARROW_HEADINGS
    pen.icon("arrow", heading, x, y, colour, opacity)


def _besieged(moment: Moment) -> list[tuple[Soundsystem, float]]:
    """Each with its share of health. Home's speakers count as one."""
    game = moment.game

    def under_siege(system: Soundsystem) -> bool:
        return system.standing and moment.since(system.hit_at) < UNDER_SIEGE_S

    systems = [*game.soundsystems, *[each for each in game.speakers if under_siege(each)][:1]]
    home = sum(speaker.health for speaker in game.speakers) / game.tuning.soundsystems.home_health
    return [
        (system, home if system.area == HOME else system.health / system.full_health)
        for system in systems
        if under_siege(system)
    ]


def _badge(
    pen: Pen, bearing: Bearing, icon: str, share: float, colour: Rgb, opacity: float
) -> None:
    if opacity == 0:
        return
    x, y = bearing.x, bearing.y
    pen.box(x + _right[_DISC], y + _down[_DISC], (1, 1), NIGHT, 0.85 * opacity)
    ring = np.where(share > _TURN[:, None], colour, TRACK)
    pen.box(x + _right[_RING], y + _down[_RING], (1, 1), ring, opacity)
    pen.icon(icon, 0, x, y, CREAM, opacity)
    draw_arrow(pen, bearing, colour, opacity)
