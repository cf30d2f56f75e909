"""Draws a gust as curling streaks, and the bend that it gives to letters. Nothing is stored."""

from math import copysign, cos, pi, sin, tau
from typing import Final

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.projection import GROUND_SQUASH, HEIGHT_SQUASH
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.vertex_layouts import ON_TOP
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import clamp, direction, lerp
from coven_rush.rules.state.letter import Course, Letter
from coven_rush.rules.twists.gusts import Gust, gust_now, letter_drift
from coven_rush.view.easing import smoothstep
from coven_rush.view.effects.projectiles import FLIGHT_HEIGHT_M, LETTER_GLOW, ShownMissile
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

WIND = rgb("#e4f4ff")
TILE_M: Final = 130.0
"""One patch of streaks this wide repeats across the island. Aloft, all is as much larger."""
COUNT: Final = 76
HERALD_FRACTION: Final = 0.5
"""Of the streaks, which run ahead of the gust to show the way that it will blow."""
LIFE_S: Final = 1.3
RUN_M: Final = 42.0
TAIL_FRACTION: Final = 0.55
SWAY_M: Final = 0.55
SWAYS: Final = 1.6
CURL_M: Final = 1.4
CURL_FROM: Final = 0.45
CURL_TO: Final = 0.72
STRAIGHT_JOINTS: Final = 9
CURLED_JOINTS: Final = 24
HEIGHT_M: Final = 3.0
OPACITY: Final = 0.85
BRAWL_OPACITY: Final = 0.5
RIBBON_S: Final = 0.7
RIBBON_JOINTS: Final = 7
MOST_RIBBONS: Final = 8


class WindStreak:
    def __init__(self, index: int, rolls: list[float]) -> None:
        self.x, self.y, self.phase = rolls
        self.rank = index / COUNT
        self.curls = index % 3 == 0


STREAKS: Final = [
    WindStreak(index, rolls)
    for index, rolls in enumerate(np.random.default_rng(3).random((COUNT, 3)).tolist())
]


def draw_gust(scene: SceneBuilder, frame: FrameContext) -> None:
    gust = gust_now(frame.game)
    if gust is None:
        return
    size = GROUND_SCALE / scene.scale
    tile_m, bounds = TILE_M * size, scene.projection.bounds(RUN_M * size / 2, HEIGHT_M * size)
    west, south = scene.projection.x - tile_m / 2, scene.projection.y - tile_m / 2
    since_s = (frame.step - gust.warned_at) * STEP_S
    opacity = lerp(OPACITY, BRAWL_OPACITY, frame.brawl)
    opacity *= smoothstep(frame.step, gust.ends_at, gust.ends_at - LIFE_S / 2 / STEP_S)
    for streak in STREAKS:
        lives = since_s / LIFE_S + streak.phase
        # It is judged by the gust as it was born, so that none appears or goes half way.
        born_at = frame.step - lives % 1 * LIFE_S / STEP_S
        wanted = lerp(HERALD_FRACTION, 1.0, gust.strength_at(born_at + LIFE_S / 2 / STEP_S))
        if born_at < gust.warned_at or streak.rank >= wanted:
            continue
        x = west + ((streak.x + int(lives) * 0.37) * tile_m - west) % tile_m
        y = south + ((streak.y + int(lives) * 0.61) * tile_m - south) % tile_m
        if bounds.contains(x, y):
            _draw_streak(scene, gust, streak, (x, y, HEIGHT_M * size), lives % 1, opacity)
    for letter in frame.game.letters[:MOST_RIBBONS]:
        if letter.course is Course.FLYING and letter.mark is None:
            _draw_ribbon(scene, frame, letter, gust.strength_at(frame.step))


def _draw_streak(
    scene: SceneBuilder, gust: Gust, streak: WindStreak, middle: Place, age: float, opacity: float
) -> None:
    """Its head runs along a fixed path, and its tail follows."""
    head = age * (1.0 + TAIL_FRACTION)
    first, last = max(0.0, head - TAIL_FRACTION), min(1.0, head)
    joints = CURLED_JOINTS if streak.curls else STRAIGHT_JOINTS
    size, opacity = GROUND_SCALE / scene.scale, opacity * min(1.0, 2.0 * sin(pi * age))
    start = _on_path(gust, streak, middle, first, size)
    for joint in range(1, joints + 1):
        fraction = joint / joints
        end = _on_path(gust, streak, middle, lerp(first, last, fraction), size)
        width = 2.0 if 0.55 < fraction < 0.9 else 1.0
        faded = opacity * min(1.0, 0.2 + 1.2 * fraction)
        scene.strokes.add(start, end, WIND, width=width, opacity=faded, glow=0.15, nearer=ON_TOP)
        start = end


def _on_path(gust: Gust, streak: WindStreak, middle: Place, along: float, size: float) -> Place:
    """Its waves and its loop face the camera. On the ground they would be seen edge on."""
    ahead_m, forward_m = (along - 0.5) * RUN_M, 0.0
    aside_m = SWAY_M * sin(along * SWAYS * tau + streak.phase * tau)
    if streak.curls:
        # It hardly advances while it loops, or the loop would be only a hump.
        looped = clamp((along - CURL_FROM) / (CURL_TO - CURL_FROM), 0.0, 1.0)
        ahead_m -= 0.62 * looped * (CURL_TO - CURL_FROM) * RUN_M
        forward_m = CURL_M * sin(looped * tau)
        aside_m = aside_m / 3 + CURL_M * (1.0 - cos(looped * tau)) * copysign(1.0, gust.east)
    right, up = direction(gust.east, gust.north * GROUND_SQUASH)
    east = gust.east * ahead_m + right * forward_m - up * aside_m
    height = (up * forward_m + right * aside_m) / HEIGHT_SQUASH
    north = gust.north * ahead_m
    return middle[0] + east * size, middle[1] + north * size, middle[2] + height * size


def _draw_ribbon(scene: SceneBuilder, frame: FrameContext, letter: Letter, opacity: float) -> None:
    """The way that it has come, which only the wind has bent."""
    shown = ShownMissile(frame, letter)
    drift_x, drift_y = letter_drift(frame.game, shown.age_s)
    start = shown.place
    for joint in range(1, RIBBON_JOINTS + 1):
        ago_s = min(shown.age_s, RIBBON_S) * joint / RIBBON_JOINTS
        then_x, then_y = letter_drift(frame.game, shown.age_s - ago_s)
        x = shown.x - letter.velocity_x * ago_s - drift_x + then_x
        y = shown.y - letter.velocity_y * ago_s - drift_y + then_y
        end, faded = (x, y, FLIGHT_HEIGHT_M), opacity * (1.0 - joint / (RIBBON_JOINTS + 2))
        scene.strokes.add(start, end, LETTER_GLOW, opacity=faded, glow=0.4)
        start = end
