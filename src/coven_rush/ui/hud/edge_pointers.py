"""Badges that ride round the edge of the picture, each pointing to a place beyond it."""

from dataclasses import dataclass
from math import atan2, ceil, cos, remainder, sin, tau
from typing import NamedTuple

import numpy as np

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.projection import GROUND_SQUASH, Projection
from coven_rush.gfx.prop_poses import ARROW_HEADINGS, DIAL_STEPS
from coven_rush.rules.state.creature import Creature
from coven_rush.ui.hud.edge_layout import Rim
from coven_rush.ui.painter import Align, Pen, text_width
from coven_rush.ui.theme import BACKDROP, TEXT, TRACK
from coven_rush.ui.tutorial.hint import Place
from coven_rush.view.easing import catch_up, ramp

ARROW_PX = 16
LABEL_PX = 15
MARK_PX = 12
"""From a mark's arrow to its icon."""
SIDESTEP_LAG_S = 0.1
SETTLED = 0.001
"""Radians, which come to less than a pixel."""
FADE_S = 0.25
THROBS_PER_S = 1.5
THROB_PX = 2
OVERHEAD_M = 2.2
"""Where the arrow hangs over a place that she can see."""
TALLNESS = 2.5
"""About how many of its radii a creature stands high."""


class Pointer(NamedTuple):
    name: str
    """The same from frame to frame."""
    place: Place
    icon: str
    colour: Rgb
    share: float = 1.0
    """Of its dial that is filled."""
    label: str = ""
    sigil: bool = False
    """Whether `icon` names a species."""
    urgent: bool = False
    marks: bool = False
    """Whether it goes on marking its place once that is in the picture."""
    fade_s: float = FADE_S


@dataclass
class Badge:
    pointer: Pointer
    shown: float = 0.0
    aside: float | None = None
    """Radians by which it stands off its true bearing, to cover no other."""


class Pointers:
    def __init__(self) -> None:
        self._badges: dict[str, Badge] = {}
        self._followed_s = self._drawn_s = 0.0

    def follow(self, pointers: list[Pointer], seconds: float) -> None:
        """The first get the truest places. One that is no longer listed fades away."""
        elapsed_s, self._followed_s = seconds - self._followed_s, seconds
        old, self._badges = self._badges, {}
        for pointer in pointers:
            badge = old.pop(pointer.name) if pointer.name in old else Badge(pointer)
            self._badges[pointer.name] = badge
            badge.pointer, badge.shown = pointer, min(1.0, badge.shown + elapsed_s / pointer.fade_s)
        for name, badge in old.items():
            badge.shown -= elapsed_s / FADE_S
            if badge.shown > 0:
                self._badges[name] = badge

    def draw(self, pen: Pen, seconds: float, projection: Projection, rim: Rim) -> None:
        easing, self._drawn_s = catch_up(seconds - self._drawn_s, SIDESTEP_LAG_S), seconds
        throb = round(THROB_PX * abs(sin(seconds * THROBS_PER_S * tau / 2)))
        for badge in self._badges.values():
            pointer, opacity = badge.pointer, ramp(badge.shown, 0.0, 1.0)
            right = (pointer.place.x - projection.x) * projection.scale
            up = (pointer.place.y - projection.y) * projection.scale * GROUND_SQUASH
            beyond = ramp(rim.overshoot(right, up), 1.0, 1.15)
            if pointer.marks and beyond < 1:
                _draw_mark(pen, pointer, projection, rim, throb, opacity * (1 - beyond))
            bearing = atan2(up, right)
            claim = rim.claim(bearing) if beyond else None
            if claim is None:
                badge.aside = None
                continue
            aside, x, y = claim
            lag = 0.0 if badge.aside is None else remainder(badge.aside - aside, tau)
            badge.aside = aside + lag * (1 - easing)
            if abs(lag) > SETTLED:
                x, y = rim.place(bearing + badge.aside)
            _draw_badge(pen, pointer, round(x), round(y), bearing, throb, opacity * beyond)


class Face(NamedTuple):
    icon: str
    sigil: bool
    colour: Rgb
    filled: int
    label: str


def on_picture(projection: Projection, x: float, y: float, z: float = 0.0) -> tuple[float, float]:
    """Right of and down from the top left."""
    right, up = projection.to_picture(np.array(x), np.array(y), z)
    width, height = projection.size
    return width / 2 + float(right), height / 2 - float(up)


def _draw_badge(
    pen: Pen, pointer: Pointer, x: int, y: int, bearing: float, throb: int, opacity: float
) -> None:
    filled = min(DIAL_STEPS, max(1, ceil(pointer.share * DIAL_STEPS)))
    face = Face(pointer.icon, pointer.sigil, pointer.colour, filled, pointer.label)
    pen.stamp(_draw_face, face, bearing >= 0, at=(x, y), opacity=opacity)
    heading = round(bearing / tau * ARROW_HEADINGS) % ARROW_HEADINGS
    reach = ARROW_PX + throb * (pointer.urgent or pointer.marks)
    tip = x + reach * cos(bearing), y - reach * sin(bearing)
    pen.icon("arrow", heading, *tip, pointer.colour, opacity)


def _draw_face(pen: Pen, face: Face, label_below: bool) -> None:
    pen.icon("dial", 0, 0, 0, BACKDROP, 0.9)
    pen.icon("dial", DIAL_STEPS, 0, 0, TRACK)
    pen.icon("dial", face.filled, 0, 0, face.colour)
    if face.sigil:
        pen.sigil(face.icon, 0, 0)
    else:
        pen.icon(face.icon, 0, 0, 0, TEXT)
    if face.label:
        width, middle = text_width(face.label) + 3, LABEL_PX if label_below else -LABEL_PX
        pen.panel(-(width // 2), middle - 5, width, 11, 0.85)
        pen.text(face.label, 2 - width // 2, middle - 3, TEXT, Align.LEFT)


def _draw_mark(
    pen: Pen, pointer: Pointer, projection: Projection, rim: Rim, throb: int, opacity: float
) -> None:
    """It hangs over its place, unless the clock or the news pushes it under, to point up."""
    place = pointer.place
    height_m = OVERHEAD_M + (TALLNESS * place.radius if isinstance(place, Creature) else 0)
    x, overhead = on_picture(projection, place.x, place.y, height_m)
    y = rim.beside_all(x, overhead)
    under = y > overhead + 2 * MARK_PX
    lower, upper = y - throb, y - throb - MARK_PX
    heading = ARROW_HEADINGS * (1 if under else 3) // 4
    pen.icon("arrow", heading, x, upper if under else lower, pointer.colour, opacity)
    pen.icon(pointer.icon, 0, x, lower if under else upper, TEXT, opacity)
