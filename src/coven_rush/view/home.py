"""Home: the treehouse, the ring of stones and speakers, and the party's decorations."""

from math import sin

import numpy as np

from coven_rush.content.presentation import presentation
from coven_rush.drawing.batches import Stance, lights, points, sprites
from coven_rush.drawing.colour import rgb, scaled
from coven_rush.view.canopy import Subjects, canopy_opacity
from coven_rush.view.dancefloor import draw_dancefloor
from coven_rush.view.dressing import dress
from coven_rush.view.moment import Moment
from coven_rush.view.soundsystems import draw_soundsystem
from coven_rush.view.stage import Stage

STONE_VARIANTS = 3
DECKS_NEARER_M = 0.4
PORCH_LIGHT = (0.0, -7.0, 6.0)
"""From the treehouse's foot."""
PORCH_REACH_M = 30.0
MIRROR_BALL_M = 12.5
MIRROR_BALL_FRAMES = 4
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
        ball = stage.prop("mirror-ball", "spin", int(moment.beat * 3) % MIRROR_BALL_FRAMES)
        height = MIRROR_BALL_M + 0.3 * sin(moment.seconds)
        stage.solids.append(sprites(ball, (0, 0, height), glow=0.4, stance=Stance.FLOATING))


def _draw_treehouse(stage: Stage, moment: Moment, subjects: Subjects) -> None:
    """In two layers, so that the witch can stand between them."""
    treehouse = moment.game.island.treehouse
    place = points(treehouse.x, treehouse.y)
    layers = np.array([stage.prop("treehouse", layer) for layer in ("back", "front")])
    opacity = canopy_opacity(stage, layers[:1], place[None], subjects)
    stage.solids.append(sprites(layers, place, opacity=opacity, nearer=(0.0, DECKS_NEARER_M)))
    amber = rgb(presentation().party.colours[0])
    stage.lights.append(lights(place + PORCH_LIGHT, scaled(amber, 1.1), PORCH_REACH_M))
