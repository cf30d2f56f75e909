"""Draws the lasers that soundsystems and runes turn on the enraged. They sweep and never blink."""

from math import sin, tau
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, mix, rgb
from coven_rush.gfx.vertex_writers import Place
from coven_rush.rules.favours.lasers import laser_targets
from coven_rush.rules.state.body import Body
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import SHAFT_LAYERS, on_circle, on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

COLOURS: Final = ["#40ff80", "#40d8ff", "#b070ff"]
"""None is near the red of danger."""
NEARER_M: Final = 1.0
"""So little that an animal in front of a beam hides it, and is not hidden by it."""
BEAM_PX: Final = 6.0
STUNG_HEIGHT_M: Final = 1.6
RAYS: Final = 6
RAY_OPACITY: Final = 0.35
RAY_TURNS_PER_S: Final = 0.35
CONE_GAP_M: Final = 1.6
CONE_SWELL_M: Final = 0.7
LENS_PX: Final = 7.0
FAN_BEAMS: Final = 6
FAN_BEAMS_PER_LASER: Final = 3
FAN_M: Final = 34.0
FAN_LIFT_M: Final = 3.5
FAN_TURNS_PER_S: Final = 0.07
FAN_PARTS: Final = 4
FAN_OPACITY: Final = 0.5


def draw_lasers(
    scene: SceneBuilder, frame: FrameContext, source: Body, count: int, height_m: float
) -> None:
    lens = (source.x, source.y, height_m)
    for foe in laser_targets(frame.game, source, count):
        colour = rgb(COLOURS[foe.id % len(COLOURS)])
        x, y = frame.position_of(foe)
        if not scene.aloft:
            turn = frame.seconds * RAY_TURNS_PER_S * tau + foe.id
            radius_m = foe.radius + CONE_GAP_M + CONE_SWELL_M * sin(2 * turn)
            _draw_cone(scene, lens, (x, y, 0.0), radius_m, turn, colour)
        _draw_beam(scene, lens, (x, y, STUNG_HEIGHT_M), colour)


def draw_laser_fan(scene: SceneBuilder, frame: FrameContext, lens: Place, count: int) -> None:
    """Beams fan out over the crowd, since those that sting a foe close by are short."""
    beams, nearer = FAN_BEAMS + count * FAN_BEAMS_PER_LASER, scene.over_leaves(NEARER_M)
    for beam in range(beams):
        colour = rgb(COLOURS[beam % len(COLOURS)])
        bearing = tau * (frame.seconds * FAN_TURNS_PER_S + beam / beams)
        lift_m = FAN_LIFT_M * sin(frame.seconds + 2 * bearing)
        tip = raised(on_circle(lens, FAN_M, bearing), lift_m)
        for part in range(FAN_PARTS):
            start = on_line(lens, tip, part / FAN_PARTS)
            end = on_line(lens, tip, (part + 1) / FAN_PARTS)
            opacity = FAN_OPACITY * (1.0 - part / FAN_PARTS)
            scene.strokes.add(start, end, colour, opacity=opacity, nearer=nearer)


def _draw_beam(scene: SceneBuilder, lens: Place, end: Place, colour: Rgb) -> None:
    nearer = scene.over_leaves(NEARER_M)
    beam_px = BEAM_PX / 2 if scene.aloft else BEAM_PX
    for layer in SHAFT_LAYERS:
        paler, width = mix(colour, WHITE, layer.whiteness), max(1.0, layer.width * beam_px)
        scene.strokes.add(lens, end, paler, width=width, opacity=layer.opacity, nearer=nearer)
    scene.strokes.add(lens, lens, WHITE, width=LENS_PX, nearer=nearer)
    scene.overlays.add(scene.icon("spark", 1), end, nearer=nearer)


def _draw_cone(
    scene: SceneBuilder, lens: Place, ground: Place, radius_m: float, turn: float, colour: Rgb
) -> None:
    """Thin rays turn round the foe."""
    for ray in range(RAYS):
        foot = on_circle(ground, radius_m, turn + tau * ray / RAYS)
        scene.strokes.add(lens, foot, colour, opacity=RAY_OPACITY, nearer=NEARER_M)
        scene.strokes.add(foot, foot, mix(colour, WHITE, 0.6), width=3.0, nearer=NEARER_M)
