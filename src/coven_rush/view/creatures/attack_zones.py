"""Blows: the ground that they will hit, beams as they burn, and slime as it dries."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import Floats
from coven_rush.gfx.vertex_layouts import ON_TOP, Stance, lights, pairs, points, sprites, zones
from coven_rush.rules import view_rows
from coven_rush.rules.state.breed import Level
from coven_rush.view.easing import ramp
from coven_rush.view.frame_context import Moment
from coven_rush.view.named_columns import Rows, named
from coven_rush.view.primitives import evenly, threads
from coven_rush.view.scene_builder import Stage

DANGER = rgb("#ff3c34")
OUTLINE = rgb("#ff7c78")
ABOUT_TO_LAND = rgb("#ffe8d8")
FRIENDLY = rgb("#7ce8ff")
SLIME = rgb("#a8d868")
CONCERN_M = (8.0, 16.0)
"""A mark this far from her starts to pale, and has paled: in a melee, hers must stand out."""
LAST_MOMENT = 0.85
BEAM_HEIGHT_M = 2.0
BEAM_PIECES = 24
BEAM_LAYERS = ((1.0, 0.0, 0.3), (0.55, 0.25, 0.85), (0.22, 1.0, 1.0))
"""From the outside in: share of the width, whiteness and opacity."""
BEAM_LAMP_EVERY = 4
WIDEST_BEAM_LIGHT_M = 25.0
SPLATS = 3
SPARE_M = 2.0
"""For a splat's picture, and the ground that a striker covers between steps."""


def draw_blows(stage: Stage, moment: Moment) -> None:
    game = moment.game
    near = stage.projection.bounds(SPARE_M)
    warnings = named(view_rows.warnings(game, moment.between, near), view_rows.WARNING_COLUMNS)
    shown = warnings["hostile"] > 0
    if stage.aloft:
        shown &= warnings["level"] == Level.LEGEND.value
    if len(warnings := warnings.compress(shown)):
        _draw_warnings(stage, moment, warnings)
    beams = view_rows.live_beams(game, moment.between, near.grown(WIDEST_BEAM_LIGHT_M))
    for beam in named(beams, view_rows.BEAM_COLUMNS):
        _draw_beam(stage, moment, beam)
    if not stage.aloft and (patches := view_rows.slime_patches(game, near)):
        _draw_slime(stage, named(patches, view_rows.PATCH_COLUMNS))


def _draw_warnings(stage: Stage, moment: Moment, warnings: Rows) -> None:
    """Each is outlined at once, and fills up as its blow comes due."""
    start = pairs(warnings["from_x"], warnings["from_y"])
    end = pairs(warnings["to_x"], warnings["to_y"])
    radius, gone = warnings["radius"], warnings["gone"]
    legends = warnings["level"] == Level.LEGEND.value
    away = _distance_to_line(np.array(moment.place_of(moment.witch)), start, end) - radius
    concern = np.maximum(1 - 0.75 * ramp(away, *CONCERN_M), legends)
    colour = np.where(gone[:, None] > LAST_MOMENT, ABOUT_TO_LAND, OUTLINE)
    stage.zones.append(zones(start, end, radius, colour, fill=0.1 * concern, edge=concern))

    # A circle fills from its middle and a lane from its start, but a legend's starts out of sight.
    widens = (start == end).all(axis=1) | legends
    front = np.where(widens[:, None], end, start + (end - start) * gone[:, None])
    filled = np.where(widens, radius * gone, radius)
    stage.zones.append(zones(start, front, filled, DANGER, fill=0.34 * concern, edge=0.0))


def _distance_to_line(place: Floats, start: Floats, end: Floats) -> Floats:
    span = end - start
    share = ((place - start) * span).sum(axis=1) / np.maximum((span * span).sum(axis=1), 1e-9)
    nearest = start + span * share.clip(0, 1)[:, None]
    return np.asarray(np.hypot(*(place - nearest).T))


def _draw_beam(stage: Stage, moment: Moment, beam: np.void) -> None:
    share = evenly(BEAM_PIECES)
    x = beam["from_x"] + (beam["to_x"] - beam["from_x"]) * share
    y = beam["from_y"] + (beam["to_y"] - beam["from_y"]) * share
    path = points(x, y, BEAM_HEIGHT_M)
    swell = ramp(beam["gone"], -0.05, 0.1) * (1 - ramp(beam["gone"], 0.8, 1.05))
    width_px = 2 * beam["radius"] * stage.projection.scale * swell
    width_px *= 0.8 + 0.08 * np.sin(moment.seconds * 14)
    colour = np.array(DANGER if beam["hostile"] else FRIENDLY)
    nearer = ON_TOP if stage.aloft else -1.0
    for breadth, whiteness, opacity in BEAM_LAYERS:
        layer, width = colour + (1 - colour) * whiteness, max(1.0, width_px * breadth)
        stage.strokes.append(
            threads(path[None], layer, width=width, opacity=opacity, nearer=nearer)
        )
    reach_m = min(7 + 3 * beam["radius"], WIDEST_BEAM_LIGHT_M)
    stage.lights.append(lights(path[::BEAM_LAMP_EVERY], colour * 0.6 * swell, reach_m))


def _draw_slime(stage: Stage, patches: Rows) -> None:
    splat = stage.icons("splat", SPLATS)[(patches["x"] * 7).astype(np.intp) % SPLATS]
    stage.overlays.append(
        sprites(
            splat,
            points(patches["x"], patches["y"]),
            tint=np.where(patches["hostile"][:, None] > 0, SLIME, FRIENDLY),
            opacity=0.7 * (1 - ramp(patches["gone"], 0.7, 1.0)),
            nearer=2.0,
            stance=Stance.FLAT,
        )
    )
