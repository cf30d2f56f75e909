"""Draws letters, shots and lobs in flight."""

from functools import lru_cache

import numpy as np

from coven_rush.gfx import sheet_keys
from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats, Ints
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.gfx.vertex_layouts import (
    ON_TOP,
    light_batch,
    pairs,
    points,
    sprite_batch,
    stroke_batch,
    zone_batch,
)
from coven_rush.rules import view_rows
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.creature import State
from coven_rush.rules.state.letter import Course
from coven_rush.view.creatures.attack_zones import FRIENDLY
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows, as_rows

FLIGHT_HEIGHT_M = 1.9
LETTER_FRAMES = 8
SPIN_FRAMES_PER_S = 20
LETTER_GLOW = rgb("#ff9cc4")
HOSTILE_GLOW = rgb("#ff5a3c")
SHADOW = rgb("#080818")
TRAIL_S = 0.13
LIGHT_REACH_M = 7.0
LETTER_SHADOW_M, LOB_SHADOW_M, LEGEND_SHADOW_M = 0.45, 0.5, 1.2
SHOTS = (("shot", 2), ("spark", 2), ("lob", 4), ("orb", 4))
"""The icon and frame count of a foe's shot, a friend's, a lob and a legend's."""
LOB, LEGEND_SHOT = 2, 3
SHOT_FRAMES = 4


def draw_projectiles(scene: SceneBuilder, frame: FrameContext) -> None:
    game, interpolation = frame.game, frame.interpolation
    if game.letters:
        letters = as_rows(
            view_rows.letters_in_flight(game, interpolation), view_rows.LETTER_COLUMNS
        )
        _draw_letters(scene, letters, game.tuning.letters.radius_m)
    if game.shots:
        shots = as_rows(view_rows.shots_in_flight(game, interpolation), view_rows.SHOT_COLUMNS)
        bounds = scene.projection.bounds(LIGHT_REACH_M, FLIGHT_HEIGHT_M + shots["height"].max())
        if len(shots := shots.compress(bounds.contains_points(shots["x"], shots["y"]))):
            _draw_shots(scene, shots)


def _draw_letters(scene: SceneBuilder, letters: Rows, default_radius: float) -> None:
    # A trail may hold a hundred letters, so each is drawn as only a small heart.
    trailing = letters["course"] == Course.TRAILING.value
    if trailing.any():
        place = points(letters["x"], letters["y"], FLIGHT_HEIGHT_M)[trailing]
        scene.overlays.append(
            sprite_batch(scene.icon("small-heart"), place, opacity=0.7, nearer=2.0)
        )
        letters = letters.compress(~trailing)

    # Pixels are never enlarged, so a bigger letter has a halo.
    if len(large := letters.compress(letters["radius"] > default_radius)):
        place = points(large["x"], large["y"], FLIGHT_HEIGHT_M)
        halo_px = large["radius"] * scene.projection.scale
        scene.strokes.append(stroke_batch(place, place, LETTER_GLOW, width=halo_px, opacity=0.3))
    spun = scene.icons("letter", LETTER_FRAMES)[_spin_frames(letters) % LETTER_FRAMES]
    _draw_in_flight(scene, letters, 0.0, spun, np.array(LETTER_GLOW))
    _draw_shadows(scene, letters, LETTER_SHADOW_M)


def _draw_shots(scene: SceneBuilder, shots: Rows) -> None:
    friendly = (shots["state"] == State.HAPPY.value) | (shots["state"] == State.LEASHED.value)
    from_legend, lobbed = shots["level"] == Level.LEGEND.value, shots["lobbed"] > 0
    kind = np.where(from_legend, LEGEND_SHOT, np.where(lobbed, LOB, friendly))
    frames = _shot_frames(scene.sprites)[kind, _spin_frames(shots) % SHOT_FRAMES]
    glow = np.where(friendly[:, None], FRIENDLY, HOSTILE_GLOW)
    _draw_in_flight(
        scene, shots, shots["height"], frames, glow, np.where(from_legend[:, None], glow, 1.0)
    )
    if (high := from_legend | lobbed).any():
        _draw_shadows(
            scene, shots.compress(high), np.where(from_legend[high], LEGEND_SHADOW_M, LOB_SHADOW_M)
        )


@lru_cache(maxsize=1)
def _shot_frames(sprites: SpriteRegistry) -> Ints:
    return np.array(
        [np.resize(sprites.pose_ids(sheet_keys.ICONS, *kind), SHOT_FRAMES) for kind in SHOTS]
    )


def _spin_frames(projectiles: Rows) -> Ints:
    return np.asarray(projectiles["age_s"] * SPIN_FRAMES_PER_S, np.intp)


def _draw_shadows(scene: SceneBuilder, projectiles: Rows, radius: Floats | float) -> None:
    """A shadow is the only way to judge where a thing in the air is."""
    if not scene.aloft:
        under = pairs(projectiles["x"], projectiles["y"])
        scene.zones.append(zone_batch(under, under, radius, SHADOW, fill=0.45, edge=0.0))


def _draw_in_flight(
    scene: SceneBuilder,
    projectiles: Rows,
    lift: Floats | float,
    frames: Ints,
    glow: Floats,
    tint: Floats | float = 1.0,
) -> None:
    if len(projectiles) == 0:
        return
    place = points(projectiles["x"], projectiles["y"], FLIGHT_HEIGHT_M + lift)
    # A lob's rate of climb follows from its height and the fraction of its flight that is done.
    flown, age_s = projectiles["flown"].clip(0.02, 0.98), np.maximum(projectiles["age_s"], 1e-3)
    climb = lift * (1 - 2 * flown) / ((1 - flown) * age_s)
    velocity = points(projectiles["velocity_x"], projectiles["velocity_y"], climb)
    trail = velocity * np.minimum(age_s, TRAIL_S)[:, None]
    nearer = ON_TOP * scene.aloft + 2.0 * np.asarray(lift)
    scene.strokes.append(stroke_batch(place - trail, place, glow, opacity=0.35, nearer=nearer))
    scene.strokes.append(
        stroke_batch(place - trail / 2, place, glow, width=3, opacity=0.55, nearer=nearer)
    )
    scene.overlays.append(sprite_batch(frames, place, tint=tint, nearer=nearer + 2))
    scene.lights.append(light_batch(place, glow * 0.9 / len(projectiles) ** 0.5, LIGHT_REACH_M))
