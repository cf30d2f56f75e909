"""Draws attacks: warnings on the ground that they will hit, live beams, and slime."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import WHITE, mix, rgb, scale_colour
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.marks import AttackMark, live_beams, warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.maths import clamp, length, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import GlowLayer, on_line
from coven_rush.view.scene_builder import SceneBuilder

DANGER = rgb("#ff3c34")
OUTLINE = rgb("#ff7c78")
ABOUT_TO_LAND = rgb("#ffe8d8")
FRIENDLY = rgb("#7ce8ff")
SLIME = rgb("#a8d868")
BOLDEST_M: Final = 8.0
FAINTEST_M: Final = 16.0
"""A warning fades between these distances from the witch, so that near threats stand out."""
IMMINENT_FRACTION: Final = 0.85
BEAM_HEIGHT_M: Final = 2.0
BEAM_SEGMENTS: Final = 24
BEAM_LAYERS: Final = [
    GlowLayer(width=1.0, whiteness=0.0, opacity=0.3),
    GlowLayer(width=0.55, whiteness=0.25, opacity=0.85),
    GlowLayer(width=0.22, whiteness=1.0, opacity=1.0),
]
BEAM_LIGHT_EVERY: Final = 4
MAX_BEAM_LIGHT_M: Final = 25.0
SPLATS: Final = 3
CULL_MARGIN_M: Final = 2.0
"""Allows for a splat's sprite, and for how far an attacker moves between steps."""


def draw_attacks(scene: SceneBuilder, frame: FrameContext) -> None:
    game, near = frame.game, scene.projection.bounds(CULL_MARGIN_M)
    for warning in warnings(game, frame.interpolation, near.edges):
        from_legend = warning.attacker.level is Level.LEGEND
        if hostile(warning.attacker) and (from_legend or not scene.aloft):
            _draw_warning(scene, frame, warning, from_legend)
    for beam in live_beams(game, frame.interpolation, near.expanded(MAX_BEAM_LIGHT_M).edges):
        _draw_beam(scene, frame, beam)
    if not scene.aloft:
        _draw_slime(scene, game, near)


def _draw_warning(
    scene: SceneBuilder, frame: FrameContext, mark: AttackMark, from_legend: bool
) -> None:
    """A warning is outlined at once, and fills up as its attack comes due."""
    start, end = (mark.from_x, mark.from_y), (mark.to_x, mark.to_y)
    radius, progress = mark.radius, mark.progress
    x, y = frame.position_of(frame.witch)
    faded = smoothstep(_distance_to_line(mark, x, y) - radius, BOLDEST_M, FAINTEST_M)
    emphasis = 1.0 if from_legend else 1 - 0.75 * faded
    colour = ABOUT_TO_LAND if progress > IMMINENT_FRACTION else OUTLINE
    scene.zones.add(start, end, radius, colour, fill=0.1 * emphasis, edge=emphasis)

    # A circle fills from its middle and a lane from its start. A legend's lane starts out of sight,
    # so it widens instead.
    if from_legend or start == end:
        radius *= progress
    else:
        end = (lerp(mark.from_x, mark.to_x, progress), lerp(mark.from_y, mark.to_y, progress))
    scene.zones.add(start, end, radius, DANGER, fill=0.34 * emphasis, edge=0.0)


def _distance_to_line(mark: AttackMark, x: float, y: float) -> float:
    span_x, span_y = mark.to_x - mark.from_x, mark.to_y - mark.from_y
    east, north = x - mark.from_x, y - mark.from_y
    along = (east * span_x + north * span_y) / max(span_x * span_x + span_y * span_y, 1e-9)
    along = clamp(along, 0.0, 1.0)
    return length(east - span_x * along, north - span_y * along)


def _draw_beam(scene: SceneBuilder, frame: FrameContext, beam: AttackMark) -> None:
    source, tip = (beam.from_x, beam.from_y, BEAM_HEIGHT_M), (beam.to_x, beam.to_y, BEAM_HEIGHT_M)
    swell = smoothstep(beam.progress, -0.05, 0.1) * smoothstep(beam.progress, 1.05, 0.8)
    width_px = 2 * beam.radius * scene.projection.scale * swell
    width_px *= 0.8 + 0.08 * sin(frame.seconds * 14)
    colour, nearer = DANGER if hostile(beam.attacker) else FRIENDLY, scene.over_leaves(-1.0)
    for layer in BEAM_LAYERS:
        paler, width = mix(colour, WHITE, layer.whiteness), max(1.0, width_px * layer.width)
        for segment in range(BEAM_SEGMENTS):
            start = on_line(source, tip, segment / BEAM_SEGMENTS)
            end = on_line(source, tip, (segment + 1) / BEAM_SEGMENTS)
            scene.strokes.add(start, end, paler, width=width, opacity=layer.opacity, nearer=nearer)
    glow, reach_m = scale_colour(colour, 0.6 * swell), min(7 + 3 * beam.radius, MAX_BEAM_LIGHT_M)
    for joint in range(0, BEAM_SEGMENTS + 1, BEAM_LIGHT_EVERY):
        scene.lights.add(on_line(source, tip, joint / BEAM_SEGMENTS), glow, reach_m)


def _draw_slime(scene: SceneBuilder, game: Game, near: Bounds) -> None:
    for patch in game.patches:
        maker = game.creatures[patch.creature]
        if not near.contains(patch.x, patch.y, maker.breed.weapon.radius):
            continue
        left = (patch.dries_at - game.steps) * STEP_S / game.tuning.fights.slime_s
        scene.overlays.add(
            scene.icon("splat", int(patch.x * 7) % SPLATS),
            (patch.x, patch.y, 0.0),
            tint=SLIME if hostile(maker) else FRIENDLY,
            opacity=0.7 * smoothstep(left, 0.0, 0.3),
            nearer=2.0,
            stance=Stance.FLAT,
        )
