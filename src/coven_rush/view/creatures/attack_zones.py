"""Draws attacks: warnings on the ground that they will hit, live beams, and trails."""

from math import sin
from typing import Final

from coven_rush.content.art.attack_looks import BeamLook
from coven_rush.gfx.colour import WHITE, Rgb, light_colour, mix, rgb, scale_colour
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.combat.marks import AttackMark, lanes_ahead, live_beams, warnings
from coven_rush.rules.creatures.foes import hostile
from coven_rush.rules.maths import length, lerp
from coven_rush.rules.state.breed import Level
from coven_rush.view.creatures.attack_look_lookup import look_of
from coven_rush.view.creatures.attack_trails import draw_trails
from coven_rush.view.creatures.mark_shape import DANGER, MarkShape, draw_hazard
from coven_rush.view.easing import PHASE_PER_ID, smoothstep
from coven_rush.view.effects.jets import draw_jet
from coven_rush.view.effects.particles import BurstParticles, particles_of
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import GlowLayer, on_line
from coven_rush.view.scene_builder import SceneBuilder

FAINT_EDGE = rgb("#ff7c78")
FRIENDLY = rgb("#7ce8ff")
FRIENDLY_EDGE = rgb("#38b8f0")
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
BANDED_FRACTION: Final = 0.66
"""Of a ray's width, inside its halo."""
BAND_OPACITY: Final = 0.9
SHEDS_EVERY_M: Final = 3.5
CULL_MARGIN_M: Final = 2.0
"""Allows for a splat's sprite, and for how far an attacker moves between steps."""


def draw_attacks(scene: SceneBuilder, frame: FrameContext) -> None:
    game, near = frame.game, scene.projection.bounds(CULL_MARGIN_M)
    if not scene.aloft:
        draw_trails(scene, frame, near)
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
    look, is_foes = look_of(frame.game, beam.attacker).beam, hostile(beam.attacker)
    colour, nearer = DANGER if is_foes else FRIENDLY, scene.over_leaves(-1.0)
    if look is None:
        for layer in BEAM_LAYERS:
            paler = mix(colour, WHITE, layer.whiteness)
            _draw_ray(scene, source, tip, paler, width_px * layer.width, layer.opacity)
    elif look.pattern == "jet":
        bands = _bands_of(look, is_foes=is_foes)
        seconds = frame.seconds
        draw_jet(
            scene, source, tip, beam.radius, bands, seconds=seconds, strength=swell, nearer=nearer
        )
    else:
        _draw_ray(scene, source, tip, colour, width_px, BEAM_LAYERS[0].opacity)
        for band, paint in enumerate(_bands_of(look, is_foes=is_foes)):
            fraction = BANDED_FRACTION * (1.0 - band / len(look.colours))
            _draw_ray(scene, source, tip, paint, width_px * fraction, BAND_OPACITY)
    if look is not None and is_foes:
        colour = light_colour(look.colours[len(look.colours) // 2])
        if look.sheds is not None and not scene.aloft:
            _draw_sheddings(scene, frame, beam, particles_of(look.sheds), swell)
    glow, reach_m = scale_colour(colour, 0.6 * swell), min(7 + 3 * beam.radius, MAX_BEAM_LIGHT_M)
    for joint in range(0, BEAM_SEGMENTS + 1, BEAM_LIGHT_EVERY):
        scene.lights.add(on_line(source, tip, joint / BEAM_SEGMENTS), glow, reach_m)


def _bands_of(look: BeamLook, *, is_foes: bool) -> list[Rgb]:
    if is_foes:
        return [rgb(colour) for colour in look.colours]
    count = len(look.colours)
    return [mix(FRIENDLY_EDGE, WHITE, band / max(1, count - 1)) for band in range(count)]


def _draw_ray(
    scene: SceneBuilder, source: Place, tip: Place, colour: Rgb, width_px: float, opacity: float
) -> None:
    width, nearer = max(1.0, width_px), scene.over_leaves(-1.0)
    for segment in range(BEAM_SEGMENTS):
        start = on_line(source, tip, segment / BEAM_SEGMENTS)
        end = on_line(source, tip, (segment + 1) / BEAM_SEGMENTS)
        scene.strokes.add(start, end, colour, width=width, opacity=opacity, nearer=nearer)


def _draw_sheddings(
    scene: SceneBuilder,
    frame: FrameContext,
    beam: AttackMark,
    particles: BurstParticles,
    swell: float,
) -> None:
    source, tip = (beam.from_x, beam.from_y, BEAM_HEIGHT_M), (beam.to_x, beam.to_y, BEAM_HEIGHT_M)
    count = int(length(beam.to_x - beam.from_x, beam.to_y - beam.from_y) / SHEDS_EVERY_M)
    for index in range(1, count + 1):
        seconds = frame.seconds + index * PHASE_PER_ID
        particles.draw_looping(scene, on_line(source, tip, index / count), seconds, swell)
