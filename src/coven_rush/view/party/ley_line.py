"""Draws the ley line, the pulse that travels along it, and the head at its growing end."""

from itertools import pairwise
from math import atan2, ceil, sin, tau

import numpy as np

from coven_rush.content.art.camera_and_lighting import presentation
from coven_rush.content.art.party import party
from coven_rush.gfx.colour import mix, rgb, scale_colour
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import (
    ON_TOP,
    WHITE,
    light_batch,
    points,
    sprite_batch,
    stroke_batch,
)
from coven_rush.rules import ley_line
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.island import Island
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.party.party_context import PartyContext
from coven_rush.view.primitives import draw_ripple, unit_steps
from coven_rush.view.scene_builder import SceneBuilder

SEGMENT_M = 2.0
WEAVE_M = 0.9
WEAVE_LENGTH_M = 17.0
RIPPLE_LENGTH_M = 26.0
RIPPLE_MPS = 22.0
"""Bright ripples run along the line, to show which way the party is going."""
LIGHT_EVERY = 5
PULSE_LIGHT_M = 17.0
PULSE_RING_M = 5.5
HEAD_LIGHT_M = 12.0
LAMP_REACH_M = 8.0
ARC_SEGMENTS = 64
TRAIL_FRACTION = 0.12
"""The fraction of the ring behind the pulse that is drawn brightest."""


class LeyLineView:
    def __init__(self, island: Island) -> None:
        places, links = [], []
        for link in range(len(island.route)):
            path = _resample_path(ley_line.link_points(island, link))
            places.append(path[:-1])
            links.append(link + np.linspace(0, 1, len(path))[:-1])
        last_stone = island.areas[island.route[-1]].stone
        self._places = np.vstack([*places, points(last_stone.x, last_stone.y)])
        self._links = np.append(np.concatenate(links), len(island.route))
        """How many links from home each place lies."""
        self._x, self._y, _ = self._places.T.copy()
        self._across = points(-np.diff(self._y), np.diff(self._x)) / SEGMENT_M

    def draw(self, context: PartyContext) -> None:
        game = context.frame.game
        pulse = ley_line.pulse_position(game)
        if game.booted:
            self._draw_line(context)
        elif game.speakers and context.frame.party_strength:
            _draw_boot_arc(context.scene, context.frame, pulse)
        if context.frame.party_strength and context.is_visible(
            pulse.x, pulse.y, PULSE_LIGHT_M, 0.0
        ):
            _draw_pulse(context, pulse)

    def _draw_line(self, context: PartyContext) -> None:
        scene, frame = context.scene, context.frame
        game, style = frame.game, presentation().party
        drawn, bounds = ley_line.drawn_links(game), scene.projection.bounds(HEAD_LIGHT_M)
        count = int(self._links.searchsorted(drawn))
        segment = bounds.contains_points(self._x[:count], self._y[:count]).nonzero()[0]
        if len(segment) == 0:
            return
        start, end, links = self._places[segment], self._places[segment + 1], self._links[segment]
        nearer, strength = (
            ON_TOP * scene.aloft,
            context.powers_at(start) if context.lights_out_m else 1.0,
        )
        if segment[-1] == count - 1:
            tip = ley_line.point_along(game.island, drawn)
            end[-1] = (tip.x, tip.y, 0.0)
            _draw_head(scene, frame, end[-1], context.power_at(tip.x, tip.y))

        pulse = ley_line.pulse_links(game)
        current = (links >= len(game.soundsystems)) & (links < ceil(pulse))
        urgency = current * ley_line.countdown_fraction(game)
        colour = np.where((links < pulse)[:, None], rgb(style.colours[0]), rgb(style.ley_line))
        metres = segment * SEGMENT_M
        swell = np.sin((metres - frame.seconds * RIPPLE_MPS) * (tau / RIPPLE_LENGTH_M))
        ripple = np.maximum(0.0, 2 * swell - 1)
        bright = (0.62 + 0.28 * urgency + 0.1 * ripple) * strength
        dimmed = colour * bright[:, None]
        core = colour + (1 - colour) * (0.2 + 0.4 * ripple + 0.4 * urgency)[:, None]
        scene.strokes += [
            stroke_batch(
                start, end, dimmed, width=3 + 3 * urgency, opacity=0.6 * bright, nearer=nearer
            ),
            stroke_batch(start, end, core, width=1 + urgency, opacity=strength, nearer=nearer),
        ]
        if not scene.aloft:
            across = self._across[segment]
            before, after = (across * _weave(metres + step, frame) for step in (0.0, SEGMENT_M))
            scene.strokes.append(
                stroke_batch(start + before, end + after, colour, opacity=bright / 2)
            )
            lamps = segment % LIGHT_EVERY == 0
            scene.lights.append(light_batch(start[lamps], dimmed[lamps] * 0.4, LAMP_REACH_M))


