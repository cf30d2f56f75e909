"""Letters, shots and lobs in flight."""

from functools import lru_cache

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.sprite_registry import SpriteBook
from coven_rush.gfx.vertex_layouts import ON_TOP, lights, pairs, points, sprites, strokes, zones
from coven_rush.rules import view_rows
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.letter import Course
from coven_rush.view.creatures.attack_zones import FRIENDLY
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows, named
from coven_rush.view.scene_builder import Stage

HEIGHT_M = 1.9
LETTER_FRAMES = 8
SPIN_FRAMES_PER_S = 20
LETTER_GLOW = rgb("#ff9cc4")
HOSTILE_GLOW = rgb("#ff5a3c")
SHADOW = rgb("#080818")
TRAIL_S = 0.13
LIGHT_REACH_M = 7.0
LETTER_SHADOW_M, LOB_SHADOW_M, LEGENDS_SHADOW_M = 0.45, 0.5, 1.2
SHOTS = (("shot", 2), ("spark", 2), ("lob", 4), ("orb", 4))
"""A foe's, a friend's, a lob and a legend's: each an icon, with its count of frames."""
LOB, LEGENDS_SHOT = 2, 3
SHOT_FRAMES = 4


def draw_missiles(stage: Stage, moment: Moment) -> None:
    game, between = moment.game, moment.between
    if game.letters:
        letters = named(view_rows.letters_in_flight(game, between), view_rows.LETTER_COLUMNS)
        _draw_letters(stage, letters, game.tuning.letters.radius_m)
    if game.shots:
        shots = named(view_rows.shots_in_flight(game, between), view_rows.SHOT_COLUMNS)
        bounds = stage.projection.bounds(LIGHT_REACH_M, HEIGHT_M + shots["height"].max())
        if len(shots := shots.compress(bounds.holds(shots["x"], shots["y"]))):
            _draw_shots(stage, shots)


def _draw_letters(stage: Stage, letters: Rows, usual_radius: float) -> None:
    # There may be a hundred in a trail, so those are only glints.
    trailing = letters["course"] == Course.TRAILING.value
    if trailing.any():
        place = points(letters["x"], letters["y"], HEIGHT_M)[trailing]
        stage.overlays.append(sprites(stage.icon("small-heart"), place, opacity=0.7, nearer=2.0))
        letters = letters.compress(~trailing)

    # Pixels are never enlarged, so a bigger letter has a halo.
    if len(broad := letters.compress(letters["radius"] > usual_radius)):
        place = points(broad["x"], broad["y"], HEIGHT_M)
        halo_px = broad["radius"] * stage.projection.scale
        stage.strokes.append(strokes(place, place, LETTER_GLOW, width=halo_px, opacity=0.3))
    spun = stage.icons("letter", LETTER_FRAMES)[_turns(letters) % LETTER_FRAMES]
    _draw(stage, letters, 0.0, spun, np.array(LETTER_GLOW))
    _draw_shadows(stage, letters, LETTER_SHADOW_M)


def _draw_shots(stage: Stage, shots: Rows) -> None:
    friendly = (shots["state"] == State.HAPPY.value) | (shots["state"] == State.LEASHED.value)
    great, lobbed = shots["level"] == Level.LEGEND.value, shots["lobbed"] > 0
    look = np.where(great, LEGENDS_SHOT, np.where(lobbed, LOB, friendly))
    frames = _shot_frames(stage.book)[look, _turns(shots) % SHOT_FRAMES]
    glow = np.where(friendly[:, None], FRIENDLY, HOSTILE_GLOW)
    _draw(stage, shots, shots["height"], frames, glow, np.where(great[:, None], glow, 1.0))
    if (high := great | lobbed).any():
        _draw_shadows(
            stage, shots.compress(high), np.where(great[high], LEGENDS_SHADOW_M, LOB_SHADOW_M)
        )


@lru_cache(maxsize=1)
def _shot_frames(book: SpriteBook) -> Ints:
    return np.array([np.resize(book.strip(sheet_keys.ICONS, *look), SHOT_FRAMES) for look in SHOTS])


def _turns(missiles: Rows) -> Ints:
    return np.asarray(missiles["age_s"] * SPIN_FRAMES_PER_S, np.intp)


def _draw_shadows(stage: Stage, missiles: Rows, radius: Floats | float) -> None:
    """A shadow is the only way to judge where a thing in the air is."""
    if not stage.aloft:
        under = pairs(missiles["x"], missiles["y"])
        stage.zones.append(zones(under, under, radius, SHADOW, fill=0.45, edge=0.0))


def _draw(
    stage: Stage,
    missiles: Rows,
    lift: Floats | float,
    frames: Ints,
    glow: Floats,
    tint: Floats | float = 1.0,
) -> None:
    if len(missiles) == 0:
        return
    place = points(missiles["x"], missiles["y"], HEIGHT_M + lift)
    # An arch's slope follows from how high it is and how much of it is flown.
    flown, age_s = missiles["flown"].clip(0.02, 0.98), np.maximum(missiles["age_s"], 1e-3)
    climb = lift * (1 - 2 * flown) / ((1 - flown) * age_s)
    velocity = points(missiles["velocity_x"], missiles["velocity_y"], climb)
    trail = velocity * np.minimum(age_s, TRAIL_S)[:, None]
    nearer = ON_TOP * stage.aloft + 2.0 * np.asarray(lift)
    stage.strokes.append(strokes(place - trail, place, glow, opacity=0.35, nearer=nearer))
    stage.strokes.append(
        strokes(place - trail / 2, place, glow, width=3, opacity=0.55, nearer=nearer)
    )
    stage.overlays.append(sprites(frames, place, tint=tint, nearer=nearer + 2))
    stage.lights.append(lights(place, glow * 0.9 / len(missiles) ** 0.5, LIGHT_REACH_M))
