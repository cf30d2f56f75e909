"""Draws smoke, which climbs over the trees and leans with the wind. It needs no stored state."""

import numpy as np

from coven_rush.gfx.colour import rgb
from coven_rush.gfx.sprite import GROUND_SCALE, Floats
from coven_rush.gfx.vertex_layouts import points, sprite_batch
from coven_rush.view.easing import smoothstep
from coven_rush.view.scene_builder import SceneBuilder

HEIGHT_M = 24.0
LEAN_M = 6.0
CURL_M = 0.9
CULL_MARGIN_M = 5.0
"""Allows for the smoke's curl, and the width of a billow."""
CLIMB_S = 11.0
MAX_OPACITY = 0.2
BILLOW_SIZES = 8
FIRELIT = np.array(rgb("#ffb070"))
MOONLIT = np.array(rgb("#9ca4dc"))
PUFF_PHASES = np.linspace(0, 1, 26, endpoint=False)
"""How far each puff is ahead of the first, as a fraction of the climb."""


def draw_smoke(scene: SceneBuilder, fires: Floats, seconds: float, thickness: float = 1.0) -> None:
    if len(fires):
        bounds = scene.projection.bounds(
            LEAN_M + CULL_MARGIN_M, HEIGHT_M + CULL_MARGIN_M + fires[:, 2].max()
        )
        fires = fires[bounds.contains_points(fires[:, 0], fires[:, 1])]
    if len(fires) == 0:
        return
    fire, puff = fires.repeat(len(PUFF_PHASES), axis=0), np.concatenate([PUFF_PHASES] * len(fires))
    risen = (puff + seconds / CLIMB_S + fire[:, 0]) % 1
    curl = np.sin(risen * 9 + puff * 50 + seconds * 0.4) * CURL_M * np.sqrt(risen)
    place = fire + points(LEAN_M * risen**2 + curl, 0.0, 1.5 + HEIGHT_M * risen)
    size = np.sqrt(risen) * BILLOW_SIZES * scene.scale / GROUND_SCALE
    tint = FIRELIT + (MOONLIT - FIRELIT) * smoothstep(risen, 0.0, 0.25)[:, None]
    opacity = (
        thickness * MAX_OPACITY * smoothstep(risen, 0.0, 0.04) * (1 - smoothstep(risen, 0.35, 1.0))
    )
    billows = scene.icons("billow", BILLOW_SIZES)[size.astype(np.intp)]
    scene.overlays.append(sprite_batch(billows, place, tint=tint, opacity=opacity, nearer=0.5))
