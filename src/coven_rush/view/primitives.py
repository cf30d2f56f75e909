"""Places, and the shapes that are made of strokes: arcs, circles, ripples and shafts of light."""

from math import cos, pow, sin, tau
from typing import Final

from coven_rush.gfx.colour import WHITE, Rgb, mix
from coven_rush.gfx.vertex_writers import Place
from coven_rush.view.easing import ease_out_cubic
from coven_rush.view.scene_builder import SceneBuilder

RING_SIDES: Final = 20
RIPPLE_SIDES: Final = 40
SHAFT_SEGMENTS: Final = 10


class GlowLayer:
    """One of the strokes that are laid over each other to make a beam with a white core."""

    def __init__(self, *, width: float, whiteness: float, opacity: float) -> None:
        self.width = width
        """As a fraction of the beam's."""
        self.whiteness = whiteness
        self.opacity = opacity


SHAFT_LAYERS: Final = [
    GlowLayer(width=1.0, whiteness=0.0, opacity=0.22),
    GlowLayer(width=0.5, whiteness=0.2, opacity=0.45),
    GlowLayer(width=0.15, whiteness=0.8, opacity=1.0),
]


def moved(place: Place, by: Place) -> Place:
    return place[0] + by[0], place[1] + by[1], place[2] + by[2]


def raised(place: Place, height_m: float) -> Place:
    return place[0], place[1], place[2] + height_m


def on_line(start: Place, end: Place, fraction: float) -> Place:
    x, y, z = start
    return x + (end[0] - x) * fraction, y + (end[1] - y) * fraction, z + (end[2] - z) * fraction


def on_arc(start: Place, end: Place, arch_m: float, fraction: float) -> Place:
    """A place on a path that arches up in the middle, or sags if the arch is negative."""
    x, y, z = on_line(start, end, fraction)
    return x, y, z + arch_m * 4.0 * fraction * (1.0 - fraction)


def on_circle(centre: Place, radius_m: float, bearing: float) -> Place:
    """The bearing is in radians, clockwise from the north."""
    return centre[0] + radius_m * sin(bearing), centre[1] + radius_m * cos(bearing), centre[2]


def draw_circle(
    scene: SceneBuilder,
    centre: Place,
    radius_m: float,
    colour: Rgb,
    *,
    opacity: float,
    width: float = 1.0,
    sides: int = RING_SIDES,
    nearer: float = 0.0,
) -> None:
    start = on_circle(centre, radius_m, 0.0)
    for side in range(1, sides + 1):
        end = on_circle(centre, radius_m, tau * side / sides)
        scene.strokes.add(start, end, colour, width=width, opacity=opacity, nearer=nearer)
        start = end


def draw_ripple(
    scene: SceneBuilder, place: Place, radius_m: float, colour: Rgb, progress: float
) -> None:
    """A ring that races out over the ground, and thins as it slows."""
    spread = ease_out_cubic(progress)
    draw_circle(
        scene,
        place,
        radius_m * spread,
        colour,
        opacity=1 - progress,
        width=3 - 2 * spread,
        sides=RIPPLE_SIDES,
        nearer=scene.over_leaves(),
    )


def draw_light_shaft(
    scene: SceneBuilder, foot: Place, height_m: float, colour: Rgb, width_px: float
) -> None:
    """A column of light with a white core, which fades toward its top."""
    segment_m, nearer = height_m / SHAFT_SEGMENTS, scene.over_leaves(-0.5)
    for layer in SHAFT_LAYERS:
        paler, width = mix(colour, WHITE, layer.whiteness), max(1.0, layer.width * width_px)
        opacity = layer.opacity * min(1.0, width_px / 2)
        for segment in range(SHAFT_SEGMENTS):
            start = raised(foot, segment * segment_m)
            end, fading = raised(start, segment_m), pow(1 - segment / SHAFT_SEGMENTS, 1.5)
            scene.strokes.add(
                start, end, paler, width=width, opacity=opacity * fading, nearer=nearer
            )
