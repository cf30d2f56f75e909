"""What points from the edge of the picture: to the wave, her hat, and whatever is in trouble."""

from math import atan2, ceil, cos, hypot, sin, tau
from typing import NamedTuple

from coven_rush.drawing.colour import Rgb
from coven_rush.drawing.poses import ARROW_HEADINGS, DIAL_STEPS
from coven_rush.drawing.projection import GROUND_SQUASH, Projection
from coven_rush.rules import ley_line
from coven_rush.rules.legends.moods import anger_share, troubled_legends
from coven_rush.rules.state.legend import Mood
from coven_rush.rules.state.party import Soundsystem
from coven_rush.rules.state.witch import Hat
from coven_rush.ui.pen import ALARM, CREAM, GOLD, NIGHT, PINK, TRACK, Pen
from coven_rush.view.easing import ramp
from coven_rush.view.moment import Moment
from coven_rush.view.soundsystems import UNDER_SIEGE_S

SIDE_MARGIN_PX = 26
TOP_AND_BOTTOM_MARGIN_PX = 58
"""Clear of the clock above and the hints below."""
ARROW_PX = 17
BADGE_GAP_PX = 22
FADE_IN_S = 0.6
MOST_ALARMS = 4
"""Of each kind. More would hide the game, and she could not answer them."""


class Pointer(NamedTuple):
    x: float
    y: float
    icon: str
    colour: Rgb
    share: float = 1.0
    """Of its dial that is filled."""
    opacity: float = 1.0
    sigil: bool = False
    """Whether `icon` names a species."""


class Bearing(NamedTuple):
    x: int
    y: int
    angle: float
    beyond: float
    """0 for a place well inside the picture, rising to 1 as it leaves."""


def draw_pointers(pen: Pen, moment: Moment, projection: Projection, more: list[Pointer]) -> None:
    taken: list[Bearing] = []
    for pointer in _pointers(moment) + more:
        bearing = _bearing_of(projection, pointer)
        if opacity := bearing.beyond * pointer.opacity:
            taken.append(_clear_of(taken, bearing))
            _draw_badge(pen, pointer, taken[-1], opacity)


def _pointers(moment: Moment) -> list[Pointer]:
    """The most pressing first, since they get the truest places."""
    game, witch = moment.game, moment.witch
    pointers = []
    if game.booted and not game.party_over:
        pulse, left = ley_line.pulse_position(game), 1 - ley_line.countdown_share(game)
        opacity = moment.eased_since(game.boot_done_at, FADE_IN_S)
        pointers.append(Pointer(pulse.x, pulse.y, "note", PINK, left, opacity))
        pointers += _siege_alarms(moment)
    pointers += _legend_alarms(moment)
    if witch.hat is Hat.DROPPED:
        pointers.append(Pointer(witch.hat_x, witch.hat_y, "hat", GOLD))
    return pointers


def _siege_alarms(moment: Moment) -> list[Pointer]:
    """Home first, whose speakers count as one, and then the nearest."""
    game, witch = moment.game, moment.witch

    def under_siege(system: Soundsystem) -> bool:
        return system.standing and moment.since(system.hit_at) < UNDER_SIEGE_S

    alarms = [
        Pointer(system.x, system.y, "speaker", ALARM, system.health / system.full_health)
        for system in sorted(filter(under_siege, game.soundsystems), key=witch.gap_to)
    ]
    if any(map(under_siege, game.speakers)):
        health = sum(speaker.health for speaker in game.speakers)
        alarms.insert(
            0, Pointer(0, 0, "speaker", ALARM, health / game.tuning.soundsystems.home_health)
        )
    return alarms[:MOST_ALARMS]


def _legend_alarms(moment: Moment) -> list[Pointer]:
    """Each shows its cure: the sigil of the kin that it misses."""
    game = moment.game
    troubled = sorted(
        troubled_legends(game), key=lambda legend: moment.witch.gap_to(legend.creature)
    )
    return [
        Pointer(
            legend.creature.x,
            legend.creature.y,
            game.island.areas[legend.creature.area].species,
            ALARM if legend.mood is Mood.ANGRY else GOLD,
            anger_share(game, legend),
            sigil=True,
        )
        for legend in troubled[:MOST_ALARMS]
    ]


def _bearing_of(projection: Projection, pointer: Pointer) -> Bearing:
    """Where the way to a place leaves the picture."""
    width, height = projection.size
    right = (pointer.x - projection.x) * projection.scale
    up = (pointer.y - projection.y) * projection.scale * GROUND_SQUASH
    half_width = max(1, width / 2 - SIDE_MARGIN_PX)
    half_height = max(1, height / 2 - TOP_AND_BOTTOM_MARGIN_PX)
    overshoot = max(abs(right) / half_width, abs(up) / half_height)
    shrink = 1 / max(1.0, overshoot)
    edge_x, edge_y = round(width / 2 + right * shrink), round(height / 2 - up * shrink)
    return Bearing(edge_x, edge_y, atan2(up, right), ramp(overshoot, 1.0, 1.2))


def _clear_of(taken: list[Bearing], bearing: Bearing) -> Bearing:
    """Slides a badge sideways until it covers no other."""
    along_x, along_y = sin(bearing.angle), cos(bearing.angle)
    while any(hypot(bearing.x - other.x, bearing.y - other.y) < BADGE_GAP_PX for other in taken):
        bearing = bearing._replace(
            x=bearing.x + round(along_x * 4), y=bearing.y + round(along_y * 4)
        )
    return bearing


def _draw_badge(pen: Pen, pointer: Pointer, bearing: Bearing, opacity: float) -> None:
    x, y = bearing.x, bearing.y
    pen.icon("dial", 0, x, y, NIGHT, 0.85 * opacity)
    pen.icon("dial", DIAL_STEPS, x, y, TRACK, opacity)
    filled = min(DIAL_STEPS, max(1, ceil(pointer.share * DIAL_STEPS)))
    pen.icon("dial", filled, x, y, pointer.colour, opacity)
    if pointer.sigil:
        pen.sigil(pointer.icon, x, y, opacity)
    else:
        pen.icon(pointer.icon, 0, x, y, CREAM, opacity)
    heading = round(bearing.angle / tau * ARROW_HEADINGS) % ARROW_HEADINGS
    tip_x, tip_y = x + cos(bearing.angle) * ARROW_PX, y - sin(bearing.angle) * ARROW_PX
    pen.icon("arrow", heading, tip_x, tip_y, pointer.colour, opacity)
