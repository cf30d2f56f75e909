"""Edge pointers: badges at the edge of the canvas, each with an arrow to a place off screen."""

from dataclasses import dataclass
from math import atan2, ceil, cos, remainder, sin, tau
from typing import Final, NamedTuple

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.pose_names_and_counts import DIAL_STEPS, arrow_frame
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.rules.maths import clamp
from coven_rush.rules.state.creature import Creature
from coven_rush.ui.hud.edge_layout import EdgeTrack
from coven_rush.ui.painter import Align, Painter, text_width
from coven_rush.ui.theme import ALARM_PANEL, BACKDROP, PANEL_EDGE, TEXT
from coven_rush.ui.tutorial.hint import HasPosition
from coven_rush.view.easing import smoothing, smoothstep
from coven_rush.view.frame_context import FrameContext

MAX_BADGES: Final = 3
"""A player cannot answer more. The map shows the rest."""
MAX_POINTERS: Final = 7
"""More than there are badges, since a place that is on the screen needs none."""
ARROW_PX: Final = 16
LABEL_PX: Final = 16
MARKER_PX: Final = 12
"""The distance from an on-screen marker's arrow to its icon."""
DIAL_ABOVE_PX: Final = 22
SIDESTEP_LAG_S: Final = 0.1
SNAP_RADIANS: Final = 0.001
"""An angle that moves a badge by less than a pixel."""
FADE_S: Final = 0.25
PULSES_PER_S: Final = 1.5
PULSE_PX: Final = 2
OVERHEAD_M: Final = 2.2
"""The height of the marker over a place that is on screen."""
HEIGHT_IN_RADII: Final = 2.5
"""About how many of its radii a creature stands high."""


class EdgePointer(NamedTuple):
    """A place to point at, and how its badge looks."""

    name: str
    """Identifies the pointer from frame to frame."""
    place: HasPosition
    icon: str
    colour: Rgb
    fraction: float = 1.0
    """How much of the badge's dial is filled."""
    label: str = ""
    sigil: bool = False
    """Whether `icon` names a species."""
    urgent: bool = False
    marks_on_screen: bool = False
    """Whether a marker takes the badge's place once the place is on screen."""
    dial_on_screen: bool = False
    """Whether the badge's dial then stays, over the place."""
    fade_s: float = FADE_S
    is_home: bool = False
    """Home's alarm is a house that throbs, where all the others are round."""


@dataclass
class Badge:
    """An edge pointer's animation state."""

    pointer: EdgePointer
    visibility: float = 0.0
    dial_visibility: float = 0.0
    offset: float | None = None
    """The angle in radians by which it is moved off its true bearing, to avoid other badges."""


class EdgePointers:
    def __init__(self) -> None:
        self._badges: dict[str, Badge] = {}
        self._updated_s = self._drawn_s = 0.0

    def update(self, pointers: list[EdgePointer], seconds: float) -> None:
        """The most pressing come first. One that is no longer listed fades away."""
        elapsed_s, self._updated_s = seconds - self._updated_s, seconds
        old, self._badges = self._badges, {}
        for pointer in pointers[:MAX_POINTERS]:
            badge = old.pop(pointer.name) if pointer.name in old else Badge(pointer)
            self._badges[pointer.name] = badge
            badge.pointer = pointer
            badge.visibility = min(1.0, badge.visibility + elapsed_s / pointer.fade_s)
            change = elapsed_s / FADE_S * (1.0 if pointer.dial_on_screen else -1.0)
            badge.dial_visibility = clamp(badge.dial_visibility + change, 0.0, 1.0)
        for name, badge in old.items():
            badge.visibility -= elapsed_s / FADE_S
            if badge.visibility > 0:
                self._badges[name] = badge

    def draw(
        self, painter: Painter, seconds: float, projection: Projection, track: EdgeTrack
    ) -> None:
        easing, self._drawn_s = smoothing(seconds - self._drawn_s, SIDESTEP_LAG_S), seconds
        pulse_px = round(PULSE_PX * abs(sin(seconds * PULSES_PER_S * tau / 2)))
        badges_left = MAX_BADGES
        for badge in self._badges.values():
            pointer, opacity = badge.pointer, smoothstep(badge.visibility, 0.0, 1.0)
            right = (pointer.place.x - projection.x) * projection.scale
            up = (pointer.place.y - projection.y) * projection.scale * GROUND_SQUASH
            beyond = smoothstep(track.overshoot(right, up), 1.0, 1.15)
            if pointer.marks_on_screen and beyond < 1:
                _draw_on_screen_marker(
                    painter, pointer, projection, track, pulse_px, opacity * (1 - beyond)
                )
            if badge.dial_visibility > 0 and beyond < 1:
                dial_opacity = min(opacity, badge.dial_visibility) * (1 - beyond)
                _draw_on_screen_dial(painter, pointer, projection, track, dial_opacity)
            bearing = atan2(up, right)
            if beyond and not badges_left:
                # It fades in when its turn comes.
                badge.visibility = 0.0
            claim = track.claim(bearing) if beyond and badges_left else None
            if claim is None:
                badge.offset = None
                continue
            badges_left -= 1
            offset, x, y = claim
            lag = 0.0 if badge.offset is None else remainder(badge.offset - offset, tau)
            badge.offset = offset + lag * (1 - easing)
            if abs(lag) > SNAP_RADIANS:
                x, y = track.position_at(bearing + badge.offset)
            at = (round(x), round(y))
            _draw_badge(painter, pointer, at, bearing, pulse_px, opacity * beyond)
            _draw_label(painter, pointer, at, projection.size, opacity * beyond)


