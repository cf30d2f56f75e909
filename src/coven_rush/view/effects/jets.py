"""Draws a jet, such as a breath of fire: billows that roll outward, in bands of colour."""

from math import ceil, sin, sqrt
from typing import Final

from coven_rush.gfx.colour import Rgb
from coven_rush.gfx.noise import GOLDEN_ANGLE
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.easing import smoothstep
from coven_rush.view.primitives import on_line, raised
from coven_rush.view.scene_builder import SceneBuilder

FLOW_MPS: Final = 14.0
BILLOW_GAP_RADII: Final = 0.7
WIDENS_OVER_RADII: Final = 5.0
MOUTH_FRACTION: Final = 0.25
"""Of its full width."""
TIP_RADII: Final = 1.5
"""Each band stops this much shorter than the one round it."""
GLOW: Final = 0.3


def draw_jet(
    scene: SceneBuilder,
    start: Place,
    end: Place,
    radius_m: float,
    colours: list[Rgb],
    *,
    seconds: float,
    strength: float,
    nearer: float,
) -> None:
    """`colours` run from its edge to its core. A `strength` under 1 makes it thinner."""
    east, north = end[0] - start[0], end[1] - start[1]
    length_m, gap_m = sqrt(east * east + north * north), BILLOW_GAP_RADII * radius_m
    flowed, bounds = seconds * FLOW_MPS / gap_m, scene.projection.bounds(2 * radius_m, start[2])
    billows: list[tuple[Place, float, float]] = []
    for index in range(ceil(length_m / gap_m)):
        along_m = min((index + flowed % 1.0) * gap_m, length_m)
        place = on_line(start, end, along_m / length_m)
        if bounds.contains(place[0], place[1]):
            # A billow keeps its number, and so its shape, as it rolls.
            roll = (index - int(flowed)) * GOLDEN_ANGLE
            opened = smoothstep(along_m, 0.0, WIDENS_OVER_RADII * radius_m)
            billow_m = radius_m * strength * (MOUTH_FRACTION + (1 - MOUTH_FRACTION) * opened)
            place = raised(place, 0.17 * billow_m * sin(roll))
            billows.append((place, billow_m * (0.76 + 0.24 * sin(1.7 * roll)), length_m - along_m))
    for band, colour in enumerate(colours):
        fraction, short_m = 1.0 - band / (len(colours) + 0.2), band * TIP_RADII * radius_m / 2
        behind: Place | None = None
        for place, billow_m, left_m in billows:
            tapered = smoothstep(left_m - short_m, -radius_m, radius_m)
            width = 2 * billow_m * fraction * tapered * scene.projection.scale
            if width >= 1.0:
                # Drawn out toward the one behind, or the narrow bands would be strings of beads.
                tail = place if behind is None else behind
                scene.strokes.add(tail, place, colour, width=width, glow=GLOW, nearer=nearer)
            behind = place
