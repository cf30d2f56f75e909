"""Draws smoke, which climbs over the trees and leans with the wind. It needs no stored state."""

from math import sin, sqrt
from typing import Final

from coven_rush.gfx.colour import mix, rgb
from coven_rush.gfx.sprite import GROUND_SCALE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.easing import smoothstep
from coven_rush.view.scene_builder import SceneBuilder

FOOT_M: Final = 1.5
HEIGHT_M: Final = 24.0
LEAN_M: Final = 6.0
CURL_M: Final = 0.9
CULL_MARGIN_M: Final = 5.0
"""Allows for the smoke's curl, and the width of a billow."""
CLIMB_S: Final = 11.0
MAX_OPACITY: Final = 0.2
PUFFS: Final = 26
BILLOW_SIZES: Final = 8
FIRELIT = rgb("#ffb070")
MOONLIT = rgb("#9ca4dc")


def draw_smoke(scene: SceneBuilder, fire: Place, seconds: float, thickness: float = 1.0) -> None:
    x, y, z = fire
    top_m = z + HEIGHT_M + CULL_MARGIN_M
    if not scene.can_see(x, y, LEAN_M + CULL_MARGIN_M, top_m):
        return
    for puff in range(PUFFS):
        head_start = puff / PUFFS
        risen = (head_start + seconds / CLIMB_S + x) % 1
        spread = sqrt(risen)
        curl = sin(risen * 9 + head_start * 50 + seconds * 0.4) * CURL_M * spread
        fading = smoothstep(risen, 0.0, 0.04) * smoothstep(risen, 1.0, 0.35)
        scene.overlays.add(
            scene.icon("billow", int(spread * BILLOW_SIZES * scene.scale / GROUND_SCALE)),
            (x + LEAN_M * risen * risen + curl, y, z + FOOT_M + HEIGHT_M * risen),
            tint=mix(FIRELIT, MOONLIT, smoothstep(risen, 0.0, 0.25)),
            opacity=thickness * MAX_OPACITY * fading,
            nearer=0.5,
        )