def _draw_head(scene: SceneBuilder, frame: FrameContext, tip: Floats, strength: float) -> None:
    colour = rgb(presentation().party.ley_line)
    head, nearer = scene.icon("ley-head", int(frame.beat) % 2), ON_TOP if scene.aloft else 2.0
    scene.overlays.append(sprite_batch(head, tip, opacity=strength, nearer=nearer))
    scene.lights.append(
        light_batch(tip + points(0, 0, 1), scale_colour(colour, 1.5 * strength), HEAD_LIGHT_M)
    )


def _weave(metres: Floats, frame: FrameContext) -> Floats:
    return np.sin(metres * tau / WEAVE_LENGTH_M - frame.seconds * 2)[:, None] * WEAVE_M


def _resample_path(corners: list[Point]) -> Floats:
    """Places about SEGMENT_M apart along a path."""
    x, y = np.array([(corner.x, corner.y) for corner in corners]).T
    lengths = [np.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise(corners)]
    along = np.cumsum([0.0, *lengths])
    stops = np.linspace(0, along[-1], ceil(along[-1] / SEGMENT_M) + 1)
    return points(np.interp(stops, along, x), np.interp(stops, along, y))


def _draw_boot_arc(scene: SceneBuilder, frame: FrameContext, pulse: Point) -> None:
    """The arc that the pulse has travelled round the ring, brightest just behind the pulse."""
    reached = round(atan2(pulse.x, pulse.y), 6) % tau
    angle = unit_steps(ARC_SEGMENTS) * reached
    arc = points(np.sin(angle), np.cos(angle)) * frame.game.island.ring_radius
    heat = smoothstep(reached - angle[1:], TRAIL_FRACTION * tau, 0.0)
    amber, pink = (np.array(rgb(colour)) for colour in presentation().party.colours[:2])
    colour, strength = amber + (pink - amber) * heat[:, None], frame.party_strength
    scene.strokes += [
        stroke_batch(
            arc[:-1], arc[1:], colour, width=3 + 2 * heat, opacity=(0.25 + 0.3 * heat) * strength
        ),
        stroke_batch(arc[:-1], arc[1:], 0.4 + 0.6 * colour, opacity=0.9 * strength),
    ]


def _draw_pulse(context: PartyContext, at: Point) -> None:
    scene, frame, pink = context.scene, context.frame, rgb(presentation().party.colours[1])
    place, since_beat, strength = points(at.x, at.y), frame.beat % 1, frame.party_strength
    nearer = ON_TOP if scene.aloft else 3.0
    widths, colours = np.array([9.0, 6.0]) - 2 * since_beat, (pink, mix(pink, WHITE, 0.85))
    scene.strokes.append(
        stroke_batch(place, place, colours, width=widths, opacity=strength, nearer=nearer)
    )
    draw_ripple(scene, place, PULSE_RING_M, pink, 1 - (1 - since_beat) * strength)
    context.particles.draw_looping(party().sparkles.pulse, place, frame.seconds, strength)
    bob = (0, -13 - round(2 * sin(frame.beat * tau / 2)))
    note = sprite_batch(scene.icon("note"), place, nudge=bob, opacity=strength, nearer=nearer)
    scene.overlays.append(note)
    scene.lights.append(
        light_batch(points(at.x, at.y, 2.0), scale_colour(pink, 1.3 * strength), PULSE_LIGHT_M)
    )