class BadgeFace(NamedTuple):
    """All that decides how a badge's dial is drawn, and so the key by which it is cached."""

    icon: str
    sigil: bool
    colour: Rgb
    filled: int


def to_canvas(projection: Projection, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
    """Projects a place on the island to pixels right of and down from the canvas's top left."""
    right, up = projection.to_canvas(x, y, z)
    width, height = projection.size
    return width / 2 + right, height / 2 - up


def witch_on_canvas(projection: Projection, frame: FrameContext) -> tuple[float, float]:
    """Where her feet are drawn, on the ground or in the air."""
    lift = smoothstep(frame.altitude_of(frame.witch), 0.0, 1.0)
    x, y = frame.position_of(frame.witch)
    return to_canvas(projection, x, y, presentation().camera.flying_height_m * lift)


def _draw_badge(
    painter: Painter,
    pointer: EdgePointer,
    at: tuple[int, int],
    bearing: float,
    pulse_px: int,
    opacity: float,
) -> None:
    x, y = at
    if pointer.is_home:
        painter.icon("home-alarm", pulse_px // PULSE_PX, x, y, opacity=opacity)
    else:
        painter.draw_cached(_draw_face, _face_of(pointer), at=at, opacity=opacity)
    reach = ARROW_PX + pulse_px * (pointer.urgent or pointer.marks_on_screen)
    tip_x, tip_y = x + reach * cos(bearing), y - reach * sin(bearing)
    painter.icon("arrow", arrow_frame(bearing), tip_x, tip_y, pointer.colour, opacity)


def _face_of(pointer: EdgePointer) -> BadgeFace:
    filled = min(DIAL_STEPS, max(1, ceil(pointer.fraction * DIAL_STEPS)))
    return BadgeFace(pointer.icon, pointer.sigil, pointer.colour, filled)


def _draw_face(painter: Painter, face: BadgeFace) -> None:
    painter.icon("dial", 0, 0, 0, BACKDROP, 0.9)
    painter.icon("dial", DIAL_STEPS, 0, 0, PANEL_EDGE)
    painter.icon("dial", face.filled, 0, 0, face.colour)
    if face.sigil:
        painter.sigil(face.icon, 0, 0)
    else:
        painter.icon(face.icon, 0, 0, 0, TEXT)


def _draw_label(
    painter: Painter,
    pointer: EdgePointer,
    badge_at: tuple[int, int],
    canvas_size: tuple[int, int],
    opacity: float,
) -> None:
    """Under its badge if there is room, and whole even at the canvas's side."""
    if pointer.label:
        (x, y), width = badge_at, text_width(pointer.label) + 3
        left = max(1, min(x - width // 2, canvas_size[0] - width - 1))
        at = (left, y + (LABEL_PX if y + 2 * LABEL_PX < canvas_size[1] else -LABEL_PX))
        backing = ALARM_PANEL if pointer.is_home else BACKDROP
        painter.draw_cached(_draw_label_text, pointer.label, width, backing, at=at, opacity=opacity)


def _draw_label_text(painter: Painter, label: str, width: int, backing: Rgb) -> None:
    painter.rounded_rect(0, -5, width, 11, 0.85, backing)
    painter.text(label, 2, -3, TEXT, Align.LEFT)


def _draw_on_screen_dial(
    painter: Painter, pointer: EdgePointer, projection: Projection, track: EdgeTrack, opacity: float
) -> None:
    x, y = to_canvas(projection, pointer.place.x, pointer.place.y)
    at = round(x), round(track.clear_y(x, y - DIAL_ABOVE_PX))
    painter.draw_cached(_draw_face, _face_of(pointer), at=at, opacity=opacity)
    _draw_label(painter, pointer, at, projection.size, opacity)


def _draw_on_screen_marker(
    painter: Painter,
    pointer: EdgePointer,
    projection: Projection,
    track: EdgeTrack,
    pulse_px: int,
    opacity: float,
) -> None:
    """Draws over the place, or under it and pointing up if the clock or a banner is in the way."""
    place = pointer.place
    height_m = OVERHEAD_M + (HEIGHT_IN_RADII * place.radius if isinstance(place, Creature) else 0)
    x, overhead = to_canvas(projection, place.x, place.y, height_m)
    y = track.clear_y(x, overhead)
    under = y > overhead + 2 * MARKER_PX
    lower, upper = y - pulse_px, y - pulse_px - MARKER_PX
    heading = arrow_frame(tau / 4 if under else -tau / 4)
    painter.icon("arrow", heading, x, upper if under else lower, pointer.colour, opacity)
    if not pointer.sigil:
        painter.icon(pointer.icon, 0, x, lower if under else upper, TEXT, opacity)
