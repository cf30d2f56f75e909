"""Home: the treehouse, the ring of stones and speakers, and the party's decorations."""

from math import sin, tau

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing.batches import Stance, lights, points, sprites, strokes
from coven_rush.drawing.colour import rgb, scaled
from coven_rush.drawing.poses import STONE_VARIANTS
from coven_rush.view.canopy import Subjects, canopy_opacity
from coven_rush.view.dancefloor import draw_dancefloor
from coven_rush.view.dressing import dress
from coven_rush.view.moment import Moment
from coven_rush.view.soundsystems import draw_soundsystem
from coven_rush.view.stage import Stage

DECKS_NEARER_M = 0.4
PORCH_LIGHT = (0.0, -6.0, 8.0)
"""From the treehouse's foot."""
PORCH_REACH_M = 26.0
MIRROR_BALL_M = 11.5
MIRROR_BALL_FRAMES = 4
RAYS = 8
RAY_REACH_M = 19.0
RAY_SWING_M = 3.0
BEATS_PER_SWEEP = 48
SPOT_M = 5.0
LANTERN_SHARE = 1.22
"""Of the ring's radius."""
LANTERNS = 8
REACH_M = 70.0


def draw_home(stage: Stage, moment: Moment, subjects: Subjects) -> None:
    if not stage.projection.bounds(REACH_M).holds(np.zeros(1), np.zeros(1)).any():
        return
    game = moment.game
    _draw_treehouse(stage, moment, subjects)
    draw_dancefloor(stage, moment)
    for speaker in game.speakers:
        draw_soundsystem(stage, moment, speaker)
    for index, stone in list(enumerate(game.island.ring))[len(game.speakers) :]:
        number = stage.prop("ring-stone", "stone", index % STONE_VARIANTS)
        stage.solids.append(sprites(number, (stone.x, stone.y, 0)))

    dress(stage, moment, (0.0, 0.0), game.island.ring_radius * LANTERN_SHARE, LANTERNS, 1.0)
    if game.waves and not game.party_over:
        _draw_mirror_ball(stage, moment)


def _draw_mirror_ball(stage: Stage, moment: Moment) -> None:
    ball = stage.prop("mirror-ball", "spin", int(moment.beat * 3) % MIRROR_BALL_FRAMES)
    place = (0.0, 0.0, MIRROR_BALL_M + 0.3 * sin(moment.seconds))
    stage.solids.append(sprites(ball, place, glow=0.6, nearer=3.0, stance=Stance.FLOATING))

    ray = np.arange(RAYS)
    turn = ray * tau / RAYS + moment.beat * tau / BEATS_PER_SWEEP
    reach = RAY_REACH_M + RAY_SWING_M * np.sin(ray * 2.4 + moment.beat / 2)
    spots = points(reach * np.sin(turn), reach * np.cos(turn))
    palette = np.array([rgb(colour) for colour in presentation().party.tile_colours])
    colours = palette[ray % len(palette)]
    stage.strokes.append(strokes(place, spots, colours, width=3.0, opacity=0.14))
    stage.strokes.append(strokes(place, spots, colours, opacity=0.4))
    stage.lights.append(lights(spots, colours * 2.2, SPOT_M))


def _draw_treehouse(stage: Stage, moment: Moment, subjects: Subjects) -> None:
    """In two layers, so that the witch can stand between them."""
    treehouse = moment.game.island.treehouse
    place = points(treehouse.x, treehouse.y)
    layers = np.array([stage.prop("treehouse", layer) for layer in ("back", "front")])
    opacity = canopy_opacity(stage, layers[:1], place[None], subjects)
    stage.solids.append(sprites(layers, place, opacity=opacity, nearer=(0.0, DECKS_NEARER_M)))
    amber = rgb(presentation().party.colours[0])
    stage.lights.append(lights(place + PORCH_LIGHT, scaled(amber, 1.5), PORCH_REACH_M))
