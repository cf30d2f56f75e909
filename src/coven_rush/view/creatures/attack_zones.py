"""Draws attacks: warnings on the ground that they will hit, live beams, and slime."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import (
    ON_TOP,
    Stance,
    light_batch,
    pairs,
    points,
    sprite_batch,
    zone_batch,
)
from coven_rush.rules import view_rows
from coven_rush.rules.state.breed import Level
from coven_rush.view.easing import smoothstep
from coven_rush.view.frame_context import FrameContext
from coven_rush.view.primitives import polylines, unit_steps
from coven_rush.view.scene_builder import SceneBuilder
from coven_rush.view.view_row_records import Rows, as_rows

DANGER = rgb("#ff3c34")
OUTLINE = rgb("#ff7c78")
ABOUT_TO_LAND = rgb("#ffe8d8")
FRIENDLY = rgb("#7ce8ff")
SLIME = rgb("#a8d868")
FADE_RANGE_M = (8.0, 16.0)
"""A warning fades between these distances from the witch, so that near threats stand out."""
IMMINENT_FRACTION = 0.85
BEAM_HEIGHT_M = 2.0
BEAM_SEGMENTS = 24
BEAM_LAYERS = ((1.0, 0.0, 0.3), (0.55, 0.25, 0.85), (0.22, 1.0, 1.0))
"""From the outside in, each layer's fraction of the width, whiteness and opacity."""
BEAM_LIGHT_EVERY = 4
MAX_BEAM_LIGHT_M = 25.0
SPLATS = 3
CULL_MARGIN_M = 2.0
"""Allows for a splat's sprite, and for how far an attacker moves between steps."""


def draw_attacks(scene: SceneBuilder, frame: FrameContext) -> None:
    game = frame.game
    near = scene.projection.bounds(CULL_MARGIN_M)
    warnings = as_rows(
        view_rows.warnings(game, frame.interpolation, near), view_rows.WARNING_COLUMNS
    )
    shown = warnings["hostile"] > 0
    if scene.aloft:
        shown &= warnings["level"] == Level.LEGEND.value
    if len(warnings := warnings.compress(shown)):
        _draw_warnings(scene, frame, warnings)
    beams = view_rows.live_beams(game, frame.interpolation, near.expanded(MAX_BEAM_LIGHT_M))
    for beam in as_rows(beams, view_rows.BEAM_COLUMNS):
        _draw_beam(scene, frame, beam)
    if not scene.aloft and (patches := view_rows.slime_patches(game, near)):
        _draw_slime(scene, as_rows(patches, view_rows.PATCH_COLUMNS))


def _draw_warnings(scene: SceneBuilder, frame: FrameContext, warnings: Rows) -> None:
    """Each warning is outlined at once, and fills up as its attack comes due."""
    start = pairs(warnings["from_x"], warnings["from_y"])
    end = pairs(warnings["to_x"], warnings["to_y"])
    radius, progress = warnings["radius"], warnings["gone"]
    legends = warnings["level"] == Level.LEGEND.value
    distance_m = _distance_to_line(np.array(frame.position_of(frame.witch)), start, end) - radius
    emphasis = np.maximum(1 - 0.75 * smoothstep(distance_m, *FADE_RANGE_M), legends)
    colour = np.where(progress[:, None] > IMMINENT_FRACTION, ABOUT_TO_LAND, OUTLINE)
    scene.zones.append(zone_batch(start, end, radius, colour, fill=0.1 * emphasis, edge=emphasis))

    # A circle fills from its middle and a lane from its start. A legend's lane starts out of sight,
    # so it widens instead.
    widens = (start == end).all(axis=1) | legends
    front = np.where(widens[:, None], end, start + (end - start) * progress[:, None])
    filled = np.where(widens, radius * progress, radius)
    scene.zones.append(zone_batch(start, front, filled, DANGER, fill=0.34 * emphasis, edge=0.0))


def _distance_to_line(place: Floats, start: Floats, end: Floats) -> Floats:
    span = end - start
    fraction = ((place - start) * span).sum(axis=1) / np.maximum((span * span).sum(axis=1), 1e-9)
    nearest = start + span * fraction.clip(0, 1)[:, None]
    return np.asarray(np.hypot(*(place - nearest).T))


def _draw_beam(scene: SceneBuilder, frame: FrameContext, beam: np.void) -> None:
    fraction = unit_steps(BEAM_SEGMENTS)
    x = beam["from_x"] + (beam["to_x"] - beam["from_x"]) * fraction
    y = beam["from_y"] + (beam["to_y"] - beam["from_y"]) * fraction
    path = points(x, y, BEAM_HEIGHT_M)
    swell = smoothstep(beam["gone"], -0.05, 0.1) * (1 - smoothstep(beam["gone"], 0.8, 1.05))
    width_px = 2 * beam["radius"] * scene.projection.scale * swell
    width_px *= 0.8 + 0.08 * np.sin(frame.seconds * 14)
    colour = np.array(DANGER if beam["hostile"] else FRIENDLY)
    nearer = ON_TOP if scene.aloft else -1.0
    for width_fraction, whiteness, opacity in BEAM_LAYERS:
        layer, width = colour + (1 - colour) * whiteness, max(1.0, width_px * width_fraction)
        scene.strokes.append(
            polylines(path[None], layer, width=width, opacity=opacity, nearer=nearer)
        )
    reach_m = min(7 + 3 * beam["radius"], MAX_BEAM_LIGHT_M)
    scene.lights.append(light_batch(path[::BEAM_LIGHT_EVERY], colour * 0.6 * swell, reach_m))


def _draw_slime(scene: SceneBuilder, patches: Rows) -> None:
    splat = scene.icons("splat", SPLATS)[(patches["x"] * 7).astype(np.intp) % SPLATS]
    scene.overlays.append(
        sprite_batch(
            splat,
            points(patches["x"], patches["y"]),
            tint=np.where(patches["hostile"][:, None] > 0, SLIME, FRIENDLY),
            opacity=0.7 * (1 - smoothstep(patches["gone"], 0.7, 1.0)),
            nearer=2.0,
            stance=Stance.FLAT,
        )
    )
