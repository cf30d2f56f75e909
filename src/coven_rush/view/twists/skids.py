"""The scratches and the sparkle that a slider leaves on the ice. They follow from its velocity."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import rgb
from coven_rush.rules.maths import arch, length
from coven_rush.rules.state.body import Body
from coven_rush.rules.twists.ice import slides
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.scene_builder import SceneBuilder

FROST = rgb("#f0fcff")
SLOWEST_MPS: Final = 3.5
FULL_SKID_MPS: Final = 12.0
SCRATCH_S: Final = 0.42
SCRATCH_PARTS: Final = 4
LEAST_GAUGE_M: Final = 0.5
SPARKLE_S: Final = 0.45
SPARKLES: Final = 7
SPARKLE_FRAMES: Final = 4
SPRAY_M: Final = 2.0
SPRAY_HEIGHT_M: Final = 1.3


def draw_skids(scene: SceneBuilder, frame: FrameContext, creatures: list[ShownCreature]) -> None:
    game = frame.game
    if scene.aloft or not game.island.frozen:
        return
    for witch in game.witches:
        _draw_skid(scene, frame, witch)
    for shown in creatures:
        _draw_skid(scene, frame, shown.creature)


def _draw_skid(scene: SceneBuilder, frame: FrameContext, body: Body) -> None:
    speed = length(body.velocity_x, body.velocity_y)
    if speed <= SLOWEST_MPS or not slides(frame.game, body):
        return
    x, y = frame.position_of(body)
    if not scene.can_see(x, y, speed * SCRATCH_S):
        return
    strength = smoothstep(speed, SLOWEST_MPS, FULL_SKID_MPS)
    gauge_m = max(LEAST_GAUGE_M, body.radius / 2)
    across_x, across_y = body.velocity_y / speed, -body.velocity_x / speed
    for side in (-gauge_m, gauge_m):
        _draw_scratch(scene, frame, body, x + across_x * side, y + across_y * side, strength)
    for sparkle in range(SPARKLES):
        born = frame.seconds / SPARKLE_S + sparkle / SPARKLES + body.id * PHASE_PER_ID
        age = born % 1
        aside_m = (gauge_m + SPRAY_M * age) * sin(int(born) * 7.3 + sparkle * 2.4)
        east = across_x * aside_m - body.velocity_x * age * SPARKLE_S * 0.7
        north = across_y * aside_m - body.velocity_y * age * SPARKLE_S * 0.7
        place = (x + east, y + north, SPRAY_HEIGHT_M * arch(age))
        spark = scene.icon("spark", int(age * SPARKLE_FRAMES))
        scene.overlays.add(spark, place, tint=FROST, opacity=strength, nearer=1.0)


def _draw_scratch(
    scene: SceneBuilder, frame: FrameContext, body: Body, x: float, y: float, strength: float
) -> None:
    part_s = SCRATCH_S / SCRATCH_PARTS
    for part in range(SCRATCH_PARTS):
        to_x, to_y = x - body.velocity_x * part_s, y - body.velocity_y * part_s
        if not frame.game.island.on_ice(to_x, to_y):
            return
        opacity, width = strength * (1.0 - part / SCRATCH_PARTS), 2.0 if part < 2 else 1.0
        start, end = (x, y, 0.0), (to_x, to_y, 0.0)
        scene.strokes.add(start, end, FROST, width=width, opacity=opacity, glow=0.3)
        x, y = to_x, to_y
