"""The ley line, its pulse and its head."""

from itertools import pairwise
from math import ceil, sin, tau

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing.batches import ON_TOP, WHITE, lights, points, sprites, strokes
from coven_rush.drawing.colour import mix, rgb, scaled
from coven_rush.drawing.sprite import Floats
from coven_rush.rules import ley_line
from coven_rush.rules.clock import NEVER
from coven_rush.rules.island.geometry import Point
from coven_rush.rules.island.land import Island
from coven_rush.view.easing import ramp
from coven_rush.view.figures import circles, threads
from coven_rush.view.moment import Moment
from coven_rush.view.stage import Stage

PIECE_M = 2.0
WEAVE_M = 0.9
WEAVE_LENGTH_M = 17.0
RIPPLE_LENGTH_M = 26.0
RIPPLE_MPS = 22.0
"""Bright ripples run along the line, to show which way the party is going."""
LAMP_EVERY = 5
PULSE_LIGHT_M = 17.0
PULSE_RING_M = 4.5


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

    def draw(self, stage: Stage, moment: Moment) -> None:
        game = moment.game
        if game.stepped_off_at == NEVER or moment.party_left == 0:
            return
        if game.booted:
            self._draw_line(stage, moment)
        else:
            _draw_boot_arc(stage, moment)
        _draw_pulse(stage, moment, ley_line.pulse_position(game))

    def _draw_line(self, stage: Stage, moment: Moment) -> None:
        game, style = moment.game, presentation().party
        drawn = ley_line.drawn_links(game)
        tip = ley_line.point_along(game.island, drawn)
        count = int(np.searchsorted(self._links, drawn))
        places = np.vstack([self._places[:count], points(tip.x, tip.y)])
        bounds = stage.projection.bounds(radius=8.0)
        piece = np.flatnonzero(bounds.holds(places[:-1, 0], places[:-1, 1]))
        start, end, links = places[piece], places[piece + 1], self._links[piece]

        pulse = ley_line.pulse_links(game)
        passed = links < pulse
        current = (links >= len(game.soundsystems)) & (links < ceil(pulse))
        urgency = current * ley_line.countdown_share(game)
        colour = np.where(passed[:, None], rgb(style.colours[0]), rgb(style.ley_line))
        metres = piece * PIECE_M
        ripple = ramp(
            np.sin((metres - moment.seconds * RIPPLE_MPS) * tau / RIPPLE_LENGTH_M), 0.5, 1
        )
        bright = (0.7 + 0.2 * urgency + 0.1 * ripple) * moment.party_left
        nearer = ON_TOP * stage.aloft

        core = colour + (1 - colour) * (0.25 + 0.6 * ripple[:, None])
        stage.strokes.append(
            strokes(
                start,
                end,
                colour * bright[:, None],
                width=3 + 2 * urgency,
                opacity=0.6 * bright,
                glow=1.0,
                nearer=nearer,
            )
        )
        stage.strokes.append(strokes(start, end, core, opacity=moment.party_left, nearer=nearer))
        if not stage.aloft:
            across = (end - start)[:, (1, 0, 2)] * (-1, 1, 0) / PIECE_M
            before, after = (_weave(metres + step, moment) for step in (0.0, PIECE_M))
            strand = strokes(
                start + across * before, end + across * after, colour, opacity=bright / 2
            )
            stage.strokes.append(strand)
            lamps = piece % LAMP_EVERY == 0
            stage.lights.append(lights(start[lamps], (colour * bright[:, None])[lamps] * 0.3, 9.0))
        head = stage.icon("spark", int(moment.beat * 2) % 2)
        stage.overlays.append(
            sprites(head, places[-1], opacity=moment.party_left, nearer=nearer + 1)
        )


def _weave(metres: Floats, moment: Moment) -> Floats:
    return np.sin(metres * tau / WEAVE_LENGTH_M - moment.seconds * 2)[:, None] * WEAVE_M


def _evenly_along(corners: list[Point]) -> Floats:
    """Places about PIECE_M apart along a path."""
    x, y = np.array([(corner.x, corner.y) for corner in corners]).T
    lengths = [np.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise(corners)]
    along = np.cumsum([0.0, *lengths])
    stops = np.linspace(0, along[-1], ceil(along[-1] / PIECE_M) + 1)
    return points(np.interp(stops, along, x), np.interp(stops, along, y))


def _draw_boot_arc(stage: Stage, moment: Moment) -> None:
    """The way that the pulse has come round the ring."""
    if not moment.game.speakers:
        return
    pulse = ley_line.pulse_position(moment.game)
    turn = np.linspace(0, np.arctan2(pulse.x, pulse.y).round(6) % tau, 48)
    arc = points(np.sin(turn), np.cos(turn)) * moment.game.island.ring_radius
    colour = rgb(presentation().party.colours[0])
    stage.strokes.append(threads(arc[None], colour, opacity=0.7 * moment.party_left))


def _draw_pulse(stage: Stage, moment: Moment, at: Point) -> None:
    pink = rgb(presentation().party.colours[1])
    place, since_beat, left = points(at.x, at.y), moment.beat % 1, moment.party_left
    nearer = ON_TOP if stage.aloft else 3.0
    for width, colour in ((9 - 2 * since_beat, pink), (6 - 2 * since_beat, mix(pink, WHITE, 0.85))):
        stage.strokes.append(
            strokes(place, place, colour, width=width, opacity=left, nearer=nearer)
        )
    ring = circles(place[None], 1 + PULSE_RING_M * since_beat, sides=28)
    fading = (1 - since_beat) * left
    stage.strokes.append(threads(ring, pink, opacity=fading, nearer=ON_TOP * stage.aloft))
    bob = (0, -13 - round(2 * sin(moment.beat * tau / 2)))
    note = sprites(stage.icon("note"), place, nudge=bob, opacity=left, nearer=nearer)
    stage.overlays.append(note)
    stage.lights.append(lights(points(at.x, at.y, 2.0), scaled(pink, 1.3 * left), PULSE_LIGHT_M))
