"""Draws attacks: warnings on the ground that they will hit, live beams, and slime."""

from math import sin
from typing import Final

from coven_rush.gfx.colour import WHITE, mix, rgb, scale_colour
from coven_rush.gfx.projection import Bounds
from coven_rush.gfx.vertex_layouts import Stance
from coven_rush.rules.clock import STEP_S
from coven_rush.rules.combat.marks import AttackMark, lanes_ahead, live_beams, warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.maths import lerp
from coven_rush.rules.state.breed import Level
from coven_rush.rules.state.game import Game
from coven_rush.view.creatures.mark_shape import DANGER, MarkShape, draw_hazard
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import GlowLayer, on_line
from coven_rush.view.scene_builder import SceneBuilder

FAINT_EDGE = rgb("#ff7c78")
FRIENDLY = rgb("#7ce8ff")
SLIME = rgb("#a8d868")
FAINT_EDGE_OPACITY: Final = 0.3
FAINT_FILL_OPACITY: Final = 0.08
GRAZE_M: Final = 1.5
"""A mark that is aimed at another is bold too, if she is this near to standing in it."""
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
    if not scene.aloft:
        _draw_slime(scene, game, near)
    bold: list[AttackMark] = []
    for warning in warnings(game, frame.interpolation, near.edges):
        if not hostile(warning.attacker) or (scene.aloft and not _from_legend(warning)):
            continue
        if _concerns_her(frame, warning):
            bold.append(warning)
        else:
            _draw_faint(scene, warning)
    beams = live_beams(game, frame.interpolation, near.expanded(MAX_BEAM_LIGHT_M).edges)
    for beam in beams:
        _draw_beam(scene, frame, beam)
    if not scene.aloft:
        for live in beams + lanes_ahead(game, frame.interpolation):
            if hostile(live.attacker) and _concerns_her(frame, live):
                draw_hazard(scene, _whole(live), _whole(live), 1.0)
    for warning in bold:
        draw_hazard(scene, _whole(warning), _filled(warning), 1.0)


def _from_legend(mark: AttackMark) -> bool:
    return mark.attacker.level is Level.LEGEND


def _concerns_her(frame: FrameContext, mark: AttackMark) -> bool:
    witch = frame.witch
    return mark.target is witch or mark.clearance(witch.x, witch.y) < witch.radius + GRAZE_M


def _whole(mark: AttackMark) -> MarkShape:
    return MarkShape((mark.from_x, mark.from_y), (mark.to_x, mark.to_y), mark.radius)


def _filled(warning: AttackMark) -> MarkShape:
    """A circle fills from its middle and a lane from its start, as the attack comes due."""
    shape, progress = _whole(warning), warning.progress
    # A legend's lane starts out of sight, so it widens instead.
    if _from_legend(warning) or not warning.is_lane:
        shape.radius *= progress
    else:
        x = lerp(warning.from_x, warning.to_x, progress)
        shape.end = (x, lerp(warning.from_y, warning.to_y, progress))
    return shape


def _draw_faint(scene: SceneBuilder, warning: AttackMark) -> None:
    start, end = (warning.from_x, warning.from_y), (warning.to_x, warning.to_y)
    fill = FAINT_FILL_OPACITY * warning.progress
    scene.zones.add(start, end, warning.radius, FAINT_EDGE, fill=fill, edge=FAINT_EDGE_OPACITY)


def _draw_beam(scene: SceneBuilder, frame: FrameContext, beam: AttackMark) -> None:
    x, y = frame.position_of(beam.attacker)
    source, tip = (x, y, BEAM_HEIGHT_M), (beam.to_x, beam.to_y, BEAM_HEIGHT_M)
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
