"""Lightning: one flash for each strike, and from the treetops its bolt on the horizon."""

from math import exp
from random import Random
from typing import Final

from coven_rush.content.art.weather import Weather
from coven_rush.gfx.colour import WHITE, Rgb, rgb, scale_colour
from coven_rush.gfx.projection import HEIGHT_SQUASH
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.maths import lerp
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.weather import LightningStrike, current_strike

RISE_S: Final = 0.05
DECAY_S: Final = 0.22
REDUCED_RISE_S: Final = 0.35
REDUCED_DECAY_S: Final = 0.5
REDUCED_FLASH: Final = 0.12
REDUCED_BOLT: Final = 0.6
FARTHEST_FLASH: Final = 0.5
FAINTEST: Final = 0.02
BOLT_JOINTS: Final = 12
FORK_JOINTS: Final = 4
FORKS: Final = 3
BOLT_SPREAD: Final = 0.4
"""Of the canvas's width, to either side of its middle."""
SKY_FRACTION: Final = 0.34
"""Of the canvas's height: enough for a bolt to reach from the horizon past the top."""
HALO_PX: Final = 5.0
HALO_OPACITY: Final = 0.25


def lightning_flash(frame: FrameContext, weather: Weather) -> Rgb:
    """The light that it adds to the whole picture."""
    strike = current_strike(frame.game, weather, frame.step * STEP_S)
    if strike is None or weather.lightning is None:
        return 0.0, 0.0, 0.0
    level = _brightness(frame, strike) * lerp(FARTHEST_FLASH, 1.0, strike.nearness)
    if frame.settings.display.reduced_flashing:
        level *= REDUCED_FLASH
    return scale_colour(rgb(weather.lightning.colour), level)


def draw_lightning_bolt(scene: SceneBuilder, frame: FrameContext, weather: Weather) -> None:
    """It is as far off as the moon, and so keeps its place in the sky as she flies."""
    strike = current_strike(frame.game, weather, frame.step * STEP_S)
    if not scene.aloft or strike is None or weather.lightning is None:
        return
    opacity = min(1.0, 2 * _brightness(frame, strike))
    if opacity < FAINTEST:
        return
    if frame.settings.display.reduced_flashing:
        opacity *= REDUCED_BOLT
    projection, rng = scene.projection, Random(strike.shape_seed)
    width, height = projection.size
    x, horizon_y = projection.to_ground(strike.across * BOLT_SPREAD * width, height)
    drop_m = height * SKY_FRACTION / (projection.scale * HEIGHT_SQUASH) / BOLT_JOINTS
    trunk = _jagged((x, horizon_y - 1.0, drop_m * BOLT_JOINTS), BOLT_JOINTS, drop_m, 0.0, rng)
    halo = rgb(weather.lightning.colour)
    _draw_joints(scene, trunk, halo, HALO_PX, opacity * HALO_OPACITY)
    _draw_joints(scene, trunk, WHITE, 2.0, opacity)
    for fork in range(FORKS):
        start = trunk[rng.randrange(2, BOLT_JOINTS - FORK_JOINTS)]
        joints = _jagged(start, FORK_JOINTS, drop_m * 0.7, 1.0 if fork % 2 else -1.0, rng)
        _draw_joints(scene, joints, WHITE, 1.0, opacity * 0.8)


def _brightness(frame: FrameContext, strike: LightningStrike) -> float:
    """It rises once and dies away. A real strike's flicker would use up the flash limit."""
    age_s = frame.step * STEP_S - strike.at_s
    reduced = frame.settings.display.reduced_flashing
    rise_s = REDUCED_RISE_S if reduced else RISE_S
    decay_s = REDUCED_DECAY_S if reduced else DECAY_S
    return smoothstep(age_s, 0.0, rise_s) * exp(-max(0.0, age_s - rise_s) / decay_s)


def _jagged(start: Place, joints: int, drop_m: float, lean: float, rng: Random) -> list[Place]:
    x, y, z = start
    path = [start]
    for _ in range(joints):
        x, z = x + (rng.uniform(-0.9, 0.9) + lean) * drop_m, z - drop_m
        path.append((x, y, z))
    return path


def _draw_joints(
    scene: SceneBuilder, joints: list[Place], colour: Rgb, width: float, opacity: float
) -> None:
    for index in range(len(joints) - 1):
        scene.strokes.add(joints[index], joints[index + 1], colour, width=width, opacity=opacity)
