"""Letters, shots and lobs in flight."""

import numpy as np

from coven_rush.drawing.batches import ON_TOP, WHITE, lights, points, sprites, strokes, zones
from coven_rush.drawing.colour import Rgb, rgb, scaled
from coven_rush.drawing.sprite import Floats, Ints, Mask
from coven_rush.rules import sight
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.letter import Course
from coven_rush.rules.state.weapon import Move
from coven_rush.view.blows import FRIENDLY
from coven_rush.view.moment import Moment
from coven_rush.view.rows import Rows, named
from coven_rush.view.stage import Stage

HEIGHT_M = 1.9
LETTER_FRAMES = 8
SPIN_FRAMES_PER_S = 20
LETTER_GLOW = rgb("#ff9cc4")
HOSTILE_GLOW = rgb("#ff5a3c")
SHADOW = rgb("#080818")
TRAIL_S = 0.13
LIGHT_REACH_M = 7.0


def draw_missiles(stage: Stage, moment: Moment) -> None:
    game, between = moment.game, moment.between
    if game.letters:
        letters = named(sight.letters_in_flight(game, between), sight.LETTER_COLUMNS)
        _draw_letters(stage, letters, game.tuning.letters.radius_m)
    if game.shots:
        _draw_shots(stage, named(sight.shots_in_flight(game, between), sight.SHOT_COLUMNS))


def _draw_letters(stage: Stage, letters: Rows, usual_radius: float) -> None:
    place = points(letters["x"], letters["y"], HEIGHT_M)
    # There may be a hundred in a trail, so those are only glints.
    trailing = letters["course"] == Course.TRAILING
    glint = stage.icon("small-heart")
    stage.overlays.append(sprites(glint, place[trailing], opacity=0.7, nearer=2.0))

    # Pixels are never enlarged, so a bigger letter has a halo.
    broad = ~trailing & (letters["radius"] > usual_radius)
    halo_px = letters["radius"][broad] * stage.projection.scale
    stage.strokes.append(
        strokes(place[broad], place[broad], LETTER_GLOW, width=halo_px, opacity=0.3)
    )
    _draw(stage, letters[~trailing], 0.0, stage.icons("letter", LETTER_FRAMES), LETTER_GLOW)


def _draw_shots(stage: Stage, shots: Rows) -> None:
    friendly = np.isin(shots["state"], (State.HAPPY, State.LEASHED))
    great = shots["level"] == Level.LEGEND
    lobbed = (shots["move"] == Move.LOB) & ~great
    straight = ~lobbed & ~great

    def draw(which: Mask, frames: Ints, glow: Rgb, tint: Rgb = WHITE) -> None:
        _draw(stage, shots[which], shots["height"][which], frames, glow, tint)

    for side, glow, bolt in ((friendly, FRIENDLY, "spark"), (~friendly, HOSTILE_GLOW, "shot")):
        draw(side & straight, stage.icons(bolt, 2), glow)
        draw(side & lobbed, stage.icons("lob", 4), glow)
        draw(side & great, stage.icons("orb", 4), glow, tint=glow)
    if not stage.aloft:
        # A shadow is the only way to judge where a thing in the air is.
        under = points(shots["x"], shots["y"])[~straight, :2]
        radius = np.where(great[~straight], 1.2, 0.5)
        stage.zones.append(zones(under, under, radius, SHADOW, fill=0.5, edge=0.0))


def _draw(
    stage: Stage,
    missiles: Rows,
    lift: Floats | float,
    frames: Ints,
    glow: Rgb,
    tint: Rgb = WHITE,
) -> None:
    if len(missiles) == 0:
        return
    place = points(missiles["x"], missiles["y"], HEIGHT_M + lift)
    # An arch's slope follows from how high it is and how much of it is flown.
    flown, age_s = missiles["flown"].clip(0.02, 0.98), np.maximum(missiles["age_s"], 1e-3)
    climb = lift * (1 - 2 * flown) / ((1 - flown) * age_s)
    velocity = points(missiles["velocity_x"], missiles["velocity_y"], climb)
    trail = velocity * np.minimum(age_s, TRAIL_S)[:, None]
    frame = (age_s * SPIN_FRAMES_PER_S).astype(np.intp) % len(frames)
    nearer = ON_TOP * stage.aloft + 2.0 * np.asarray(lift)
    stage.strokes.append(strokes(place - trail, place, glow, opacity=0.35, nearer=nearer))
    stage.strokes.append(
        strokes(place - trail / 2, place, glow, width=2, opacity=0.6, nearer=nearer)
    )
    stage.overlays.append(sprites(frames[frame], place, tint=tint, nearer=nearer + 2))
    stage.lights.append(lights(place, scaled(glow, 0.9 / len(missiles) ** 0.5), LIGHT_REACH_M))
