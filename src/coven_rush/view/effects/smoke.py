"""Smoke, which climbs high over the trees and leans with the wind. It needs no memory."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import GROUND_SCALE, Floats
from coven_rush.gfx.vertex_layouts import points, sprites
from coven_rush.view.easing import ramp
from coven_rush.view.scene_builder import Stage

HEIGHT_M = 24.0
LEAN_M = 6.0
CURL_M = 0.9
SPARE_M = 5.0
"""For its curl, and the breadth of a billow."""
CLIMB_S = 11.0
THICKEST = 0.2
BILLOW_SIZES = 8
FIRELIT = np.array(rgb("#ffb070"))
MOONLIT = np.array(rgb("#9ca4dc"))
PUFFS = np.linspace(0, 1, 26, endpoint=False)
"""How far ahead of the first each one has climbed."""


def draw_smoke(stage: Stage, fires: Floats, seconds: float, thickness: float = 1.0) -> None:
    if len(fires):
        bounds = stage.projection.bounds(LEAN_M + SPARE_M, HEIGHT_M + SPARE_M + fires[:, 2].max())
        fires = fires[bounds.holds(fires[:, 0], fires[:, 1])]
    if len(fires) == 0:
        return
    fire, puff = fires.repeat(len(PUFFS), axis=0), np.concatenate([PUFFS] * len(fires))
    risen = (puff + seconds / CLIMB_S + fire[:, 0]) % 1
    curl = np.sin(risen * 9 + puff * 50 + seconds * 0.4) * CURL_M * np.sqrt(risen)
    place = fire + points(LEAN_M * risen**2 + curl, 0.0, 1.5 + HEIGHT_M * risen)
    size = np.sqrt(risen) * BILLOW_SIZES * stage.scale / GROUND_SCALE
    tint = FIRELIT + (MOONLIT - FIRELIT) * ramp(risen, 0.0, 0.25)[:, None]
    opacity = thickness * THICKEST * ramp(risen, 0.0, 0.04) * (1 - ramp(risen, 0.35, 1.0))
    billows = stage.icons("billow", BILLOW_SIZES)[size.astype(np.intp)]
    stage.overlays.append(sprites(billows, place, tint=tint, opacity=opacity, nearer=0.5))
