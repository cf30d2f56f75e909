"""The limelight: a beam and a pool of light on each dancer whose turn it is, and its jumps."""

from coven_rush.content.audio.harmony import BEATS_PER_BAR
from coven_rush.gfx.colour import light_colour, rgb, scale_colour
from coven_rush.rules.maths import arch
from coven_rush.view.creatures.shown_creature import ShownCreature
from coven_rush.view.ground_marks import OVER_GRASS_M
from coven_rush.view.primitives import on_line
from coven_rush.view.scene_builder import SceneBuilder

BEAM = rgb("#fff0c0")
POOL = light_colour("#ffe8b8")
POOL_STRENGTH = 0.55
POOL_RADII = 2.6
POOL_BEFORE_M = 2.0
RING_GAP_M = 1.2
BEAM_FROM_M = 34.0
BEAM_CONVERGENCE = 0.6
"""A beam starts this far toward the middle of the floor, so that they fan out."""
BEAM_SEGMENTS = 8
BEAM_OPACITY = 0.04
JUMP_M = 1.3


def jump_height_m(shown: ShownCreature, beat: float, strength: float) -> float:
    """Each friend jumps on one beat of the bar. A giant keeps its feet on the ground."""
    if shown.legend is not None:
        return 0.0
    return JUMP_M * strength * arch(min(1.0, (beat + shown.creature.id) % BEATS_PER_BAR))


def draw_limelight(scene: SceneBuilder, shown: ShownCreature, strength: float) -> None:
    x, y, radius_m = shown.x, shown.y, shown.creature.radius + RING_GAP_M
    glow = scale_colour(POOL, POOL_STRENGTH * strength)
    scene.lights.add((x, y - POOL_BEFORE_M, radius_m), glow, POOL_RADII * radius_m)
    if shown.legend is not None:
        return
    radius_px = radius_m * scene.projection.scale
    scene.ground_rings.add(
        (x, y), radius_px, BEAM, width_px=2.0, teeth=0.0, opacity=strength, nearer=OVER_GRASS_M
    )
    lamp, foot = (x * (1 - BEAM_CONVERGENCE), y, BEAM_FROM_M), (x, y, 0.0)
    for segment in range(BEAM_SEGMENTS):
        start = on_line(lamp, foot, segment / BEAM_SEGMENTS)
        # Each is wider than the last and lies over it, which makes a cone.
        width_px = radius_px * (segment + 1) / BEAM_SEGMENTS
        opacity = BEAM_OPACITY * strength
        scene.strokes.add(start, foot, BEAM, width=width_px, opacity=opacity, nearer=-radius_m)
