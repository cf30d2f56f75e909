"""Letters and shots in flight."""

import numpy as np

from coven_rush.drawing.batches import lights, points, sprites, strokes
from coven_rush.drawing.colour import Rgb, rgb, scaled
from coven_rush.drawing.sprite import Ints
from coven_rush.rules import sight
from coven_rush.rules.state.creature import State
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows, named
from coven_rush.view.stage import Stage

HEIGHT_M = 1.9
LETTER_FRAMES = 8
SPIN_FRAMES_PER_S = 20
LETTER_GLOW = rgb("#ff9cc4")
HOSTILE_GLOW = rgb("#ff5a3c")
FRIENDLY_GLOW = rgb("#7ce8ff")
TRAIL_S = 0.09
LIGHT_REACH_M = 7.0


def draw_missiles(stage: Stage, moment: Moment) -> None:
    letters = named(sight.letters_in_flight(moment.game, moment.between), sight.LETTER_COLUMNS)
    _draw(stage, letters, stage.icons("letter", LETTER_FRAMES), LETTER_GLOW)

    shots = named(sight.shots_in_flight(moment.game, moment.between), sight.SHOT_COLUMNS)
    friendly = np.isin(shots["state"], (State.HAPPY, State.LEASHED))
    _draw(stage, shots[~friendly], stage.icons("shot", 2), HOSTILE_GLOW)
    _draw(stage, shots[friendly], stage.icons("spark", 2), FRIENDLY_GLOW)


def _draw(stage: Stage, missiles: Rows, frames: Ints, glow: Rgb) -> None:
    if len(missiles) == 0:
        return
    place = points(missiles["x"], missiles["y"], HEIGHT_M)
    velocity = points(missiles["velocity_x"], missiles["velocity_y"])
    trail = velocity * np.minimum(missiles["age_s"], TRAIL_S)[:, None]
    frame = (missiles["age_s"] * SPIN_FRAMES_PER_S).astype(np.intp) % len(frames)
    stage.strokes.append(strokes(place - trail, place, glow, opacity=0.35))
    stage.strokes.append(strokes(place - trail / 2, place, glow, width=2.0, opacity=0.6))
    stage.overlays.append(sprites(frames[frame], place, nearer=2.0))
    stage.lights.append(lights(place, scaled(glow, 0.9), LIGHT_REACH_M))
