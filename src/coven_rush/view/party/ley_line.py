"""The ley line, its pulse and its head."""

from itertools import pairwise
from math import atan2, ceil, sin, tau

import numpy as np

from coven_rush.content.art.party import party
from coven_rush.content.art.presentation import presentation
from coven_rush.gfx.colour import mix, rgb, scaled
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, WHITE, lights, points, sprites, strokes
from coven_rush.rules import ley_line
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import Island
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.party.party_context import Show
from coven_rush.view.primitives import draw_ripple, evenly
from coven_rush.view.scene_builder import Stage

PIECE_M = 2.0
WEAVE_M = 0.9
WEAVE_LENGTH_M = 17.0
RIPPLE_LENGTH_M = 26.0
RIPPLE_MPS = 22.0
"""Bright ripples run along the line, to show which way the party is going."""
LAMP_EVERY = 5
PULSE_LIGHT_M = 17.0
PULSE_RING_M = 5.5
HEAD_LIGHT_M = 12.0
LAMP_REACH_M = 8.0
ARC_PIECES = 64
COMET_SHARE = 0.12
"""Of the ring, behind the pulse, where its way still burns bright."""


class LeyLine:
    def __init__(self, island: Island) -> None:
        places, links = [], []
        for link in range(len(island.route)):
            path = _evenly_along(ley_line.link_points(island, link))
            places.append(path[:-1])
            links.append(link + np.linspace(0, 1, len(path))[:-1])
        last_stone = island.areas[island.route[-1]].stone
        self._places = np.vstack([*places, points(last_stone.x, last_stone.y)])
        self._links = np.append(np.concatenate(links), len(island.route))
        """How many links from home each place lies."""
        self._x, self._y, _ = self._places.T.copy()
        self._across = points(-np.diff(self._y), np.diff(self._x)) / PIECE_M

    def draw(self, show: Show) -> None:
        game = show.moment.game
        pulse = ley_line.pulse_position(game)
        if game.booted:
            self._draw_line(show)
        elif game.speakers and show.moment.party_left:
            _draw_boot_arc(show.stage, show.moment, pulse)
        if show.moment.party_left and show.sees(pulse.x, pulse.y, PULSE_LIGHT_M, 0.0):
            _draw_pulse(show, pulse)

    def _draw_line(self, show: Show) -> None:
        stage, moment = show.stage, show.moment
        game, style = moment.game, presentation().party
        drawn, bounds = ley_line.drawn_links(game), stage.projection.bounds(HEAD_LIGHT_M)
        count = int(self._links.searchsorted(drawn))
        piece = bounds.holds(self._x[:count], self._y[:count]).nonzero()[0]
        if len(piece) == 0:
            return
        start, end, links = self._places[piece], self._places[piece + 1], self._links[piece]
        nearer, left = ON_TOP * stage.aloft, show.powers_at(start) if show.lights_out_m else 1.0
        if piece[-1] == count - 1:
            tip = ley_line.point_along(game.island, drawn)
            end[-1] = (tip.x, tip.y, 0.0)
            _draw_head(stage, moment, end[-1], show.power_at(tip.x, tip.y))

        pulse = ley_line.pulse_links(game)
        current = (links >= len(game.soundsystems)) & (links < ceil(pulse))
        urgency = current * ley_line.countdown_share(game)
        colour = np.where((links < pulse)[:, None], rgb(style.colours[0]), rgb(style.ley_line))
        metres = piece * PIECE_M
        swell = np.sin((metres - moment.seconds * RIPPLE_MPS) * (tau / RIPPLE_LENGTH_M))
        ripple = np.maximum(0.0, 2 * swell - 1)
        bright = (0.62 + 0.28 * urgency + 0.1 * ripple) * left
        dimmed = colour * bright[:, None]
        core = colour + (1 - colour) * (0.2 + 0.4 * ripple + 0.4 * urgency)[:, None]
        stage.strokes += [
            strokes(start, end, dimmed, width=3 + 3 * urgency, opacity=0.6 * bright, nearer=nearer),
            strokes(start, end, core, width=1 + urgency, opacity=left, nearer=nearer),
        ]
        if not stage.aloft:
            across = self._across[piece]
            before, after = (across * _weave(metres + step, moment) for step in (0.0, PIECE_M))
            stage.strokes.append(strokes(start + before, end + after, colour, opacity=bright / 2))
            lamps = piece % LAMP_EVERY == 0
            stage.lights.append(lights(start[lamps], dimmed[lamps] * 0.4, LAMP_REACH_M))


def _draw_head(stage: Stage, moment: Moment, tip: Floats, left: float) -> None:
    colour = rgb(presentation().party.ley_line)
    head, nearer = stage.icon("ley-head", int(moment.beat) % 2), ON_TOP if stage.aloft else 2.0
    stage.overlays.append(sprites(head, tip, opacity=left, nearer=nearer))
    stage.lights.append(lights(tip + points(0, 0, 1), scaled(colour, 1.5 * left), HEAD_LIGHT_M))


def _weave(metres: Floats, moment: Moment) -> Floats:
    return np.sin(metres * tau / WEAVE_LENGTH_M - moment.seconds * 2)[:, None] * WEAVE_M


def _evenly_along(corners: list[Point]) -> Floats:
    """Places about PIECE_M apart along a path."""
    x, y = np.array([(corner.x, corner.y) for corner in corners]).T
    lengths = [np.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise(corners)]
    along = np.cumsum([0.0, *lengths])
    stops = np.linspace(0, along[-1], ceil(along[-1] / PIECE_M) + 1)
    return points(np.interp(stops, along, x), np.interp(stops, along, y))


def _draw_boot_arc(stage: Stage, moment: Moment, pulse: Point) -> None:
    """The way that the pulse has come round the ring, which burns brightest at its heels."""
    reached = round(atan2(pulse.x, pulse.y), 6) % tau
    turn = evenly(ARC_PIECES) * reached
    arc = points(np.sin(turn), np.cos(turn)) * moment.game.island.ring_radius
    heat = ramp(reached - turn[1:], COMET_SHARE * tau, 0.0)
    amber, pink = (np.array(rgb(colour)) for colour in presentation().party.colours[:2])
    colour, left = amber + (pink - amber) * heat[:, None], moment.party_left
    stage.strokes += [
        strokes(arc[:-1], arc[1:], colour, width=3 + 2 * heat, opacity=(0.25 + 0.3 * heat) * left),
        strokes(arc[:-1], arc[1:], 0.4 + 0.6 * colour, opacity=0.9 * left),
    ]


def _draw_pulse(show: Show, at: Point) -> None:
    stage, moment, pink = show.stage, show.moment, rgb(presentation().party.colours[1])
    place, since_beat, left = points(at.x, at.y), moment.beat % 1, moment.party_left
    nearer = ON_TOP if stage.aloft else 3.0
    widths, colours = np.array([9.0, 6.0]) - 2 * since_beat, (pink, mix(pink, WHITE, 0.85))
    stage.strokes.append(strokes(place, place, colours, width=widths, opacity=left, nearer=nearer))
    draw_ripple(stage, place, PULSE_RING_M, pink, 1 - (1 - since_beat) * left)
    show.particles.loop(party().sparkles.pulse, place, moment.seconds, left)
    bob = (0, -13 - round(2 * sin(moment.beat * tau / 2)))
    note = sprites(stage.icon("note"), place, nudge=bob, opacity=left, nearer=nearer)
    stage.overlays.append(note)
    stage.lights.append(lights(points(at.x, at.y, 2.0), scaled(pink, 1.3 * left), PULSE_LIGHT_M))
